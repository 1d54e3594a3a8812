import { cumulativeLagMoments, zeroVector, type Matrix } from "@eigenfolio/linalg";

/** How the AR(1) slope is estimated. */
export type SlopeMethod = "ols" | "autocorrelation";

/** An Ornstein-Uhlenbeck process for each asset. Every figure but `slope` and `level` is NaN unless 0 < slope < 1. */
export interface OrnsteinUhlenbeckFit {
  /** b in Xₙ₊₁ = a + b·Xₙ + ζ. */
  readonly slope: Float64Array;
  /** The speed of reversion, a year. */
  readonly kappa: Float64Array;
  /** In periods. */
  readonly halfLife: Float64Array;
  /** The level that X reverts to. */
  readonly m: Float64Array;
  /** The deviation of X about that level. */
  readonly sigmaEq: Float64Array;
  /** X at the last date. */
  readonly level: Float64Array;
}

/**
 * Fits X, the running sum of each column of T × N residuals, as an AR(1) (Avellaneda and Lee 2009, appendix).
 * b is the OLS slope or, as in ArbitrageLab, the lag-1 autocorrelation.
 */
export function fitOrnsteinUhlenbeck(
  residuals: Matrix,
  { periodsPerYear = 252, slope: method = "ols" }: { periodsPerYear?: number; slope?: SlopeMethod } = {},
): OrnsteinUhlenbeckFit {
  const { meanBefore, meanAfter, squaresBefore, squaresAfter, products, last } = cumulativeLagMoments(residuals);
  const blank = () => zeroVector(residuals.columns).fill(NaN);
  const [slope, kappa, halfLife, m, sigmaEq] = [blank(), blank(), blank(), blank(), blank()];
  for (let asset = 0; asset < residuals.columns; asset++) {
    const spread = method === "ols" ? squaresBefore[asset] : Math.sqrt(squaresBefore[asset] * squaresAfter[asset]);
    const b = products[asset] / spread;
    slope[asset] = b;
    if (!(b > 0 && b < 1)) continue;
    const decay = -Math.log(b);
    const shockSquares = squaresAfter[asset] - 2 * b * products[asset] + b * b * squaresBefore[asset];
    kappa[asset] = decay * periodsPerYear;
    halfLife[asset] = Math.LN2 / decay;
    m[asset] = (meanAfter[asset] - b * meanBefore[asset]) / (1 - b);
    sigmaEq[asset] = Math.sqrt(shockSquares / (residuals.rows - 2) / (1 - b * b));
  }
  return { slope, kappa, halfLife, m, sigmaEq, level: last };
}
