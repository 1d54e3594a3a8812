import { addressOf, filled, isResident, kernels, resultAt, resultRoom, scoped, zeroVector } from "./heap.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";

/** A new vector with these values. */
export function copyOf(values: ArrayLike<number>): Float64Array {
  const result = zeroVector(values.length);
  result.set(values);
  return result;
}

/** `vector` times the number `factor`. */
export function scale(vector: Float64Array, factor: number): Float64Array {
  const result = zeroVector(vector.length);
  for (let i = 0; i < result.length; i++) result[i] = vector[i] * factor;
  return result;
}

/** x + factor·(y + shift), for vectors of one length. */
export function addScaled(x: Float64Array, factor: number, y: Float64Array, shift = 0): Float64Array {
  checkLength(y.length, x.length, "The length of y in x + factor·y");
  return scoped(() => {
    const [left, right, out] = [addressOf(x), addressOf(y), resultRoom(x.length)];
    kernels.combine(out, left, right, x.length, factor, shift);
    return resultAt(out, x.length);
  });
}

/** `m` with `vector` (one value a column) added to every row. */
export function addToRows(m: Matrix, vector: Float64Array): Matrix {
  checkMatrix(m);
  const { rows, columns } = m;
  checkLength(vector.length, columns, "The length of the vector to add to each row");
  const values = m.values.slice();
  for (let i = 0, at = 0; i < rows; i++) for (let j = 0; j < columns; j++) values[at++] += vector[j];
  return { rows, columns, values };
}

function scaled({ rows, columns, values }: Matrix, byRow?: Float64Array, byColumn?: Float64Array): Matrix {
  return scoped(() => {
    const [x, out] = [addressOf(values), resultRoom(rows * columns)];
    const [left, right] = [
      byRow ? addressOf(byRow) : filled(rows, 1),
      byColumn ? addressOf(byColumn) : filled(columns, 1),
    ];
    kernels.scaleBothWays(out, x, rows, columns, left, right);
    return { rows, columns, values: resultAt(out, rows * columns) };
  });
}

/** diag(vector)·m: row `i` times `vector[i]`. With `byColumn`, column `j` is also multiplied by `byColumn[j]`. */
export function scaleRows(m: Matrix, vector: Float64Array, byColumn?: Float64Array): Matrix {
  checkMatrix(m);
  checkLength(vector.length, m.rows, "The number of row scales");
  if (byColumn) checkLength(byColumn.length, m.columns, "The number of column scales");
  return scaled(m, vector, byColumn);
}

/** m·diag(vector): column `j` times `vector[j]`. */
export function scaleColumns(m: Matrix, vector: Float64Array): Matrix {
  checkMatrix(m);
  checkLength(vector.length, m.columns, "The number of column scales");
  return scaled(m, undefined, vector);
}

/** An array from outside passes through the kernels' memory in pieces that stay in the processor's cache. */
const PIECE = 2 ** 14;

/** The index of the first NaN or infinity in `values`, or −1 if there is none. */
export function firstNonFinite(values: Float64Array): number {
  const size = isResident(values) ? values.length : PIECE;
  for (let start = 0; start < values.length; start += size) {
    const piece = values.length <= size ? values : values.subarray(start, start + size);
    const index = scoped(() => {
      const address = addressOf(piece);
      return kernels.firstNonFinite(address, piece.length);
    });
    if (index >= 0) return start + index;
  }
  return -1;
}
