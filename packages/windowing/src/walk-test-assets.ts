import { indicesOf, selectRows, type Panel } from "@eigenfolio/core/host";
import { gappyOf, multiplyVector, regressWithGaps } from "@eigenfolio/linalg";
import { gapsOf } from "./gaps.js";
import type { Span } from "./schedule.js";
import { createUniverseRule } from "./universe.js";

/**
 * Prices assets that took no part in the fit, and have the market's rows. For the date after a window it gives x − Bf,
 * where B holds their slopes on the window's factors. It is NaN for an asset that is not eligible there.
 */
export function createTestPricer(testAssets: Panel, minCoverage: number) {
  const gaps = gapsOf(testAssets, false);
  const selectUniverse = createUniverseRule(testAssets, minCoverage, gaps);
  return (span: Span, pastFactors: Panel, factors: Float64Array): Float64Array => {
    const universe = selectUniverse(span);
    const window = gaps.cut(span, universe);
    const past = selectRows(window, [...indicesOf(pastFactors.dates, window.dates)]);
    const explained = multiplyVector(regressWithGaps(gappyOf(past), pastFactors).slopes, factors);
    const errors = new Float64Array(testAssets.columns).fill(NaN);
    universe.columns.forEach((column, asset) => {
      errors[column] = testAssets.values[span.end * testAssets.columns + column] - explained[asset];
    });
    return errors;
  };
}
