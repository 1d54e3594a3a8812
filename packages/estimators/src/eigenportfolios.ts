import { defineEstimator, z, type FactorFit, type Panel } from "@eigenfolio/core";
import {
  addToRows,
  multiplyTransposedVector,
  scale,
  scaleColumns,
  scaleRows,
  transient,
  type Matrix,
} from "@eigenfolio/linalg";
import { resolveFactors } from "./count-factors.js";
import { factorsOption, maxFactorsOption } from "./factor-options.js";
import { leadingComponents } from "./leading-components.js";
import { checkedMomentsOf, deviationsOf, momentsOf, reciprocals, standardizing } from "./moments.js";

/** The options of `eigenportfolios`. */
export const eigenportfoliosOptions = z
  .object({ factors: factorsOption.default(15), maxFactors: maxFactorsOption })
  .describe("Eigenvectors of the correlation matrix, each asset weighted by its inverse volatility");

/** The eigenportfolios of Avellaneda and Lee (2010): weights v/σ for each top eigenvector v of the correlation matrix. */
export const eigenportfolios = defineEstimator(
  "eigenportfolios",
  eigenportfoliosOptions,
  (returns, options, context) => {
    const moments = momentsOf(returns);
    const factors = resolveFactors(returns, moments, { ...options, normalize: true }, context);
    const { shift, scales } = standardizing(moments, returns.rows);
    const solving = { shift, scales, cache: context.cache, approximate: true };
    const { values, vectors } = transient(() => leadingComponents(returns, factors, solving));
    const deviations = reciprocals(scales);
    // The strategy wants positive mean loadings, and would otherwise copy the fit to get them.
    const signs = multiplyTransposedVector(vectors, deviations).map((sum) => (sum < 0 ? -1 : 1));
    return {
      weights: scaleRows(vectors, scales, signs),
      // σ·v is exactly each asset's slopes on the factors.
      loadings: scaleRows(vectors, deviations, signs),
      eigenvalues: scale(values, 1 / (returns.rows - 1)),
    };
  },
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

/** Returns on a common scale, and what it took to put them there. */
export interface Standardized {
  /** T × N, each column with a mean of 0 and a variance of 1. */
  readonly standardized: Panel;
  readonly means: Float64Array;
  /** With divisor T − 1. */
  readonly deviations: Float64Array;
}

/** The first step towards eigenportfolios: each asset's returns less their mean, over their deviation. */
export function standardize(returns: Panel): Standardized {
  const moments = checkedMomentsOf(returns);
  const deviations = deviationsOf(moments, returns.rows - 1);
  const { values } = scaleColumns(addToRows(returns, scale(moments.means, -1)), reciprocals(deviations));
  return { standardized: { ...returns, values }, means: moments.means, deviations };
}

/** The N × K eigenportfolio weights of raw returns, with the names of their rows and columns. */
export function factorWeights(
  returns: Panel,
  options?: z.input<typeof eigenportfoliosOptions>,
): Matrix & Pick<FactorFit, "assets" | "factorNames"> {
  const { weights, assets, factorNames } = eigenportfolios(options).fit(returns);
  if (!weights) throw new Error("Eigenportfolios always have weights.");
  return { ...weights, assets, factorNames };
}
