import { stampOf } from "../cells/date-spellings.js";
import { isNumber } from "../cells/numbers.js";
import { textAt, widthOf, type Batch, type Cell, type Row } from "../containers/rows.js";
import { peek } from "../containers/source.js";
import { assetHeadings, columnNamed, isDateHeading, isField, isUnixTime, keyOf } from "../layouts/headings.js";
import { refusal } from "../messages.js";
import { namedColumns, type TableRequest } from "../options.js";
import { dayInDoubt, daysInNames } from "./days-in-names.js";
import { assetOf } from "./name-assets.js";

/** What a file's path says of all its rows: a heading, and the value under it. */
export type PathColumn = readonly [heading: string, value: string];

/** For each file, its partitions such as `ticker=AAPL/` that play a part in the table, and any day in its name. */
export function pathColumnsOf(files: readonly string[], request: TableRequest): PathColumn[][] {
  const partitions = files.map((file) => {
    const folders = file.split(/[/\\]/).slice(0, -1);
    // Their values are escaped as in an address.
    const pairs = folders.filter((name) => name.includes("=")).map((name) => name.replace(/[+&]/g, encodeURIComponent));
    return new URLSearchParams(pairs.join("&").replaceAll("__HIVE_DEFAULT_PARTITION__", ""));
  });
  const named = namedColumns(request).map(keyOf);
  // Other numbers, such as a bucket's, would pass for values.
  const playsPart = (key: string) => {
    const values = partitions.map((each) => each.get(key) ?? "");
    if (named.includes(keyOf(key)) || /^(year|month|day)$/i.test(key)) return true;
    const isLabel =
      isDateHeading(key) || assetHeadings.includes(keyOf(key)) || isDay(values[0]) || !values.every(isNumber);
    return isLabel && new Set(values).size > 1;
  };
  const keys = [...new Set(partitions.flatMap((each) => [...each.keys()]))].filter(playsPart);
  const days = daysInNames(files.map(assetOf), request);
  return days.map((day, index) => {
    const columns = [...partitions[index]]
      .filter(([key]) => keys.includes(key))
      .map(([key, value]): PathColumn => [isDay(value) && !named.includes(keyOf(key)) ? "date" : key, value]);
    return day && !columns.some(([key]) => isDateHeading(key)) ? [...columns, ["date", day]] : columns;
  });
}

function isDay(text: string): boolean {
  return stampOf(text)?.day !== undefined;
}

/** The rows with those of the path's columns that they lack, put first. A file's own dates outrank its path's. */
export async function* withPathColumns(
  batches: AsyncIterable<Batch>,
  columns: readonly PathColumn[],
  request: TableRequest,
): AsyncGenerator<Batch> {
  const { head, all } = await peek(batches, (some) => some.length > 1);
  const top = head.flatMap(({ rows }) => rows.slice(0, 10)).filter((row) => widthOf(row) > 0);
  const isKnown = (cell: Cell) => isField(String(cell)) || assetHeadings.includes(keyOf(String(cell)));
  const start = Math.max(
    0,
    top.findIndex((row) => row.cells.some(isKnown) && !row.cells.some(isNumber)),
  );
  if (top.length < start + 2) return yield* all;
  const [header, first] = top.slice(start);
  const { dateColumn, where = {} } = request;
  const hasDates = dateColumn === undefined ? isDated(header, first) : columnNamed(header, dateColumn) >= 0;
  const added = columns.filter(
    ([heading]) => columnNamed(header, heading) < 0 && !(hasDates && isDateHeading(heading) && !(heading in where)),
  );
  if (added.some(([heading, value]) => heading === "date" && value === dayInDoubt)) {
    throw refusal(
      "The rows have no dates, and the files' names do not show whether the day or the month comes first. " +
        "If it is the year, rename them with all its four digits.",
      "dateOrder",
    );
  }
  const isNote = (row: Row) =>
    row.number < header.number || widthOf(row) === 0 || row.cells.length < Math.min(2, header.cells.length);
  const extend = (row: Row): Row =>
    isNote(row) ? row : { ...row, cells: [...added.map((column) => column[row === header ? 0 : 1]), ...row.cells] };
  for await (const batch of all) yield added.length === 0 ? batch : { ...batch, rows: batch.rows.map(extend) };
}

function isDated(header: Row, first: Row): boolean {
  return header.cells.some((_, column) => {
    const [heading, text] = [textAt(header, column), textAt(first, column)];
    // An expiry or a listing date is not the row's own.
    const isDate = (isDay(text) || (!isNumber(text) && !!stampOf(text))) && !/exp|xpry|list|matur/i.test(heading);
    return (
      isDate ||
      isUnixTime(heading, text) ||
      (isDateHeading(heading) && (!!stampOf(text) || !/^(month|day|time)$/i.test(heading)))
    );
  });
}
