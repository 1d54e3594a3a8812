import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { dayMs, InputError, messageOf, type Warning } from "@eigenfolio/core/host";
import envPaths from "env-paths";
import { chunksOf } from "../containers/source.js";
import { quote } from "../messages.js";
import { writeAtomically } from "./write-atomically.js";

const site = "https://mba.tuck.dartmouth.edu/pages/faculty/ken.french/ftp/";
/** The library is updated monthly. */
const freshMs = 7 * dayMs;
const timeoutMs = 120_000;
const mostBytes = 200_000_000;

/** A data set's zip file: from the cache if that is fresh or the site fails, else from the site. */
export async function fetchFrench(dataset: string, warn?: (warning: Warning) => void): Promise<File> {
  const name = dataset.replace(/(_CSV)?(\.zip|\.csv)?$/i, "");
  if (!/^\w[\w()+-]{0,99}$/.test(name)) {
    throw new InputError(`${quote(dataset)} is not the name of one of French's files, such as 25_Portfolios_5x5.`);
  }
  const url = process.env.EIGENFOLIO_FRENCH_URL ?? site;
  const cache = process.env.EIGENFOLIO_CACHE ?? envPaths("eigenfolio", { suffix: "" }).cache;
  const path = join(cache, "french", `${name}_CSV.zip`);
  const fileOf = (bytes: Uint8Array) => new File([new Uint8Array(bytes)], `french:${name}`);
  const saved = (await stat(path).catch(() => undefined))?.mtime;
  if (saved && Date.now() - saved.getTime() < freshMs) return fileOf(await readFile(path));

  const address = `${url.replace(/\/?$/, "/")}${name}_CSV.zip`;
  let bytes: Uint8Array;
  try {
    bytes = await download(address);
  } catch (cause) {
    const failure = `Cannot download ${address}: ${messageOf(cause instanceof TypeError ? (cause.cause ?? cause) : cause)}.`;
    if (!saved) throw new InputError(`${failure} Check the name, or download the file and give its path.`, { cause });
    warn?.({ code: "old-download", message: `${failure} Used the copy of ${saved.toISOString().slice(0, 10)}.` });
    return fileOf(await readFile(path));
  }
  await writeAtomically(path, bytes).catch((error: unknown) =>
    warn?.({ code: "not-cached", message: messageOf(error) }),
  );
  return fileOf(bytes);
}

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(address, { signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(response.status === 404 ? "the library has no such file" : `the site answered ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(response.body)) {
    if ((size += chunk.length) > mostBytes) throw new Error("it is larger than any file of the library");
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  // An error page or half a file must never reach the cache.
  await (await import("../containers/zip.js")).unzip(new Blob([bytes])).catch(() => {
    throw new Error("the answer is not a whole zip file");
  });
  return bytes;
}
