import { memoized, type Matrix } from "@eigenfolio/core/host";
import type { Refit, ScoredDate } from "./stages.js";

/** Makes a function that copies what a rule or a hedge is shown of a date, so that what it changes reaches no result. */
export function createIsolator(): (scored: ScoredDate) => ScoredDate {
  const refitOf = memoized((refit: Refit) => structuredClone(refit), new WeakMap());
  const copyOf = (matrix: Matrix) => ({ ...matrix, values: matrix.values.slice() });
  return (scored) => ({
    ...scored,
    refit: refitOf(scored.refit),
    returns: scored.returns.slice(),
    scores: scored.scores.slice(),
    diagnostics: Object.fromEntries(Object.entries(scored.diagnostics).map(([name, each]) => [name, each.slice()])),
    exposures: copyOf(scored.exposures),
    residualVariances: scored.residualVariances.slice(),
    factorCovariance: copyOf(scored.factorCovariance),
    marketBetas: scored.marketBetas.slice(),
  });
}
