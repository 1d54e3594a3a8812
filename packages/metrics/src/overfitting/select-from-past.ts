import { InputError, parseOptions, timeOf, z } from "@eigenfolio/core/host";
import { sharpeOf } from "../performance/index.js";
import { checkTrials } from "./check-trials.js";

const selectionOptions = z.object({
  periodsPerYear: z
    .number()
    .positive()
    .optional()
    .describe("The periods in a year; without it, Sharpe ratios are per period"),
  ruined: z
    .array(z.int().nonnegative())
    .default([])
    .describe("The indices of the trials whose last return ruined them. Only those that reach the last date need it"),
});

/** Periods of unknown length are taken as months, for the purpose of choosing again. */
const usualYearLength = 12;

/** One year of a `PastSelection`. */
export interface YearlyChoice {
  /** The year's first and last dates. */
  readonly from: string;
  readonly to: string;
  readonly periods: number;
  /** The index of the trial with the best Sharpe ratio before `from`. Null if none had one, and nothing was held. */
  readonly chosen: number | null;
  /** That ratio. */
  readonly pastSharpe: number | null;
  /** What the choice then earned. Null if it was ruined. */
  readonly sharpe: number | null;
  /** Whether the choice lost everything in this year. */
  readonly ruined: boolean;
}

/** The record of holding, each year, the trial that had done best until then. */
export interface PastSelection {
  readonly years: readonly YearlyChoice[];
  readonly dates: readonly string[];
  /** The chosen trials' excess returns, joined. Switching from one to another costs nothing here. */
  readonly returns: Float64Array;
  /** Null if a choice was ruined while it was held. */
  readonly sharpe: number | null;
}

/**
 * Chooses among trials from the past alone, at the start of each year that has half a year's returns before it.
 * Each trial has an excess return for each date. One that stops early was ruined, and cannot be chosen afterwards.
 */
export function selectFromPast(
  trials: readonly ArrayLike<number>[],
  dates: readonly string[],
  options?: z.input<typeof selectionOptions>,
): PastSelection {
  const { periodsPerYear: given, ruined: listed } = parseOptions(selectionOptions, options, "selectFromPast");
  const [periodsPerYear, yearLength] = [given ?? 1, given ?? usualYearLength];
  const series = checkTrials(trials, 0, dates.length);
  const stray = listed.find((trial) => trial >= series.length);
  if (stray !== undefined) {
    throw new InputError(`ruined lists ${stray}, but the trials are numbered 0 to ${series.length - 1}.`, {
      options: ["ruined"],
    });
  }
  const starts = yearStarts(dates, yearLength).filter((start) => start >= Math.max(2, yearLength / 2));
  const first = starts.at(0) ?? dates.length;
  const earned = new Float64Array(dates.length);

  const isRuinedBy = (trial: number | null, end: number) =>
    trial !== null && series[trial].length <= end && (series[trial].length < dates.length || listed.includes(trial));

  const years = starts.map((start, year): YearlyChoice => {
    const end = starts.at(year + 1) ?? dates.length;
    const sharpes = series.map(
      (returns) => (returns.length > start ? sharpeOf(returns.subarray(0, start), periodsPerYear) : null) ?? -Infinity,
    );
    const best = sharpes.reduce((most, sharpe) => Math.max(most, sharpe), -Infinity);
    const chosen = Number.isFinite(best) ? sharpes.indexOf(best) : null;
    if (chosen !== null) earned.set(series[chosen].subarray(start, end), start);
    const ruined = isRuinedBy(chosen, end);
    return {
      from: dates[start],
      to: dates[end - 1],
      periods: end - start,
      chosen,
      pastSharpe: chosen === null ? null : best,
      sharpe: ruined ? null : sharpeOf(earned.subarray(start, end), periodsPerYear),
      ruined,
    };
  });
  const returns = earned.slice(first);
  const isRuined = years.some(({ ruined }) => ruined);
  return { years, dates: dates.slice(first), returns, sharpe: isRuined ? null : sharpeOf(returns, periodsPerYear) };
}

/** Calendar years, or equal runs of periods where those are only numbered. */
function yearStarts(dates: readonly string[], periodsPerYear: number): number[] {
  const yearOf = (date: string, row: number) =>
    Number.isNaN(timeOf(date)) ? Math.floor(row / periodsPerYear) : Number(date.slice(0, 4));
  const years = dates.map(yearOf);
  return years.flatMap((year, row) => (year === years[row - 1] ? [] : row));
}
