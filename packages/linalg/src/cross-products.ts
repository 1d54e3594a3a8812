import { addressOf, copyOut, doubles, filled, kernels, scoped, temporary, type Address } from "./heap.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";

/** Rows are taken this many at a time, so that they stay in the processor's nearest cache. */
const SLICE = 256;

function productsOf(x: Address, rows: number, columns: number): Matrix {
  const out = filled(columns * columns, 0);
  for (let row = 0; columns > 0 && row < rows; row += SLICE) {
    kernels.addLowerProducts(out, x + 8 * row * columns, Math.min(SLICE, rows - row), columns);
  }
  for (let i = 0, memory = doubles, first = out / 8; i < columns; i++) {
    for (let j = 0; j < i; j++) memory[first + j * columns + i] = memory[first + i * columns + j];
  }
  return { rows: columns, columns, values: copyOut(out, columns * columns) };
}

/** mᵀ·m, for a matrix of few columns, in little over half the work of `multiplyTransposed`. */
export function crossProducts(m: Matrix): Matrix {
  checkMatrix(m);
  return scoped(() => productsOf(addressOf(m.values), m.rows, m.columns));
}

/** mᵀ·diag(weights)·m, where m is the `parts` side by side. No weight is below 0, and one of 0 costs next to nothing. */
export function weightedCrossProducts(parts: readonly Matrix[], weights: Float64Array): Matrix {
  let columns = 0;
  for (const part of parts) {
    checkMatrix(part);
    checkLength(part.rows, weights.length, "The number of rows to weigh");
    columns += part.columns;
  }
  return scoped(() => {
    const [byRow, places] = [addressOf(weights), temporary(weights.length)];
    const count = kernels.listNonzero(places, byRow, weights.length);
    const weighed = temporary(count * columns);
    let to = weighed;
    for (const part of parts) {
      const from = addressOf(part.values);
      kernels.weighRows(to, 8 * columns, from, part.columns, byRow, places, count);
      to += 8 * part.columns;
    }
    return productsOf(weighed, count, columns);
  });
}
