import { scale } from "./elementwise.js";
import { isResident, kernels } from "./heap.js";
import { checkLength, rowOf, zeros, type Matrix } from "./matrix.js";
import { columnMeans, columnMoments } from "./moments.js";
import { multiply, multiplyTransposed, multiplyTransposedVector } from "./multiply.js";
import type { Regression } from "./regress.js";
import { invertSymmetric, solveSymmetric } from "./solve-symmetric.js";

/** A matrix with gaps, prepared for least squares. */
export interface Gappy {
  /** The matrix with zeros in its gaps. */
  readonly known: Matrix;
  /** The columns of the gaps in each row that has any, ascending. */
  readonly byRow: ReadonlyMap<number, readonly number[]>;
  /** The rows of the gaps in each column that has any, ascending. */
  readonly byColumn: ReadonlyMap<number, readonly number[]>;
}

/** Finds the NaNs of `m`. `known` is where to keep its copy, such as in a scratch buffer. */
export function gappyOf(m: Matrix, known = zeros(m.rows, m.columns)): Gappy {
  const { columns } = m;
  const { values } = known;
  const [byRow, byColumn] = [new Map<number, number[]>(), new Map<number, number[]>()];
  values.set(m.values);
  for (let cell = nextNaN(values, 0); cell >= 0; cell = nextNaN(values, cell)) {
    values[cell] = 0;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    append(byRow, row, column);
    append(byColumn, column, row);
  }
  return { known, byRow, byColumn };
}

function nextNaN(values: Float64Array, from: number): number {
  const inPlace = isResident(values);
  for (let cell = from; cell < values.length; cell++) {
    if (inPlace) {
      const skipped = kernels.firstNonFinite(values.byteOffset + 8 * cell, values.length - cell);
      if (skipped < 0) break;
      cell += skipped;
    }
    if (Number.isNaN(values[cell])) return cell;
  }
  return -1;
}

function append(lists: Map<number, number[]>, key: number, item: number): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The options of `leastSquaresByRow`. */
export interface RowFitOptions {
  /** Taken off each row first: one value a column. */
  readonly less?: Float64Array;
  /** Counts a gap as a zero of this weight, instead of leaving it out. */
  readonly gapWeight?: number;
}

/**
 * For each row of `y` (T × N), the K coefficients of its least-squares fit on `design` (N × K), with no intercept and
 * without its gaps. The result is T × K, with a row of NaN where the rest cannot tell the coefficients apart.
 */
export function leastSquaresByRow(y: Gappy, design: Matrix, { less, gapWeight = 0 }: RowFitOptions = {}): Matrix {
  const products = multiply(y.known, design);
  if (less) {
    const { columns: size, values } = products;
    const whole = multiplyTransposedVector(design, less);
    for (let cell = 0; cell < values.length; cell++) values[cell] -= whole[cell % size];
    for (const [row, gaps] of y.byRow) {
      for (const gap of gaps)
        for (let k = 0; k < size; k++) values[row * size + k] += less[gap] * design.values[gap * size + k];
    }
  }
  return solveAroundGaps(design, products, y.byRow, gapWeight);
}

/** A `Regression` in which each series has rows of its own. */
export interface GappyRegression extends Omit<Regression, "residuals"> {
  /** Each series' sum of squares about its own mean. */
  readonly totalSquares: Float64Array;
  /** The part of that which the regressors explain. */
  readonly explainedSquares: Float64Array;
}

/**
 * Regresses each column of `y` (T × N) on a constant and `x` (T × K), over the rows that it has. Its intercept and
 * slopes are NaN if those rows cannot tell them apart.
 */
export function regressWithGaps(y: Gappy, x: Matrix): GappyRegression {
  checkLength(x.rows, y.known.rows, "The number of rows of the regressors");
  const { columns: size } = x;
  const means = columnMeans(x);
  const design = zeros(x.rows, size + 1);
  design.values.fill(1);
  for (let row = 0; row < x.rows; row++) {
    for (let k = 0; k < size; k++) design.values[row * (size + 1) + k] = x.values[row * size + k] - means[k];
  }
  const products = multiplyTransposed(y.known, design);
  const coefficients = solveAroundGaps(design, products, y.byColumn, 0);
  const { rows: series } = coefficients;
  const { sumsOfSquares: totalSquares } = columnMoments(y.known);
  const [intercepts, explainedSquares, slopes] = [
    new Float64Array(series),
    new Float64Array(series),
    zeros(series, size),
  ];
  for (let row = 0, first = 0; row < series; row++, first += size + 1) {
    const [level, sum] = [coefficients.values[first + size], products.values[first + size]];
    const ofMean = sum ** 2 / (x.rows - (y.byColumn.get(row)?.length ?? 0));
    intercepts[row] = level;
    totalSquares[row] += sum ** 2 / x.rows - ofMean;
    explainedSquares[row] = level * sum - ofMean;
    for (let k = 0; k < size; k++) {
      const slope = (slopes.values[row * size + k] = coefficients.values[first + k]);
      intercepts[row] -= slope * means[k];
      explainedSquares[row] += slope * products.values[first + k];
    }
  }
  return { intercepts, slopes, totalSquares, explainedSquares };
}

/** Solves the normal equations of each series, from its row of `products` with the design and the points that it lacks. */
function solveAroundGaps(design: Matrix, products: Matrix, gapsOf: Gappy["byRow"], gapWeight: number): Matrix {
  const { rows: points, columns: size } = design;
  const whole = multiplyTransposed(design, design);
  const inverse = points < size ? undefined : invertSymmetric(whole);
  if (!inverse) return { ...products, values: products.values.fill(NaN) };
  const coefficients = multiply(products, inverse);
  const gram = zeros(size, size);
  for (const [series, gaps] of gapsOf) {
    if (gaps.length === 1 && takeOut(coefficients, series, inverse, design, gaps[0], 1 - gapWeight)) continue;
    if (2 * gaps.length <= points) {
      gram.values.set(whole.values);
      for (const point of gaps) addOuterProduct(gram, design, point, gapWeight - 1);
    } else {
      // Taking out most of the points would leave mostly rounding.
      gram.values.set(scale(whole.values, gapWeight));
      for (let point = 0, next = 0; point < points; point++) {
        if (point === gaps[next]) next++;
        else addOuterProduct(gram, design, point, 1 - gapWeight);
      }
    }
    const isDefined = gapWeight > 0 || points - gaps.length >= size;
    const solution = isDefined ? solveSymmetric(gram, rowOf(products, series)) : undefined;
    for (let k = 0; k < size; k++) coefficients.values[series * size + k] = solution ? solution[k] : NaN;
  }
  return coefficients;
}

/**
 * Takes a `share` of one point's weight out of a series' coefficients (Sherman and Morrison), given the `inverse` of
 * the whole design's Gram matrix. Declines if the point weighs so much that this could lose digits.
 */
function takeOut(coefficients: Matrix, series: number, inverse: Matrix, design: Matrix, point: number, share: number) {
  const { columns: size, values } = design;
  const pull: number[] = [];
  let [leverage, fitted] = [0, 0];
  for (let i = 0; i < size; i++) {
    let sum = 0;
    for (let j = 0; j < size; j++) sum += inverse.values[i * size + j] * values[point * size + j];
    pull.push(share * sum);
    leverage += share * sum * values[point * size + i];
    fitted += coefficients.values[series * size + i] * values[point * size + i];
  }
  if (!(leverage <= 0.5)) return false;
  for (let i = 0; i < size; i++) coefficients.values[series * size + i] += (pull[i] * fitted) / (1 - leverage);
  return true;
}

/** Changes only the lower triangle, which is all that `solveSymmetric` reads. */
function addOuterProduct(sum: Matrix, { columns: size, values }: Matrix, row: number, weight: number): void {
  for (let i = 0, first = row * size; i < size; i++) {
    const weighted = weight * values[first + i];
    for (let j = 0; j <= i; j++) sum.values[i * size + j] += weighted * values[first + j];
  }
}
