import { stampOf } from "../cells/date-spellings.js";
import { isNumber } from "../cells/numbers.js";
import { textAt, type Row } from "../containers/rows.js";
import { isDateHeading, keyOf } from "./headings.js";

/** Where a table's rows have their dates. */
export type DateColumns = ReturnType<typeof dateColumnsOf>;

/** The columns that complete the date in `dateColumn`. */
export function dateColumnsOf(headings: readonly string[], dateColumn: number, first: Row) {
  const keys = headings.map(keyOf);
  const [year, month, day] = ["year", "month", "day"].map((part) =>
    keys.findIndex((key, column) => key === part && /^\d{1,4}$/.test(textAt(first, column))),
  );
  const isSplit = year >= 0 && month >= 0 && [year, month, day].includes(dateColumn);
  return {
    dateColumn,
    /** The year, the month and perhaps the day, where each has a column. Otherwise empty. */
    partColumns: isSplit ? [year, month, day].filter((column) => column >= 0) : [],
    /** A column of clock times beside the dates, or −1. */
    timeColumn: keys.findIndex(
      (key, column) => column !== dateColumn && key === "time" && textAt(first, column).includes(":"),
    ),
  };
}

/** Those of `columns` that date the values to their right, as where each asset was pasted in with its own dates. */
export function ownDateColumns(
  headings: readonly string[],
  dateColumn: number,
  columns: readonly number[],
  first: Row,
): number[] {
  const hasDate = (column: number) => {
    const text = textAt(first, column);
    const isLike =
      isDateHeading(headings[column].replace(/\.\d+$/, "")) && text.length === textAt(first, dateColumn).length;
    return (isLike || !isNumber(text)) && stampOf(text) !== undefined;
  };
  return columns.filter((column) => column > dateColumn + 1 && column < headings.length - 1 && hasDate(column));
}
