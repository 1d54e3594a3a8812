import { addressOf, copyOut, filled, kernels, resultAt, resultRoom, scoped, temporary } from "./heap.js";
import { checkLength, checkMatrix, zeros, type Matrix } from "./matrix.js";

/** The product of a `rows` × `b.rows` view of `a`, whose steps are in doubles, and `b`. */
function product(a: Matrix, rows: number, rowStep: number, depthStep: number, b: Matrix): Matrix {
  checkMatrix(a);
  checkMatrix(b);
  const { rows: depth, columns } = b;
  if (depth === 0) return zeros(rows, columns);
  return scoped(() => {
    const left = addressOf(a.values);
    const right = b.values === a.values ? left : addressOf(b.values);
    const out = resultRoom(rows * columns);
    kernels.multiply(out, 0, 1, left, 8 * rowStep, 8 * depthStep, right, rows, depth, columns);
    return { rows, columns, values: resultAt(out, rows * columns) };
  });
}

/** a·b, for a of M × P and b of P × N. */
export function multiply(a: Matrix, b: Matrix): Matrix {
  checkLength(b.rows, a.columns, "The number of rows of b in a·b");
  checkMatrix(b);
  if (b.columns === 1) return { rows: a.rows, columns: 1, values: multiplyVector(a, b.values) };
  return product(a, a.rows, a.columns, 1, b);
}

/** aᵀ·b, for a of P × M and b of P × N. */
export function multiplyTransposed(a: Matrix, b: Matrix): Matrix {
  checkLength(b.rows, a.rows, "The number of rows of b in aᵀ·b");
  return product(a, a.columns, 1, a.columns, b);
}

/** a·x: one value for each row of `a`. */
export function multiplyVector(a: Matrix, x: Float64Array): Float64Array {
  checkMatrix(a);
  checkLength(x.length, a.columns, "The length of x in a·x");
  return scoped(() => {
    const matrix = addressOf(a.values);
    const vector = addressOf(x);
    const out = resultRoom(a.rows);
    kernels.dotRows(out, matrix, a.rows, a.columns, 8 * a.columns, vector);
    return resultAt(out, a.rows);
  });
}

/** aᵀ·x: one value for each column of `a`. */
export function multiplyTransposedVector(a: Matrix, x: Float64Array): Float64Array {
  checkMatrix(a);
  checkLength(x.length, a.rows, "The length of x in aᵀ·x");
  return scoped(() => {
    const matrix = addressOf(a.values);
    const vector = addressOf(x);
    const out = filled(a.columns, 0);
    kernels.addRows(out, matrix, a.rows, a.columns, 8 * a.columns, vector, 1);
    return copyOut(out, a.columns);
  });
}

/** The sum of squares along each row. */
export function rowSquares(m: Matrix): Float64Array {
  checkMatrix(m);
  const { rows, columns } = m;
  return scoped(() => {
    const [x, squares, out] = [addressOf(m.values), temporary(rows * columns), temporary(rows)];
    const ones = filled(columns, 1);
    kernels.multiplyEach(squares, x, x, rows * columns);
    kernels.dotRows(out, squares, rows, columns, 8 * columns, ones);
    return copyOut(out, rows);
  });
}

/** The dot product of two vectors of one length. */
export function dot(x: Float64Array, y: Float64Array): number {
  checkLength(y.length, x.length, "The length of y in x·y");
  return scoped(() => {
    const left = addressOf(x);
    const right = addressOf(y);
    return kernels.dot(left, right, x.length);
  });
}
