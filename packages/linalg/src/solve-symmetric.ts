import { checkLength, checkMatrix, zeros, type Matrix } from "./matrix.js";

/** A pivot under this share of its diagonal entry is rounding, whatever the scale of each variable. */
const SMALLEST_PIVOT = 1e-13;

/** a = L·Lᵀ, where L is triangular once its rows are put in `order`. Row i of `lower` belongs to variable i. */
interface Cholesky {
  readonly order: readonly number[];
  readonly lower: readonly number[];
}

/** Takes the variable with the most left of its own first. In a fixed order, rounding can hide a zero pivot. */
function cholesky(a: Matrix): Cholesky | undefined {
  checkMatrix(a);
  checkLength(a.columns, a.rows, "The number of columns of a symmetric matrix");
  const { rows: n, values } = a;
  const lower = new Array<number>(n * n).fill(0);
  const order: number[] = [];
  const pivots: number[] = [];
  for (let i = 0; i < n; i++) pivots[(order[i] = i)] = values[i * n + i];
  const share = (i: number) => pivots[i] / Math.abs(values[i * n + i]);
  for (let step = 0; step < n; step++) {
    let best = step;
    for (let i = step + 1; i < n; i++) if (share(order[i]) > share(order[best])) best = i;
    const j = order[best];
    order[best] = order[step];
    order[step] = j;
    if (!(share(j) > SMALLEST_PIVOT)) return undefined;
    const root = (lower[j * n + step] = Math.sqrt(pivots[j]));
    for (let later = step + 1; later < n; later++) {
      const i = order[later];
      let rest = values[Math.max(i, j) * n + Math.min(i, j)];
      for (let p = 0; p < step; p++) rest -= lower[i * n + p] * lower[j * n + p];
      lower[i * n + step] = rest /= root;
      pivots[i] -= rest * rest;
    }
  }
  return { order, lower };
}

/** Replaces `x` by the solution of L·Lᵀ·solution = x. */
function substitute({ order, lower }: Cholesky, x: Float64Array): Float64Array {
  const n = x.length;
  for (let step = 0; step < n; step++) {
    const i = order[step];
    for (let p = 0; p < step; p++) x[i] -= lower[i * n + p] * x[order[p]];
    x[i] /= lower[i * n + step];
  }
  for (let step = n - 1; step >= 0; step--) {
    const i = order[step];
    x[i] /= lower[i * n + step];
    for (let p = 0; p < step; p++) x[order[p]] -= lower[i * n + p] * x[i];
  }
  return x;
}

/** Solves a·x = b for a small positive definite `a`. Gives undefined if `a` is numerically singular or not finite. */
export function solveSymmetric(a: Matrix, b: Float64Array): Float64Array | undefined {
  checkLength(b.length, a.rows, "The length of b in a·x = b");
  const factors = cholesky(a);
  return factors && substitute(factors, new Float64Array(b));
}

/** A small positive definite matrix, ready for several solves. */
export interface SymmetricFactors {
  readonly logDeterminant: number;
  /** A square R for which a = R·Rᵀ. */
  root(): Matrix;
  /** The x for which a·x = b. */
  solve(b: Float64Array): Float64Array;
}

/** Factorises a small positive definite `a`. Gives undefined if `a` is numerically singular or not finite. */
export function factorSymmetric(a: Matrix): SymmetricFactors | undefined {
  const factors = cholesky(a);
  if (!factors) return undefined;
  return {
    logDeterminant: factors.order.reduce((sum, i, step) => sum + 2 * Math.log(factors.lower[i * a.rows + step]), 0),
    root: () => ({ rows: a.rows, columns: a.rows, values: new Float64Array(factors.lower) }),
    solve(b) {
      checkLength(b.length, a.rows, "The length of b in a·x = b");
      return substitute(factors, new Float64Array(b));
    },
  };
}

/** The inverse of a small positive definite `a`. Gives undefined if `a` is numerically singular or not finite. */
export function invertSymmetric(a: Matrix): Matrix | undefined {
  const factors = cholesky(a);
  if (!factors) return undefined;
  const n = a.rows;
  const inverse = zeros(n, n);
  const column = new Float64Array(n);
  for (let i = 0; i < n; i++) {
    column.fill(0)[i] = 1;
    substitute(factors, column);
    for (let j = 0; j <= i; j++) inverse.values[i * n + j] = inverse.values[j * n + i] = column[j];
  }
  return inverse;
}
