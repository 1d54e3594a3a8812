import {
  factorReturns,
  isNumbered,
  timeOf,
  traitsOf,
  type Estimator,
  type FactorFit,
  type FitContext,
  type NamedData,
  type Panel,
  type SideData,
  type Warning,
  type Window,
} from "@eigenfolio/core";
import { cutsFor, type WindowCutter } from "./cutter.js";
import { dataOver } from "./data/cut-data.js";
import { fitWithGaps, type FilledFit } from "./fit-with-gaps.js";
import type { Market } from "./market.js";

/** The fit of a window, with its warnings. `withGaps` is the window's returns again, if they have any. */
export function fitWindow(
  estimator: Estimator,
  { returns, ...side }: Window & Pick<FitContext, "opening" | "periodsPerYear">,
  withGaps: Panel | undefined,
  cutter: WindowCutter,
  whole: SideData,
): FilledFit<FactorFit & { readonly warnings: readonly Warning[] }> {
  const estimate = (past: Panel, context: Omit<FitContext, "warn">) => {
    const warnings: Warning[] = [];
    return {
      ...estimator.estimate(past, { ...side, ...context, warn: (warning) => warnings.push(warning) }),
      warnings,
    };
  };
  if (!withGaps || traitsOf(estimator).conditional) {
    const fit = estimate(returns, { cache: cutter.cache(), observed: withGaps && maskOf(withGaps) });
    return { fit, factors: fit.ownFactors ?? factorReturns(fit, returns, whole) };
  }
  const guarded = (past: Panel) => (cutsFor(estimator).readOnly ? past : { ...past, values: past.values.slice() });
  // Only the first fills are the same in the next window, so only the first fit can share its work.
  let fits = 0;
  const cacheFor = (past: Panel) => (fits++ === 0 ? cutter.cache(past) : undefined);
  return fitWithGaps(withGaps, (past, observed) => estimate(guarded(past), { observed, cache: cacheFor(past) }), whole);
}

/** 0 for each NaN, and 1 elsewhere. */
export function maskOf({ values }: Panel): Uint8Array {
  const mask = new Uint8Array(values.length);
  for (let cell = 0; cell < values.length; cell++) mask[cell] = Number.isNaN(values[cell]) ? 0 : 1;
  return mask;
}

/** For a conditional estimator: its named data as known when the period in this row of the market opened. */
export function openingOf(
  { returns, data }: Market,
  estimator: Estimator,
  row: number,
  assets: readonly string[],
): NamedData | undefined {
  const traits = traitsOf(estimator);
  if (!traits.conditional) return undefined;
  const date = row > 0 ? returns.dates[row - 1] : dateBefore(returns.dates);
  if (date === undefined) return undefined;
  const then = { returns: { ...returns, dates: [date] }, data };
  return dataOver(then, { ...traits, readsGaps: false }, { start: 0, end: 1 }, assets).data;
}

/** The date on which the first period opened, taking it to be as long as the second. Unknown within a day. */
function dateBefore([first, second]: readonly string[]): string | undefined {
  if (isNumbered(first)) return String(2 * Number(first) - Number(second));
  if (first.includes(":")) return undefined;
  const start = new Date(timeOf(first));
  const days = (timeOf(second) - timeOf(first)) / 86_400_000;
  const isMonthEnd = first.length === "2020-01".length || start.getUTCDate() > 25;
  if (days > 25 && isMonthEnd) {
    start.setUTCMonth(start.getUTCMonth() - Math.round(days / 30.4), 1);
    return start.toISOString().slice(0, "2020-01".length);
  }
  if (days > 25) start.setUTCMonth(start.getUTCMonth() - Math.round(days / 30.4));
  else start.setUTCDate(start.getUTCDate() - days);
  return start.toISOString().slice(0, "2020-01-01".length);
}
