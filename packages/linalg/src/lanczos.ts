// The one eigensolver: Lanczos steps until the leading Ritz pairs converge, at worst to a complete reduction.
//
// The start is pseudo-random, so no pattern in the data is at right angles to it. Even so, plain Lanczos finds only one
// copy of a repeated eigenvalue. So each product gets a pseudo-random error, well under the tolerance. The share of it
// that falls on a missed copy grows as fast as the first copy's residual shrinks, and the copy must surface before that
// residual gets far below the share. Pairs above the k-th are held to this stricter bound. A missed copy of the k-th
// changes nothing.
import { copyOut, doubles, filled, kernels, scoped, temporary, type Address } from "./heap.js";
import { KrylovBasis } from "./krylov-basis.js";
import type { Operator } from "./operator.js";

/** Residuals as a share of each pair's own eigenvalue: as a rule, and for an operator that offers single precision. */
const TOLERANCE = 1e-10;
const ROUGH_TOLERANCE = 1e-8;
/** The share of the tolerance that is left to convergence. */
const UNCONVERGED = 0.8;
/** The added error, in tolerances of the k-th eigenvalue: what is aimed for, and the most that is accepted. */
const NOISE = 0.2;
const MOST_NOISE = 0.6;
/** Single precision starts once the k-th Ritz vector has no more than this weight on the latest step. */
const ROUGH_BELOW = 0.01;
/** How far below the added error's share a residual must fall to rule out a missed copy. */
const MARGIN = 1e-3;
const FULL_PRECISION = 4 * Number.EPSILON;

/** Descending eigenvalues, and the address of their unit eigenvectors as rows. */
export interface Eigenpairs {
  readonly values: Float64Array;
  readonly vectors: Address;
  readonly steps: number;
  /** The most that single precision has added to a residual, as a share of its eigenvalue. */
  readonly roughness: number;
  /** An estimate of the next eigenvalue, from below. Call it in the same `scoped`. */
  nextValue(): number;
}

/** What solving one matrix suggests about the next. */
export interface Precedent {
  readonly kthValue: number;
  readonly steps: number;
}

/** What noisy data needs, for choosing between operators and reserving memory. */
export function expectedSteps(k: number): number {
  return 8 + 5 * k;
}

/** The size up to which an eigenvalue is rounding, next to the `largest` of a matrix with `size` rows. */
export function roundingLevel(largest: number, size: number): number {
  return Math.max(size, 32) * Number.EPSILON * largest;
}

/** Eigenvalues `first` to `first + count` of the tridiagonal matrix, in the basis's units. */
function ritzValues(basis: KrylovBasis, first: number, count: number, tolerance: number): Address {
  const values = temporary(count);
  const work = temporary(8 * count + 12);
  kernels.tridiagonalValues(values, first, count, basis.diagonal, basis.below, basis.steps, tolerance, work);
  return values;
}

function allowedResidual({ size, noise, norm, tolerance }: KrylovBasis, value: number, kthValue: number): number {
  const rounding = Number.EPSILON * norm;
  const magnitude = Math.abs(value);
  // Past the rank, Ritz values are made of the added error and of rounding, and would never settle.
  if (Math.max(magnitude, -kthValue) <= 4 * noise + roundingLevel(norm, size)) return 4 * (noise + rounding);
  const isAboveKth = value - kthValue > UNCONVERGED * tolerance * magnitude + 8 * rounding;
  if (isAboveKth) return (MARGIN * Math.max(noise, Number.EPSILON * (magnitude + rounding))) / Math.sqrt(size);
  return Math.max(UNCONVERGED * tolerance * magnitude, rounding / 4);
}

/** How many times too large a Ritz pair's residual still is. At 1 or less, the pair has converged. */
function excess(basis: KrylovBasis, value: number, kthValue: number, lastEntry: number): number {
  // A remainder of exactly zero says nothing about the directions outside the basis.
  const remainder = Math.max(basis.remainder, Number.EPSILON / Math.sqrt(basis.size));
  return (remainder * Math.abs(lastEntry)) / allowedResidual(basis, value, kthValue);
}

/** A cheap estimate of the excess of the two slowest pairs. */
function forecastExcess(basis: KrylovBasis, k: number): number {
  return scoped(() => {
    const count = Math.min(k, 2);
    const values = ritzValues(basis, k - count, count, 1e-3) / 8;
    let worst = 0;
    for (let i = 0; i < count; i++) {
      const lastEntry = kernels.lastEntry(doubles[values + i], basis.diagonal, basis.below, basis.steps);
      worst = Math.max(worst, excess(basis, doubles[values + i], doubles[values + count - 1], lastEntry));
    }
    return worst;
  });
}

/** The error of a step reaches a Ritz vector in proportion to the weight that the vector has on that step. */
function roughnessOf({ rough, steps }: KrylovBasis, coordinates: Address, values: Address, k: number): number {
  let worst = 0;
  for (let i = 0; i < k && rough?.error; i++) {
    const tail = coordinates + 8 * (i * steps + rough.from);
    const weight = Math.sqrt(kernels.dot(tail, tail, steps - rough.from));
    worst = Math.max(worst, (weight * rough.error) / Math.abs(doubles[values / 8 + i]));
  }
  return worst;
}

/** Late steps weigh little in the Ritz vectors, so they can be rough (Simoncini and Szyld 2003). */
function roughenIfLate(basis: KrylovBasis, roughCopy: () => Operator, k: number): void {
  const kthValue = scoped(() => {
    const values = ritzValues(basis, k - 1, 1, 1e-6);
    return doubles[values / 8];
  });
  const weight = kernels.lastEntry(kthValue, basis.diagonal, basis.below, basis.steps);
  if (weight <= ROUGH_BELOW) basis.roughen(roughCopy(), (NOISE * basis.tolerance * kthValue) / weight);
}

/** The leading k Ritz pairs, if they have all converged. */
function convergedPairs(basis: KrylovBasis, k: number): Eigenpairs | undefined {
  const { size, steps } = basis;
  const values = ritzValues(basis, 0, k, FULL_PRECISION);
  const coordinates = temporary(k * steps);
  const work = temporary(7 * steps);
  kernels.inverseIterate(coordinates, values, k, basis.diagonal, basis.below, steps, work);
  for (let i = 0; i < k && steps < size; i++) {
    const lastEntry = doubles[coordinates / 8 + (i + 1) * steps - 1];
    if (excess(basis, doubles[values / 8 + i], doubles[values / 8 + k - 1], lastEntry) > 1) return undefined;
  }
  const roughness = roughnessOf(basis, coordinates, values, k);
  const vectors = temporary(k * size);
  kernels.multiply(vectors, 0, 1, coordinates, 8 * steps, 8, basis.vectors, k, steps, size);
  kernels.scale(values, values, k, basis.unit);
  const nextValue = () => {
    const next = k < steps ? ritzValues(basis, k, 1, 1e-6) : filled(1, 0);
    return basis.unit * doubles[next / 8];
  };
  return { values: copyOut(values, k), vectors, steps, roughness, nextValue };
}

/** How many steps to take before the next look: few if they cost far more than a look, and many otherwise. */
function stepsToNextLook(digitsLeft: number, steps: number, { cost }: Operator): number {
  if (!(digitsLeft > 0)) return Math.ceil(steps / 16);
  const digitsPerStep = cost > 2000 * steps ? 2.5 : 1;
  return Math.ceil((Math.min(digitsLeft, 20) / digitsPerStep) * Math.max(1, steps / 100));
}

function iterate(basis: KrylovBasis, operator: Operator, k: number, firstLook: number): Eigenpairs {
  const { size } = operator;
  basis.extendTo(firstLook);
  for (;;) {
    const digitsLeft = basis.steps < size ? Math.log10(forecastExcess(basis, k)) : 0;
    const pairs = digitsLeft > 0 ? undefined : convergedPairs(basis, k);
    if (pairs) return pairs;
    const roughCopy = basis.rough ? undefined : operator.roughCopy;
    if (roughCopy) roughenIfLate(basis, roughCopy, k);
    basis.extendTo(basis.steps + (roughCopy ? 1 : stepsToNextLook(digitsLeft, basis.steps, operator)));
  }
}

/** The k largest eigenpairs. `similar` is what a nearby matrix took, if there is one. */
export function leadingEigenpairs(operator: Operator, k: number, similar?: Precedent): Eigenpairs {
  const tolerance = operator.roughCopy ? ROUGH_TOLERANCE : TOLERANCE;
  // The trace bounds the guess, for when an outlier made the nearby matrix far larger than this one.
  const guessKthValue = (mean: number) => Math.min(similar?.kthValue ?? mean, operator.size * mean);
  const basis = new KrylovBasis(
    operator,
    tolerance,
    2 * expectedSteps(k),
    (mean) => NOISE * tolerance * guessKthValue(mean),
  );
  // Reducing a tiny matrix completely costs less than looking for convergence.
  const firstLook =
    operator.size <= Math.min(32, 1.5 * expectedSteps(k)) ? operator.size : Math.floor(0.96 * (similar?.steps ?? 0));
  const pairs = iterate(basis, operator, k, Math.max(k + 2, firstLook));
  const smallest = pairs.values.reduce((least, value) => Math.min(least, Math.abs(value)), Infinity);
  const error = Math.hypot(basis.noise * basis.unit, pairs.roughness * smallest);
  if (error <= MOST_NOISE * tolerance * smallest) return pairs;
  // The k-th eigenvalue is far smaller than was guessed, or came to light late, so the errors could show in the result.
  const exact = { ...operator, roughCopy: undefined };
  return iterate(new KrylovBasis(exact, TOLERANCE, basis.steps, () => NOISE * TOLERANCE * smallest), exact, k, k + 2);
}

/** Every eigenvalue, in descending order. */
export function allEigenvalues(operator: Operator): Float64Array {
  const { size } = operator;
  const basis = new KrylovBasis(operator, TOLERANCE, size, () => 0);
  basis.extendTo(size);
  const values = ritzValues(basis, 0, size, FULL_PRECISION);
  kernels.scale(values, values, size, basis.unit);
  return copyOut(values, size);
}
