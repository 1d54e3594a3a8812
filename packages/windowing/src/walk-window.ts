import {
  factorReturns,
  type Estimator,
  type FactorFit,
  type FitContext,
  type Panel,
  type SideData,
  type Warning,
  type Window,
} from "@eigenfolio/core";
import { cutsFor, type WindowCutter } from "./cutter.js";
import { fitWithGaps, type FilledFit } from "./fit-with-gaps.js";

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
  if (!withGaps) {
    const fit = estimate(returns, { cache: cutter.cache() });
    return { fit, factors: fit.ownFactors ?? factorReturns(fit, returns, whole) };
  }
  const guarded = (past: Panel) => (cutsFor(estimator).readOnly ? past : { ...past, values: past.values.slice() });
  // Only the first fills are the same in the next window, so only the first fit can share its work.
  let fits = 0;
  const cacheFor = (past: Panel) => (fits++ === 0 ? cutter.cache(past) : undefined);
  return fitWithGaps(withGaps, (past, observed) => estimate(guarded(past), { observed, cache: cacheFor(past) }), whole);
}
