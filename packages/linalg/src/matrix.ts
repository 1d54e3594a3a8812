import { addressOf, kernels, resultAt, resultRoom, scoped, zeroVector } from "./heap.js";

/** A dense matrix as plain data. The entry in row `i` and column `j` is `values[i * columns + j]`. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

/** Throws a RangeError unless `rows` and `columns` are whole numbers from 0 up. */
export function checkSize(rows: number, columns: number): void {
  if (!Number.isInteger(rows) || !Number.isInteger(columns) || rows < 0 || columns < 0) {
    throw new RangeError(`A matrix cannot be ${rows} × ${columns}: sizes must be whole numbers from 0 up.`);
  }
}

/** Throws a RangeError unless `m` holds as many values as its shape says. */
export function checkMatrix(m: Matrix): void {
  checkSize(m.rows, m.columns);
  checkLength(m.values.length, m.rows * m.columns, "The number of values in a matrix");
}

/** Throws a RangeError that names `what` unless the two sizes agree. */
export function checkLength(actual: number, expected: number, what: string): void {
  if (actual !== expected) throw new RangeError(`${what} must be ${expected}, but is ${actual}.`);
}

function checkIndex(index: number, count: number, what: string): void {
  if (!Number.isInteger(index) || index < 0 || index >= count) {
    throw new RangeError(`There is no ${what} ${index} in a matrix of ${count} ${what}s.`);
  }
}

/** A new `rows` × `columns` matrix of zeros. */
export function zeros(rows: number, columns: number): Matrix {
  checkSize(rows, columns);
  return { rows, columns, values: zeroVector(rows * columns) };
}

/** A matrix from rows of equal length. */
export function fromRows(rows: readonly ArrayLike<number>[]): Matrix {
  const m = zeros(rows.length, rows[0]?.length ?? 0);
  rows.forEach((row, i) => {
    checkLength(row.length, m.columns, `The length of row ${i}`);
    m.values.set(row, i * m.columns);
  });
  return m;
}

/** The rows of `m` as plain arrays. */
export function toRows(m: Matrix): number[][] {
  return Array.from({ length: m.rows }, (_, i) => Array.from(rowOf(m, i)));
}

/** Row `i` as a view: writing to it changes `m`. */
export function rowOf(m: Matrix, i: number): Float64Array {
  checkIndex(i, m.rows, "row");
  return m.values.subarray(i * m.columns, (i + 1) * m.columns);
}

/** A copy of column `j`. */
export function columnOf(m: Matrix, j: number): Float64Array {
  const { rows, columns, values } = m;
  checkIndex(j, columns, "column");
  const column = new Float64Array(rows);
  for (let i = 0; i < rows; i++) column[i] = values[i * columns + j];
  return column;
}

/** The transpose of `m`, as a new matrix. */
export function transpose(m: Matrix): Matrix {
  checkMatrix(m);
  const { rows, columns, values } = m;
  return scoped(() => {
    const [from, to] = [addressOf(values), resultRoom(values.length)];
    kernels.transpose(to, 8 * rows, from, rows, columns, 8 * columns);
    return { rows: columns, columns: rows, values: resultAt(to, values.length) };
  });
}
