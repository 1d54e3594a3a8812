import { parseOptions, z, type Panel } from "@eigenfolio/core";
import { createGramCache, scale, topEigenOfGram } from "@eigenfolio/linalg";
import type { FactorCount } from "./criteria.js";
import { checkedMomentsOf, deviationsOf, stretching } from "./moments.js";
import { onatskiOfReturns } from "./onatski-of-returns.js";
import { rpPcaOptions } from "./rp-pca.js";

const spectrumOptions = rpPcaOptions
  .pick({ gamma: true, normalize: true })
  .extend({ count: z.int().min(1).default(10).describe("How many eigenvalues to find") });

/** The top eigenvalues of RP-PCA's matrix XᵀX/T + γ·x̄x̄ᵀ, descending. There are fewer than `count` if its rank is lower. */
export function spectrum(returns: Panel, options?: z.input<typeof spectrumOptions>): Float64Array {
  const { gamma, normalize, count } = parseOptions(spectrumOptions, options, "spectrum");
  const moments = checkedMomentsOf(returns);
  const { rows, columns } = returns;
  const stretched = stretching(moments, gamma, normalize ? deviationsOf(moments, rows) : undefined);
  const { values, rank } = topEigenOfGram(returns, Math.min(count, rows, columns), stretched);
  return scale(values.subarray(0, rank), 1 / rows);
}

const onatskiOptions = rpPcaOptions.omit({ factors: true });

/** The count that `rpPca` finds with `factors: "onatski"`. A weak factor with a premium shows as a count that rises with γ. */
export function onatskiCount(returns: Panel, options?: z.input<typeof onatskiOptions>): FactorCount {
  const settings = parseOptions(onatskiOptions, options, "onatskiCount");
  const moments = checkedMomentsOf(returns);
  // The spectra with and without γ share their cross products.
  const cache = createGramCache();
  try {
    cache.moveTo(returns, 0, 0);
    return onatskiOfReturns(returns, moments, settings, cache);
  } finally {
    cache.release();
  }
}
