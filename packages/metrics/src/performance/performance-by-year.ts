import { timeOf } from "@eigenfolio/core/host";
import { performanceOf, type Performance, type PerformanceOptions, type ReturnSeries } from "./performance-of.js";

/** One calendar year's figures. The first and the last may cover part of a year. */
export interface YearPerformance extends Performance {
  readonly year: number;
}

/** `performanceOf` for each calendar year, oldest first. Numbered periods have no years. */
export function performanceByYear(
  { dates, returns, turnover }: ReturnSeries & { readonly dates: readonly string[] },
  options: PerformanceOptions,
): YearPerformance[] {
  if (dates.length === 0 || Number.isNaN(timeOf(dates[0]))) return [];
  const starts = dates.flatMap((date, row) => (row > 0 && date.startsWith(dates[row - 1].slice(0, 4)) ? [] : row));
  const whole = { returns: Float64Array.from(returns), turnover: Float64Array.from(turnover ?? []) };
  return starts.map((start, index) => {
    const end = starts.at(index + 1);
    const year = { returns: whole.returns.subarray(start, end), turnover: whole.turnover.subarray(start, end) };
    return { year: Number(dates[start].slice(0, 4)), ...performanceOf(year, options) };
  });
}
