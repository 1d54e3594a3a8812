import { defineEstimator, InputError, pluginOption, z } from "@eigenfolio/core";
import { columnOf, zeros } from "@eigenfolio/linalg";
import { rpPca } from "./rp-pca.js";

/** The options of `sparse`. */
export const sparseOptions = z
  .object({
    estimator: pluginOption("estimator")
      .default(() => rpPca())
      .describe("The estimator whose factors are made sparse"),
    keep: z
      .union([z.int().min(1), z.number().gt(0).lt(1)], {
        error: "it must be a whole number of assets, or a share between 0 and 1",
      })
      .default(0.1)
      .describe("The assets that each factor keeps: a number of them or, if under 1, a share"),
  })
  .describe("Another estimator's factors, each cut down to its largest weights");

/**
 * Proximate factors (Pelger and Xiong 2022): each of another estimator's factors keeps its weights of largest size, and
 * the rest become zero. A share is rounded up. The loadings are every asset's slopes on the new factors.
 */
export const sparse = defineEstimator(
  "sparse",
  sparseOptions,
  (returns, { estimator, keep }, context) => {
    const { assets, weights: dense, details } = estimator.estimate(returns, context);
    if (!dense) {
      throw new InputError(`The factors of "${estimator.name}" are not portfolios of the assets, so have no weights.`, {
        options: ["estimator"],
      });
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
