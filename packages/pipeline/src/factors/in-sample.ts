import type { FactorFit, Panel, Warning } from "@eigenfolio/core";
import { gappyOf, regressWithGaps } from "@eigenfolio/linalg";
import {
  factorStatistics,
  famaMacBeth,
  grsTest,
  jointAlphaTest,
  maxSharpe,
  maxSharpeInterval,
  sharpeWeights,
  type FactorStatistics,
  type FamaMacBeth,
  type GrsTest,
  type Interval,
} from "@eigenfolio/metrics";
import { checkData, createMarket, eligibleSample, fitSample, onDates, type Exclusion } from "@eigenfolio/windowing";
import { ifDefined } from "./if-defined.js";
import type { FactorStudySettings } from "./options.js";
import { pricingOf, type Pricing } from "./pricing.js";

/** One fit of the whole sample, over the assets that are eligible in it. Figures are per period. */
export interface InSample extends FactorFit, Pricing {
  readonly periods: number;
  readonly maxSharpe: number;
  /**
   * False for factors that were fitted to this sample. Its interval and p-values take the factors as given, so they then
   * overstate the evidence, and tables leave them out.
   */
  readonly testsHold: boolean;
  readonly sharpeInterval: Interval;
  /** T × K factor returns. */
  readonly factors: Panel;
  /** What each factor earned by itself. */
  readonly factorStatistics: readonly FactorStatistics[];
  /** From the errors x − Bf, as out of sample. In sample they are the paper's too, so this repeats `rmsAlpha` and the rest. */
  readonly pricing: Pricing;
  /** Σ⁻¹μ of the factors. */
  readonly sharpeWeights: Float64Array;
  readonly excluded: readonly Exclusion[];
  /**
   * For a model whose loadings change by date: those for the period after the sample. It then has no `weights`, and its
   * `loadings` and alphas are each asset's constant slopes and intercept on the factors.
   */
  readonly nextPeriod?: Pick<FactorFit, "assets" | "factorNames" | "loadings" | "weights">;
  /** How the same factors price the study's `testAssets`. */
  readonly testAssets?: Pricing;
  /** The tests are absent when `inference` is off, or if a warning says why. */
  readonly famaMacBeth?: FamaMacBeth;
  /** For observed factors only. */
  readonly grs?: GrsTest;
}

/** Fits and judges the whole sample. */
export function studyInSample(panel: Panel, settings: FactorStudySettings, warn: (warning: Warning) => void): InSample {
  const { estimator, fromPrices, level, inference, zeroBeta, testAssets, resamples, blockLength, seed } = settings;
  const market = createMarket(panel, settings);
  checkData(market, [estimator]);
  const model = fitSample(estimator, market, settings);
  model.warnings.forEach(warn);
  const { factorNames, eigenvalues, details, table, factors, ownFactors } = model;
  const testsHold = model.weights === undefined;
  const minCoverage = ownFactors ? Number.MIN_VALUE : settings.minCoverage;
  const { withGaps, excluded } = eligibleSample(panel, { minCoverage, fromPrices });
  const returns = ownFactors ? onDates(withGaps, factors.dates) : withGaps;
  const price = (assets: Panel): Pricing => {
    const test = () => jointAlphaTest(assets, factors, { resamples, blockLength, seed });
    const jointTest = inference && testsHold ? ifDefined("no-joint-test", warn, test) : undefined;
    return { ...pricingOf(assets, factors, settings, warn), ...(jointTest && { jointTest }) };
  };
  const pricing = price(returns);
  const tests = inference && {
    famaMacBeth: ifDefined("no-premia", warn, () => famaMacBeth(returns, factors, { zeroBeta })),
    grs: testsHold ? ifDefined("no-grs", warn, () => grsTest(returns, factors)) : undefined,
  };
  return {
    periods: returns.rows,
    maxSharpe: maxSharpe(factors),
    testsHold,
    sharpeInterval: maxSharpeInterval(factors, { level }),
    ...pricing,
    pricing,
    factorNames,
    eigenvalues,
    details,
    table,
    ...(ownFactors
      ? {
          loadings: regressWithGaps(gappyOf(returns), factors).slopes,
          nextPeriod: { assets: model.assets, factorNames, loadings: model.loadings, weights: model.weights },
        }
      : { loadings: model.loadings, weights: model.weights }),
    testAssets:
      testAssets &&
      price(eligibleSample(onDates(testAssets, factors.dates), { minCoverage: settings.minCoverage }).withGaps),
    factors,
    factorStatistics: factorStatistics(factors),
    sharpeWeights: sharpeWeights(factors),
    excluded,
    ...tests,
  };
}
