import { traitsOf, type FactorFit, type Panel, type Warning } from "@eigenfolio/core";
import {
  factorStatistics,
  famaMacBeth,
  grsTest,
  maxSharpe,
  maxSharpeInterval,
  sharpeWeights,
  type FactorStatistics,
  type FamaMacBeth,
  type GrsTest,
  type Interval,
} from "@eigenfolio/metrics";
import {
  checkData,
  createMarket,
  dataOver,
  eligibleSample,
  fitWithGaps,
  namingExclusions,
  type Exclusion,
} from "@eigenfolio/windowing";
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
  /** The tests are absent when `inference` is off, or if a warning says why. */
  readonly famaMacBeth?: FamaMacBeth;
  /** For observed factors only. */
  readonly grs?: GrsTest;
}

/** Fits and judges the whole sample. */
export function studyInSample(panel: Panel, settings: FactorStudySettings, warn: (warning: Warning) => void): InSample {
  const { estimator, minCoverage, fromPrices, level, inference, zeroBeta } = settings;
  const { withGaps: returns, excluded } = eligibleSample(panel, { minCoverage, fromPrices });
  const market = createMarket(returns, settings);
  checkData(market, [estimator]);
  const side = () => dataOver(market, traitsOf(estimator), { start: 0, end: returns.rows }, returns.assets);
  const fit = (filled: Panel, observed?: Uint8Array) => estimator.fit(filled, { ...side(), observed });
  const model = namingExclusions(returns.columns, panel.columns, () => fitWithGaps(returns, fit, market.data).fit);
  model.warnings.forEach(warn);
  const { factorNames, loadings, weights, eigenvalues, details, factors } = model;
  const pricing = pricingOf(returns, factors, settings, warn);
  const tests = inference && {
    famaMacBeth: ifDefined("no-premia", warn, () => famaMacBeth(returns, factors, { zeroBeta })),
    grs: weights ? undefined : ifDefined("no-grs", warn, () => grsTest(returns, factors)),
  };
  return {
    periods: returns.rows,
    maxSharpe: maxSharpe(factors),
    testsHold: weights === undefined,
    sharpeInterval: maxSharpeInterval(factors, { level }),
    ...pricing,
    pricing,
    factorNames,
    eigenvalues,
    details,
    loadings,
    weights,
    factors,
    factorStatistics: factorStatistics(factors),
    sharpeWeights: sharpeWeights(factors),
    excluded,
    ...tests,
  };
}
