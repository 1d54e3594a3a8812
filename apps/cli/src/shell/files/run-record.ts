import { isPanel, isPlugin, mapChildren } from "@eigenfolio/core/host";
import cli from "../../../package.json" with { type: "json" };
import type { Output } from "../command.js";
import type { Parsed } from "../parse.js";
import { publicOptions } from "../secrets.js";
import { hashOfFile } from "./hashes.js";

/** What `summary.json` says of how it was made. `reads` has the hashes that were taken as the data was read. */
export async function runRecord(
  { name, args, options, settings, files }: Parsed,
  { study }: Output,
  reads: ReadonlyMap<string, string | undefined>,
): Promise<object> {
  const inputs = new Map(reads);
  for (const { path, writes } of files) {
    if (!writes && path !== "/dev/stdin" && !inputs.has(path)) inputs.set(path, undefined);
  }
  const data = [];
  for (const [file, hash] of inputs) {
    const sha256 = hash ?? (await hashOfFile(file));
    if (sha256 !== undefined || reads.has(file)) data.push({ file, sha256: sha256 ?? null });
  }
  // The command's own options come last, since they name the files whose contents the study was given.
  const own = Object.entries(options).filter(([, value]) => value !== undefined);
  const used = publicOptions({ ...(study ?? settings), ...Object.fromEntries(own) });
  return { version: cli.version, command: name, arguments: args, options: plain(used), data };
}

/** Options as data: a plugin is its name and its options, and a panel is left to its file's hash. */
function plain(value: unknown): unknown {
  if (isPlugin(value)) return { name: value.name, options: plain(value.options) };
  if (isPanel(value)) return undefined;
  // JSON has neither, and null would read as "not set".
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  return mapChildren(value, plain);
}
