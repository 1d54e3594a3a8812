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
import { columnMeans, covariance, regressionSlopes, type Combinations, type Matrix } from "@eigenfolio/linalg";
import { offeredTo, type WindowCutter } from "./cutter.js";
import { fitWithGaps } from "./fit-with-gaps.js";

/** The fit of a window, with its warnings and what its factors did there. */
export interface WindowFit {
  readonly fit: FactorFit & { readonly warnings: readonly Warning[] };
  /** T × K. */
  readonly factors: () => Panel;
  /** The slopes are the assets' betas, or undefined if the factors are collinear. */
  readonly describe: () => Omit<Combinations, "slopes"> & { readonly slopes?: Matrix };
}

/** Fits a window. `withGaps` is its returns again, if they have any. */
export function fitWindow(
  estimator: Estimator,
  { returns, ...side }: Window & Pick<FitContext, "opening" | "periodsPerYear">,
  withGaps: Panel | undefined,
  cutter: WindowCutter,
  whole: SideData,
): WindowFit {
  const estimate = (past: Panel, context: Omit<FitContext, "warn">) => {
    const warnings: Warning[] = [];
    return {
      ...estimator.estimate(past, { ...side, ...context, warn: (warning) => warnings.push(warning) }),
      warnings,
    };
  };
  const describe = (fit: FactorFit, factors: Panel, betas?: Matrix) => ({
    means: columnMeans(factors),
    covariance: covariance(factors),
    slopes: fit.ownFactors ? fit.loadings : (betas ?? regressionSlopes(returns, factors)),
  });
  if (!withGaps) {
    const offered = offeredTo(estimator, returns);
    const cache = cutter.cache(offered);
    const fit = estimate(offered, { cache });
    let known = fit.ownFactors;
    const factors = () => (known ??= factorReturns(fit, returns, whole));
    const combined = () => (fit.ownFactors ? undefined : fit.weights && cache.combine(returns, fit.weights));
    return { fit, factors, describe: () => combined() ?? describe(fit, factors()) };
  }
  // Only the first fills are the same in the next window, so only the first fit can share its work.
  let fits = 0;
  const cacheFor = (past: Panel) => (fits++ === 0 ? cutter.cache(past) : undefined);
  const { fit, factors, betas } = fitWithGaps(
    withGaps,
    (past, observed) => estimate(offeredTo(estimator, past), { observed, cache: cacheFor(past) }),
    whole,
  );
  return { fit, factors: () => factors, describe: () => describe(fit, factors, betas) };
}
