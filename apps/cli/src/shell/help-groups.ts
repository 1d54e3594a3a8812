import { builtInRegistry } from "@eigenfolio/pipeline";
import { fileOptions } from "@eigenfolio/io";
import type { Flag } from "./flags.js";

/** What most runs need, of whichever command has them. */
const usual = new Set([
  ...["input", "from", "to", "riskFree", "factorFile"],
  ...["strategy", "factors", "gamma", "window", "against", "hedge", "costBps", "lag", "aum"],
  ...["state", "equity", "holdings", "confirm", "redo", "grid"],
  ...["config", "report", "out", "json"],
]);

/** A list this short is shown whole. */
const few = 12;

const groups = {
  files: "Reading the main file and side files",
  study: "The study's options",
  plugins: "The options of each plugin",
  run: "This command's own options, and its output",
};

/**
 * The flags with a heading only where the help is to show them, and the lines that end it. Plain `--help` shows the
 * usual flags and those of a config's plugins, and `--help GROUP` a whole group.
 */
export function helpFor(flags: readonly Flag[], words: readonly string[]): { flags: Flag[]; footer: string } {
  const at = words.findIndex((word) => word === "--help" || word === "-h");
  const listed = flags.filter(({ heading }) => heading);
  const topic = words.at(at + 1) ?? "";
  if (at < 0 || topic === "all" || listed.length <= 2 * few) return { flags: [...flags], footer: "" };

  const ofFiles = { ...fileOptions({ takes: "tradable" }).shape, ...fileOptions({ takes: "excess" }).shape };
  const groupOf = ({ name, plugin, heading }: Flag): keyof typeof groups =>
    plugin ? "plugins" : heading === "Study:" ? "study" : name in ofFiles ? "files" : "run";
  const builtIn = new Set(
    builtInRegistry()
      .list()
      .map(({ pluginName }) => pluginName),
  );
  const isSmall = listed.filter((flag) => groupOf(flag) === "study").length <= few;
  const isUsual = (flag: Flag) =>
    flag.plugin
      ? !builtIn.has(flag.plugin) || (usual.has(flag.name) && flag.heading?.includes("(the default)"))
      : usual.has(flag.name) || (isSmall && groupOf(flag) === "study");
  const isShown = (flag: Flag) => (Object.hasOwn(groups, topic) ? groupOf(flag) === topic : isUsual(flag));
  const lines = Object.entries({ ...groups, all: "Every flag" }).map(
    ([name, about]) => `  --help ${name.padEnd(9)}${about}`,
  );
  return {
    flags: flags.map((flag) => (isShown(flag) ? flag : { ...flag, heading: undefined })),
    footer: `\nMore flags:\n${lines.join("\n")}`,
  };
}
