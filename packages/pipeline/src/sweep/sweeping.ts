import { createEvents, indicesOf, InputError, periodsPerYearOf, z } from "@eigenfolio/core/host";
import type { Panel, Plugin, Registry, RunOptions, Warning } from "@eigenfolio/core";
import type { Cell } from "../findings/index.js";
import type { Settings } from "../settings/index.js";
import type { Study } from "../studies/study.js";
import { recordFormat, type Figures, type RunOutcome } from "./record.js";

/** A run's checked options. Runs in a batch that have the same `trader` can share their decisions. */
export interface BatchRun {
  readonly options: Settings;
  readonly trader: string;
}

/** How a sweep runs a study, and shows its runs. */
export interface Sweeping {
  readonly schema: z.ZodObject;
  /** The dates that count as its periods, whatever the options. */
  periodsOf(returns: Panel): readonly string[];
  /** Runs can be in one batch if they agree on `batch`, and share their decisions if they also agree on `trader`. By default none do. */
  sharing?(options: Settings): { readonly batch: unknown; readonly trader: unknown };
  /** What reads a run's named data, if that is more than its plugins. */
  readersIn?(options: Settings): Plugin[];
  /** Runs a batch. An error that it throws is the failure of every run. */
  run(returns: Panel, batch: readonly BatchRun[], how: RunOptions): Promise<RunOutcome[]>;
  /** What the Sharpe ratios are, to end "Sharpe ratios are …". */
  readonly basis: string;
  /** The size of its returns is arbitrary, so charts scale them. */
  readonly anyLeverage?: boolean;
  /** Every batch takes long enough to be worth a thread. */
  readonly isLong?: boolean;
  /** A run's columns in the table of runs, by heading. */
  figuresOf(figures: Figures): Readonly<Record<string, Cell>>;
}

/** A study's own way to be swept, or else the default: each run alone, ranked by what it `earned`. */
export function sweepingOf(study: Study, registry: Registry): Sweeping {
  if (study.sweep) return study.sweep;
  return {
    schema: study.options,
    basis: "those of what each run earned",
    periodsOf: ({ dates }) => dates,
    figuresOf: ({ headline = {} }) => headline,
    async run(returns, [{ options }], how) {
      const warnings: Warning[] = [];
      const events = createEvents().on("warning", ({ code, message }) => warnings.push({ code, message }));
      const result = await study.run(returns, options, { run: { ...how, events }, registry });
      const { headline = [] } = study.findings(result, options);
      const cells = headline.map(({ label, value }) => [label, value] as const);
      const numbers = cells.flatMap(([label, cell]) =>
        typeof cell === "string" || cell.value === null ? [] : [[label, cell.value] as const],
      );
      const figures = { headline: Object.fromEntries(cells), metrics: Object.fromEntries(numbers) };
      const periodsPerYear = z.number().safeParse(options.periodsPerYear).data ?? periodsPerYearOf(returns.dates);
      const earned = study.earned?.(result) ?? { dates: returns.dates, returns: new Float64Array(returns.rows) };
      const track = trackOf(returns.dates, earned);
      const ruin = track.returns.findIndex((value) => value <= -1);
      if (ruin >= 0) track.returns.length = ruin + 1;
      return [{ format: recordFormat, figures, periodsPerYear, ...track, ruined: ruin >= 0, warnings }];
    },
  };
}

/** What a run earned in each of the sweep's periods from its first. It earns nothing in one that it passed over. */
export function trackOf(periods: readonly string[], earned: { dates: readonly string[]; returns: ArrayLike<number> }) {
  const firstRow = periods.indexOf(earned.dates[0]);
  const returns = Array.from(indicesOf(periods.slice(firstRow), earned.dates), (row) =>
    row < 0 ? 0 : earned.returns[row],
  );
  if (firstRow < 0 || !returns.every(Number.isFinite)) {
    throw new InputError(
      "What a study earned must be a finite return for each of its dates, which are dates of the data.",
    );
  }
  return { firstRow, returns };
}
