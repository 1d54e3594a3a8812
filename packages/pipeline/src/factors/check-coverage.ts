import { indicesOf, InputError, selectAssets, type Panel } from "@eigenfolio/core";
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
