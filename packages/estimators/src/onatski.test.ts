import { selectColumns } from "@eigenfolio/core";
import { noiseMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import {
  countFactors,
  eigenportfolios,
  onatskiCount,
  onatskiCounts,
  onatskiOfSpectrum,
  pca,
  rpPca,
  spectra,
  spectrum,
} from "./index.js";

/** Factors that stand this far above a noise edge whose slope is exactly −1. */
const spectrumWith = (heights) => Array.from({ length: 15 }, (_, j) => 20 - j ** (2 / 3) + (heights[j] ?? 0));

describe("Onatski's count", () => {
  it("is the last gap of twice the edge's slope", () => {
    const own = 3 ** (2 / 3) - 2 ** (2 / 3);
    expect(onatskiOfSpectrum(spectrumWith([30, 10, 2.01 - own]))).toEqual({ factors: 3, atLimit: false });
    expect(onatskiOfSpectrum(spectrumWith([30, 10, 1.6 - own])).factors).toBe(2);
    expect(onatskiOfSpectrum(spectrumWith([9, 9, 9, 9])).factors).toBe(4);
    expect(onatskiOfSpectrum(spectrumWith([]))).toEqual({ factors: 0, atLimit: false });
  });

  it("says when the limit or a short spectrum stops it", () => {
    expect(onatskiOfSpectrum(spectrumWith([30, 10]), { maxFactors: 2 })).toEqual({ factors: 2, atLimit: true });
    expect(onatskiOfSpectrum([9, 1, 0.9, 0.8, 0.7, 0, 0])).toEqual({ factors: 0, atLimit: true });
    expect(() => onatskiOfSpectrum([1, 2, 3])).toThrow(/descending/);
    expect(() => pca({ factors: "onatski" }).fit(selectColumns(noiseMarket().returns, [0, 1, 2]))).toThrow(/rank 3/);
  });

  it("finds strong factors through correlated noise, for every estimator", () => {
    const { returns } = weakFactorMarket({
      periods: 300,
      assets: 150,
      band: 3,
      variances: [1, 0.7, 0.5],
      sharpeRatios: [0, 0, 0],
    });
    expect(countFactors(returns).onatski).toEqual({ factors: 3, atLimit: false });
    for (const estimator of [pca, rpPca, eigenportfolios])
      expect(estimator({ factors: "onatski" }).fit(returns).factorNames).toHaveLength(3);
  });

  it.each([false, true])("does not take the noise in the means for a factor, with normalize %s", (normalize) => {
    const samples = Array.from({ length: 20 }, (_, seed) => noiseMarket({ seed, periods: 80, assets: 80 }).returns);
    const mistakes = (count) => samples.filter((returns) => count(returns).factors > 0).length;
    expect(mistakes((returns) => onatskiOfSpectrum(spectrum(returns, { normalize, count: 15 })))).toBeGreaterThan(15);
    expect(mistakes((returns) => onatskiCount(returns, { normalize }))).toBeLessThanOrEqual(2);
  });

  it("counts a weak priced factor only when gamma lifts it out of the noise", () => {
    const { returns } = weakFactorMarket({
      periods: 400,
      assets: 100,
      band: 0,
      variances: [1, 0.003],
      sharpeRatios: [0, 1.5],
    });
    for (const [gamma, factors] of [
      [-1, 1],
      [20, 2],
    ]) {
      expect(onatskiCount(returns, { gamma }).factors).toBe(factors);
      expect(rpPca({ factors: "onatski", gamma }).fit(returns).factorNames).toHaveLength(factors);
    }
  });
});

it.each([
  [90, 40, false],
  [90, 40, true],
  [40, 90, false],
  [40, 90, true],
])("gives at several gammas what each gives alone, on %i × %i with normalize %s", (periods, assets, normalize) => {
  const { returns } = weakFactorMarket({ periods, assets, variances: [1, 0.01], sharpeRatios: [0, 1.5] });
  const gammas = [20, -1, 0, 20, 5];
  expect(onatskiCounts(returns, gammas, { normalize })).toEqual(
    gammas.map((gamma) => onatskiCount(returns, { gamma, normalize })),
  );
  spectra(returns, gammas, { normalize }).forEach((values, place) => {
    const alone = spectrum(returns, { gamma: gammas[place], normalize });
    expect([...values]).toEqual(Array.from(alone, (value) => expect.closeTo(value, 8)));
  });
});
