import { timeOf, type Panel } from "@eigenfolio/core/host";
import { calendarPeriod } from "../side/periods.js";
import type { Table } from "./table.js";

const fewestPeriods = 6;

/** Gives each month or week one row, where every asset has one value in it but they name different days. */
export function mergePeriods(table: Table): Table {
  if (!table.panel.dates.every((date) => /^\d{4}-\d\d(-\d\d)?$/.test(date))) return table;
  const monthly = merged(table.panel, 12);
  const panel = monthly ?? merged(table.panel, 52);
  if (!panel || panel.rows === table.panel.rows) return table;
  const message = `The assets name different days of each ${monthly ? "month" : "week"}, and were joined under the last.`;
  return { ...table, panel, warnings: [...table.warnings, { code: "merged-dates", message }] };
}

/** Undefined if an asset has two values in one period. */
function merged(panel: Panel, perYear: number): Panel | undefined {
  const { columns } = panel;
  const dates: string[] = [];
  const rows: Float64Array[] = [];
  let period = NaN;
  for (const [row, date] of panel.dates.entries()) {
    const [, end] = calendarPeriod(timeOf(date), perYear);
    if (end !== period) rows.push(new Float64Array(columns).fill(NaN));
    period = end;
    const last = rows.length - 1;
    dates[last] ??= date;
    for (const [column, value] of panel.values.subarray(row * columns, (row + 1) * columns).entries()) {
      if (Number.isNaN(value)) continue;
      if (!Number.isNaN(rows[last][column])) return undefined;
      rows[last][column] = value;
      dates[last] = date;
    }
  }
  if (rows.length < fewestPeriods) return undefined;
  if (rows.length === panel.rows) return panel;
  const values = new Float64Array(rows.length * columns);
  rows.forEach((row, index) => values.set(row, index * columns));
  const areMonths = dates.some((date) => date.length === 7);
  return { ...panel, dates: areMonths ? dates.map((date) => date.slice(0, 7)) : dates, rows: rows.length, values };
}
