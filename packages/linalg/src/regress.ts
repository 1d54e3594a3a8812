import { addressOf, copyOut, isResident, kernels, scoped, temporary, viewOf, type Address } from "./heap.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";
import { ScratchPool, type Lender } from "./pool.js";
import { backSubstitute, factorize, type Qr } from "./qr.js";

/** The least-squares fits of N series on a constant and K regressors, over T rows. */
export interface Regression {
  /** N values. */
  readonly intercepts: Float64Array;
  /** N × K. */
  readonly slopes: Matrix;
  /** T × N. */
  readonly residuals: Matrix;
}

/** With fewer regressors, a fresh fit costs no more than moving the last one on. */
const FEWEST_TO_SLIDE = 5;

/** Writes Qᵀ·y, size × N, from row `first` on. The rows before it are left as they are. */
function project(out: Address, { size, q }: Qr, first: number, y: Address, rows: number, series: number): void {
  kernels.multiply(out + 8 * first * series, 0, 1, q + 8 * first * rows, 8 * rows, 8, y, size - first, rows, series);
}

/** The rows of `coefficients` after the intercepts, as an N × K matrix. */
function slopesOf(coefficients: Address, series: number, regressors: number): Matrix {
  const slopes = temporary(series * regressors);
  kernels.transpose(slopes, 8 * regressors, coefficients + 8 * series, regressors, series, 8 * series);
  return { rows: series, columns: regressors, values: copyOut(slopes, series * regressors) };
}

/** The address of a loan in the shape of `y`, if the kernels can write there. */
function loanFrom(lender: Lender | undefined, { rows, columns }: Matrix): Address | undefined {
  const loan = lender?.matrix(rows, columns).values;
  return loan && isResident(loan) ? loan.byteOffset : undefined;
}

function checkShapes(y: Matrix, x: Matrix): void {
  checkMatrix(y);
  checkMatrix(x);
  checkLength(x.rows, y.rows, "The number of rows of the regressors");
}

/**
 * Regresses every column of `y` (T × N) on a constant and the columns of `x` (T × K, K may be 0).
 * Gives undefined if the centred columns of `x` are numerically collinear or not finite, or if T ≤ K.
 * With a `lender`, the residuals are on loan from it. A pool also moves its last fit on, if only one row is new.
 */
export function regress(y: Matrix, x: Matrix, lender?: Lender): Regression | undefined {
  checkShapes(y, x);
  const { rows, columns } = y;
  const canSlide = lender instanceof ScratchPool && x.columns >= FEWEST_TO_SLIDE;
  const sliding = canSlide ? lender.slidingRegression(y, x.columns) : undefined;
  const lent = loanFrom(lender, y);
  return scoped(() => {
    const qr = factorize(x, 1);
    if (!qr) return undefined;
    const series = addressOf(y.values);
    const coefficients = temporary(qr.size * columns);
    const residuals = lent ?? temporary(rows * columns);
    const fitAfresh = () => {
      project(coefficients, qr, 0, series, rows, columns);
      kernels.multiply(residuals, series, -1, qr.q, 8, 8 * rows, coefficients, rows, qr.size, columns);
      backSubstitute(qr, 0, coefficients, columns);
    };
    if (sliding) sliding.fit({ y: series, x: addressOf(x.values), qr, coefficients, residuals }, fitAfresh);
    else fitAfresh();
    return {
      intercepts: copyOut(coefficients, columns),
      slopes: slopesOf(coefficients, columns, x.columns),
      residuals: { rows, columns, values: (lent ? viewOf : copyOut)(residuals, rows * columns) },
    };
  });
}

/** y − x·slopesᵀ, T × N, for N × K slopes that are given. With a `lender`, it is on loan from it. */
export function residualsAt(y: Matrix, x: Matrix, slopes: Matrix, lender?: Lender): Matrix {
  checkShapes(y, x);
  checkMatrix(slopes);
  const { rows, columns } = y;
  const depth = x.columns;
  checkLength(slopes.rows, columns, "The number of rows of the slopes");
  checkLength(slopes.columns, depth, "The number of columns of the slopes");
  if (depth === 0) return { rows, columns, values: y.values.slice() };
  const lent = loanFrom(lender, y);
  return scoped(() => {
    const [series, regressors, given] = [addressOf(y.values), addressOf(x.values), addressOf(slopes.values)];
    const coefficients = temporary(depth * columns);
    const residuals = lent ?? temporary(rows * columns);
    kernels.transpose(coefficients, 8 * columns, given, columns, depth, 8 * depth);
    kernels.multiply(residuals, series, -1, regressors, 8 * depth, 8, coefficients, rows, depth, columns);
    return { rows, columns, values: (lent ? viewOf : copyOut)(residuals, rows * columns) };
  });
}

/** Only the N × K slopes of `regress(y, x)`, for half the work. */
export function regressionSlopes(y: Matrix, x: Matrix): Matrix | undefined {
  checkShapes(y, x);
  return scoped(() => {
    const qr = factorize(x, 1);
    if (!qr) return undefined;
    const coefficients = temporary(qr.size * y.columns);
    project(coefficients, qr, 1, addressOf(y.values), y.rows, y.columns);
    backSubstitute(qr, 1, coefficients, y.columns);
    return slopesOf(coefficients, y.columns, x.columns);
  });
}

/**
 * The K coefficients c that minimise ‖a·c − b‖ for `a` of T × K, with no intercept.
 * Gives undefined if the columns of `a` are numerically collinear or not finite, or if T < K.
 */
export function leastSquares(a: Matrix, b: Float64Array): Float64Array | undefined {
  checkMatrix(a);
  checkLength(b.length, a.rows, "The length of b in a·c ≈ b");
  return scoped(() => {
    const qr = factorize(a, 0);
    if (!qr) return undefined;
    const target = addressOf(b);
    const coefficients = temporary(a.columns);
    kernels.dotRows(coefficients, qr.q, a.columns, a.rows, 8 * a.rows, target);
    backSubstitute(qr, 0, coefficients, 1);
    return copyOut(coefficients, a.columns);
  });
}
