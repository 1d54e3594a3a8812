import { blockBootstrapOptions, InputError, parseOptions, suggest, z, type Matrix } from "@eigenfolio/core/host";
import {
  columnMeans,
  dot,
  fromRows,
  multiply,
  multiplyVector,
  orthonormalBasis,
  rowOf,
  scaleRows,
  solveEach,
  transpose,
} from "@eigenfolio/linalg";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { alternate, factorsGiven } from "./alternate.js";
import { checkLastFactor } from "./check-last-factor.js";
import { converge, fitIpcaOptions } from "./fit.js";
import type { IpcaMoments } from "./moments.js";
import { sampleOf, type Sample } from "./sample.js";

/** The options of `testCharacteristics`. */
export const characteristicTestOptions = fitIpcaOptions.extend({
  characteristics: z.array(z.string()).min(1).optional().describe("The characteristics to test; by default all"),
  resamples: z.int().min(19).max(1e6).default(999).describe("The number of bootstrap samples"),
  ...blockBootstrapOptions.shape,
});

/** A test that one characteristic's row of Γ is zero: that it says nothing of loadings beyond what the others say. */
export interface CharacteristicTest {
  readonly characteristic: string;
  /** The row's sum of squares, from 0 to 1, with every characteristic scaled to a root mean square of 1. */
  readonly statistic: number;
  /** It is never under 1/(resamples + 1). */
  readonly pValue: number;
}

/** Fewer blocks have too few patterns of signs for a p-value of 1%. */
const fewestBlocks = 8;

/**
 * The bootstrap of Kelly, Pruitt and Su (2019): zero the characteristic's row of Γ, add the managed portfolios' residuals
 * back with random signs, and fit again. Unlike the paper's, residuals stay on their own dates and signs hold for blocks
 * of dates, since volatility comes in spells and characteristics persist. It refuses more factors than the data holds.
 */
export function testCharacteristics(
  moments: IpcaMoments,
  options?: z.input<typeof characteristicTestOptions>,
): CharacteristicTest[] {
  const settings = parseOptions(characteristicTestOptions, options, "testCharacteristics");
  const names = moments.managed.assets;
  const { factors: count, characteristics = names.slice(0, -1), resamples, seed } = settings;
  const unknown = characteristics.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`No characteristic is named "${unknown}". ${suggest(unknown, names)}`, {
      options: ["characteristics"],
    });
  }
  const sample = sampleOf(moments, count);
  const periods = sample.dates.length;
  const { blockLength = Math.round(Math.cbrt(periods)) } = settings;
  if (periods < fewestBlocks * blockLength) {
    throw new InputError(`The test needs ${fewestBlocks} blocks of ${blockLength}, but there are ${periods} periods.`, {
      options: ["blockLength"],
    });
  }
  const { gamma } = converge(sample, count);
  checkLastFactor(sample, gamma);
  const factors = factorsGiven(sample, gamma);

  return characteristics.map((characteristic) => {
    const row = names.indexOf(characteristic);
    const statisticOf = (fitted: Matrix) => dot(rowOf(fitted, row), rowOf(fitted, row));
    const statistic = statisticOf(gamma);
    const { without, residuals } = hypothesis(sample, gamma, factors, row);
    const start = orthonormalBasis(without) ?? gamma;
    const generator = mersenne(seed);
    const signs = new Float64Array(periods);
    let asLarge = 0;
    for (let draw = 0; draw < resamples; draw++) {
      for (let t = 0; t < periods; t += blockLength)
        signs.fill(2 * uniformInt(generator, 0, 1) - 1, t, t + blockLength);
      const drawn = { ...sample, managed: plusModel(scaleRows(residuals, signs), 1, sample, without, factors) };
      if (statisticOf(alternate(drawn, start, 1e-4).gamma) >= statistic) asLarge++;
    }
    return { characteristic, statistic, pValue: (1 + asLarge) / (1 + resamples) };
  });
}

/**
 * Γ with a row of zeros, where the other characteristics stand in for that one as well as they can, and the residuals to
 * draw from. Those are the restricted model's, since a fit absorbs too much of the wildest dates'. But where the
 * characteristic is mostly signal, they would hold a whole factor that no flip of signs hides, so the fit's own serve.
 */
function hypothesis(
  sample: Sample,
  gamma: Matrix,
  factors: Matrix,
  row: number,
): { without: Matrix; residuals: Matrix } {
  const unit = fromRows([sample.scales.map((_, l) => Number(l === row))]);
  // This row of the mean W's inverse takes managed portfolios to the characteristic's slope.
  const toSlope = solveEach(fromRows([columnMeans(sample.products)]), unit).values;
  const removed = multiply(
    transpose(fromRows([toSlope.map((value) => value / toSlope[row])])),
    fromRows([rowOf(gamma, row)]),
  );
  const without = { ...gamma, values: gamma.values.map((value, cell) => value - removed.values[cell]) };
  const own = plusModel(sample.managed, -1, sample, gamma, factors);
  const [signal, noise] = [multiplyVector(factors, rowOf(gamma, row)), multiplyVector(own, toSlope)];
  const isMostlySignal = dot(signal, signal) > dot(noise, noise);
  return { without, residuals: isMostlySignal ? own : plusModel(sample.managed, -1, sample, without, factors) };
}

/** xₜ ± WₜΓfₜ for each date: the second term is the managed portfolios' return according to the model. */
function plusModel(x: Matrix, sign: 1 | -1, { products }: Sample, gamma: Matrix, factors: Matrix): Matrix {
  const slopes = multiply(factors, transpose(gamma)).values;
  const values = x.values.slice();
  for (let first = 0, at = 0; first < values.length; first += x.columns) {
    for (let i = first; i < first + x.columns; i++) {
      for (let j = first; j <= i; j++) {
        const entry = sign * products.values[at++];
        values[i] += entry * slopes[j];
        if (j < i) values[j] += entry * slopes[i];
      }
    }
  }
  return { ...x, values };
}
