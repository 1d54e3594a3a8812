import { InputError, isPlugin, joinNames, z, type Registry } from "@eigenfolio/core/host";
import { fieldsOf, spellingsOf, type Field } from "@eigenfolio/pipeline";
import { Option, type Command as Program } from "commander";
import type { Command } from "./command.js";
import { helpOf, placeholderOf } from "./flag-help.js";
import { valueOfUses, type Use } from "./flag-uses.js";

const path = z.string().min(1).meta({ format: "path" }).optional();

/** The options that every command has. */
export const shellOptions = z.object({
  config: path.describe("A config file, whose plugins are registered and whose options apply unless a flag is given"),
  json: z.boolean().default(false).describe("Print one JSON document at full precision, and nothing else"),
  out: path.describe("Write the full results as files in this folder").meta({ writes: "folder" }),
  threads: z.int().min(1).max(256).optional().describe("The threads to use; by default, one a core where that pays"),
});

/** The flag for an option's library name: `costBps` is `--cost-bps`. */
export function flagOf(name: string): string {
  return `--${name.replace(/(?<=[^._-])[A-Z]/g, "-$&").toLowerCase()}`;
}

/** A field as a command takes it. */
export interface Flag extends Field {
  /** Its heading in the help. It is hidden if it has none. */
  readonly heading?: string;
  /** The plugin whose option it is, and the study's option that chooses that plugin. */
  readonly plugin?: string;
  readonly slot?: Field;
  /** The names of all the flags that set this plugin's option. */
  readonly spellings?: readonly string[];
}

/** A command's flags: its own, the shell's, its studies' described options, and those of every plugin they could use. */
export function flagsOf({ options, studies = [] }: Command, registry: Registry): Flag[] {
  const own = [options, shellOptions].flatMap(fieldsOf).map((field) => ({ ...field, heading: "Options:" }));
  const fields = studies.flatMap(fieldsOf).filter(({ description, role }) => description ?? role);
  const ofStudies = fields.map((field) => {
    const names = field.role && registry.list(field.role).map(({ pluginName }) => pluginName);
    const description = names?.length ? `${field.description ?? "One of"}: ${names.join(", ")}` : field.description;
    return { ...field, description, heading: "Study:" };
  });
  const taken = new Set(["help", ...Object.keys(shellOptions.shape), ...fields.map(({ name }) => name)]);
  return [...own, ...ofStudies, ...fields.flatMap((slot) => pluginFlags(slot, registry, taken))];
}

/** Each option as `--size`, `--rule.size` and `--thresholds.size`. The help shows the last if the first is `taken`. */
function pluginFlags(slot: Field, registry: Registry, taken: ReadonlySet<string>): Flag[] {
  const usual = isPlugin(slot.fallback) ? slot.fallback.name : undefined;
  // The default plugin comes first, so that a shared flag shows the default that applies.
  const factories = (slot.role ? registry.list(slot.role) : []).toSorted(
    (a, b) => Number(b.pluginName === usual) - Number(a.pluginName === usual),
  );
  return factories.flatMap(({ pluginName, schema }) =>
    fieldsOf(schema).flatMap((field) => {
      const heading = `With ${flagOf(slot.name)} ${pluginName}${pluginName === usual ? " (the default)" : ""}:`;
      const spellings = spellingsOf(field.name, pluginName, slot.name).slice(taken.has(field.name) ? 1 : 0);
      const flag = { ...field, plugin: pluginName, slot, spellings };
      return spellings.map((name, rank) => ({ ...flag, name, heading: rank === 0 ? heading : undefined }));
    }),
  );
}

/**
 * Adds flags to a program; the first of each name wins. The function it returns gives, after parsing, the values of
 * those that were used, by library name.
 */
export function addFlags(program: Program, flags: readonly Flag[]): () => Map<string, unknown> {
  const given = new Map<string, { flag: Flag; uses: Use[] }>();
  for (const flag of flags) {
    const { name, schema, fallback, heading } = flag;
    if (given.has(name)) continue;
    const uses: Use[] = [];
    given.set(name, { flag, uses });
    const accepts = (value: unknown) => z.safeParse(schema, value).success;
    const isSwitch = accepts(true) && !accepts(1) && !accepts("text");
    const help = helpOf(
      flag,
      flags.filter((other) => other.name === name),
    );
    const option = new Option(isSwitch ? flagOf(name) : `${flagOf(name)} ${placeholderOf(flag)}`, help).hideHelp(
      !heading,
    );
    // An option such as `noTrade` is not the opposite of one named `trade`.
    option.negate = false;
    if (heading) option.helpGroup(heading);
    program.addOption(option.argParser((text) => uses.push(isSwitch || text)));
    if (isSwitch) {
      const negation = new Option(
        flagOf(name).replace("--", "--no-"),
        `Turn off ${flagOf(name)}, which is on by default`,
      ).argParser(() => uses.push(false));
      program.addOption(heading && fallback === true ? negation.helpGroup(heading) : negation.hideHelp());
    }
  }
  return () => {
    const used = [...given.values()].filter(({ uses }) => uses.length > 0);
    refuseSynonyms(
      used.map(({ flag }) => flag.name),
      flags,
      flagOf,
    );
    return new Map(used.map(({ flag, uses }) => [flag.name, valueOfUses(flag, flagOf(flag.name), uses)]));
  };
}

/** Refuses two names for one plugin's option, such as `size` and `rule.size`, since only one could apply. */
export function refuseSynonyms(
  names: readonly string[],
  flags: readonly Flag[],
  label: (name: string) => string,
): void {
  const ofPlugins = names.filter((name) => flags.find((flag) => flag.name === name)?.plugin !== undefined);
  for (const { spellings = [] } of flags) {
    const same = spellings.filter((name) => ofPlugins.includes(name));
    if (same.length > 1) throw new InputError(`${joinNames(same.map(label))} are the same option. Give it once.`);
  }
}
