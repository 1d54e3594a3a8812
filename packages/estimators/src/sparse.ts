import { defineEstimator, InputError, joinNames, pluginOption, z } from "@eigenfolio/core/host";
import { columnOf, zeros } from "@eigenfolio/linalg";
import { rpPca, rpPcaOptions } from "./rp-pca.js";

const { factors, gamma, normalize } = rpPcaOptions.shape;

/** The options of `sparse`. */
export const sparseOptions = z
  .object({
    factors: factors.unwrap().optional().describe("The number of factors, or a criterion; by default 5"),
    gamma: gamma.unwrap().optional().describe("RP-PCA's weight on mean returns; by default 10"),
    normalize: normalize
      .unwrap()
      .optional()
      .describe(normalize.description ?? ""),
    estimator: pluginOption("estimator").optional().describe("The estimator to make sparse, in place of RP-PCA"),
    keep: z
      .union([z.int().min(1), z.number().gt(0).lt(1)], {
        error: "it must be a whole number of assets, or a share between 0 and 1",
      })
      .default(0.1)
      .describe("The assets that each factor keeps: a number of them or, if under 1, a share"),
  })
  .describe("RP-PCA's or another estimator's factors, each cut down to its largest weights");

/**
 * Proximate factors (Pelger and Xiong 2022): each of another estimator's factors keeps its weights of largest size, and
 * the rest become zero. A share is rounded up. The loadings are every asset's slopes on the new factors.
 */
export const sparse = defineEstimator(
  "sparse",
  sparseOptions,
  (returns, { estimator: given, keep, ...own }, context) => {
    const unused = Object.entries<unknown>(own).flatMap(([name, value]) => (value === undefined ? [] : name));
    if (given && unused.length > 0) {
      throw new InputError(
        `It has an estimator, so ${joinNames(unused)} cannot apply. Give the option to that estimator.`,
        {
          options: unused,
        },
      );
    }
    const estimator = given ?? rpPca(own);
    const { assets, weights: dense, details, ownFactors } = estimator.estimate(returns, context);
    if (!dense || ownFactors) {
      throw new InputError(
        `The factors of "${estimator.name}" are not fixed portfolios of the assets, so have no weights to cut.`,
        {
          options: ["estimator"],
        },
      );
    }
    const { rows, columns } = dense;
    const count = Math.min(rows, keep < 1 ? Math.ceil(keep * rows * (1 - 1e-12)) : keep);
    const weights = zeros(rows, columns);
    for (let factor = 0; factor < columns; factor++) {
      for (const asset of largest(columnOf(dense, factor).map(Math.abs), count, assets)) {
        weights.values[asset * columns + factor] = dense.values[asset * columns + factor];
      }
    }
    return { weights, details };
  },
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

/** The places of the `count` largest sizes. Ties go to the first names, so that the order of the columns does not matter. */
function largest(sizes: Float64Array, count: number, names: readonly string[]): number[] {
  const least = sizes.toSorted()[sizes.length - count];
  const above: number[] = [];
  const tied: number[] = [];
  sizes.forEach((size, place) => {
    if (size > least * (1 + 1e-8)) above.push(place);
    else if (size >= least * (1 - 1e-8)) tied.push(place);
  });
  return [...above, ...tied.sort((a, b) => (names[a] < names[b] ? -1 : 1))].slice(0, count);
}
