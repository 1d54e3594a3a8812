import { driftOf } from "./drift.js";
import { smallerGram, type Adjusted } from "./gram.js";
import { addressOf, copyOut, doubles, filled, kernels, scoped, temporary, type Address } from "./heap.js";
import { drawUnitVector } from "./krylov-basis.js";
import { allEigenvalues, leadingEigenpairs, roundingLevel, type Eigenpairs } from "./lanczos.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";
import { storedOperator } from "./operator.js";
import { adjust, checkOptions, gramOperator, withGram, type GramOptions, type LeadingOptions } from "./with-gram.js";

/** The k leading eigenpairs of an N × N symmetric matrix. */
export interface TopEigen {
  /** k eigenvalues, in descending order. Those that are only rounding are exactly 0. */
  readonly values: Float64Array;
  /** N × k, with orthonormal columns. Their signs are arbitrary. */
  readonly vectors: Matrix;
  /** How many of the k values are not 0. */
  readonly rank: number;
}

function checkCount(k: number, { rows, columns }: Matrix): void {
  const most = Math.min(rows, columns);
  if (!Number.isInteger(k) || k < 1 || k > most) {
    throw new RangeError(`k is ${k}, but must be a whole number from 1 to ${most} for a ${rows} × ${columns} matrix.`);
  }
}

/** Below this, the solver's own products underflow, and it would take a matrix for zero. */
const SMALLEST_EIGENVALUE = 1e-260;

function tooSmall(entry: number): RangeError {
  return new RangeError(
    `The largest entry is only ${entry.toExponential(0)}, so the eigenvalues underflow. Rescale the input.`,
  );
}

/** Throws if ZᵀZ came out as next to nothing only because its entries underflow. */
function checkUnderflow({ x, rows, columns, shift, scales }: Adjusted, largestValue: number): void {
  if (largestValue >= SMALLEST_EIGENVALUE) return;
  const size = Math.max(kernels.largestMagnitude(x, rows * columns), kernels.largestMagnitude(shift, columns));
  const entry = size * kernels.largestMagnitude(scales, columns);
  // Larger entries that leave so little have cancelled with their shift.
  if (entry > 0 && (Number.EPSILON * entry) ** 2 < SMALLEST_EIGENVALUE) throw tooSmall(entry);
}

/** The size up to which an eigenvalue of ZᵀZ is rounding, which a shift that cancels a column also leaves. */
function gramRoundingLevel(z: Adjusted, largest: number): number {
  const removed = temporary(z.columns);
  kernels.multiplyEach(removed, z.shift, z.scales, z.columns);
  kernels.scale(removed, removed, z.columns, 8 * Number.EPSILON);
  return roundingLevel(largest, Math.max(z.rows, z.columns)) + z.rows * kernels.dot(removed, removed, z.columns);
}

/** Sets the values up to `level` in size to zero, and counts the rest. */
function clearRounding(values: Float64Array, level: number): number {
  let rank = 0;
  for (let i = 0; i < values.length; i++) {
    if (Math.abs(values[i]) > level) rank++;
    else values[i] = 0;
  }
  return rank;
}

function toResult({ values, vectors }: Eigenpairs, size: number, rank: number): TopEigen {
  const k = values.length;
  const columns = temporary(size * k);
  kernels.transpose(columns, 8 * k, vectors, k, size, 8 * size);
  return { values, vectors: { rows: size, columns: k, values: copyOut(columns, size * k) }, rank };
}

/** Turns eigenvectors u of ZZᵀ into those of ZᵀZ, which lie along Zᵀu. Past the rank, any direction will do. */
function toColumnSpace(z: Adjusted, { values, vectors }: Eigenpairs, rank: number): Address {
  const { rows, columns } = z;
  const k = values.length;
  const result = temporary(k * columns);
  const overlaps = temporary(2 * k);
  const sums = temporary(k);
  const ones = filled(rows, 1);
  kernels.dotRows(sums, vectors, k, rows, 8 * rows, ones);
  kernels.multiply(result, 0, 1, vectors, 8 * rows, 8, z.x, k, rows, columns);
  for (let i = 0; i < k; i++) {
    const row = result + 8 * i * columns;
    kernels.addScaled(row, z.shift, columns, doubles[sums / 8 + i]);
    kernels.multiplyEach(row, row, z.scales, columns);
    if (i >= rank || kernels.orthonormalize(result, i, columns, 8 * columns, overlaps) === 0) {
      drawUnitVector(result, i, columns, overlaps);
    }
  }
  return result;
}

/** The k largest eigenvalues of a symmetric matrix, with their eigenvectors. Only the lower triangle is used. */
export function topEigen(symmetric: Matrix, k: number): TopEigen {
  checkMatrix(symmetric);
  const size = symmetric.rows;
  checkLength(symmetric.columns, size, "The number of columns of a symmetric matrix");
  checkCount(k, symmetric);
  return scoped(() => {
    const address = addressOf(symmetric.values);
    const largest = kernels.largestMagnitude(address, size * size);
    if (!Number.isFinite(largest)) throw new RangeError("Eigenvalues need finite numbers, but got NaN or infinity.");
    if (largest > 0 && largest < SMALLEST_EIGENVALUE) throw tooSmall(largest);
    const pairs = leadingEigenpairs(storedOperator({ address, size, stride: 8 * size }), k);
    return toResult(pairs, size, clearRounding(pairs.values, roundingLevel(Math.max(largest, pairs.values[0]), size)));
  });
}

/**
 * The k leading eigenpairs of ZᵀZ, where Z = (x + 1·shiftᵀ)·diag(scales) and `x` is T × N, for k from 1 to min(T, N).
 * Each residual is within 1e-10 of its own eigenvalue, or at the level of rounding in the largest, unless `approximate`.
 */
export function topEigenOfGram(x: Matrix, k: number, options: LeadingOptions = {}): TopEigen {
  checkOptions(x, options);
  checkCount(k, x);
  const result = withGram(x, k, options, (z, stored, cache) => {
    const operator = gramOperator(z, stored, options.approximate);
    const pairs = leadingEigenpairs(operator, k, cache?.precedent);
    checkUnderflow(z, pairs.values[0]);
    if (cache) cache.precedent = { kthValue: Math.abs(pairs.values[k - 1]), steps: pairs.steps };
    const rank = clearRounding(pairs.values, gramRoundingLevel(z, pairs.values[0]));
    const vectors = operator.size === z.columns ? pairs.vectors : toColumnSpace(z, pairs, rank);
    if (cache?.isApproximate && !cache.accepts(driftOf(z, pairs, vectors))) return undefined;
    return toResult({ ...pairs, vectors }, z.columns, rank);
  });
  // A cache that refuses a result starts again from exact products, and accepts whatever they give.
  return result ?? topEigenOfGram(x, k, options);
}

/** All min(T, N) eigenvalues of ZᵀZ in descending order, with Z as in `topEigenOfGram`. Rounding is set to 0. */
export function eigenvaluesOfGram(x: Matrix, options: GramOptions = {}): Float64Array {
  checkOptions(x, options);
  if (x.values.length === 0) return new Float64Array(0);
  return scoped(() => {
    const z = adjust(x, options);
    const values = allEigenvalues(storedOperator(smallerGram(z)));
    checkUnderflow(z, values[0]);
    clearRounding(values, gramRoundingLevel(z, values[0]));
    return values;
  });
}
