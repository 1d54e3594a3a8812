import { InputError, isPlugin, isRecord, suggest, type Registry, type Warning } from "@eigenfolio/core/host";
import type { Study } from "@eigenfolio/pipeline";
import { commands, studyEntry } from "../commands.js";
import { flagsOf, refuseSynonyms, type Flag } from "../shell/flags.js";
import type { LoadedConfig } from "./load-config.js";
import { withPathsFrom } from "./path-from.js";

/** The command line that a config is laid under. */
export interface CommandLine {
  readonly name: string;
  /** Every flag of the command. */
  readonly flags: readonly Flag[];
  /** Those that were used. */
  readonly given: ReadonlyMap<string, unknown>;
  readonly registry: Registry;
  readonly studies: readonly Study[];
  readonly warn: (warning: Warning) => void;
}

/** A config's options followed by the flags that were used, which override them. */
export async function underFlags(config: LoadedConfig, line: CommandLine): Promise<Map<string, unknown>> {
  const { flags, given } = line;
  const setAside = optionsOfReplacedPlugins(config, line);
  // Another command must not overwrite the results of the one that the config names.
  if (config.command !== undefined && !isFor(config, line.name)) setAside.add("out").add("report");
  const kept = new Map<string, unknown>();
  const foreign: string[] = [];
  for (const [name, value] of Object.entries(config.options)) {
    const flag = flags.find((each) => each.name === name && name !== "config");
    if (value === undefined || setAside.has(name)) continue;
    if (flag && name === "grid" && isRecord(value)) kept.set(name, withPathsFrom(config.path, flags, value));
    else if (flag) kept.set(name, withPathsFrom(config.path, flags, { [name]: value })[name]);
    else foreign.push(name);
  }
  refuseSynonyms([...kept.keys()], flags, (name) => `"${name}" in ${config.path}`);
  if (foreign.length > 0) await checkForeign(foreign, config, line);
  for (const [name, value] of given) {
    const under = flags.find((each) => each.name === name)?.entry ? kept.get(name) : undefined;
    kept.delete(name);
    // `--data vix=other.csv` overrides that name alone.
    kept.set(name, isRecord(under) && isRecord(value) ? { ...under, ...value } : value);
  }
  return kept;
}

function isFor({ command }: LoadedConfig, name: string): boolean {
  return command?.split(/\s+/)[0] === name;
}

/** `--rule other` also sets aside what the config says to its own rule alone. */
function optionsOfReplacedPlugins({ options }: LoadedConfig, { flags, given }: CommandLine): Set<string> {
  const namesOf = (choice: unknown) =>
    isPlugin(choice) ? choice.name : typeof choice === "string" ? choice.split(",") : [];
  const [before, after] = [options, { ...options, ...Object.fromEntries(given) }].map((choices) =>
    flags.flatMap(({ name, slot, plugin = "" }) =>
      slot && [choices[slot.name] ?? slot.fallback].flat().flatMap(namesOf).includes(plugin) ? name : [],
    ),
  );
  const isPluginOption = (name: string) => flags.find((flag) => flag.name === name)?.plugin !== undefined;
  return new Set(before.filter((name) => !after.includes(name) && isPluginOption(name)));
}

/** One config can serve several commands, so another command's option is passed over. A typing error never is. */
async function checkForeign(
  names: string[],
  config: LoadedConfig,
  { name, flags, registry, studies, warn }: CommandLine,
) {
  const entries = isFor(config, name) ? [] : [...commands, ...studies.map((study) => studyEntry(study.name))];
  const loaded = await Promise.all(entries.map((entry) => entry.load()));
  const others = loaded.flatMap(({ command }) =>
    typeof command === "function" ? (command(studies, []) ?? []) : command,
  );
  const known = [...flags, ...others.flatMap((command) => ("run" in command ? flagsOf(command, registry) : []))]
    .map((flag) => flag.name)
    .filter((each) => each !== "config");
  const unknown = names.find((each) => !known.includes(each));
  if (unknown !== undefined) {
    const candidates = [...new Set(known)].filter((each) => each.includes(".") === unknown.includes("."));
    throw new InputError(`${config.path}: ${name} has no option "${unknown}". ${suggest(unknown, candidates)}`);
  }
  if (flags.some(({ role }) => role)) {
    warn({
      code: "unused-options",
      message: `${name} does not use these options of ${config.path}: ${names.join(", ")}.`,
    });
  }
}
