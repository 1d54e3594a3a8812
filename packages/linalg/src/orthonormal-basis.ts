import { copyOut, kernels, scoped, temporary } from "./heap.js";
import { checkMatrix, type Matrix } from "./matrix.js";
import { factorize } from "./qr.js";

/** The Q of m = Q·R, in the shape of `m`. Gives undefined if the columns are numerically collinear or not finite. */
export function orthonormalBasis(m: Matrix): Matrix | undefined {
  checkMatrix(m);
  const { rows, columns } = m;
  return scoped(() => {
    const qr = factorize(m, 0);
    if (!qr) return undefined;
    const basis = temporary(rows * columns);
    kernels.transpose(basis, 8 * columns, qr.q, columns, rows, 8 * rows);
    return { rows, columns, values: copyOut(basis, rows * columns) };
  });
}
