import { InputError, type Panel } from "@eigenfolio/core";
import {
  dot,
  multiplyTransposedVector,
  squaredNormOfGram,
  topEigenOfGram,
  type ColumnMoments,
  type GramCache,
  type TopEigen,
} from "@eigenfolio/linalg";
import type { FactorCount } from "./criteria.js";
import { defaultMaxFactors } from "./factor-options.js";
import { deviationsOf, stretching, sumOf } from "./moments.js";
import { edgeLength, onatskiOfSpectrum } from "./onatski.js";

/**
 * Gives Onatski's count at any γ, from the spectrum of XᵀX/T + γ·x̄x̄ᵀ. A γ above 0 also magnifies the sampling error in
 * x̄, which can pass for a factor. So what it adds to the covariance's count stands only if the means exceed that error.
 */
export function onatskiCounter(
  returns: Panel,
  moments: ColumnMoments,
  { normalize, maxFactors = defaultMaxFactors }: { readonly normalize: boolean; readonly maxFactors?: number },
  cache?: GramCache,
): (gamma: number) => FactorCount {
  const deviations = normalize ? deviationsOf(moments, returns.rows) : undefined;
  const size = Math.min(maxFactors + edgeLength, returns.rows, returns.columns);
  const found = new Map<number, TopEigen>();
  const componentsAt = (gamma: number) => {
    const top = found.get(gamma) ?? topEigenOfGram(returns, size, { ...stretching(moments, gamma, deviations), cache });
    found.set(gamma, top);
    return top;
  };
  return (gamma) => {
    const { values, rank } = componentsAt(gamma);
    if (rank <= edgeLength) {
      throw new InputError(
        `Onatski's count needs over ${edgeLength} independent assets and periods, but the returns have rank ${rank}.`,
        { options: ["factors"] },
      );
    }
    const count = onatskiOfSpectrum(values, { maxFactors });
    if (gamma <= 0) return count;
    const components = componentsAt(-1);
    const plain = onatskiOfSpectrum(components.values, { maxFactors });
    const stands = count.factors <= plain.factors || hasPremiumBeyond(returns, moments, deviations, components, plain);
    return stands ? count : plain;
  };
}

/**
 * Whether the means, outside the first components, are three standard errors longer than noise would make them. With Σ
 * the covariance that is left, T·‖x̄‖² then has a mean of tr Σ and a variance of 2·tr Σ².
 */
function hasPremiumBeyond(
  returns: Panel,
  moments: ColumnMoments,
  deviations: Float64Array | undefined,
  { values, vectors }: TopEigen,
  { factors }: FactorCount,
): boolean {
  const { rows: periods } = returns;
  const means = moments.means.map((mean, asset) => mean / (deviations?.[asset] ?? 1));
  const [spanned, top] = [multiplyTransposedVector(vectors, means), values].map((each) => each.subarray(0, factors));
  const trace = (deviations ? periods * returns.columns : sumOf(moments.sumsOfSquares)) - sumOf(top);
  const squares = squaredNormOfGram(returns, stretching(moments, -1, deviations)) - dot(top, top);
  return periods * (periods - 1) * (dot(means, means) - dot(spanned, spanned)) > trace + 3 * Math.sqrt(2 * squares);
}
