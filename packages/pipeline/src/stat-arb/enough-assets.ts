import { isInputError, type Estimator, type Panel } from "@eigenfolio/core";
import { rowOf } from "@eigenfolio/linalg";
import { createUniverseRule, leastPricedShare } from "@eigenfolio/windowing";
import { createMembership, type Members } from "./members.js";

/** The options that say when a window has enough assets. */
interface Needs {
  readonly members?: Members;
  readonly estimator: Estimator;
  readonly corrWindow: number;
  readonly minCoverage: number;
}

/** One more than the factors that are fitted, or no residual is left. A criterion fits one at least. */
export function fewestAssets({ options: { factors } }: Estimator): number {
  return 1 + (typeof factors === "number" ? factors : Number(typeof factors === "string"));
}

/**
 * The row of a run's first decision: the first that ends a full window with enough assets, once a member has had a
 * price. If none has enough, it is the first that could have had, where the fit will say what is lacking.
 */
export function firstDecisionRow(returns: Panel, settings: Needs): number {
  const { earliest = settings.corrWindow - 1, first = earliest } = startOf(returns, settings);
  return first;
}

/** Whether the returns reach a first decision. With too few columns ever to have enough, they do, so that the fit refuses. */
export function reachesDecision(returns: Panel, settings: Needs): boolean {
  if (returns.rows < settings.corrWindow) return false;
  const { earliest, first } = startOf(returns, settings);
  return (returns.columns < fewestAssets(settings.estimator) ? earliest : first) !== undefined;
}

/** `first` is the first row whose universe suits the estimator and holds 5% of the priced members. It reads no later row. */
function startOf(returns: Panel, { estimator, corrWindow, minCoverage, members }: Needs) {
  const membership = members && createMembership(members, returns);
  const selectUniverse = createUniverseRule(returns, minCoverage);
  let earliest: number | undefined;
  for (let row = corrWindow - 1; row < returns.rows; row++) {
    const isMember = membership?.at(row) ?? (() => true);
    const priced = rowOf(returns, row).filter((value, column) => !Number.isNaN(value) && isMember(column)).length;
    if (priced > 0 || !membership) earliest ??= row;
    if (earliest === undefined) continue;
    try {
      const eligible = selectUniverse({ start: row + 1 - corrWindow, end: row + 1 }, isMember).columns.length;
      if (eligible >= Math.max(fewestAssets(estimator), leastPricedShare * priced)) return { earliest, first: row };
    } catch (error) {
      // The rule refuses an empty universe.
      if (!isInputError(error)) throw error;
    }
  }
  return { earliest };
}
