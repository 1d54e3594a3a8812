import betainc from "@stdlib/math-base-special-betainc";
import cdf from "@stdlib/stats-base-dists-normal-cdf";
import { whereItFallsTo } from "./where-it-falls-to.js";

/** P(Z ≤ x) for a standard normal Z. */
export function normalCdf(x: number): number {
  return cdf(x, 0, 1);
}

/** P(F > x) for Snedecor's F, accurate far into the tail. */
export function fTail(x: number, numerator: number, denominator: number): number {
  return betainc(denominator / (denominator + numerator * x), denominator / 2, numerator / 2);
}

/** P(|t| > |x|) for Student's t. */
export function twoSidedPValue(x: number, degreesOfFreedom: number): number {
  return fTail(x * x, 1, degreesOfFreedom);
}

/** The x at which `twoSidedPValue` is 1 − level. */
export function criticalValue(level: number, degreesOfFreedom: number): number {
  return whereItFallsTo((x) => twoSidedPValue(x, degreesOfFreedom), 1 - level, 2);
}

/** Above this noncentrality, Patnaik's approximation is good to about five digits, and the exact series is long. */
const largestExact = 2000;

/** P(F ≤ x) for the noncentral F, as a function of its noncentrality. */
export function noncentralFCdf(x: number, numerator: number, denominator: number): (noncentrality: number) => number {
  const centralTerms: (number | undefined)[] = [];
  const share = (numerator * x) / (numerator * x + denominator);
  const term = (j: number) => (centralTerms[j] ??= betainc(share, numerator / 2 + j, denominator / 2));
  return (noncentrality) => {
    if (noncentrality > largestExact) {
      const total = numerator + noncentrality;
      return 1 - fTail((x * numerator) / total, total ** 2 / (total + noncentrality), denominator);
    }
    // A Poisson mixture of central distributions, summed over the range that holds all of its weight.
    const mean = noncentrality / 2;
    const reach = 8 * Math.sqrt(mean) + 12;
    let [weight, weights, sum] = [1, 0, 0];
    for (let j = Math.max(0, Math.floor(mean - reach)); j < mean + reach; j++) {
      sum += weight * term(j);
      weights += weight;
      weight *= mean / (j + 1);
    }
    return sum / weights;
  };
}
