import { addressOf, copyOut, filled, kernels, resultAt, resultRoom, scoped, temporary } from "./heap.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";

/** Some rows of a matrix: from `start` up to, but without, `end`. Their bounds are `multiple` times the given ones. */
export type RowRange = readonly [start: number, end: number, multiple?: number];

/** A row for each of `ranges`: the sum down each column j of `m` over it, with the entries cut to ±`bounds[j]`. */
export function clippedSums(m: Matrix, bounds: Float64Array, ranges: readonly RowRange[]): Matrix {
  checkMatrix(m);
  checkLength(bounds.length, m.columns, "The number of bounds");
  const { rows, columns } = m;
  return scoped(() => {
    const [x, given, limits] = [addressOf(m.values), addressOf(bounds), temporary(columns)];
    const out = resultRoom(ranges.length * columns);
    ranges.forEach(([start, end, multiple = 1], place) => {
      if (!(start >= 0 && start <= end && end <= rows)) {
        throw new RangeError(`The range from ${start} to ${end} must run forwards within the matrix's ${rows} rows.`);
      }
      // The kernel works in pairs, so a row is cleared only once the one before has spilled into it.
      const sums = out + 8 * place * columns;
      kernels.fill(sums, columns + 1, 0);
      kernels.scale(limits, given, columns, multiple);
      kernels.addClipped(sums, x + 8 * start * columns, end - start, columns, limits);
    });
    return { rows: ranges.length, columns, values: resultAt(out, ranges.length * columns) };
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
