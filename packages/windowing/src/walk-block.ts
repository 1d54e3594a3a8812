import {
  conventionalSigns,
  createWarningLog,
  defineTask,
  factorReturns,
  InputError,
  type Estimator,
  type FactorFit,
  type FitContext,
  type Panel,
  type SideData,
  type Warning,
  type Window,
} from "@eigenfolio/core";
import {
  columnMeans,
  covariance,
  createScratch,
  dot,
  gappyOf,
  leastSquares,
  leastSquaresByRow,
  multiplyVector,
  regressionSlopes,
  solveSymmetric,
  type Matrix,
} from "@eigenfolio/linalg";
import { createWindowCutter, cutsFor, type WindowCutter } from "./cutter.js";
import { factorsWithGaps, fitWithGaps, type FilledFit } from "./fit-with-gaps.js";
import { gapsOf } from "./gaps.js";
import type { Market } from "./market.js";
import { namingExclusions } from "./naming-exclusions.js";
import type { Span } from "./schedule.js";
import { createUniverseRule, type Universe } from "./universe.js";

/** One out-of-sample date, before its factors' signs are aligned. Lists of assets cover its universe. */
export interface WalkStep {
  readonly universe: Universe;
  readonly factorNames: readonly string[];
  readonly isLatent: boolean;
  readonly loadings: Matrix;
  readonly details: Readonly<Record<string, number>>;
  /** The signs that a fit of this window alone would give. */
  readonly ownSigns: Float64Array;
  readonly factors: Float64Array;
  readonly sharpeWeights: Float64Array;
  readonly portfolioReturn: number;
  readonly pricingErrors: Float64Array;
  readonly errors: Float64Array;
}

interface WalkJob {
  readonly market: Market;
  readonly estimator: Estimator;
  readonly minCoverage: number;
  readonly fromPrices: boolean;
}

/** The task that `walkForward` maps over blocks of dates. It is exported so that workers can find it. */
export const walkBlock = defineTask(
  "walk-block",
  (
    { market, estimator, minCoverage, fromPrices }: WalkJob,
    spans: readonly Span[],
  ): { steps: WalkStep[]; warnings: readonly Warning[] } => {
    const gaps = gapsOf(market.returns, fromPrices);
    const selectUniverse = createUniverseRule(market.returns, minCoverage, gaps);
    const cutter = createWindowCutter(market, { ...cutsFor(estimator), readsGaps: false });
    const scratch = createScratch();
    const log = createWarningLog();
    try {
      const steps = spans.map((span): WalkStep => {
        const date = market.returns.dates[span.end];
        const universe = selectUniverse(span);
        const withGaps = gaps.within(span, universe) ? gaps.cut(span, universe, scratch) : undefined;
        const window = cutter.cut(span, universe);
        const assets = universe.assets.length;
        const {
          fit,
          factors: pastFactors,
          ...fitted
        } = namingExclusions(assets, market.returns.columns, () =>
          fitWindow(estimator, window, withGaps, cutter, market.data),
        );
        for (const warning of fit.warnings) log.warn({ date, ...warning });

        const sharpeWeights = solveSymmetric(covariance(pastFactors), columnMeans(pastFactors));
        const betas = fitted.betas ?? regressionSlopes(window.returns, pastFactors);

        const now = gaps.cut({ start: span.end, end: span.end + 1 }, universe);
        const premia = betas && premiaOf(now, betas);
        if (!sharpeWeights || !betas || !premia) throw collinear(pastFactors, assets, date);
        const factors = factorsWithGaps(fit, now, market.data).values;

        const { factorNames, loadings, details } = fit;
        const ownSigns = conventionalSigns(fit, pastFactors);
        const portfolioReturn = dot(factors, sharpeWeights);
        const isLatent = fit.weights !== undefined;
        return {
          universe,
          factorNames,
          isLatent,
          loadings,
          details,
          ownSigns,
          factors,
          sharpeWeights,
          portfolioReturn,
          pricingErrors: errorsOf(now, betas, factors),
          errors: errorsOf(now, betas, premia),
        };
      });
      return { steps, warnings: log.warnings };
    } finally {
      scratch.release();
      cutter.release();
    }
  },
  import.meta.url,
);

/** The fit of a window, with its warnings. `withGaps` is the window's returns again, if they have any. */
function fitWindow(
  estimator: Estimator,
  { returns, ...side }: Window,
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
    return { fit, factors: factorReturns(fit, returns, whole) };
  }
  const guarded = (past: Panel) => (cutsFor(estimator).readOnly ? past : { ...past, values: past.values.slice() });
  // Only the first fills are the same in the next window, so only the first fit can share its work.
  let fits = 0;
  const cacheFor = (past: Panel) => (fits++ === 0 ? cutter.cache(past) : undefined);
  return fitWithGaps(withGaps, (past, observed) => estimate(guarded(past), { observed, cache: cacheFor(past) }), whole);
}

/** The slopes of a date's returns on the betas. NaN if its gaps leave no more assets than factors. */
function premiaOf(now: Panel, betas: Matrix): Float64Array | undefined {
  const present = now.values.reduce((count, value) => count + (Number.isNaN(value) ? 0 : 1), 0);
  if (present === now.columns) return leastSquares(betas, now.values);
  return present > betas.columns
    ? leastSquaresByRow(gappyOf(now), betas).values
    : new Float64Array(betas.columns).fill(NaN);
}

function errorsOf({ values }: Panel, betas: Matrix, factors: Float64Array): Float64Array {
  const errors = multiplyVector(betas, factors);
  for (let asset = 0; asset < errors.length; asset++) errors[asset] = values[asset] - errors[asset];
  return errors;
}

function collinear({ rows, columns }: Matrix, assets: number, date: string): InputError {
  return new InputError(
    `The ${columns} factors cannot be told apart in the ${rows} periods and ${assets} assets before ${date}. ` +
      "Lower factors, or lengthen the window.",
    { options: ["factors", "window"] },
  );
}
