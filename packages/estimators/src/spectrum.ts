import { parseOptions, z, type Panel } from "@eigenfolio/core/host";
import { createGramCache, scale, topEigenOfGram, type GramCache } from "@eigenfolio/linalg";
import type { FactorCount } from "./criteria.js";
import { checkedMomentsOf, deviationsOf, stretching } from "./moments.js";
import { onatskiCounter } from "./onatski-of-returns.js";
import { rpPcaOptions } from "./rp-pca.js";

const spectrumOptions = rpPcaOptions
  .pick({ gamma: true, normalize: true })
  .extend({ count: z.int().min(1).default(10).describe("How many eigenvalues to find") });

/** The top eigenvalues of RP-PCA's matrix XᵀX/T + γ·x̄x̄ᵀ, descending. There are fewer than `count` if its rank is lower. */
export function spectrum(returns: Panel, options?: z.input<typeof spectrumOptions>): Float64Array {
  const { gamma, ...settings } = parseOptions(spectrumOptions, options, "spectrum");
  return spectra(returns, [gamma], settings)[0];
}

const acrossGammas = { gammas: z.array(rpPcaOptions.shape.gamma) };
const spectraOptions = spectrumOptions.omit({ gamma: true }).extend(acrossGammas);

/** `spectrum` at each γ. They share their cross products. */
export function spectra(
  returns: Panel,
  gammas: readonly number[],
  options?: Omit<z.input<typeof spectrumOptions>, "gamma">,
): Float64Array[] {
  const { normalize, count } = parseOptions(spectraOptions, { ...options, gammas }, "spectra");
  const moments = checkedMomentsOf(returns);
  const { rows, columns } = returns;
  const deviations = normalize ? deviationsOf(moments, rows) : undefined;
  return sharingProducts(returns, gammas.length > 1, (cache) =>
    gammas.map((gamma) => {
      const stretched = { ...stretching(moments, gamma, deviations), cache };
      const { values, rank } = topEigenOfGram(returns, Math.min(count, rows, columns), stretched);
      return scale(values.subarray(0, rank), 1 / rows);
    }),
  );
}

const onatskiOptions = rpPcaOptions.omit({ factors: true });
const countsOptions = onatskiOptions.omit({ gamma: true }).extend(acrossGammas);

/** The count that `rpPca` finds with `factors: "onatski"`. A weak factor with a premium shows as a count that rises with γ. */
export function onatskiCount(returns: Panel, options?: z.input<typeof onatskiOptions>): FactorCount {
  const { gamma, ...settings } = parseOptions(onatskiOptions, options, "onatskiCount");
  return onatskiCounts(returns, [gamma], settings)[0];
}

/** `onatskiCount` at each γ. They share their cross products. */
export function onatskiCounts(
  returns: Panel,
  gammas: readonly number[],
  options?: Omit<z.input<typeof onatskiOptions>, "gamma">,
): FactorCount[] {
  const settings = parseOptions(countsOptions, { ...options, gammas }, "onatskiCounts");
  const moments = checkedMomentsOf(returns);
  const isShared = gammas.length > 1 || gammas[0] > 0;
  return sharingProducts(returns, isShared, (cache) => gammas.map(onatskiCounter(returns, moments, settings, cache)));
}

function sharingProducts<Result>(returns: Panel, isShared: boolean, use: (cache?: GramCache) => Result): Result {
  const cache = isShared ? createGramCache() : undefined;
  try {
    cache?.moveTo(returns, 0, 0);
    return use(cache);
  } finally {
    cache?.release();
  }
}
