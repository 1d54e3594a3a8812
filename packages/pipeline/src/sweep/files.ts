import { byDate } from "../studies/by-date.js";
import type { Files } from "../studies/study.js";
import type { SweepResult } from "./result.js";

/** A row for each run, and the returns of the choices made from the past. */
export function sweepFiles({ runs, overfitting }: SweepResult): Files {
  const selection = overfitting?.selection;
  const earned =
    selection && byDate(selection.dates, { chosenFromPast: selection.returns, winner: selection.winnerReturns });
  return {
    "runs.csv": runs.map(({ rank, sharpe, ruined, error, warnings, headline, ...figures }) =>
      Object.fromEntries(cellsOf({ rank, sharpe, ...figures, ruined, error })),
    ),
    "selection.csv": { columns: ["date", "chosenFromPast", "winner"], records: earned ?? [] },
  };
}

/** Nested figures under dotted names. */
function cellsOf(record: object, prefix = ""): [string, unknown][] {
  return Object.entries<unknown>({ ...record }).flatMap(([name, value]): [string, unknown][] => {
    if (value === undefined) return [];
    return typeof value === "object" && value !== null ? cellsOf(value, `${prefix}${name}.`) : [[prefix + name, value]];
  });
}
