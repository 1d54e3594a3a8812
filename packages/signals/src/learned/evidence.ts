import { InputError, type Matrix } from "@eigenfolio/core";
import { copyOf, dot, factorSymmetric, invertSymmetric, multiply, multiplyVector, zeros } from "@eigenfolio/linalg";

/** The running sums of a regression on P features. Given coefficients b, `xy` is about N(xx·b, tt). */
export interface Evidence {
  /** P × P: the features' cross products. */
  readonly xx: Matrix;
  /** P: the products of the features with the later residuals. */
  readonly xy: Float64Array;
  /** P × P: the traces' cross products, which are the variance of `xy`. */
  readonly tt: Matrix;
}

/** What is believed of the coefficients before any data: b ~ N(mean, variance·I). */
export interface Prior {
  readonly mean: Float64Array;
  readonly variance: number;
}

/** The sums before any data. */
export function noEvidence(features: number): Evidence {
  return { xx: zeros(features, features), xy: new Float64Array(features), tt: zeros(features, features) };
}

/**
 * The ridge estimate b = A⁻¹(xy + λ·mean), with A = xx + λI and λ the noise's variance over the prior's. Its errors are
 * those of A⁻¹(tt + λ²·variance·I)A⁻¹, as the usual formula understates them for features that change slowly.
 */
export function ridgeEstimate({ xx, xy, tt }: Evidence, { mean, variance }: Prior, noiseVariance: number) {
  const ridge = noiseVariance / variance;
  const inverse = checked(invertSymmetric(plusIdentity(xx, ridge)));
  const { values } = multiply(multiply(inverse, plusIdentity(tt, ridge ** 2 * variance)), inverse);
  const shrunk = xy.map((sum, feature) => sum + ridge * mean[feature]);
  return {
    coefficients: multiplyVector(inverse, shrunk),
    errors: xy.map((_, feature) => Math.sqrt(values[feature * (xy.length + 1)])),
  };
}

/**
 * The posterior chance that there is anything to find. Four accounts start level: the coefficients are zero, are the
 * prior's mean, are near that mean, or are near zero.
 */
export function confidenceOf({ xx, xy, tt }: Evidence, { mean, variance }: Prior): number {
  const exact = plusIdentity(tt, 1);
  const vague = multiply(xx, xx);
  for (let at = 0; at < vague.values.length; at++) vague.values[at] = exact.values[at] + variance * vague.values[at];
  const misses = [xy, multiplyVector(xx, mean).map((expected, feature) => xy[feature] - expected)];
  const logLikelihoods: number[] = [];
  for (const covariance of [exact, vague]) {
    const factors = checked(factorSymmetric(covariance));
    for (const miss of misses) logLikelihoods.push(-(dot(miss, factors.solve(miss)) + factors.logDeterminant) / 2);
  }
  const [nothing, ...others] = logLikelihoods;
  const odds = others.reduce((sum, logLikelihood) => sum + Math.exp(logLikelihood - nothing), 0);
  return 1 / (1 + 1 / odds);
}

function plusIdentity(matrix: Matrix, amount: number): Matrix {
  const values = copyOf(matrix.values);
  for (let at = 0; at < values.length; at += matrix.columns + 1) values[at] += amount;
  return { ...matrix, values };
}

function checked<Solved>(solved: Solved | undefined): Solved {
  if (!solved) throw new InputError("The features are too large to learn from. Give each a variance near 1.");
  return solved;
}
