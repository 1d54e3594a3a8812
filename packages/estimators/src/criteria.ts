import { defaultMaxFactors, type Criterion } from "./factor-options.js";
import { sumOf } from "./moments.js";
import { onatskiOfSpectrum } from "./onatski.js";

/** All the eigenvalues, descending, of a covariance or correlation matrix, on any scale. */
export interface Spectrum {
  readonly values: Float64Array;
  readonly periods: number;
  readonly assets: number;
}

/** What a criterion found. */
export interface FactorCount {
  /** 0 if it finds no factor. */
  readonly factors: number;
  /** Whether the search stopped at its upper limit, so that the true count may be higher. */
  readonly atLimit: boolean;
}

const rankOf = (values: Float64Array) => values.filter((value) => value > 0).length;

/** Minimises ln V(k) + k·g, where V is the variance that k factors leave (Bai and Ng 2002, IC₁ to IC₃). */
function baiNg({ values, periods, assets }: Spectrum, variant: Criterion, maxFactors = defaultMaxFactors): FactorCount {
  const shorter = Math.min(periods, assets);
  const rate = (periods + assets) / (periods * assets);
  const penalty =
    variant === "bai-ng-1" ? -rate * Math.log(rate) : Math.log(shorter) * (variant === "bai-ng-3" ? 1 / shorter : rate);
  // At the rank nothing is left unexplained, which only a rank below the panel's size makes a finding.
  const rank = rankOf(values);
  const exact = rank < Math.min(periods - 1, assets);
  const limit = Math.min(maxFactors, exact ? rank : rank - 1);
  const losses = Array.from({ length: limit + 1 }, (_, k) => Math.log(sumOf(values.subarray(k))) + k * penalty);
  const factors = losses.indexOf(Math.min(...losses));
  return { factors, atLimit: factors === limit && factors < rank };
}

/** Counts the eigenvalues above (1 + √(N/T))² times their mean, the most that noise gives in a large panel. */
function marchenkoPastur({ values, periods, assets }: Spectrum): number {
  const edge = (sumOf(values) / assets) * (1 + Math.sqrt(assets / (periods - 1))) ** 2;
  return values.filter((value) => value > edge).length;
}

/** The fewest factors that explain this share of the variance. */
function shareOfVariance({ values }: Spectrum, share: number): number {
  const needed = share * sumOf(values) * (1 - 1e-12);
  let explained = 0;
  return values.findIndex((value) => (explained += value) >= needed) + 1;
}

/** Applies a criterion to a spectrum. */
export function applyCriterion(criterion: Criterion, spectrum: Spectrum, maxFactors?: number): FactorCount {
  if (criterion.startsWith("bai-ng")) return baiNg(spectrum, criterion, maxFactors);
  if (criterion === "onatski") return onatskiOfSpectrum(spectrum.values, { maxFactors });
  const wanted =
    criterion === "marchenko-pastur"
      ? marchenkoPastur(spectrum)
      : shareOfVariance(spectrum, parseFloat(criterion) / 100);
  const factors = Math.min(wanted, maxFactors ?? Infinity);
  return { factors, atLimit: factors < wanted };
}
