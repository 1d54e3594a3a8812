import type { Matrix } from "@eigenfolio/core";
import { rowOf, zeros } from "@eigenfolio/linalg";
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
  const start = Math.max(0, rows - periods - usualPeriods);
  const logs = values.subarray(start * columns).map((volume) => (volume > 0 ? Math.log(volume) : NaN));
  const [sums, counts] = [new Float64Array(columns), new Int32Array(columns)];
  const include = (row: number, sign: number) => {
    for (let asset = 0, at = (row - start) * columns; asset < columns; asset++, at++) {
      if (Number.isNaN(logs[at])) continue;
      sums[asset] += sign * logs[at];
      counts[asset] += sign;
    }
  };
  for (let row = start; row < rows; row++) {
    if (row >= rows - periods) {
      const excesses = sums.map((sum, asset) =>
        counts[asset] < fewestPeriods ? NaN : logs[(row - start) * columns + asset] - sum / counts[asset],
      );
      rowOf(surprises, row - rows + periods).set(standardised(excesses));
    }
    include(row, 1);
    if (row - usualPeriods >= start) include(row - usualPeriods, -1);
  }
  return surprises;
}

function standardised(excesses: Float64Array): Float64Array {
  const known = excesses.filter((excess) => !Number.isNaN(excess));
  const mean = known.reduce((sum, excess) => sum + excess, 0) / known.length;
  return excesses.map((excess) => clip((excess - mean) / typicalSurprise || 0, largestSurprise));
}
