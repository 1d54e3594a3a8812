import { isInputError, type Estimator, type Panel } from "@eigenfolio/core";
import { rowOf } from "@eigenfolio/linalg";
import { createUniverseRule, leastPricedShare } from "@eigenfolio/windowing";
import type { Membership } from "./members.js";

/** The options that say when a window has enough assets. */
export interface Needs {
  readonly estimator: Estimator;
  readonly corrWindow: number;
  readonly minCoverage: number;
}

/** One more than the factors that are fitted, or no residual is left. A criterion fits one at least. */
export function fewestAssets({ options: { factors } }: Estimator): number {
  return 1 + (typeof factors === "number" ? factors : Number(typeof factors === "string"));
}

/**
 * The first row, from `start` on, whose universe is large enough for the estimator and holds 5% of the members that
 * have a price there. It reads no row past that one.
 */
export function firstWithEnough(
  returns: Panel,
  start: number,
  { estimator, corrWindow, minCoverage }: Needs,
  membership?: Membership,
): number | undefined {
  const selectUniverse = createUniverseRule(returns, minCoverage);
  for (let row = start; row < returns.rows; row++) {
    const isMember = membership?.at(row) ?? (() => true);
    const priced = rowOf(returns, row).filter((value, column) => !Number.isNaN(value) && isMember(column)).length;
    try {
      const eligible = selectUniverse({ start: row + 1 - corrWindow, end: row + 1 }, isMember).columns.length;
      if (eligible >= Math.max(fewestAssets(estimator), leastPricedShare * priced)) return row;
    } catch (error) {
      // The rule refuses an empty universe.
      if (!isInputError(error)) throw error;
    }
  }
  return undefined;
}
