import { InputError, type Panel, type Registry, type RunOptions, type z } from "@eigenfolio/core";
import type { Findings } from "../findings/index.js";
import { builtInRegistry, resolveSettings, type Settings } from "../settings/index.js";
import type { Sweeping } from "../sweep/sweeping.js";

/** Files by name. Text is written as it is, and a panel or records as CSV. Name the columns of records that may be none. */
export type Files = Record<
  string,
  string | Panel | readonly object[] | { readonly columns: readonly string[]; readonly records: Iterable<object> }
>;

/** What a host lends to a study. */
export interface StudyContext {
  /** The executor, signal and events, to pass on to any long call. Emit warnings on its events. */
  readonly run: RunOptions;
  /** The plugins that can be named. */
  readonly registry: Registry;
  /** Reads the file that an option names. A host that has no files lacks it. */
  readonly readText?: (path: string) => Promise<string>;
  /** The host will ask only for the findings and the JSON, so nothing need be kept for files or charts. */
  readonly summaryOnly?: boolean;
}

/** All that the command line, sweeps, reports and the playground know of a study. */
export interface Study<Schema extends z.ZodObject = z.ZodObject, Result = unknown> {
  /** The name of its command. */
  readonly name: string;
  readonly summary: string;
  /** What a form calls it; by default its name. */
  readonly title?: string;
  /** Each option that has a description is a flag. */
  readonly options: Schema;
  /** Whether it takes returns as they can be traded, or less the risk-free rate. */
  readonly takes: "tradable" | "excess";
  /** The URL of its module. Without one, a sweep cannot tell when its code has changed, and stores no run. */
  readonly module?: string;
  run(returns: Panel, options: z.output<Schema>, context: StudyContext): Result | Promise<Result>;
  findings(result: Result, options: z.output<Schema>): Findings;
  /** The fields of `--json` beside `findings` and `warnings`. */
  json?(result: Result): object;
  /** What `--out` writes. */
  files?(result: Result): Files;
  /** The excess returns that a run earned, on dates of the returns. A sweep ranks runs by their Sharpe ratio. */
  earned?(result: Result): { readonly dates: readonly string[]; readonly returns: ArrayLike<number> };
  /** By default a sweep makes each run alone, and lists its headline figures. */
  readonly sweep?: Sweeping;
  /** Another study, if these settings ask for it in place of this one. */
  instead?(settings: Settings): Study | undefined;
}

/** Types a study. Export it from a file that a config lists under `plugins`, and it is a command. */
export function defineStudy<Schema extends z.ZodObject, Result>(study: Study<Schema, Result>): Study<Schema, Result> {
  if (!/^[a-z][\w-]*$/i.test(study.name)) {
    throw new InputError(
      `"${study.name}" cannot name a study. Start with a letter, and use letters, digits and hyphens.`,
    );
  }
  if (!isStudy({ ...study }) || !["tradable", "excess"].includes(study.takes)) {
    throw new InputError(`The study "${study.name}" needs options, run, findings, and takes: "tradable" or "excess".`);
  }
  return Object.freeze({ ...study });
}

/** Whether a value is a study. */
export function isStudy(value: unknown): value is Study {
  return (
    typeof value === "object" && value !== null && ["takes", "options", "run", "findings"].every((key) => key in value)
  );
}

/** A finished study. */
export interface StudyOutcome<Schema extends z.ZodObject = z.ZodObject, Result = unknown> {
  readonly study: Study<Schema, Result>;
  /** With their defaults and plugins. */
  readonly options: z.output<Schema>;
  readonly result: Result;
  readonly findings: Findings;
}

/** Runs any study on flat settings, as flags, configs and forms give them. */
export async function runStudy(
  asked: Study,
  returns: Panel,
  settings: Settings = {},
  { run = {}, registry = builtInRegistry(), ...lent }: Partial<StudyContext> = {},
): Promise<StudyOutcome> {
  const study = asked.instead?.(settings) ?? asked;
  const options = resolveSettings(study.options, settings, registry, study.name);
  const result = await study.run(returns, options, { run, registry, ...lent });
  return { study, options, result, findings: study.findings(result, options) };
}
