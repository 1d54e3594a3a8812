import type { Panel } from "@eigenfolio/core";
import { countFactors, pca, spectra } from "@eigenfolio/estimators";
import { firstNonFinite } from "@eigenfolio/linalg";
import { ownMoments } from "@eigenfolio/metrics";
import { fillGaps } from "@eigenfolio/windowing";

/** The top eigenvalues of RP-PCA's matrix for each γ. One that rises with γ marks a factor with a high Sharpe ratio. */
export type Scree = readonly { readonly gamma: number; readonly spectrum: Float64Array }[];

const gammas = [-1, 0, 1, 5, 10, 20];

/** The scree of returns without gaps. */
export function screeOf(returns: Panel, options: { readonly normalize: boolean; readonly count: number }): Scree {
  return spectra(returns, gammas, options).map((spectrum, place) => ({ gamma: gammas[place], spectrum }));
}

/**
 * The returns with their gaps filled by the factors that Bai and Ng's IC₂ finds, or by their means if it finds
 * none. Filling from a given number of factors would lift that many eigenvalues, and the spectrum would then seem to confirm the number.
 */
export function filledForSpectrum(returns: Panel): Panel {
  if (firstNonFinite(returns.values) < 0) return returns;
  const { means } = ownMoments(returns);
  const values = returns.values.map((value, cell) => (Number.isNaN(value) ? means[cell % returns.columns] : value));
  const { factors } = countFactors({ ...returns, values }).baiNg2;
  return factors === 0 ? { ...returns, values } : fillGaps(returns, pca({ factors: "bai-ng", normalize: true }));
}
