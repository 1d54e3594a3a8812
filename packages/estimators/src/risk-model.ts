import {
  checkFinite,
  checkReturns,
  factorReturns,
  InputError,
  listNames,
  selectAssets,
  standardBetas,
  type FactorFit,
  type Panel,
  type RiskModel,
  type SideData,
} from "@eigenfolio/core/host";
import {
  covariance,
  dot,
  multiplyTransposed,
  multiplyTransposedVector,
  multiplyVector,
  regressionSlopes,
  rowOf,
  scale,
  scaleRows,
  solveSymmetric,
  withResident,
} from "@eigenfolio/linalg";
import { momentsOf, reciprocals, sumOf } from "./moments.js";

/** The covariance ΛΣΛᵀ + D of some assets' returns a period, in the form that the optimiser `bestBook` takes. */
export interface NamedRiskModel extends RiskModel {
  readonly assets: readonly string[];
}

/** The fully invested portfolio of least variance, with short sales allowed. */
export interface MinimumVariance {
  readonly assets: readonly string[];
  /** N weights that sum to 1. */
  readonly weights: Float64Array;
  /** Its deviation a period, as the covariance matrix predicts it. Weights fitted to a sample realise more. */
  readonly volatility: number;
}

/** An asset that is itself a factor keeps this share of its variance as its own, so that D has an inverse. */
const leastResidualShare = 1e-6;

/**
 * The risk model of any fit, from returns without gaps, whose assets are matched by name. Λ holds the slopes on the
 * fit's factors. Unlike RP-PCA's own loadings, those leave residuals that are uncorrelated with the factors, so each
 * asset keeps its sample variance.
 */
export function riskModel(
  fit: Pick<FactorFit, "assets" | "factorNames" | "weights">,
  panel: Panel,
  side: SideData = {},
): NamedRiskModel {
  checkReturns(panel);
  const matched = selectAssets(panel, fit.assets);
  return withResident(matched, ({ values }) => {
    const returns = { ...matched, values };
    checkFinite(returns);
    const { sumsOfSquares } = momentsOf(returns);
    const factors = factorReturns(fit, returns, side);
    const { rows: periods, columns: count } = factors;
    const loadings = periods > count + 1 ? regressionSlopes(returns, factors) : undefined;
    if (!loadings) {
      throw new InputError(
        `${periods} periods cannot tell the factors ${listNames(fit.factorNames)} from each other and from the residuals. ` +
          "Lower factors, or give more periods.",
        { options: ["factors"] },
      );
    }
    const betas = standardBetas(loadings, covariance(factors));
    const residualVariances = sumsOfSquares.map((squares, asset) => {
      const [variance, own] = [squares / (periods - 1), rowOf(betas, asset)];
      return Math.max(variance - dot(own, own), leastResidualShare * variance);
    });
    return { assets: fit.assets, betas, residualVariances };
  });
}

/** By Woodbury's identity, (BBᵀ + D)⁻¹1 = D⁻¹(1 − B·(I + BᵀD⁻¹B)⁻¹·BᵀD⁻¹1), so no N × N matrix is formed. */
export function minimumVariance({ assets, betas, residualVariances }: NamedRiskModel): MinimumVariance {
  const fault = residualVariances.findIndex((variance) => !(variance > 0));
  if (fault >= 0) {
    throw new InputError(`The residual variance of ${assets[fault]} is ${residualVariances[fault]}, not above 0.`);
  }
  const precisions = reciprocals(residualVariances);
  const inner = multiplyTransposed(betas, scaleRows(betas, precisions));
  for (let factor = 0; factor < inner.rows; factor++) inner.values[factor * (inner.rows + 1)] += 1;
  const hedge = solveSymmetric(inner, multiplyTransposedVector(betas, precisions));
  if (!hedge) throw new InputError("The risk model's numbers are not all finite.");
  const solution = multiplyVector(betas, hedge).map((hedged, asset) => precisions[asset] * (1 - hedged));
  return fullyInvested(assets, solution);
}

/** The minimum-variance portfolio of a covariance matrix C, from C⁻¹1. */
export function fullyInvested(assets: readonly string[], solution: Float64Array): MinimumVariance {
  const variance = 1 / sumOf(solution);
  return { assets, weights: scale(solution, variance), volatility: Math.sqrt(variance) };
}
