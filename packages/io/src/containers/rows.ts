import { PlainRow } from "./plain-rows.js";

/** A cell as its container gives it. Dates are text, and an empty cell is "". */
export type Cell = string | number;

/** A row, with its number as a spreadsheet would show it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly Cell[];
  /** Whether the text stops in this row, with no line end. */
  readonly isUnended?: boolean;
}

/** Successive rows of one sheet. */
export interface Batch {
  readonly rows: readonly Row[];
  readonly sheet?: string;
  readonly delimiter?: string;
  /** Whether the workbook counts its days from 1904. */
  readonly is1904?: boolean;
  /** Whether the rows were made from a table whose dates ran across the columns. */
  readonly isUnpivoted?: boolean;
}

/** One file's rows, out of their containers. They can be read once. */
export interface RowFile {
  readonly name: string;
  readonly batches: AsyncIterable<Batch>;
}

/** The number of a row's cells. For the many rows of a table's body, this and `cellAt` are far quicker than `cells`. */
export function lengthOf(row: Row): number {
  return row instanceof PlainRow ? row.length : row.cells.length;
}

/** One of a row's cells. Past the row's end it is "". */
export function cellAt(row: Row, column: number): Cell {
  if (!(column >= 0 && column < lengthOf(row))) return "";
  return row instanceof PlainRow ? row.cellAt(column) : row.cells[column];
}

/** A cell's text without padding. Past the row's end it is "". */
export function textAt(row: Row, column: number): string {
  return String(cellAt(row, column)).trim();
}

/** A cell as a name: in one Unicode form, and without the apostrophe that keeps it from being a formula. */
export function nameAt(row: Row, column: number): string {
  const text = textAt(row, column);
  return /^[\w.]*$/.test(text) ? text : text.normalize("NFKC").replace(/^'(?=['\s]*[=+\-@])/, "");
}

/** The number of cells up to the last that is not empty. */
export function widthOf(row: Row): number {
  let width = lengthOf(row);
  while (width > 0 && textAt(row, width - 1) === "") width--;
  return width;
}

/** A typed value of a workbook or a Parquet file as a cell. */
export function cellOf(value: unknown): Cell {
  if (typeof value === "number" || typeof value === "string") return value;
  if (typeof value === "bigint") return Number(value);
  if (value instanceof Date) return value.toISOString();
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return value === null || value === undefined ? "" : "(nested value)";
}

/** A copy of a piece of text. The piece itself would keep the whole chunk that it was cut from in memory. */
export function detached(text: string): string {
  return text.length < 13 ? text : Array.from(text).join("");
}
