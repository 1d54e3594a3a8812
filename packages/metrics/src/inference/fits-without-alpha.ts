import { groupBy, selectColumns, selectRows, type Matrix, type Panel } from "@eigenfolio/core/host";
import {
  columnOf,
  fromRows,
  multiply,
  multiplyTransposed,
  orthonormalBasis,
  scaleColumns,
  toRows,
} from "@eigenfolio/linalg";
import { ownRows } from "../pricing/sample.js";
import { rounding } from "./t-test.js";

/** An asset needs this many more returns than there are factors. */
export const leastFreedom = 12;

/** Regressions on K factors and no constant, of the assets that have returns on the same rows. */
export interface FitWithoutAlpha {
  readonly rows: readonly number[];
  /** Rows × (K + 1), orthonormal: the factors' span, and then q, which is what they leave of a constant. */
  readonly basis: Matrix;
  /** Each asset's residuals over their deviation, so that qᵀε is the score form of its α's t-statistic. */
  readonly residuals: Panel;
}

/** Fits every asset that has enough returns and that the factors, on the same dates, do not replicate. */
export function fitsWithoutAlpha(returns: Panel, factors: Panel): FitWithoutAlpha[] {
  const count = factors.columns;
  return byHistory(returns).flatMap(({ rows, columns }) => {
    if (rows.length < count + leastFreedom) return [];
    const basis = orthonormalBasis(fromRows(toRows(selectRows(factors, rows)).map((row) => [...row, 1])));
    if (!basis) return [];
    const own = selectRows(selectColumns(returns, columns), rows);
    const slopes = multiplyTransposed(basis, own);
    slopes.values.fill(0, count * own.columns);
    const { values } = multiply(basis, slopes);
    const [left, total] = [new Float64Array(own.columns), new Float64Array(own.columns)];
    for (let cell = 0; cell < values.length; cell++) {
      values[cell] = own.values[cell] - values[cell];
      left[cell % own.columns] += values[cell] ** 2;
      total[cell % own.columns] += own.values[cell] ** 2;
    }
    const kept = [...left.keys()].filter((asset) => left[asset] > rounding ** 2 * total[asset]);
    const scales = left.map((squares) => Math.sqrt((rows.length - count) / squares));
    const residuals = selectColumns({ ...own, ...scaleColumns({ ...own, values }, scales) }, kept);
    return kept.length > 0 ? { rows, basis, residuals } : [];
  });
}

/** Groups the columns by the rows on which they have returns. */
function byHistory(returns: Panel): { rows: readonly number[]; columns: number[] }[] {
  const keyOf = (column: number) => (columnOf(returns, column).includes(NaN) ? ownRows(returns, column).join() : "all");
  const groups = groupBy(returns.assets.keys(), keyOf);
  return Array.from(groups.values(), (columns) => ({ rows: ownRows(returns, columns[0]), columns }));
}
