import { InputError, selectAssets, type Metric, type Panel, type TrackRecord } from "@eigenfolio/core";
import { columnMoments } from "@eigenfolio/linalg";
import {
  factorStatistics,
  meanErrorTests,
  outOfSampleQuality,
  sharpeInterval,
  type FactorStatistics,
  type SharpeInterval,
} from "@eigenfolio/metrics";
import type { Walk } from "@eigenfolio/windowing";
import type { FactorStudySettings } from "./options.js";
import type { Pricing } from "./pricing.js";

/**
 * A walk and its figures, all per period. Judge a model by `pricing`. Beside it, `rmsAlpha`, `explainedVariation` and
 * the rest are Lettau and Pelger's, from `errors`. In both, `assets` are those with enough errors to be judged.
 */
export interface OutOfSample extends Omit<Walk, "warnings">, Pricing {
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
  /** What the `metrics` plugins measured. */
  readonly metrics: Readonly<Record<string, number>>;
}

/** Judges a walk over these returns. */
export function studyOutOfSample(returns: Panel, walk: Walk, settings: FactorStudySettings): OutOfSample {
  const { level, lags, periodsPerYear } = settings;
  const { warnings, ...series } = walk;
  const { dates, factors, ownSigns, portfolioReturns } = walk;
  const periods = dates.length;
  const interval = sharpeInterval(portfolioReturns, { level, lags });
  let total = 0;
  const cumulativeReturns = portfolioReturns.map((earned) => (total += earned));
  const [squares] = columnMoments({ rows: periods, columns: 1, values: portfolioReturns }).sumsOfSquares;
  return {
    periods,
    maxSharpe: interval.sharpe,
    sharpeInterval: interval,
    pricing: pricingOfErrors(returns, walk.pricingErrors, settings),
    ...pricingOfErrors(returns, walk.errors, settings),
    factorStatistics: factorStatistics({
      ...factors,
      values: factors.values.map((value, cell) => value * ownSigns.values[cell]),
    }),
    ...series,
    cumulativeReturns,
    volatility: Math.sqrt(squares / (periods - 1)),
    metrics: measure(settings.metrics, { dates, returns: portfolioReturns, periodsPerYear }),
  };
}

function pricingOfErrors(returns: Panel, errors: Panel, { inference, lags }: FactorStudySettings): Pricing {
  const quality = outOfSampleQuality(returns, errors);
  if (!inference) return quality;
  const scale = Math.max(...quality.meanReturns.map(Math.abs)) || undefined;
  return { ...quality, alphaTests: meanErrorTests(selectAssets(errors, quality.assets), { lags, scale }) };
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
