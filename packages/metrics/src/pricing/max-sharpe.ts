import { parseOptions, type Panel, type z } from "@eigenfolio/core/host";
import { columnMeans, covariance, dot, invertSymmetric, multiplyVector, type Matrix } from "@eigenfolio/linalg";
import { intervalOptions } from "../inference/interval.js";
import { checkSample, collinear } from "./sample.js";

const maxSharpeOptions = intervalOptions.pick({ periodsPerYear: true });

/** Σ⁻¹ of T × K factor returns, with divisor T − 1. */
export function precisionOf(factors: Panel): Matrix {
  checkSample(factors);
  const precision = factors.rows > factors.columns ? invertSymmetric(covariance(factors)) : undefined;
  if (!precision) throw collinear(factors);
  return precision;
}

/** Σ⁻¹μ: the K weights, up to scale, of the portfolio of these factors that has the highest Sharpe ratio. */
export function sharpeWeights(factors: Panel): Float64Array {
  return multiplyVector(precisionOf(factors), columnMeans(factors));
}

/**
 * √(μᵀΣ⁻¹μ) of T × K factor returns, per period unless `periodsPerYear` is given. It picks its weights with
 * hindsight, so it is an in-sample figure even when the factors are not.
 */
export function maxSharpe(factors: Panel, options?: z.input<typeof maxSharpeOptions>): number {
  const { periodsPerYear } = parseOptions(maxSharpeOptions, options, "maxSharpe");
  return Math.sqrt(periodsPerYear * Math.max(0, dot(sharpeWeights(factors), columnMeans(factors))));
}
