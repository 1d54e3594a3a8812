import {
  createWarningLog,
  defineTask,
  InputError,
  signsFrom,
  traitsOf,
  type Estimator,
  type FactorFit,
  type Panel,
  type Warning,
} from "@eigenfolio/core/host";
import {
  createScratch,
  dot,
  gappyOf,
  leastSquares,
  leastSquaresByRow,
  multiplyVector,
  scale,
  solveSymmetric,
  transient,
  type Matrix,
} from "@eigenfolio/linalg";
import { createWindowCutter } from "./cutter.js";
import { factorsWithGaps } from "./fit-with-gaps.js";
import { gapsOf } from "./gaps.js";
import type { Market } from "./market.js";
import { namingExclusions } from "./naming-exclusions.js";
import type { Span } from "./schedule.js";
import { createUniverseRule, type Universe } from "./universe.js";
import { createConditionalCutter } from "./walk-conditional.js";
import type { SampleSettings } from "./walk-sample.js";
import { createTestPricer } from "./walk-test-assets.js";
import { fitWindow } from "./walk-window.js";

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
  /** The portfolio's weights by asset at a deviation of 1 a period over the window. Absent for observed factors. */
  readonly unitWeights?: Float64Array;
  readonly pricingErrors: Float64Array;
  readonly errors: Float64Array;
  /** One for each of the test assets. */
  readonly testErrors?: Float64Array;
}

interface WalkJob extends SampleSettings {
  readonly market: Market;
  readonly estimator: Estimator;
  readonly testAssets?: Panel;
}

/** The task that `walkForward` maps over blocks of dates. It is exported so that workers can find it. */
export const walkBlock = defineTask(
  "walk-block",
  (
    { market, estimator, testAssets, ...settings }: WalkJob,
    spans: readonly Span[],
  ): { steps: WalkStep[]; warnings: readonly Warning[] } => {
    const { minCoverage, fromPrices, periodsPerYear } = settings;
    const gaps = gapsOf(market.returns, fromPrices);
    const selectUniverse = createUniverseRule(market.returns, minCoverage, gaps);
    const conditional = traitsOf(estimator).conditional
      ? createConditionalCutter(market, estimator, gaps, spans)
      : undefined;
    const priceTests = testAssets && createTestPricer(testAssets, minCoverage);
    const cutter = createWindowCutter(market, { ...traitsOf(estimator), readOnly: true, readsGaps: false });
    const scratch = createScratch();
    const log = createWarningLog();
    try {
      const steps = spans.map((span): WalkStep => {
        const date = market.returns.dates[span.end];
        const universe = conditional?.universe ?? selectUniverse(span);
        const window = { ...(conditional ?? cutter).cut(span, universe), periodsPerYear };
        const hasGaps = !conditional && gaps.within(span, universe);
        const withGaps = hasGaps ? gaps.cut(span, universe, scratch, window.returns) : undefined;
        const assets = universe.assets.length;
        const { fit, ...past } = namingExclusions(assets, market.returns.columns, () =>
          fitWindow(estimator, window, withGaps, cutter, market.data),
        );
        for (const warning of fit.warnings) log.warn({ date, ...warning });

        return transient(() => {
          const { means, covariance, slopes: betas } = past.describe();
          const sharpeWeights = solveSymmetric(covariance, means);

          const today = gaps.cut({ start: span.end, end: span.end + 1 }, universe);
          const now = fit.ownFactors ? placedBy(fit, today) : today;
          const premia = betas && premiaOf(now, betas);
          if (!sharpeWeights || !betas || !premia) throw collinear(past.factors(), assets, date);
          const factors = factorsWithGaps(fit, now, market.data).values;

          const { factorNames, loadings, details } = fit;
          // The variance of the portfolio Σ⁻¹μ is μᵀΣ⁻¹μ.
          const toUnit = 1 / (Math.sqrt(dot(sharpeWeights, means)) || Infinity);
          return {
            universe,
            factorNames,
            isLatent: fit.weights !== undefined,
            loadings,
            details,
            ownSigns: signsFrom(fit, means, (factor) => covariance.values[factor * (means.length + 1)]),
            factors: factors.slice(),
            sharpeWeights: sharpeWeights.slice(),
            portfolioReturn: dot(factors, sharpeWeights),
            unitWeights: fit.weights && multiplyVector(fit.weights, scale(sharpeWeights, toUnit)).slice(),
            testErrors: priceTests?.(span, past.factors(), factors).slice(),
            pricingErrors: errorsOf(now, betas, factors).slice(),
            errors: errorsOf(now, betas, premia).slice(),
          };
        });
      });
      return { steps, warnings: log.warnings };
    } finally {
      scratch.release();
      cutter.release();
    }
  },
  import.meta.url,
);

/** The returns, with NaN for the assets that a conditional fit cannot place. */
function placedBy({ loadings: { columns, values } }: FactorFit, now: Panel): Panel {
  const placed = new Float64Array(now.columns).fill(NaN);
  for (let cell = 0; cell < values.length; cell++) {
    const asset = Math.floor(cell / columns);
    if (values[cell] !== 0) placed[asset] = now.values[asset];
  }
  return { ...now, values: placed };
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
