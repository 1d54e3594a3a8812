import { InputError, selectAssets, type Metric, type Panel, type TrackRecord, type Warning } from "@eigenfolio/core";
import { scale } from "@eigenfolio/linalg";
import {
  deviationOf,
  factorStatistics,
  jointAlphaTest,
  meanErrorTests,
  outOfSampleQuality,
  sharpeInterval,
  type FactorStatistics,
  type SharpeInterval,
} from "@eigenfolio/metrics";
import { onDates, type Walk } from "@eigenfolio/windowing";
import { holdingOf, targetPerPeriod, type HeldPortfolio } from "./holding.js";
import { ifDefined } from "./if-defined.js";
import type { FactorStudySettings } from "./options.js";
import { withoutPValue, type Pricing } from "./pricing.js";

/**
 * A walk and its figures, all per period. Judge a model by `pricing`. Beside it, `rmsAlpha`, `explainedVariation` and
 * the rest are Lettau and Pelger's, from `errors`. In both, `assets` are those with enough errors to be judged.
 */
export interface OutOfSample extends Omit<Walk, "warnings" | "unitWeights">, Pricing {
  readonly periods: number;
  /** From `pricingErrors`, which are x − Bf. */
  readonly pricing: Pricing;
  /** What each factor earned by itself, held each date in the direction that had paid in the window before it. */
  readonly factorStatistics: readonly FactorStatistics[];
  /** The Sharpe ratio of `portfolioReturns`, whose weights were all set beforehand. It can be negative. */
  readonly maxSharpe: number;
  readonly sharpeInterval: SharpeInterval;
  /** The running sum of `portfolioReturns`. Leverage differs between models, so divide by `volatility` to compare them. */
  readonly cumulativeReturns: Float64Array;
  /** The deviation of `portfolioReturns`. */
  readonly volatility: number;
  /** `portfolioReturns` times the one constant that gives them the target volatility, and so the size of real returns. */
  readonly scaledReturns: Float64Array;
  /** The portfolio at a volatility target and after costs. Absent for observed factors, whose trades are unknown. */
  readonly holding?: HeldPortfolio;
  /** From `testErrors`. */
  readonly testAssets?: Pricing;
  /** What the `metrics` plugins measured. */
  readonly metrics: Readonly<Record<string, number>>;
}

/** Judges a walk over these returns. */
export function studyOutOfSample(
  returns: Panel,
  walk: Walk,
  settings: FactorStudySettings,
  warn: (warning: Warning) => void,
): OutOfSample {
  const { level, lags, periodsPerYear, testAssets, jointTest, resamples, blockLength, seed } = settings;
  const { warnings, unitWeights, ...series } = walk;
  const { dates, factors, ownSigns, portfolioReturns } = walk;
  const periods = dates.length;
  const interval = sharpeInterval(portfolioReturns, { level, lags });
  let total = 0;
  const cumulativeReturns = portfolioReturns.map((earned) => (total += earned));
  const volatility = deviationOf(portfolioReturns);
  const price = (assets: Panel, errors: Panel): Pricing => {
    const pricing = pricingOfErrors(assets, errors, settings);
    // Not a test of `errors`: neighbouring windows share their betas' sampling error, which would pass for alphas.
    const test = () => {
      const joint = jointAlphaTest(onDates(assets, dates, pricing.assets), factors, { resamples, blockLength, seed });
      return unitWeights ? withoutPValue(joint) : joint;
    };
    return jointTest ? { ...pricing, jointTest: ifDefined("no-joint-test", warn, test) } : pricing;
  };
  return {
    periods,
    maxSharpe: interval.sharpe,
    sharpeInterval: interval,
    pricing: price(returns, walk.pricingErrors),
    testAssets: testAssets && walk.testErrors && price(testAssets, walk.testErrors),
    holding: unitWeights && holdingOf(returns, unitWeights, settings),
    ...pricingOfErrors(returns, walk.errors, settings),
    factorStatistics: factorStatistics({
      ...factors,
      values: factors.values.map((value, cell) => value * ownSigns.values[cell]),
    }),
    ...series,
    cumulativeReturns,
    volatility,
    scaledReturns: scale(portfolioReturns, targetPerPeriod(settings) / volatility),
    metrics: measure(settings.metrics, { dates, returns: portfolioReturns, periodsPerYear }),
  };
}

function pricingOfErrors(returns: Panel, errors: Panel, { inference, lags }: FactorStudySettings): Pricing {
  const quality = outOfSampleQuality(returns, errors);
  if (!inference) return quality;
  const size = Math.max(...quality.meanReturns.map(Math.abs)) || undefined;
  return { ...quality, alphaTests: meanErrorTests(selectAssets(errors, quality.assets), { lags, scale: size }) };
}

function measure(metrics: readonly Metric[], record: TrackRecord): Record<string, number> {
  const figures = new Map<string, number>();
  for (const metric of metrics) {
    for (const [name, figure] of Object.entries(metric.measure(record))) {
      if (figures.has(name))
        throw new InputError(`Two metrics give a figure named "${name}".`, { options: ["metrics"] });
      figures.set(name, figure);
    }
  }
  return Object.fromEntries(figures);
}
