import { InputError, parseOptions, z, type Panel } from "@eigenfolio/core/host";
import {
  columnMoments,
  dot,
  fromRows,
  gappyOf,
  invertSymmetric,
  leastSquaresByRow,
  multiply,
  multiplyTransposed,
  multiplyVector,
  toRows,
  type Matrix,
} from "@eigenfolio/linalg";
import { precisionOf } from "../pricing/max-sharpe.js";
import { hasGaps, timeSeriesFit } from "../pricing/sample.js";
import { tTest, type TTest } from "./t-test.js";

/** The options of `famaMacBeth`. */
export const famaMacBethOptions = z.object({
  zeroBeta: z
    .boolean()
    .default(false)
    .describe("Give each Fama-MacBeth cross-section a constant: a zero-beta excess return"),
});

/** A premium per period. Its standard error, t-statistic and p-value carry the Shanken correction. */
export interface Premium extends TTest {
  readonly uncorrectedStandardError: number;
}

/** The prices of risk from a two-pass regression. */
export interface FamaMacBeth {
  readonly premia: readonly (Premium & { readonly factor: string })[];
  /** The zero-beta excess return, with `zeroBeta`. */
  readonly intercept?: Premium;
  /** 1 + λᵀΣ⁻¹λ, by which estimating the betas inflates the idiosyncratic part of each variance. */
  readonly shankenFactor: number;
}

/**
 * Fama and MacBeth (1973): regresses each period's returns on whole-sample betas, and averages the slopes. The
 * correction for estimated betas is Shanken's (1992), which assumes serially independent, homoskedastic returns.
 * Each regression leaves out its gaps, and a period whose assets cannot tell the premia apart is left out whole.
 */
export function famaMacBeth(
  returns: Panel,
  givenFactors: Panel,
  options?: z.input<typeof famaMacBethOptions>,
): FamaMacBeth {
  const { zeroBeta } = parseOptions(famaMacBethOptions, options, "famaMacBeth");
  const { slopes: betas, residuals, factors } = timeSeriesFit(returns, givenFactors);
  const design = zeroBeta ? fromRows(toRows(betas).map((row) => [...row, 1])) : betas;
  const inverse = design.rows < design.columns ? undefined : invertSymmetric(multiplyTransposed(design, design));
  const slopesOf = (series: Matrix) =>
    hasGaps(series)
      ? definedRows(leastSquaresByRow(gappyOf(series), design))
      : inverse && multiply(series, multiply(design, inverse));
  const [slopes, ofResiduals] = [returns, residuals].map(slopesOf);
  if (!slopes || !ofResiduals) {
    throw new InputError(
      `Fama-MacBeth premia are undefined: the betas of ${design.rows} assets cannot tell ${design.columns} premia apart.`,
    );
  }
  const { means, sumsOfSquares } = columnMoments(slopes);
  const idiosyncratic = columnMoments(ofResiduals).sumsOfSquares;
  const lambda = means.subarray(0, factors.columns);
  const correction = dot(lambda, multiplyVector(precisionOf(factors), lambda));

  const { rows: periods } = slopes;
  const errorOf = (squares: number) => Math.sqrt(squares / (periods * (periods - 1)));
  const size = Math.sqrt(Math.max(...sumsOfSquares) / periods);
  const premium = (index: number): Premium => ({
    ...tTest(means[index], errorOf(sumsOfSquares[index] + correction * idiosyncratic[index]), periods - 1, size),
    uncorrectedStandardError: errorOf(sumsOfSquares[index]),
  });
  return {
    premia: factors.assets.map((factor, index) => ({ factor, ...premium(index) })),
    intercept: zeroBeta ? premium(factors.columns) : undefined,
    shankenFactor: 1 + correction,
  };
}

/** The rows without NaN, if they are enough for a variance. */
function definedRows(matrix: Matrix): Matrix | undefined {
  const rows = toRows(matrix).filter((row) => !row.some(Number.isNaN));
  return rows.length < 2 ? undefined : fromRows(rows);
}
