import { InputError, orderOf } from "@eigenfolio/core/host";
import type { DateCell } from "../cells/dates.js";
import { textAt, type Row } from "../containers/rows.js";
import { quote } from "../messages.js";
import type { DateColumns } from "./date-columns.js";
import type { Table } from "./table.js";

/** Gathers a table's rows into a panel. */
export interface Collector {
  add(rows: readonly Row[]): void;
  /** `readDates` turns the dates that were met into ISO text. */
  finish(readDates: (cells: readonly DateCell[]) => string[]): Pick<Table, "panel" | "payouts" | "fields">;
}

/** Two rows that give one asset different values on one date. */
export class Clash extends InputError {
  constructor(
    readonly rows: readonly [number, number],
    asset: string,
    date: string,
  ) {
    super(`Rows ${rows[0]} and ${rows[1]} have different values for ${quote(asset)} on ${date}.`);
  }
}

/** Puts a value in a cell that may have one already. False if both are numbers, and they differ. */
export function fill(values: Float64Array, at: number, value: number): boolean {
  if (!Number.isNaN(values[at])) return values[at] === value || Number.isNaN(value);
  values[at] = value;
  return true;
}

/** A row's date, with its time if that has a column of its own. */
export function dateTextOf(row: Row, { dateColumn, partColumns, timeColumn }: DateColumns): string {
  const date =
    partColumns.length > 0 ? partColumns.map((column) => textAt(row, column)).join("-") : textAt(row, dateColumn);
  return timeColumn < 0 ? date : `${date.replace("T00:00:00.000Z", "")} ${textAt(row, timeColumn).replace(/^.*T/, "")}`;
}

/** The distinct dates, oldest first, and the row that each has among them. */
export function sortDates(dates: Iterable<string>): { dates: string[]; rowOf: (date: string) => number } {
  const sorted = [...new Set(dates)];
  // Months and days sort as text. Numbers and fractions of a second do not.
  if (/^\d{4}-[\d-]+$/.test(sorted[0])) sorted.sort();
  else {
    const orders = new Map(sorted.map((date) => [date, orderOf(date)]));
    sorted.sort((one, other) => (orders.get(one) ?? 0) - (orders.get(other) ?? 0));
  }
  const rows = new Map(sorted.map((date, row) => [date, row]));
  return { dates: sorted, rowOf: (date) => rows.get(date) ?? -1 };
}
