import type { Matrix } from "@eigenfolio/core";
import { rowOf, zeros, zeroVector } from "@eigenfolio/linalg";
import { clip } from "./clip.js";

const [usualPeriods, fewestPeriods] = [60, 20];
/** The usual deviation of a log volume, and the most such deviations that a surprise counts for. */
const [typicalSurprise, largestSurprise] = [0.5, 3];

/**
 * For the last `periods` rows: log volume less its mean over the 60 periods before, less that date's mean over assets.
 * It is zero where a volume is unknown or zero.
 */
export function volumeSurprises({ rows, columns, values }: Matrix, periods: number): Matrix {
  const surprises = zeros(periods, columns);
  // The sum of the logarithms is sums + log(products), as a product costs far less than a logarithm.
  const [sums, products, counts] = [zeroVector(columns), zeroVector(columns).fill(1), zeroVector(columns)];
  const include = (row: number, sign: number) => {
    for (let asset = 0; asset < columns; asset++) {
      const volume = values[row * columns + asset];
      if (!(volume > 0)) continue;
      const product = sign > 0 ? products[asset] * volume : products[asset] / volume;
      if (product > 1e-200 && product < 1e200) products[asset] = product;
      else {
        sums[asset] += Math.log(products[asset]) + sign * Math.log(volume);
        products[asset] = 1;
      }
      counts[asset] += sign;
    }
  };
  const start = Math.max(0, rows - periods - usualPeriods);
  for (let row = start; row < rows; row++) {
    if (row >= rows - periods) {
      const excesses = rowOf(surprises, row - rows + periods);
      for (let asset = 0; asset < columns; asset++) {
        const volume = values[row * columns + asset];
        const usual = (sums[asset] + Math.log(products[asset])) / counts[asset];
        excesses[asset] = volume > 0 && counts[asset] >= fewestPeriods ? Math.log(volume) - usual : NaN;
      }
      standardise(excesses);
    }
    include(row, 1);
    if (row - usualPeriods >= start) include(row - usualPeriods, -1);
  }
  return surprises;
}

function standardise(excesses: Float64Array): void {
  let [sum, count] = [0, 0];
  for (let asset = 0; asset < excesses.length; asset++) {
    if (Number.isNaN(excesses[asset])) continue;
    sum += excesses[asset];
    count++;
  }
  for (let asset = 0; asset < excesses.length; asset++) {
    excesses[asset] = clip((excesses[asset] - sum / count) / typicalSurprise || 0, largestSurprise);
  }
}
