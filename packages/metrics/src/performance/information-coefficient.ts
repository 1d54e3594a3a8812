import { correlationOf } from "@eigenfolio/linalg";

/**
 * The correlation across assets between cheapness (minus the score) and the return that followed, so that it is
 * positive when scores revert. Assets with NaN in either list are left out. Null unless three or more vary in both.
 */
export function informationCoefficient(scores: Float64Array, laterReturns: Float64Array): number | null {
  const { correlation } = correlationOf(scores, laterReturns);
  return Number.isNaN(correlation) ? null : -correlation;
}
