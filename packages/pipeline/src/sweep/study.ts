import type { Panel, RunOptions, z } from "@eigenfolio/core";
import type { Settings } from "../settings/index.js";
import type { RunOutcome } from "./record.js";

/** A run's checked options. Runs in a batch that have the same `trader` make the same decisions. */
export interface BatchRun {
  readonly options: Settings;
  readonly trader: string;
}

/** What a sweep needs to know of a study. */
export interface Study {
  readonly schema: z.ZodObject;
  /** The dates that count as its periods, whatever the options. */
  periodsOf(returns: Panel): readonly string[];
  /** Runs can be in one batch if they agree on `batch`, and share their decisions if they also agree on `trader`. */
  sharing(options: Settings): { readonly batch: unknown; readonly trader: unknown };
  /** Runs a batch. An error that it throws is the failure of every run. */
  run(returns: Panel, batch: readonly BatchRun[], how: RunOptions): Promise<RunOutcome[]>;
}
