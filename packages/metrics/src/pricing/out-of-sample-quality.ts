import { indicesOf, InputError, selectAssets, selectRows, type Panel } from "@eigenfolio/core/host";
import type { ColumnMoments } from "@eigenfolio/linalg";
import { qualityOf, type PricingQuality } from "./pricing-quality.js";
import { ownMoments } from "./sample.js";

const fewestErrors = 24;

/**
 * The figures of `PricingQuality` from a walk's errors, each compared with the return of the same date and asset.
 * An asset with under 24 errors, or under all the periods if those are fewer, is left out.
 */
export function outOfSampleQuality(returns: Panel, errors: Panel): PricingQuality {
  const matched = selectAssets(returns, errors.assets);
  const rows = indicesOf(errors.dates, matched.dates);
  if (rows.includes(-1)) throw new InputError(`The returns have no row for ${errors.dates[rows.indexOf(-1)]}.`);
  const earned = selectRows(matched, [...rows]);
  const { values } = earned;
  for (let cell = 0; cell < values.length; cell++) if (Number.isNaN(errors.values[cell])) values[cell] = NaN;
  const [error, actual] = [errors, earned].map(ownMoments);
  const { counts } = error;

  const needed = Math.max(2, Math.min(fewestErrors, errors.rows));
  const judged = [...counts.keys()].filter((asset) => counts[asset] >= needed);
  if (judged.length === 0) {
    throw new InputError(`No asset has ${needed} returns out of sample, so none can be judged. Lower window.`, {
      options: ["window"],
    });
  }
  const meansOf = ({ means }: ColumnMoments) => Float64Array.from(judged, (asset) => means[asset]);
  const meanVariance = ({ sumsOfSquares }: ColumnMoments) =>
    judged.reduce((sum, asset) => sum + sumsOfSquares[asset] / (counts[asset] - 1), 0) / judged.length;
  const assets = judged.map((asset) => errors.assets[asset]);
  return qualityOf(assets, meansOf(error), meansOf(actual), meanVariance(error), meanVariance(actual));
}
