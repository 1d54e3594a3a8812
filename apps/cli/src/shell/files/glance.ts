import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { configFlagIn, configsHere, configToRun } from "../../config/find-config.js";
import type { LoadedConfig } from "../../config/load-config.js";
import { pathFrom } from "../../config/path-from.js";

/** What can be told of a run's files before its options are checked. */
interface Glance {
  /** The folders that are given for its results. */
  readonly outs: readonly string[];
  /** Every text that may be the path of an input. */
  readonly paths: readonly string[];
}

const commentLines = /^[ \t]*(\/\/.*|\/\*[^]*?\*\/)/gm;
const quoted = /(["'`])(.*?)\1/g;
const outField = /\bout["']?\s*:\s*(?:(["'])(.*?)\1\s*[,}\r\n])?/g;

/**
 * Looks over the command line and the config of a run that may give orders. Until the config has `loaded`, which can
 * fail or never end, its text is searched.
 */
export async function glanceAt(name: string, words: readonly string[], loaded?: LoadedConfig): Promise<Glance> {
  const mayGiveOrders = ["live", "run"].includes(name) && !words.some((word) => ["-h", "--help"].includes(word));
  // A dry run leaves the real orders alone, even if its flag is misspelled.
  const dryFlag = words.findLast((word) => /^--(no-)?dry/i.test(word));
  if (!mayGiveOrders || (dryFlag && !dryFlag.startsWith("--no-"))) return { outs: [], paths: [] };
  const options = { out: { type: "string", multiple: true } } as const;
  const flagged = parseArgs({ args: [...words], options, strict: false }).values.out?.filter(isText);
  const paths = words.flatMap((word) => word.split("=").map((_, place, parts) => parts.slice(place).join("=")));
  const config = configFlagIn(words) ?? (name === "run" ? (configToRun(words) ?? configsHere().at(0)) : undefined);
  if (config === undefined) return { outs: flagged ?? [], paths };

  const text = (await readFile(config, "utf8").catch(() => "")).replace(commentLines, "");
  const isDry = loaded ? Boolean(loaded.options.dryRun) : /dry-?run(?!["']?\s*:\s*false)/i.test(text);
  if (isDry && !dryFlag) return { outs: [], paths: [] };
  const fields = [...text.matchAll(outField)];
  // A config that chooses among folders, one for each account perhaps, must be run to tell which.
  const out = loaded ? loaded.options.out : fields.length === 1 && fields[0].at(2);
  const texts = [...[...text.matchAll(quoted)].map((match) => match[2]), ...Object.values(loaded?.options ?? {})];
  const located = (values: unknown[]) => values.filter(isText).map((value) => pathFrom(config, value));
  return { outs: flagged ?? located([out]), paths: [...paths, ...located(texts)] };
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}
