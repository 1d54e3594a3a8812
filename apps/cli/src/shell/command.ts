import type { Registry, RunOptions, Warning, z } from "@eigenfolio/core";
import type { Files, Findings, Settings } from "@eigenfolio/pipeline";
import type * as views from "@eigenfolio/report";

/** What a command is run with. */
export interface Invocation<Options> {
  /** The positional arguments. */
  readonly args: readonly string[];
  /** The command's own options, checked. */
  readonly options: Options;
  /** What was given for the study and its plugins, to pass to `resolveSettings`. */
  readonly settings: Settings;
  readonly registry: Registry;
  /** The executor for `--threads`, a signal for Ctrl-C, and events that show progress and warnings. */
  readonly run: Required<RunOptions>;
  /** Shows a warning on stderr and adds it to the JSON's `warnings`, as the warnings of `run.events` are. */
  readonly warn: (warning: Warning) => void;
  /** Shows a remark on stderr. */
  readonly say: (line: string) => void;
  /** Whether there is an `--out` folder, for which the shell will ask for files and charts. */
  readonly hasOut: boolean;
  /** The URL of the module through which threads load the config's plugins, if it has any. */
  readonly importer?: string;
}

/** What a command gives back. Only the forms that were asked for are made. */
export interface Output {
  /** The document for `--json`, and for `summary.json` under `--out`. */
  readonly json: object;
  /** The readable form. */
  text(): string;
  /** Further files for `--out`, by name. */
  files?(): Files;
  /** What `--latex` writes. */
  readonly findings?: Findings;
  /** The report, for `--report` and `--charts`. It is handed the package, which takes too long to load for runs that draw nothing. */
  draw?(library: typeof views): views.Report;
  /** Without `--report`, write the report all the same: under `--out`, or else in a new temporary folder. */
  readonly alwaysReports?: boolean;
  /** The study's options with their defaults and plugins, as `resolveSettings` gives them, for `summary.json`. */
  readonly study?: object;
  /** Saves what must change only if the run succeeds. It is called once every file is checked and on the disk. */
  save?(): Promise<void>;
}

/** A command. Its flags follow from its schemas. */
export interface Command<Schema extends z.ZodObject = z.ZodObject> {
  /** For the help, if the list of commands does not have it. */
  readonly summary?: string;
  /** Positional arguments in commander's notation, with their descriptions. */
  readonly arguments: Readonly<Record<string, string>>;
  readonly options: Schema;
  /** The library schemas whose described options, and whose plugins' options, are flags too. */
  readonly studies?: readonly z.ZodObject[];
  run(invocation: Invocation<z.output<Schema>>): Promise<Output>;
}

/** A command that stands for another command line. */
export interface Alias {
  readonly arguments: Command["arguments"];
  /** The command line that these words stand for, beginning with a command's name. */
  expand(words: readonly string[], say: (line: string) => void): Promise<string[]>;
}

/** Types a command's options from its schema. */
export function defineCommand<Schema extends z.ZodObject>(command: Command<Schema>): Command<Schema> {
  return command;
}
