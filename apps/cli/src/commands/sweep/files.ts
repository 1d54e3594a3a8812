import { recordsToCsv, type CsvValue } from "@eigenfolio/io";
import type { SweepResult } from "@eigenfolio/pipeline";

/** A row for each run, and the returns of the choices made from the past. */
export function sweepFiles({ runs, overfitting }: SweepResult): Record<string, Iterable<string>> {
  const rows = runs.map(
    ({ rank, sharpe, ruined, error, parameters, performance, windowYears, inSample, outOfSample, metrics }) =>
      Object.fromEntries(
        cellsOf({ rank, sharpe, parameters, performance, windowYears, inSample, outOfSample, metrics, ruined, error }),
      ),
  );
  const selection = overfitting?.selection;
  const earned = selection?.dates.map((date, row) => ({
    date,
    chosenFromPast: selection.returns[row],
    winner: selection.winnerReturns[row],
  }));
  return {
    "runs.csv": recordsToCsv(rows),
    "selection.csv": recordsToCsv(earned ?? [], ["date", "chosenFromPast", "winner"]),
  };
}

/** Nested figures under dotted names. */
function cellsOf(record: object, prefix = ""): [string, CsvValue][] {
  return Object.entries<unknown>({ ...record }).flatMap(([name, value]): [string, CsvValue][] => {
    if (typeof value === "number" || typeof value === "string" || typeof value === "boolean" || value === null) {
      return [[prefix + name, value]];
    }
    return typeof value === "object" ? cellsOf(value, `${prefix}${name}.`) : [];
  });
}
