import { InputError, type Matrix } from "@eigenfolio/core";
import {
  firstNonFinite,
  multiply,
  multiplyTransposed,
  orthonormalBasis,
  solveEach,
  transient,
  zeros,
} from "@eigenfolio/linalg";
import { outerProducts, placeOf, type Sample } from "./sample.js";

/** The most rounds that a fit may take. */
export const mostIterations = 5000;

/** Kelly, Pruitt and Su's two first-order conditions, in turn, until no entry of the orthonormal Γ moves by `tolerance`. */
export function alternate(sample: Sample, start: Matrix, tolerance: number): { gamma: Matrix; iterations: number } {
  let gamma = start;
  let iterations = 0;
  for (let moved = Infinity; moved >= tolerance && iterations < mostIterations; iterations++) {
    const next = { ...gamma, values: transient(() => gammaGiven(sample, factorsGiven(sample, gamma)).values.slice()) };
    moved = 0;
    for (let cell = 0; cell < next.values.length; cell++) {
      moved = Math.max(moved, Math.abs(next.values[cell] - gamma.values[cell]));
    }
    gamma = next;
  }
  return { gamma, iterations };
}

/** fₜ = (ΓᵀWₜΓ)⁻¹Γᵀxₜ: each date's regression of returns on loadings. T × K. */
export function factorsGiven({ dates, managed, products }: Sample, gamma: Matrix): Matrix {
  const factors = solveEach(multiply(products, sandwich(gamma)), multiply(managed, gamma));
  const fault = firstNonFinite(factors.values);
  if (fault < 0) return factors;
  throw new InputError(
    `The characteristics before ${dates[Math.floor(fault / gamma.columns)]} vary too little across assets ` +
      `to tell ${gamma.columns} factors apart. Lower factors.`,
    { options: ["factors"] },
  );
}

/** vec Γ = (Σ Wₜ ⊗ fₜfₜᵀ)⁻¹ Σ xₜ ⊗ fₜ: the pooled regression of returns on instruments times factors. */
function gammaGiven({ managed, products }: Sample, factors: Matrix): Matrix {
  const [instruments, count] = [managed.columns, factors.columns];
  const sums = multiplyTransposed(products, outerProducts(factors));
  const size = instruments * count;
  const normal = zeros(1, placeOf(size, 0));
  for (let a = 0, at = 0; a < instruments; a++) {
    for (let i = 0; i < count; i++) {
      for (let b = 0; b <= a; b++) {
        const block = placeOf(a, b) * sums.columns;
        for (let j = 0; j < (b < a ? count : i + 1); j++) normal.values[at++] = sums.values[block + placeOf(i, j)];
      }
    }
  }
  const { values } = solveEach(normal, { rows: 1, columns: size, values: multiplyTransposed(managed, factors).values });
  return orthonormal({ rows: instruments, columns: count, values });
}

/** The matrix that takes the triangle of any W to the triangle of ΓᵀWΓ, so that one product serves every date. */
export function sandwich({ rows, columns, values }: Matrix): Matrix {
  const result = zeros(placeOf(rows, 0), placeOf(columns, 0));
  for (let a = 0, at = 0; a < values.length; a += columns) {
    for (let b = 0; b <= a; b += columns) {
      for (let i = 0; i < columns; i++) {
        for (let j = 0; j <= i; j++) {
          result.values[at++] = values[a + i] * values[b + j] + (b < a ? values[b + i] * values[a + j] : 0);
        }
      }
    }
  }
  return result;
}

/** The same span, with ΓᵀΓ = I. */
export function orthonormal(gamma: Matrix): Matrix {
  const basis = orthonormalBasis(gamma);
  if (basis) return basis;
  throw new InputError(`The returns and characteristics hold fewer than ${gamma.columns} factors. Lower factors.`, {
    options: ["factors"],
  });
}
