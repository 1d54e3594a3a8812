import { InputError } from "@eigenfolio/core";
import { isMissing, isNumber } from "../cells/numbers.js";
import { cellAt, textAt, type Row } from "../containers/rows.js";
import { quote, refusal } from "../messages.js";
import type { TableRequest } from "../options.js";
import { adjustmentsOf, type Adjustments } from "./adjustments.js";
import { dateColumnsOf, ownDateColumns, type DateColumns } from "./date-columns.js";
import { unpivotedHeadings } from "./dates-across.js";
import type { TableHead } from "./find-table.js";
import type { Header } from "./header.js";
import {
  areFields,
  assetHeadings,
  chooseField,
  findColumn,
  isField,
  isForeignClose,
  isUnixTime,
  keyOf,
  mostFields,
} from "./headings.js";
import { pairsOf } from "./pairs.js";

interface Columns extends DateColumns {
  /** Every column's heading, by its place. */
  readonly headings: readonly string[];
  /** The field that was taken, where the file has fields. */
  readonly field?: string;
}

/** A row for each date. */
export interface WideLayout extends Columns {
  readonly columns: readonly number[];
  /** One name for each of `columns`. Absent if the whole file is about one asset, which it does not name. */
  readonly assets?: readonly string[];
  /** Columns that start with words or have no name, and must hold no numbers. */
  readonly unread: readonly number[];
  /** Further columns of dates, which must agree with the first. */
  readonly ownDates?: readonly number[];
}

/** A row for each date and asset. */
export interface LongLayout extends Columns, Adjustments {
  /** The columns that together name the asset. Empty if the whole file is about one. */
  readonly assetColumns: readonly number[];
  readonly valueColumn: number;
  /** For named data, the columns of all its fields. With none, each row is an event. */
  readonly fields?: { readonly columns: readonly number[]; readonly areLabels: boolean };
}

/** Works out which columns hold what, from a table's headings and its first rows. */
export function layoutOf(
  { head, headers, headings }: Header & { head: TableHead },
  sample: readonly Row[],
  given: TableRequest,
): WideLayout | LongLayout {
  const { dateColumn, isUnpivoted } = head;
  const request = isUnpivoted ? { column: unpivotedHeadings.column, ...given } : given;
  const base = { headings, ...dateColumnsOf(headings, dateColumn, sample[0]) };
  const dating = [dateColumn, base.timeColumn, ...base.partColumns];
  const others = [...headings.keys()].filter(
    (column) => !dating.includes(column) && !isBookkeeping(headings[column], column, sample),
  );
  const worded = new Set(others.filter((column) => holdsWords(sample, column)));
  const filters = Object.keys(request.where ?? {}).map((name) => findColumn(headings, name, "where"));
  const numeric = others.filter(
    (column) => headings[column] !== "" && !worded.has(column) && !filters.includes(column),
  );

  const firstLabel = others[0] < dateColumn ? others[0] : 0;
  const guess =
    knownAssetColumn(base, others, worded, sample) ??
    (isUnpivoted ? firstLabel : wordedAssetColumn(dateColumn, others, worded, sample));
  const chosen = [request.assetColumn ?? []].flat().map((name) => findColumn(headings, name, "assetColumn"));
  const assetColumns = chosen.length > 0 || guess === undefined ? chosen : [guess];
  if (assetColumns.length > 0 && request.asData) {
    const isFree = (column: number) =>
      headings[column] !== "" &&
      ![...assetColumns, ...filters].includes(column) &&
      !assetHeadings.includes(keyOf(headings[column]));
    const { input } = request.asData;
    const unnamed = input === "events" ? [] : others.filter(isFree);
    const free = request.column === undefined ? unnamed : [findColumn(headings, request.column)];
    const areLabels = free.length > 0 && (input === "labels" || free.every((column) => worded.has(column)));
    const names = free.filter((column) => areLabels || !worded.has(column)).map((column) => headings[column]);
    const columns = (areLabels ? [chooseField(names, request)] : names).map((name) => onlyColumn(free, headings, name));
    const fields = { columns, areLabels };
    return { ...base, field: "", fields, assetColumns, valueColumn: columns.at(0) ?? -1, ...adjustmentsOf([], "") };
  }
  if (assetColumns.length > 0) {
    const candidates = others.filter(
      (column) =>
        !assetColumns.includes(column) &&
        (isField(headings[column]) ||
          request.column !== undefined ||
          (numeric.includes(column) && !assetHeadings.includes(keyOf(headings[column])))),
    );
    if (candidates.length === 0) throw noNumbers(sample[0], others.at(-1) ?? 0, headings);
    const fields = candidates.map((column) => headings[column]);
    const field = chooseField(fields, request);
    const valueColumn = onlyColumn(candidates, headings, field);
    return { ...base, field, assetColumns, valueColumn, ...adjustmentsOf(headings, field) };
  }

  const ownDates = ownDateColumns(headings, dateColumn, others, sample[0]);
  const isUndated = (column: number) => !ownDates.includes(column);
  const valued = numeric.filter(isUndated);
  const pairs = pairsOf(headers, others.filter(isUndated), valued, headings);
  if (pairs) {
    const fields = pairs.map((pair) => pair.field);
    const field = chooseField(fields, request);
    const taken = pairs.filter((pair) => pair.field === field);
    const named = headings.map((heading, column) => taken.find((pair) => pair.column === column)?.asset ?? heading);
    const assets = taken.map(({ asset }) => asset);
    return {
      ...base,
      headings: named,
      field,
      columns: taken.map(({ column }) => column),
      assets,
      unread: [],
      ownDates,
    };
  }

  if (valued.length === 0) throw noNumbers(sample[0], others.at(0) ?? 0, headings);
  const names = valued.map((column) => headings[column]);
  const isAdjusted = (name: string) => Object.values(adjustmentsOf(headings, name)).some((column) => column >= 0);
  if (areFields(names) || (names.length <= mostFields && names.filter(isField).some(isAdjusted))) {
    const field = chooseField(names, request);
    const valueColumn = onlyColumn(valued, headings, field);
    if (request.asData || !isAdjusted(field)) return { ...base, field, columns: [valueColumn], unread: [] };
    return { ...base, field, assetColumns: [], valueColumn, ...adjustmentsOf(headings, field) };
  }
  if (request.column !== undefined) {
    const asset = names[findColumn(names, request.column)];
    const column = onlyColumn(valued, headings, asset);
    return {
      ...base,
      columns: [column],
      assets: [asset],
      unread: [],
      ownDates: ownDates.filter((each) => each < column).slice(-1),
    };
  }
  const close = names.length > 1 && names.length <= mostFields && names.find(isForeignClose);
  if (close) {
    throw refusal(`The columns look like one asset's quotes. Name the one to read, such as ${quote(close)}.`, "column");
  }
  const unread = others
    .filter(isUndated)
    .filter((column) => !filters.includes(column) && (headings[column] === "" || worded.has(column)));
  return { ...base, columns: valued, assets: names, unread, ownDates };
}

/** A column of row numbers, as pandas and R write one, or of the dates' years, months or Unix times. */
function isBookkeeping(heading: string, column: number, sample: readonly Row[]): boolean {
  const isLabel = /^([Yy]ear|[Mm]onth|[Dd]ay|[Ww]eekday|[Qq]uarter)$/.test(heading);
  const isIndex = /^(|Unnamed: 0|index|__index_level_0__|#)$/.test(heading) && (column === 0 || heading !== "");
  if (isUnixTime(heading, textAt(sample[0], column))) return true;
  return (isLabel || isIndex) && sample.every((row) => /^\d+$/.test(textAt(row, column)));
}

function holdsWords(sample: readonly Row[], column: number): boolean {
  return !sample.some((row) => isNumber(cellAt(row, column))) && sample.some((row) => !isMissing(cellAt(row, column)));
}

/** Whether many of a column's cells are the same as others. */
export function repeatsIn(sample: readonly Row[], column: number): boolean {
  return new Set(sample.map((row) => textAt(row, column))).size < 0.75 * sample.length;
}

function knownAssetColumn(
  { headings, dateColumn }: Columns,
  others: readonly number[],
  worded: ReadonlySet<number>,
  sample: readonly Row[],
) {
  const repeats = (column: number) => repeatsIn(sample, column);
  const keys = others.map((column) => keyOf(headings[column]));
  for (const heading of assetHeadings) {
    if (!keys.includes(heading)) continue;
    const column = others[keys.indexOf(heading)];
    // CODE, ID and TIC are tickers too, so a column of numbers names assets only if they are whole and recur.
    const isName = (text: string) => /^\w*$/.test(text) || !(isNumber(text) || isMissing(text));
    const isIdentifier = sample.every((row) => isName(textAt(row, column))) && textAt(sample[0], column) !== "";
    const isPlain = ["permno", "ticker", "symbol"].includes(heading);
    if (worded.has(column) || isPlain || (isIdentifier && (repeats(column) || repeats(dateColumn)))) return column;
  }
  return undefined;
}

/** A column of words under any heading, if the dates recur or it is all that stands before the values. */
function wordedAssetColumn(
  dateColumn: number,
  others: readonly number[],
  worded: ReadonlySet<number>,
  sample: readonly Row[],
) {
  const repeats = (column: number) => repeatsIn(sample, column);
  const [first] = worded;
  return worded.size > 0 && (repeats(dateColumn) || (others.length === 2 && first === others[0] && repeats(first)))
    ? first
    : undefined;
}

function onlyColumn(columns: readonly number[], headings: readonly string[], heading: string): number {
  const found = columns.filter((column) => headings[column] === heading);
  if (found.length > 1) throw twice(heading, found[0], found[1]);
  return found[0];
}

/** The error for a heading that stands over two columns. */
export function twice(heading: string, first: number, second: number): InputError {
  return new InputError(
    `Columns ${first + 1} and ${second + 1} are both named ${quote(heading)}. Rename or remove one.`,
  );
}

function noNumbers(row: Row, column: number, headings: readonly string[]): InputError {
  return new InputError(
    `No column holds numbers: row ${row.number}, column ${quote(headings[column])} is ${quote(textAt(row, column))}.`,
  );
}
