import { InputError, type Panel } from "@eigenfolio/core";
import { columnMoments, covariance, dot, solveSymmetric } from "@eigenfolio/linalg";
import { maxSharpe } from "../pricing/max-sharpe.js";
import { factorsOn, timeSeriesFit } from "../pricing/sample.js";
import { fTail } from "./distributions.js";
import { withoutGaps } from "./on-shared-dates.js";
import { rounding } from "./t-test.js";

/** An F-test that every α is zero. */
export interface GrsTest {
  readonly statistic: number;
  /** T: the dates on which every asset has a return. */
  readonly periods: number;
  /** N and T − N − K. */
  readonly degreesOfFreedom: readonly [number, number];
  readonly pValue: number;
}

/**
 * The test of Gibbons, Ross and Shanken (1989), which needs T > N + K. It holds for observed factors that are excess
 * returns, and not for factors fitted to the same sample. With gaps, T counts the dates that every asset has.
 */
export function grsTest(panel: Panel, givenFactors: Panel): GrsTest {
  const { columns: count } = factorsOn(panel, givenFactors);
  const returns = withoutGaps(panel);
  const { rows: periods, columns: assets } = returns;
  const freedom = periods - assets - count;
  if (freedom < 1) {
    throw new InputError(
      `The GRS test needs more periods than assets and factors together, but there are ${periods} periods` +
        `${returns === panel ? "" : " without a gap"}, ${assets} assets and ${count} factors.`,
    );
  }
  const { intercepts: alphas, residuals, factors } = timeSeriesFit(returns, givenFactors);
  const total = columnMoments(returns).sumsOfSquares;
  const spanned = columnMoments(residuals).sumsOfSquares.some((left, asset) => left <= rounding ** 2 * total[asset]);
  const weights = spanned ? undefined : solveSymmetric(covariance(residuals), alphas);
  if (!weights)
    throw new InputError("The GRS test is undefined: an asset is a combination of the factors and other assets.");
  // The statistic takes covariances with divisor T.
  const toDivisorT = periods / (periods - 1);
  const statistic =
    ((freedom / assets) * toDivisorT * dot(alphas, weights)) / (1 + toDivisorT * maxSharpe(factors) ** 2);
  return { statistic, periods, degreesOfFreedom: [assets, freedom], pValue: fTail(statistic, assets, freedom) };
}
