import type { Panel } from "@eigenfolio/core";
import Papa from "papaparse";

/** What a CSV cell can be written from. NaN, null and undefined are empty cells. */
export type CsvValue = string | number | boolean | null | undefined;

/** A panel as wide CSV at full precision, a line at a time. */
export function* panelToCsv({ dates, assets, columns, values }: Panel): Generator<string> {
  yield `${["date", ...assets].map(cellText).join(",")}\n`;
  for (const [row, date] of dates.entries()) {
    yield `${cellText(date)},${rowText(values.subarray(row * columns, (row + 1) * columns))}\n`;
  }
}

/** Records as CSV, a line at a time. The columns are those given, or else every key in the order met. */
export function* recordsToCsv<Item extends { readonly [Key in keyof Item]: CsvValue }>(
  items: Iterable<Item>,
  columns?: readonly string[],
): Generator<string> {
  const records = columns ? items : [...items];
  columns ??= [...new Set([...records].flatMap((record) => Object.keys(record)))];
  yield `${columns.map(cellText).join(",")}\n`;
  for (const record of records) {
    const cells = new Map<string, CsvValue>(Object.entries(record));
    // A line with nothing on it would be skipped.
    yield `${columns.map((column) => cellText(cells.get(column))).join(",") || '""'}\n`;
  }
}

/** The text of one of a study's files, in pieces: text as it is, and a panel or records as CSV. */
export function fileText(
  content:
    string | Panel | readonly object[] | { readonly columns: readonly string[]; readonly records: Iterable<object> },
): Iterable<string> {
  if (typeof content === "string") return [content];
  if ("records" in content) return recordsToCsv(content.records, content.columns);
  return "dates" in content ? panelToCsv(content) : recordsToCsv(content);
}

/** Text that a spreadsheet would run as a formula gets an apostrophe before it, which the readers take off again. */
function cellText(value: CsvValue): string {
  if (typeof value === "number") return numberText(value);
  const text = String(value ?? "");
  if (/^\w[\w.:-]*$|^$/.test(text)) return text;
  return Papa.unparse([[text]], { escapeFormulae: /^(['\s]*[=+\-@]|[\t\r])/, quotes: /[;\t|]/.test(text) });
}

/** JSON has the same digits, and makes no string for each number, which takes twice as long. It has no infinity. */
function rowText(row: Float64Array): string {
  if (row.includes(Infinity) || row.includes(-Infinity)) return Array.from(row, numberText).join(",");
  return JSON.stringify(Array.from(row)).slice(1, -1).replaceAll("null", "");
}

function numberText(value: number): string {
  if (Number.isFinite(value)) return String(value);
  return Number.isNaN(value) ? "" : value > 0 ? "inf" : "-inf";
}
