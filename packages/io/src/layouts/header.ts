import { InputError } from "@eigenfolio/core";
import { nameAt, textAt, widthOf, type Row } from "../containers/rows.js";
import { checkLimit } from "../limits.js";
import { namedColumns, type TableRequest } from "../options.js";
import type { TableHead } from "./find-table.js";
import { columnNamed, isDateHeading } from "./headings.js";

/** The rows above a table that name its columns, and each column's heading from the one that counts. */
export type Header = ReturnType<typeof headerOf>;

/** Tells the names from the units and groups around them. */
export function headerOf(head: TableHead, request: TableRequest) {
  const { dateColumn } = head;
  const named = (row: Row) => row.cells.filter((_, column) => column !== dateColumn && textAt(row, column)).length;
  // Under two rows of headings, pandas adds a third that names only the dates.
  const headers = head.headers
    .filter(
      (row, index, all) => named(row) > (index === 2 && isDateHeading(textAt(row, dateColumn)) ? named(all[1]) / 4 : 0),
    )
    .filter((row, index) => index === 0 || !/^(currency|units?)$/i.test(textAt(row, dateColumn)));
  const wanted = namedColumns(request);
  const widest = Math.max(...headers.map(widthOf));
  const distinct = headers.filter((row) => new Set(row.cells.filter((cell) => cell !== "")).size === widest);
  // A row of units or of translations may follow the names, and a row of groups may precede them.
  const { column } = request;
  const last = headers.at(-1);
  const header =
    headers.findLast((row) => wanted.some((name) => columnNamed(row, name) >= 0)) ??
    headers.findLast((row) => isDateHeading(textAt(row, dateColumn))) ??
    distinct.findLast((row) => column !== undefined && columnNamed(row, column) >= 0) ??
    (last && textAt(last, dateColumn) !== "" && !distinct.includes(last) ? distinct.at(0) : undefined) ??
    last;
  if (!header) throw new InputError("No column but the dates has a name. Add a header row.");
  const width = Math.max(widthOf(header), dateColumn + 1);
  checkLimit("assets", width - 1);
  return { headers, headings: Array.from({ length: width }, (_, column) => nameAt(header, column)) };
}
