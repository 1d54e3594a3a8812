import { InputError, type Matrix } from "@eigenfolio/core";
import {
  addScaled,
  copyOf,
  crossProducts,
  dot,
  factorSymmetric,
  invertSymmetric,
  multiply,
  multiplyVector,
  zeros,
} from "@eigenfolio/linalg";

/** The running sums of a regression on P features. Given coefficients b, `xy` is about normal, with a mean of xx·b. */
export interface Evidence {
  /** P × P: the features' cross products. */
  readonly xx: Matrix;
  /** P: the products of the features with the later residuals. */
  readonly xy: Float64Array;
  /** P × P: the cross products of each date's part of `xy`, less the mean part of the dates before. */
  readonly surprises: Matrix;
  /** The number of dates, each at its weight in `xy`. */
  dates: number;
}

/** What is believed of the coefficients before any data: b ~ N(mean, variance·I). */
export interface Prior {
  readonly mean: Float64Array;
  readonly variance: number;
}

/** The sums before any data. */
export function noEvidence(features: number): Evidence {
  return {
    xx: zeros(features, features),
    xy: new Float64Array(features),
    surprises: zeros(features, features),
    dates: 0,
  };
}

/** Adds a date's parts of `xx` and `xy`, once the earlier dates have faded to `retention` of their weight. */
export function addEvidence(evidence: Evidence, xx: Matrix, xy: Float64Array, retention: number): void {
  const { surprises, dates } = evidence;
  const surprise = { rows: 1, columns: xy.length, values: addScaled(xy, -1 / (dates || 1), evidence.xy) };
  accumulate(surprises.values, retention ** 2, crossProducts(surprise).values);
  accumulate(evidence.xx.values, retention, xx.values);
  accumulate(evidence.xy, retention, xy);
  evidence.dates = retention * dates + 1;
}

/** sums = decay·sums + added. It also gives them where the kernels read them in place. */
export function accumulate(sums: Float64Array, decay: number, added: Float64Array): Float64Array {
  const next = addScaled(added, decay, sums);
  sums.set(next);
  return next;
}

/**
 * The variance of `xy`, measured across dates. Residuals move together and have wild spells, so to count assets as
 * independent would find signals in noise. A few dates cannot measure it, so two a feature are added at the variance
 * that the ridge assumes.
 */
export function noiseOf({ xx, xy, surprises, dates }: Evidence, noiseVariance: number): Matrix {
  return { ...xx, values: addScaled(surprises.values, (2 * xy.length * noiseVariance) / (dates || 1), xx.values) };
}

/**
 * The ridge estimate b = A⁻¹(xy + λ·mean), with A = xx + λI and λ the noise's variance over the prior's. Its errors are
 * those of A⁻¹(noise + λ²·variance·I)A⁻¹, for the `noise` that has been measured.
 */
export function ridgeEstimate({ xx, xy }: Evidence, noise: Matrix, { mean, variance }: Prior, noiseVariance: number) {
  const ridge = noiseVariance / variance;
  const inverse = checked(invertSymmetric(plusIdentity(xx, ridge)));
  const { values } = multiply(multiply(inverse, plusIdentity(noise, ridge ** 2 * variance)), inverse);
  return {
    coefficients: multiplyVector(inverse, addScaled(xy, ridge, mean)),
    errors: xy.map((_, feature) => Math.sqrt(values[feature * (xy.length + 1)])),
  };
}

/**
 * The posterior chance that there is anything to find. Four accounts start level: the coefficients are zero, are the
 * prior's mean, are near that mean, or are near zero.
 */
export function confidenceOf({ xx, xy }: Evidence, noise: Matrix, { mean, variance }: Prior): number {
  const exact = plusIdentity(noise, 1);
  const vague = { ...exact, values: addScaled(exact.values, variance, multiply(xx, xx).values) };
  const misses = [xy, addScaled(xy, -1, multiplyVector(xx, mean))];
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
