import { addressOf, copyOut, filled, kernels, scoped } from "./heap.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";

/** The sum down each column j of `m`, with its entries cut to ±`bounds[j]`. */
export function clippedSums(m: Matrix, bounds: Float64Array): Float64Array {
  checkMatrix(m);
  checkLength(bounds.length, m.columns, "The number of bounds");
  return scoped(() => {
    const [x, limits, out] = [addressOf(m.values), addressOf(bounds), filled(m.columns + 1, 0)];
    kernels.addClipped(out, x, m.rows, m.columns, limits);
    return copyOut(out, m.columns);
  });
}

/** The sum of squares down each column j of `m`, with its entries cut to ±`bounds[j]` and one weight a row. */
export function clippedSquares(m: Matrix, bounds: Float64Array, weights: Float64Array): Float64Array {
  checkMatrix(m);
  checkLength(bounds.length, m.columns, "The number of bounds");
  checkLength(weights.length, m.rows, "The number of weights");
  return scoped(() => {
    const [x, limits, byRow] = [addressOf(m.values), addressOf(bounds), addressOf(weights)];
    const out = filled(m.columns + 1, 0);
    kernels.addClippedSquares(out, x, m.rows, m.columns, limits, byRow);
    return copyOut(out, m.columns);
  });
}
