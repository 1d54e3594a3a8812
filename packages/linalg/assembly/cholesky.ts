// a = L·Lᵀ for a small positive definite matrix, with its variables taken in `order`, which holds their indices.
// `factors` is n × n, with L below the diagonal and Lᵀ above it.
import { addRows } from "./rows";
import { at, set } from "./tridiagonal";
import { scale } from "./vector";

function indexAt(order: usize, place: usize): usize {
  return usize(at(order, place));
}

function swap(x: usize, one: usize, other: usize): void {
  const first = at(x, one);
  set(x, one, at(x, other));
  set(x, other, first);
}

/**
 * Takes the variable with the most left of its own first: in a fixed order, rounding can hide a zero pivot. Fails if
 * that is under `leastShare` of its diagonal entry. Only the lower triangle of `a` is read. `work` needs 2n doubles.
 */
export function cholesky(factors: usize, order: usize, a: usize, n: usize, leastShare: f64, work: usize): bool {
  const left = work;
  const reciprocals = work + 8 * n;
  for (let i: usize = 0; i < n; i++) {
    set(order, i, f64(i));
    set(left, i, at(a, i * n + i));
    set(reciprocals, i, 1 / abs(at(left, i)));
  }
  for (let step: usize = 0; step < n; step++) {
    let best = step;
    for (let i = step + 1; i < n; i++) {
      if (at(left, i) * at(reciprocals, i) > at(left, best) * at(reciprocals, best)) best = i;
    }
    if (!(at(left, best) * at(reciprocals, best) > leastShare)) return false;
    const j = indexAt(order, best);
    swap(order, step, best);
    swap(left, step, best);
    swap(reciprocals, step, best);
    for (let p: usize = 0; p < step; p++) {
      swap(factors + 8 * p * n, step, best);
      set(factors, step * n + p, at(factors, p * n + step));
    }
    const row = factors + 8 * step * n;
    const root = sqrt(at(left, step));
    set(row, step, root);
    for (let i = step + 1; i < n; i++) set(row, i, at(a, max(indexAt(order, i), j) * n + min(indexAt(order, i), j)));
    const later = 8 * (step + 1);
    addRows(row + later, factors + later, step, n - step - 1, 8 * n, row, -1);
    scale(row + later, row + later, n - step - 1, 1 / root);
    for (let i = step + 1; i < n; i++) set(left, i, at(left, i) - at(row, i) * at(row, i));
  }
  return true;
}

/** Replaces `x`, n × `columns`, by the solution of a·solution = x. `work` needs as much room. */
export function substitute(x: usize, columns: usize, factors: usize, order: usize, n: usize, work: usize): void {
  const width = 8 * columns;
  for (let i: usize = 0; i < n; i++) {
    const row = work + i * width;
    scale(row, x + indexAt(order, i) * width, columns, 1);
    addRows(row, work, i, columns, width, factors + 8 * i * n, -1);
    scale(row, row, columns, 1 / at(factors, i * n + i));
  }
  for (let i = n; i-- > 0;) {
    const row = work + i * width;
    addRows(row, row + width, n - 1 - i, columns, width, factors + 8 * (i * n + i + 1), -1);
    scale(row, row, columns, 1 / at(factors, i * n + i));
    scale(x + indexAt(order, i) * width, row, columns, 1);
  }
}
