import {
  checkFinite,
  checkNoInfinity,
  checkReturns,
  factorReturns,
  InputError,
  listNames,
  type Panel,
} from "@eigenfolio/core/host";
import {
  columnMoments,
  firstNonFinite,
  gappyOf,
  multiply,
  regress,
  regressWithGaps,
  transpose,
  type ColumnMoments,
  type Matrix,
  type Regression,
} from "@eigenfolio/linalg";

/** Refuses anything but a panel of returns without gaps. */
export function checkSample(returns: Panel): void {
  checkReturns(returns);
  checkFinite(returns);
}

/** Whether any value is missing. */
export function hasGaps({ values }: Matrix): boolean {
  return firstNonFinite(values) >= 0;
}

/** The rows in which a column has a value. */
export function ownRows({ rows, columns, values }: Matrix, column: number): number[] {
  return Array.from({ length: rows }, (_, row) => row).filter((row) => !Number.isNaN(values[row * columns + column]));
}

/** Each column's moments over the rows that it has, and how many those are. */
export function ownMoments(matrix: Matrix): ColumnMoments & { readonly counts: Float64Array } {
  const { rows, columns, values } = matrix;
  if (!hasGaps(matrix)) return { ...columnMoments(matrix), counts: new Float64Array(columns).fill(rows) };
  const [counts, means, sumsOfSquares] = [0, 1, 2].map(() => new Float64Array(columns));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = values[row * columns + column];
      if (Number.isNaN(value)) continue;
      // Welford's update.
      const surprise = value - means[column];
      means[column] += surprise / ++counts[column];
      sumsOfSquares[column] += surprise * (value - means[column]);
    }
  }
  return { means: means.map((mean, column) => (counts[column] > 0 ? mean : NaN)), sumsOfSquares, counts };
}

/** The factors on the returns' dates, which they must all cover. The returns may have gaps. */
export function factorsOn(returns: Panel, factors: Panel): Panel {
  checkReturns(returns);
  checkNoInfinity(returns);
  checkReturns(factors);
  return factorReturns({ factorNames: factors.assets }, returns, { observedFactors: factors });
}

/** The error for factors whose covariance matrix has no inverse. */
export function collinear({ assets, rows, columns }: Panel): InputError {
  const cause =
    rows <= columns
      ? `${columns} factors need more than ${rows} periods`
      : `One of the factors ${listNames(assets)} is constant, or a combination of the others`;
  return new InputError(`${cause}. Use fewer factors.`, { options: ["factors"] });
}

/** Each asset's regression on a constant and the factors, over the dates that it has. Residuals are NaN in its gaps. */
export function timeSeriesFit(returns: Panel, givenFactors: Panel): Regression & { readonly factors: Panel } {
  const factors = factorsOn(returns, givenFactors);
  const fit = hasGaps(returns) ? fitOnOwnDates(returns, factors) : regress(returns, factors);
  if (!fit) throw collinear(factors);
  return { ...fit, factors };
}

function fitOnOwnDates(returns: Panel, factors: Panel): Regression | undefined {
  if (!regress(factors, factors)) return undefined;
  const { intercepts, slopes } = regressWithGaps(gappyOf(returns), factors);
  const unfitted = returns.assets.filter((_, asset) => Number.isNaN(intercepts[asset]));
  if (unfitted.length > 0) {
    throw new InputError(
      `There are too few returns of ${listNames(unfitted)} to tell ${factors.columns} factors apart.`,
    );
  }
  const { rows, columns, values: explained } = multiply(factors, transpose(slopes));
  const values = returns.values.map((value, cell) => value - intercepts[cell % columns] - explained[cell]);
  return { intercepts, slopes, residuals: { rows, columns, values } };
}
