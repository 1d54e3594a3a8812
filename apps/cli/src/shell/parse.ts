import { InputError, parseOptions, suggest, type Warning, type z } from "@eigenfolio/core/host";
import { builtInRegistry, builtInStudies, fieldsOf, valueFor } from "@eigenfolio/pipeline";
import { Command as Program } from "commander";
import { commands, studyEntry, type CommandEntry } from "../commands.js";
import { configFlagIn } from "../config/find-config.js";
import { loadConfig, type LoadedConfig } from "../config/load-config.js";
import { pathFrom } from "../config/path-from.js";
import { registerPlugins } from "../config/register-plugins.js";
import { underFlags } from "../config/under-flags.js";
import type { Command, Invocation } from "./command.js";
import { fileNamed, filesInOptions, type RunFile } from "./files/run-files.js";
import { addFlags, flagsOf, shellOptions } from "./flags.js";
import { helpFor } from "./help-groups.js";

/** A command line, read together with its config. */
export interface Parsed extends Omit<Invocation<Record<string, unknown>>, "run" | "hasOut" | "warn" | "say"> {
  readonly name: string;
  readonly command: Command;
  /** Every file that the command line and the config name. */
  readonly files: readonly RunFile[];
  readonly shell: z.output<typeof shellOptions>;
}

/** What parsing tells the shell as it goes. */
export interface Listener {
  readonly warn: (warning: Warning) => void;
  readonly say: (line: string) => void;
  /** Filled with the library names of the command's flags, so that an error can point to one. */
  readonly flagNames: Set<string>;
  /** Takes the help, a piece at a time. */
  readonly help: (text: string) => void;
  /** Told of the command line as soon as it is known, and again once its config has loaded. */
  readonly glance: (name: string, words: readonly string[], config?: LoadedConfig) => Promise<void>;
}

/** Reads the words after a command's name. Help and bad usage end it with a `CommanderError`. */
export async function parse(entry: CommandEntry, words: readonly string[], listener: Listener): Promise<Parsed> {
  const { name, summary } = entry;
  await listener.glance(name, words);
  const { command: loaded } = await entry.load();
  const program = new Program(`eigenfolio ${name}`).description(summary).exitOverride();
  program.configureOutput({ writeOut: listener.help });
  if ("expand" in loaded) {
    for (const [argument, description] of Object.entries(loaded.arguments)) program.argument(argument, description);
    if (words.length === 1 && ["-h", "--help"].includes(words[0])) program.help();
    const [target, ...rest] = await loaded.expand(words, listener.say);
    const others = commands.filter((each) => each !== entry);
    return parse(others.find((each) => each.name === target) ?? studyEntry(target), rest, listener);
  }

  const registry = builtInRegistry();
  const configPath = configFlagIn(words);
  const config = configPath === undefined ? undefined : await loadConfig(configPath);
  if (config) await listener.glance(name, words, config);
  const registration = config && (await registerPlugins(config, registry));
  const studies = [...builtInStudies, ...(registration?.studies ?? [])];
  const command =
    typeof loaded === "function" ? loaded(studies, [...words, ...(config?.command?.split(/\s+/) ?? [])]) : loaded;
  if (!command) {
    const names = new Set([...commands, ...studies].map((each) => each.name).filter((each) => each !== name));
    throw new InputError(`There is no command "${name}" to run. ${suggest(name, [...names])}`);
  }
  program.description(command.summary ?? summary);
  const defaults = config ? argumentsOf(config) : new Map<string, string>();
  // Only the last arguments can be left out.
  const declared = Object.entries(command.arguments);
  const lastNeeded = declared.findLastIndex(([argument]) => defaults.get(argument) === undefined);
  declared.forEach(([argument, description], place) => {
    if (place <= lastNeeded) program.argument(argument, description);
    else program.argument(`[${argument.slice(1, -1)}]`, description, defaults.get(argument));
  });
  const flags = flagsOf(command, registry);
  for (const flag of flags) listener.flagNames.add(flag.name);
  const help = helpFor(flags, words);
  const readFlags = addFlags(program.addHelpText("after", help.footer), help.flags);
  program.parse(words, { from: "user" });

  const line = { name, flags, given: readFlags(), registry, studies, warn: listener.warn };
  const given = config && registration ? await underFlags({ ...config, ...registration }, line) : line.given;
  const args = program.processedArgs.flat().filter((argument) => typeof argument === "string");
  const [options, shell] = [take(given, command.options, name), take(given, shellOptions, name)];
  const settings = Object.fromEntries(given);
  const files = [
    ...args
      .filter((_, place) => declared.at(place)?.[0] !== "<command>")
      .flatMap((path) => fileNamed(path, "the input")),
    ...(registration?.modules ?? []).flatMap((path) => fileNamed(path, "the plugin")),
    ...filesInOptions(flags, { ...settings, ...options, ...shell }),
  ];
  return { name, command, args, options, shell, settings, files, registry, importer: registration?.importer };
}

/** The positional arguments that a config can stand in for. */
function argumentsOf({ command, file, path }: LoadedConfig): Map<string, string | undefined> {
  return new Map([
    ["<command>", command?.split(/\s+/).at(-1)],
    ["<file>", file && pathFrom(path, file)],
  ]);
}

/** Removes a schema's options from those given, and checks them. */
function take<Schema extends z.ZodObject>(
  given: Map<string, unknown>,
  schema: Schema,
  owner: string,
): z.output<Schema> {
  const entries = fieldsOf(schema).map((field) => [field.name, valueFor(field, given.get(field.name))] as const);
  for (const [name] of entries) given.delete(name);
  return parseOptions(schema, Object.fromEntries(entries), owner);
}
