import { InputError, parseOptions, z } from "@eigenfolio/core/host";
import type { FactorCount } from "./criteria.js";
import { defaultMaxFactors, maxFactorsOption } from "./factor-options.js";

/** How many eigenvalues past the last factor measure the slope at the edge of the noise. */
export const edgeLength = 5;

const onatskiOptions = z.object({ maxFactors: maxFactorsOption });

/**
 * Onatski's (2010) count: the last gap between eigenvalues that is at least twice the slope at the edge of the noise.
 * It takes the top `maxFactors` + 5 eigenvalues, descending, as `spectrum` gives them. With fewer above zero, the limit
 * falls, and with under six the count is 0 and `atLimit`.
 */
export function onatskiOfSpectrum(
  eigenvalues: ArrayLike<number>,
  options?: z.input<typeof onatskiOptions>,
): FactorCount {
  const { maxFactors = defaultMaxFactors } = parseOptions(onatskiOptions, options, "onatskiOfSpectrum");
  const all = Array.from(eigenvalues);
  if (!all.every((value, j) => Number.isFinite(value) && (j === 0 || value <= all[j - 1]))) {
    throw new InputError("Onatski's count needs finite eigenvalues in descending order.");
  }
  const values = all.filter((value) => value > 0);
  const limit = Math.max(0, Math.min(maxFactors, values.length - edgeLength));
  let factors = limit;
  // The count and the edge are found from each other in turn. They can cycle, so the rounds are limited.
  for (let round = 0, before = -1; round < 20 && factors !== before && limit > 0; round++) {
    const threshold = 2 * Math.abs(edgeSlope(values, factors));
    const isWide = (value: number, j: number) => value - values[j + 1] >= threshold && value > values[j + 1];
    [before, factors] = [factors, values.slice(0, limit).findLastIndex(isWide) + 1];
  }
  return { factors, atLimit: factors === limit };
}

/** Near the edge, the noise's eigenvalues fall in line with j^⅔. This is their slope on it, from place `first` on. */
function edgeSlope(values: readonly number[], first: number): number {
  const places = Array.from({ length: edgeLength }, (_, step) => (first + step) ** (2 / 3));
  const centre = places.reduce((sum, place) => sum + place) / edgeLength;
  const productWith = (series: readonly number[]) =>
    places.reduce((sum, place, step) => sum + (place - centre) * series[step], 0);
  return productWith(values.slice(first)) / productWith(places);
}
