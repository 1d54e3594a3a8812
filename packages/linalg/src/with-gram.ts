import { freshGramCost, matrixFreeCost } from "./costs.js";
import { SlidingGram, type GramCache } from "./gram-cache.js";
import { smallerGram, type Adjusted, type Triangle } from "./gram.js";
import { addressOf, copy, filled, kernels, scoped, temporary } from "./heap.js";
import { checkLength, checkMatrix, type Matrix } from "./matrix.js";
import { storedOperator, type Operator } from "./operator.js";
import { slabOperator } from "./slabs.js";

/** Describes Z = (x + 1·shiftᵀ)·diag(scales), so that the caller need not build it. */
export interface GramOptions {
  /** Added to each row: one value a column. */
  readonly shift?: Float64Array | undefined;
  /** Multiplies each column, after the shift. */
  readonly scales?: Float64Array | undefined;
}

/** The options of `topEigenOfGram`, `solveRidge` and `squaredNormOfGram`. */
export interface TopEigenOptions extends GramOptions {
  /** Shares work with earlier windows. It changes results only within the solver's tolerance. */
  readonly cache?: GramCache | undefined;
}

/** The options of `topEigenOfGram` and `solveRidge`. */
export interface LeadingOptions extends TopEigenOptions {
  /**
   * Allows single precision where it saves time: in large matrices, and in a cache of wide windows whose scales change.
   * A residual may then reach 3e-8 of its eigenvalue, or of b.
   */
  readonly approximate?: boolean | undefined;
}

/** Throws a RangeError unless the shift and scales fit `x`. */
export function checkOptions(x: Matrix, { shift, scales }: GramOptions): void {
  checkMatrix(x);
  if (shift) checkLength(shift.length, x.columns, "The length of shift");
  if (scales) checkLength(scales.length, x.columns, "The length of scales");
}

/** Z in the kernels' memory. Call inside `scoped`. */
export function adjust({ rows, columns, values }: Matrix, { shift, scales }: GramOptions): Adjusted {
  return {
    x: addressOf(values),
    rows,
    columns,
    shift: shift ? addressOf(shift) : filled(columns, 0),
    scales: scales ? addressOf(scales) : filled(columns, 1),
  };
}

/** A copy in single precision pays once the data outgrows a core's own cache, and must leave room in memory. */
const FEWEST_TO_COPY = 2 ** 17;
const MOST_TO_COPY = 2 ** 27;

/** The `stored` Gram matrix as an operator or, without one, passes over Z. */
export function gramOperator(z: Adjusted, stored: Triangle | undefined, mayBeRough = false): Operator {
  if (stored) return storedOperator(stored);
  const entries = z.rows * z.columns;
  const operator = slabOperator(z);
  return mayBeRough && entries >= FEWEST_TO_COPY && entries <= MOST_TO_COPY
    ? operator
    : { ...operator, roughCopy: undefined };
}

/** Whether the shift is so much longer than a row of Z that it must come off before any product is taken. */
function isShiftDominant({ x, columns, shift, scales }: Adjusted): boolean {
  const row = temporary(columns);
  kernels.multiplyEach(row, shift, scales, columns);
  const shiftSquares = kernels.dot(row, row, columns);
  copy(row, x, columns);
  kernels.addScaled(row, shift, columns, 1);
  kernels.multiplyEach(row, row, scales, columns);
  return shiftSquares > 1e4 * kernels.dot(row, row, columns);
}

/**
 * Runs `use` inside `scoped`, with the Gram matrix of Z that is cheapest for as many products as k eigenpairs take:
 * the cache's, a fresh one, or none if passes over Z cost less. It is ZᵀZ if it has Z's columns, and otherwise ZZᵀ.
 */
export function withGram<Result>(
  x: Matrix,
  k: number,
  options: LeadingOptions,
  use: (z: Adjusted, stored: Triangle | undefined, cache: SlidingGram | undefined) => Result,
): Result {
  const problem = { rows: x.rows, columns: x.columns, k };
  const cache = options.cache instanceof SlidingGram && options.cache.holds(x) ? options.cache : undefined;
  const scaledKind = options.approximate ? "scaled rows" : undefined;
  const overlap = cache?.advance(problem, options.scales ? scaledKind : "rows");
  return scoped(() => {
    const z = adjust(x, options);
    const shared = overlap && cache?.gramOf(z, overlap);
    if (shared) return use(z, shared, cache);
    const isMatrixFree = matrixFreeCost(problem) < freshGramCost(problem) && !isShiftDominant(z);
    return use(z, isMatrixFree ? undefined : smallerGram(z), cache);
  });
}
