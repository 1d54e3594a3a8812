import { copyOf } from "./elementwise.js";
import { zeroVector } from "./heap.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";

/** A pivot under this share of its diagonal entry is rounding. With no pivoting, that needs a wide margin. */
const SMALLEST_PIVOT = 1e-11;

/**
 * Solves many positive definite systems of one size n, a row each, with no garbage between them. A row of `triangles`
 * is a lower triangle, row after row, and a row of `b` has n values. A numerically singular system gives NaN.
 */
export function solveEach(triangles: Matrix, b: Matrix): Matrix {
  checkMatrix(triangles);
  checkMatrix(b);
  const { rows, columns: n } = b;
  const { columns: width, values: a } = triangles;
  checkLength(triangles.rows, rows, "The number of triangles");
  checkLength(width, (n * (n + 1)) / 2, "The number of entries in a triangle");
  const x = copyOf(b.values);
  // Cholesky's factor, with the reciprocals of its diagonal.
  const lower = zeroVector(width);
  for (let from = 0, at = 0; at < x.length; from += width, at += n) {
    for (let i = 0, row = 0; i < n; row += ++i) {
      let pivot = a[from + row + i];
      let rest = x[at + i];
      for (let j = 0, above = 0; j < i; above += ++j) {
        let entry = a[from + row + j];
        for (let p = 0; p < j; p++) entry -= lower[row + p] * lower[above + p];
        lower[row + j] = entry *= lower[above + j];
        pivot -= entry * entry;
        rest -= entry * x[at + j];
      }
      lower[row + i] = pivot > SMALLEST_PIVOT * a[from + row + i] ? 1 / Math.sqrt(pivot) : NaN;
      x[at + i] = rest * lower[row + i];
    }
    for (let i = n - 1, row = width - n; i >= 0; row -= i--) {
      const solved = (x[at + i] *= lower[row + i]);
      for (let j = 0; j < i; j++) x[at + j] -= lower[row + j] * solved;
    }
  }
  return { rows, columns: n, values: x };
}
