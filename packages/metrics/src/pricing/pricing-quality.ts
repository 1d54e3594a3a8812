import { InputError, type Panel } from "@eigenfolio/core";
import { rootMeanSquare } from "../performance/moments.js";
import { ownMoments, timeSeriesFit } from "./sample.js";

/** How well a model prices a set of assets. Returns and variances are per period; each list has one entry an asset. */
export interface PricingQuality {
  /** √mean(α²) */
  readonly rmsAlpha: number;
  /** The mean variance of what the factors leave. */
  readonly idiosyncraticVariance: number;
  /** 1 − `idiosyncraticVariance` / the mean variance of the returns. */
  readonly explainedVariation: number;
  readonly assets: readonly string[];
  /** `meanReturns` − `predictedReturns`. */
  readonly alphas: Float64Array;
  readonly meanReturns: Float64Array;
  readonly predictedReturns: Float64Array;
}

/** The figures of `PricingQuality` from each asset's regression on a constant and the factors, over the dates that it has. */
export function pricingQuality(returns: Panel, factors: Panel): PricingQuality {
  const { intercepts, residuals } = timeSeriesFit(returns, factors);
  const { means, sumsOfSquares, counts } = ownMoments(returns);
  const steps = returns.rows - 1;
  const meanVariance = (squares: Float64Array) =>
    squares.reduce((sum, each, asset) => sum + each * (steps / (counts[asset] - 1)), 0) / (returns.columns * steps);
  const unexplained = meanVariance(ownMoments(residuals).sumsOfSquares);
  return qualityOf(returns.assets, intercepts, means, unexplained, meanVariance(sumsOfSquares));
}

/** The mean, over assets, of the variance per period that the factors leave. */
export function idiosyncraticVariance(returns: Panel, factors: Panel): number {
  return pricingQuality(returns, factors).idiosyncraticVariance;
}

/** The share of the returns' variance that the factors explain. */
export function explainedVariation(returns: Panel, factors: Panel): number {
  return pricingQuality(returns, factors).explainedVariation;
}

/** Puts together a `PricingQuality` from means and mean variances. */
export function qualityOf(
  assets: readonly string[],
  alphas: Float64Array,
  meanReturns: Float64Array,
  unexplained: number,
  total: number,
): PricingQuality {
  if (!(total > 0)) throw new InputError("The returns are constant, so there is no variance to explain.");
  return {
    rmsAlpha: rootMeanSquare(alphas),
    idiosyncraticVariance: unexplained,
    explainedVariation: 1 - unexplained / total,
    assets,
    alphas,
    meanReturns,
    predictedReturns: meanReturns.map((mean, asset) => mean - alphas[asset]),
  };
}
