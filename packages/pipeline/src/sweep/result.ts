import type { Warning } from "@eigenfolio/core";
import type { DeflatedSharpe, PastSelection } from "@eigenfolio/metrics";
import type { Label } from "./grid.js";
import type { Figures } from "./record.js";

/** One combination of a sweep. `headline` is its row in the table of runs. One that failed has an `error` and no figures. */
export interface SweepRun extends Partial<Figures> {
  readonly parameters: Readonly<Record<string, Label>>;
  /** 1 is best. Null for a run that failed, was ruined or has no Sharpe ratio. */
  readonly rank: number | null;
  /** The Sharpe ratio over the sweep's common `dates`, by which runs are ranked. Null after ruin. */
  readonly sharpe: number | null;
  readonly ruined?: boolean;
  readonly warnings?: readonly Warning[];
  readonly error?: string;
}

/** How far to trust the winner. `winner` and `chosen` are indices into the sweep's `runs`. */
export interface Overfitting {
  /** Whether the winner is significant. Null if the answers with and without the suspect returns disagree. */
  readonly verdict: "significant" | "not-significant" | null;
  readonly deflatedSharpe: DeflatedSharpe;
  /** The same winner when no run earns the suspect returns: null figures if it is then ruined. Null if there are none. */
  readonly withoutSuspects: { readonly sharpe: number | null; readonly probability: number | null } | null;
  readonly selection: PastSelection & {
    /** The winner's excess returns over the same dates, and their Sharpe ratio: what hindsight promises. */
    readonly winnerReturns: Float64Array;
    readonly winnerSharpe: number | null;
  };
}

/** A sweep as plain data. Sharpe ratios outside the runs' own figures are annualised if `periodsPerYear` is known. */
export interface SweepResult {
  /** The study's name. */
  readonly study: string;
  /** What its Sharpe ratios are, such as "after costs", and whether the size of its returns is arbitrary. */
  readonly basis: string;
  readonly anyLeverage: boolean;
  readonly axes: readonly { readonly name: string; readonly values: readonly Label[] }[];
  /** In the grid's order, with the last axis changing fastest. */
  readonly runs: readonly SweepRun[];
  /** The dates that all runs share. */
  readonly dates: readonly string[];
  readonly periodsPerYear: number | null;
  /** Null if no run has a rank. */
  readonly overfitting: Overfitting | null;
  /** How many runs were found in the store. */
  readonly reused: number;
  readonly warnings: readonly Warning[];
}
