import { multiplyTransposedVector, multiplyVector, rowSquares } from "@eigenfolio/linalg";
import type { RiskModel } from "./problem.js";

/** The least residual variance, as shares of the asset's own variance and of the largest of any asset. */
const [ofOwn, ofLargest] = [1e-6, 1e-10];

/** The residual variances with their floor, and the largest deviation of any asset. */
export function flooredRisk({ betas, residualVariances }: RiskModel) {
  const variances = rowSquares(betas);
  let largest = 0;
  for (let asset = 0; asset < variances.length; asset++) {
    const whole = residualVariances[asset] + variances[asset];
    variances[asset] = Math.max(residualVariances[asset], ofOwn * whole);
    largest = Math.max(largest, whole);
  }
  if (largest === 0) largest = 1;
  for (let asset = 0; asset < variances.length; asset++) {
    variances[asset] = Math.max(variances[asset], ofLargest * largest);
  }
  return { variances, largestDeviation: Math.sqrt(largest) };
}

/**
 * Σ·target: the gains that make `target` the best book at a risk aversion of 1. Under costs or limits, the best book
 * is then the one that tracks it with the least variance.
 */
export function trackingGains(risk: RiskModel, target: Float64Array): Float64Array {
  const { variances } = flooredRisk(risk);
  const gains = multiplyVector(risk.betas, multiplyTransposedVector(risk.betas, target));
  for (let asset = 0; asset < gains.length; asset++) gains[asset] += variances[asset] * target[asset];
  return gains;
}

/** √(wᵀΣw) */
export function volatilityOf({ betas, residualVariances }: RiskModel, weights: Float64Array): number {
  let variance = 0;
  for (const exposure of multiplyTransposedVector(betas, weights)) variance += exposure * exposure;
  for (let asset = 0; asset < weights.length; asset++) variance += residualVariances[asset] * weights[asset] ** 2;
  return Math.sqrt(variance);
}
