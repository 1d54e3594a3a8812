import type { FactorFit } from "@eigenfolio/core";
import { columnOf } from "@eigenfolio/linalg";

/** A long-short factor has a gross exposure of 2, and needs no scaling. */
const mostOrdinary = 3;

/**
 * The largest gross exposure of a model's factors if that is high, and otherwise 1. Normalised factors are levered by
 * the inverse of the assets' deviations, so they have the size of returns only when divided by this.
 */
export function factorLeverageOf({ weights }: Pick<FactorFit, "weights">): number {
  if (!weights) return 1;
  const exposures = Array.from({ length: weights.columns }, (_, factor) =>
    columnOf(weights, factor).reduce((sum, weight) => sum + Math.abs(weight), 0),
  );
  const largest = Math.max(...exposures);
  return largest > mostOrdinary ? largest : 1;
}
