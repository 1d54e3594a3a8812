import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "@eigenfolio/core";
import { fileError } from "@eigenfolio/io/node";
import { isInside, listedResults, summaryName } from "./manifest.js";
import { moveFiles } from "./move-files.js";
import { placeOf } from "./run-files.js";
import { keepingFolder, unlistedResults } from "./unlisted-results.js";

const ordersName = "orders.csv";
const orderHeadings = {
  [ordersName]: ["asset", "holding", "target", "trade"],
  "tickets.csv": ["date", "asset", "side", "shares", "price", "value"],
};

/**
 * Clears a folder's results if they are orders, which must not outlast the start of the next run. What may hold the
 * user's work is moved to a subfolder, of which `say` is told. The `spared` paths may be the run's inputs, and stay.
 */
export async function withdrawOrders(
  out: string,
  spared: readonly string[],
  say: (line: string) => void,
): Promise<void> {
  try {
    const { location: folder } = await placeOf(out);
    const orders = await ordersIn(folder);
    if (orders.size === 0) return;
    const inputs = new Set((await Promise.all(spared.map(placeOf))).map(({ identity }) => identity));
    const doubtful: string[] = [];
    for (const [name, isProven] of orders) {
      if (inputs.has((await placeOf(join(folder, name))).identity)) continue;
      if (isProven) await rm(join(folder, name), { force: true });
      else doubtful.push(name);
    }
    if (doubtful.length === 0) return;
    const kept = keepingFolder(folder);
    await moveFiles(
      folder,
      doubtful.map((name) => [join(folder, name), join(folder, kept, name)]),
    );
    say(`Moved the earlier orders to ${join(out, kept)}`);
  } catch (cause) {
    throw fileError(`Do not trade the old orders in ${out}, which cannot be removed`, cause);
  }
}

/** The files of the run whose orders are in a folder, and whether each is known to be just as the run wrote it. */
async function ordersIn(folder: string): Promise<Map<string, boolean>> {
  const textOf = async (name: string) =>
    (await isInside(folder, name)) ? readFile(join(folder, name), "utf8").catch(() => "") : "";
  const listed = await listedResults(folder).catch(() => []);
  // Orders are known by their headings, even with no manifest.
  const files = new Map<string, boolean>();
  for (const [name, known] of Object.entries(orderHeadings)) {
    const headings = (await textOf(name)).split(/\r?\n/, 1)[0].split(",");
    if (known.every((heading) => headings.includes(heading))) files.set(name, false);
  }
  const hasOrders = await textOf(summaryName)
    .then((text) => Object.hasOwn(z.looseObject({}).parse(JSON.parse(text)), "orders"))
    .catch(() => false);
  if (!hasOrders && !listed.some(({ name }) => name === ordersName)) return files;
  for (const name of await unlistedResults(folder)) files.set(name, false);
  for (const { name, isEdited } of listed) files.set(name, !isEdited);
  return files;
}
