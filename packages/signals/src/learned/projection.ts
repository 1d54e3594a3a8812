import type { Matrix } from "@eigenfolio/core";
import {
  addScaled,
  crossProducts,
  invertSymmetric,
  multiplyTransposedVector,
  multiplyVector,
} from "@eigenfolio/linalg";

/** A regression across assets on their betas B, as plain data. */
export interface Projection {
  /** N × K, each row over its asset's deviation. A row of zeros leaves the asset out. */
  readonly betas: Matrix;
  /** (BᵀB)⁻¹ */
  readonly inverse: Matrix;
}

/** Prepares the regression. */
export function projectionOn(betas: Matrix): Projection {
  const gram = crossProducts(betas);
  // Columns may repeat each other, or be all zero.
  for (let at = 0; at < gram.values.length; at += gram.columns + 1)
    gram.values[at] = gram.values[at] * (1 + 1e-10) || 1;
  const inverse = invertSymmetric(gram);
  if (!inverse) throw new Error("The exposures are not finite.");
  return { betas, inverse };
}

/** What the factors leave of one value an asset, in deviations. */
export function offFactors({ betas, inverse }: Projection, values: Float64Array): Float64Array {
  const explained = multiplyVector(betas, multiplyVector(inverse, multiplyTransposedVector(betas, values)));
  return addScaled(values, -1, explained);
}
