import { factorSymmetric, multiply, scaleColumns, topEigen, type Matrix } from "@eigenfolio/linalg";

/** The covariance of one period's returns, BBᵀ + diag(d), as the optimiser and `minimumVariance` take it. */
export interface RiskModel {
  /** B, N × K: betas on uncorrelated factors of unit variance. */
  readonly betas: Matrix;
  /** d. Each counts as at least a millionth of its asset's whole variance, so that there is one best book. */
  readonly residualVariances: Float64Array;
}

/** N × K loadings Λ restated on uncorrelated factors of unit variance, so that BBᵀ = ΛΣΛᵀ. */
export function standardBetas(loadings: Matrix, factorCovariance: Matrix): Matrix {
  return multiply(loadings, factorSymmetric(factorCovariance)?.root() ?? singularRoot(factorCovariance));
}

/** Factors that repeat each other, or never move, have no Cholesky root. */
function singularRoot(covariance: Matrix): Matrix {
  const { values, vectors } = topEigen(covariance, covariance.columns);
  const deviations = values.map((variance) => Math.sqrt(Math.max(0, variance)));
  return scaleColumns(vectors, deviations);
}
