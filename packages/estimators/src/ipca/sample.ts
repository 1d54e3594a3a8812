import { InputError, listNames, type Matrix } from "@eigenfolio/core/host";
import { columnMeans, fromRows, rowOf, scaleColumns, solveEach, zeros } from "@eigenfolio/linalg";
import type { IpcaMoments } from "./moments.js";

/** The dates that a fit uses, with each instrument scaled to a root mean square of 1, so that its units do not matter. */
export interface Sample {
  readonly dates: readonly string[];
  /** What each instrument was multiplied by. */
  readonly scales: Float64Array;
  /** xₜ = Zᵀr, T × L. */
  readonly managed: Matrix;
  /** Wₜ = ZᵀZ, as T lower triangles. */
  readonly products: Matrix;
  /** rᵀr on each date. */
  readonly squares: Float64Array;
  /** The assets on each date. */
  readonly counts: Float64Array;
}

/** Where entry (i, j) of a symmetric matrix stands in its lower triangle, read row after row. */
export function placeOf(i: number, j: number): number {
  return i < j ? placeOf(j, i) : ((i * (i + 1)) >> 1) + j;
}

/** The lower triangle of v·vᵀ for each row v. */
export function outerProducts({ rows, columns, values }: Matrix): Matrix {
  const result = zeros(rows, placeOf(columns, 0));
  for (let from = 0, at = 0; from < values.length; from += columns) {
    for (let i = from; i < from + columns; i++)
      for (let j = from; j <= i; j++) result.values[at++] = values[i] * values[j];
  }
  return result;
}

/** Leaves out the dates with no more assets than factors, which any model would fit exactly. */
export function sampleOf({ managed, products, squares }: IpcaMoments, factors: number): Sample {
  const { dates, assets: names } = managed;
  const refuse = (reason: string) => new InputError(`factors is ${factors}, but ${reason}`, { options: ["factors"] });
  if (factors > names.length) {
    throw refuse(`there are only ${names.length} characteristics, counting the constant. Lower factors.`);
  }
  const countOn = (row: number) => products.values[(row + 1) * products.columns - 1];
  const rows = [...dates.keys()].filter((row) => countOn(row) > factors);
  if (rows.length <= factors) {
    throw refuse(
      `only ${rows.length} dates have over ${factors} assets with a return and, on the date before, every characteristic.`,
    );
  }
  const [x, w] = [managed, products].map((matrix) => fromRows(rows.map((row) => rowOf(matrix, row))));
  const mean = columnMeans(w);
  checkIndependent(mean, names);
  const scales = Float64Array.from(names, (_, l) => Math.sqrt(mean[mean.length - 1] / mean[placeOf(l, l)]));
  return {
    dates: rows.map((row) => dates[row]),
    scales,
    managed: scaleColumns(x, scales),
    products: scaleColumns(w, outerProducts(fromRows([scales])).values),
    squares: Float64Array.from(rows, (row) => squares[row]),
    counts: Float64Array.from(rows, countOn),
  };
}

function checkIndependent(triangle: Float64Array, names: readonly string[]): void {
  const isCollinear = (count: number) =>
    Number.isNaN(solveEach(fromRows([triangle.subarray(0, placeOf(count, 0))]), zeros(1, count)).values[0]);
  if (!isCollinear(names.length)) return;
  const last = names.findIndex((_, l) => isCollinear(l + 1));
  throw new InputError(
    last === names.length - 1
      ? `One of the characteristics ${listNames(names.slice(0, last))}, or a combination of them, is constant. Remove one.`
      : `The characteristic ${names[last]} is zero, or a combination of those before it. Remove it.`,
  );
}
