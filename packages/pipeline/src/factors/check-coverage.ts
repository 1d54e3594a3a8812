import { checkReturns, indicesOf, InputError, selectAssets, type Panel } from "@eigenfolio/core/host";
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

/** Refuses test assets of which none has a return on one of these dates. */
export function checkTestAssets(dates: readonly string[], testAssets: Panel): void {
  checkReturns(testAssets);
  const rows = indicesOf(dates, testAssets.dates);
  const missing = dates.filter((_, row) => rows[row] < 0 || !rowOf(testAssets, rows[row]).some(Number.isFinite));
  if (missing.length === 0) return;
  throw new InputError(
    `The test assets have no return in ${missing.length} periods, first ${missing[0]}. ` +
      `They run from ${testAssets.dates[0]} to ${testAssets.dates.at(-1)}. Narrow the dates.`,
    { options: ["from", "to", "testAssets"] },
  );
}
