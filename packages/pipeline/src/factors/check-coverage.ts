import { indicesOf, InputError, selectAssets, type Estimator, type Panel } from "@eigenfolio/core";
import { observed, observedNames, observedOptions } from "@eigenfolio/estimators";
import { rowOf } from "@eigenfolio/linalg";

/** Refuses observed factors that lack a return on any of these dates, and says which dates they do cover. */
export function checkCoverage(dates: readonly string[], observedFactors: Panel, names: readonly string[]): void {
  const factors = selectAssets(observedFactors, names);
  const rows = indicesOf(dates, factors.dates);
  const isComplete = (_: string, row: number) => rows[row] >= 0 && rowOf(factors, rows[row]).every(Number.isFinite);
  const covered = dates.filter(isComplete);
  if (covered.length === dates.length) return;
  const firstGap = dates.find((date, row) => !isComplete(date, row));
  const range = covered.length > 0 ? ` Of these dates they cover ${covered[0]} to ${covered.at(-1)}.` : "";
  throw new InputError(
    `The observed factors are missing for ${dates.length - covered.length} periods, first ${firstGap}.${range} ` +
      "Narrow the dates, or use other factors.",
    { options: ["from", "to", "factorNames"] },
  );
}

/** `checkCoverage` of the factors that an estimator will use, if that is known before its fit. */
export function checkCoverageFor(estimator: Estimator, dates: readonly string[], observedFactors?: Panel): void {
  if (!observedFactors || estimator.name !== observed.pluginName) return;
  checkCoverage(dates, observedFactors, observedNames(observedFactors, observedOptions.parse(estimator.options)));
}
