// How far the error of single precision has turned the leading eigenvectors, measured against the data itself.
import type { Adjusted } from "./gram.js";
import { kernels, type Address } from "./heap.js";
import type { Eigenpairs } from "./lanczos.js";
import { toRowSpace } from "./operator.js";

/** The most drift that an approximate result may have. */
export const MOST_DRIFT = 6e-7;

/** No gap counts as wider than this share of the k-th eigenvalue, which bounds the residual itself. */
const WIDEST_GAP = 0.05;

/** ‖Z·v − √λ·u‖/√λ for the last pair, from Z itself. u is its eigenvector of ZZᵀ, and v the last row of `inColumns`. */
function lastResidual(z: Adjusted, pairs: Eigenpairs, inColumns: Address): number {
  const { rows, columns } = z;
  const last = pairs.values.length - 1;
  const root = Math.sqrt(pairs.values[last]);
  const residual = toRowSpace(z, inColumns + 8 * last * columns);
  kernels.addScaled(residual, pairs.vectors + 8 * last * rows, rows, -root);
  return Math.sqrt(kernels.dot(residual, residual, rows)) / root;
}

/**
 * The k-th pair's residual over its gap to the next eigenvalue, which estimates the angle between the space that the
 * vectors span and the true one (Davis and Kahan 1970). `pairs` are those of ZZᵀ, and `inColumns` those of ZᵀZ.
 */
export function driftOf(z: Adjusted, pairs: Eigenpairs, inColumns: Address): number {
  const gap = 1 - pairs.nextValue() / pairs.values[pairs.values.length - 1];
  return gap > 0 ? lastResidual(z, pairs, inColumns) / Math.min(gap, WIDEST_GAP) : Infinity;
}
