import { scale } from "./elementwise.js";
import type { Triangle } from "./gram.js";
import { addressOf, copyOut, doubles, kernels, temporary, type Address } from "./heap.js";
import { diagonalEntry } from "./kept-products.js";
import type { Matrix } from "./matrix.js";
import { multiply, multiplyTransposed } from "./multiply.js";
import { invertSymmetric } from "./solve-symmetric.js";

/** K combinations F = X·W of the N columns of X. */
export interface Combinations {
  readonly means: Float64Array;
  /** K × K, with divisor T − 1. */
  readonly covariance: Matrix;
  /** N × K: the slopes of the columns of X on a constant and F. */
  readonly slopes: Matrix;
}

/** What a combination has of its own must be at least this share of the squares that it is made from. */
const LEAST_OWN_SHARE = 1e-5;

/**
 * Describes X·`weights` from the means and the `centred` Gram matrix of X alone, so in a time that does not depend on
 * its `rows`. Gives undefined where that would lose digits. Call inside `scoped`.
 */
export function combinationsFrom(
  means: Address,
  centred: Triangle,
  rows: number,
  weights: Matrix,
): Combinations | undefined {
  const { rows: size, columns: count } = weights;
  const given = addressOf(weights.values);
  const [byRow, images, combined] = [temporary(count * size), temporary(count * size), temporary(count)];
  kernels.transpose(byRow, 8 * size, given, size, count, 8 * count);
  kernels.dotRows(combined, byRow, count, size, 8 * size, means);
  for (let at = 0; at < 8 * count * size; at += 8 * size) {
    kernels.applySymmetric(images + at, centred.address, size, centred.stride, byRow + at);
  }
  const cross = { rows: count, columns: size, values: copyOut(images, count * size) };
  const squares = multiply(cross, weights);
  const inverse = invertSymmetric(squares);
  if (!inverse) return undefined;
  for (let k = 0; k < count; k++) {
    let parts = 0;
    for (let j = 0; j < size; j++) parts += doubles[byRow / 8 + k * size + j] ** 2 * diagonalEntry(centred, j);
    if (!(LEAST_OWN_SHARE * parts * inverse.values[k * (count + 1)] <= 1)) return undefined;
  }
  return {
    means: copyOut(combined, count),
    covariance: { ...squares, values: scale(squares.values, 1 / (rows - 1)) },
    slopes: multiplyTransposed(cross, inverse),
  };
}
