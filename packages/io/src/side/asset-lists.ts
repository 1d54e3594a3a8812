import { listNames } from "@eigenfolio/core/host";
import { stampOf } from "../cells/date-spellings.js";
import { readDates } from "../cells/dates.js";
import { isMissing, isNumber, NumberReader } from "../cells/numbers.js";
import { nameAt, textAt, widthOf, type Row, type RowFile } from "../containers/rows.js";
import type { ByteStream, Source } from "../containers/source.js";
import { assetHeadings, bestColumn, keyOf } from "../layouts/headings.js";
import { checkLimit } from "../limits.js";
import { quote, refusal } from "../messages.js";
import { spellingOptions, type SpellingOptions } from "../options.js";
import { checkedRead, openSource } from "../read-source.js";

/** A spell in an index, from and to inclusive. An absent date leaves that end open. */
export interface Membership {
  readonly asset: string;
  readonly from?: string;
  readonly to?: string;
}

/** Reads each asset's sector ETF, from the columns ticker and etf. */
export const readSectors = listReader("readSectors", (list): Record<string, string> =>
  labelsIn(list, ["etf", "sectoretf", "fund", "sector", "factor"]),
);

/** Each asset's text, from the only column beside the assets or the first that has one of the `known` headings. */
export function labelsIn(list: List, known: readonly string[]): Record<string, string> {
  const column = valueColumn(list, known);
  const rows = list.rows.filter((row) => !isMissing(textAt(row, column)));
  return byAsset({ ...list, rows }, (row) => nameAt(row, column));
}

/** Reads when each asset was in the universe, from the columns ticker, from and to. An asset may have several rows. */
export const readMembers = listReader("readMembers", (list): Membership[] => {
  const columns = spellColumns(list);
  const cells = list.rows.map((row) => columns.map((column) => ({ text: textAt(row, column), row: row.number })));
  const dated = cells.flat().filter(({ text }) => !isMissing(text) && !/^(present|current|9999-12-31)$/i.test(text));
  const dates = new Map(readDates(dated, list.spelling.dateOrder).map((date, index) => [dated[index], date]));
  return list.rows.map((row, index) => {
    const [first, last] = cells[index];
    const from = /^(19|20)\d\d$/.test(first.text) ? `${first.text}-01` : dates.get(first);
    const to = dates.get(last);
    if (from && to && to < from.slice(0, to.length))
      throw refusal(`Row ${row.number} ends on ${to}, before it starts on ${from}.`);
    return { asset: nameAt(row, list.assetColumn), ...(from && { from }), ...(to && { to }) };
  });
});

/** Reads each asset's one-way trading cost in basis points, from the columns ticker and bps. */
export const readCosts = listReader("readCosts", (list): Record<string, number> => {
  const costs = amounts(list, valueColumn(list, ["bps", "costbps", "cost"]), "a number of basis points");
  const negative = Object.keys(costs).find((asset) => costs[asset] < 0);
  if (negative !== undefined) throw refusal(`The cost of ${quote(negative)} is negative.`);
  const highest = Object.values(costs).reduce((most, cost) => Math.max(most, cost), 0);
  if (highest > 0 && highest < 0.02) {
    throw refusal(`No cost is over ${highest}, so these are not basis points. Write 0.05% as 5.`);
  }
  return costs;
});

/** A small table with an asset in each row. Without a header, `headings` is empty and the asset comes first. */
export interface List {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  readonly assetColumn: number;
  readonly others: readonly number[];
  readonly delimiter?: string;
  readonly spelling: SpellingOptions;
}

/** Makes the reader of one kind of list. */
export function listReader<Result>(owner: string, interpret: (list: List) => Result) {
  return (source: Source, options?: SpellingOptions): Promise<Result> =>
    checkedRead(owner, source, spellingOptions, options, async (spelling) =>
      interpret(await listIn(await openSource(source, spelling.encoding), spelling)),
    );
}

/** The list in a file that has been opened. */
export async function listIn(file: RowFile | ByteStream[], spelling: SpellingOptions): Promise<List> {
  if (Array.isArray(file)) throw refusal("Give one file, not several.");
  const all: Row[] = [];
  let delimiter: string | undefined;
  for await (const batch of file.batches) {
    delimiter = batch.delimiter;
    for (const row of batch.rows) if (widthOf(row) > 0 && !/^(#|```|sep=)/.test(textAt(row, 0))) all.push(row);
    checkLimit("assets", all.length);
    checkLimit("idleRows", batch.rows.at(-1)?.number ?? 0);
    if (batch.sheet !== undefined && all.length > 0) break;
  }
  if (all.length === 0) throw refusal("The file is empty.");
  return { ...listOf(all), delimiter, spelling };
}

function listOf(all: readonly Row[]): Pick<List, "headings" | "rows" | "assetColumn" | "others"> {
  const isHeader = (row: Row) =>
    row.cells.some((cell) => assetHeadings.includes(keyOf(String(cell)))) &&
    !row.cells.some((cell) => isNumber(cell) || stampOf(String(cell)));
  const widest = all.reduce((most, row) => Math.max(most, widthOf(row)), 0);
  // A ticker such as CODE or ID further down is no header: only titles, which are narrower, may stand above one.
  const isPlain = (row: Row) => widthOf(row) === widest && /ticker|symbol|asset|permno/i.test(row.cells.join());
  const start = all.slice(0, 20).findIndex((row, index) => isHeader(row) && (index === 0 || isPlain(row)));
  const header = start < 0 ? undefined : all[start];
  const headings = header ? Array.from({ length: widthOf(header) }, (_, column) => nameAt(header, column)) : [];
  const assetColumn = Math.max(0, bestColumn(headings, assetHeadings));
  const hasTotal = all[all.length - 1].cells.some((cell) => /^\s*(grand )?totals?:?\s*$/i.test(String(cell)));
  const rows = all.slice(start + 1, hasTotal ? -1 : undefined);
  for (const row of rows) {
    if (nameAt(row, assetColumn) === "") throw refusal(`Row ${row.number} names no asset.`);
    if (header && widthOf(row) > headings.length) {
      throw refusal(`Row ${row.number} has more cells than the header. Put quotes around numbers that hold a comma.`);
    }
  }
  const columns = [...Array(header ? headings.length : widest).keys()];
  const others = columns.filter((column) => column !== assetColumn && headings[column] !== "");
  return { headings, rows, assetColumn, others };
}

/** The columns of a spell's first and last dates, or −1. No column of dates may go unread. */
function spellColumns({ headings, others, rows }: List): number[] {
  if (headings.length === 0) return [1, 2];
  const keys = headings.map((heading) => keyOf(heading).replace(/^date|date$/, ""));
  const columns = [
    /^(from|start|added|begin|entry|mbrstartdt)$/,
    /^(to|end|ending|removed|thru|until|exit|mbrenddt)$/,
  ].map((pattern) => keys.findIndex((key) => pattern.test(key)));
  const hasDates = (column: number) =>
    rows.some((row) => textAt(row, column).length > 5 && stampOf(textAt(row, column)));
  if (columns.includes(-1) && others.some((column) => !columns.includes(column) && hasDates(column))) {
    throw refusal(`Its columns are ${listNames(headings)}. Name those of the dates "from" and "to".`);
  }
  return columns;
}

/** The first column with one of the `known` headings, or else the only one beside the assets. */
export function valueColumn({ headings, others }: List, known: readonly string[]): number {
  const best = bestColumn(headings, known);
  if (best >= 0) return best;
  if (others.length === 1) return others[0];
  throw refusal(`It needs two columns, or a header row with "ticker" and "${known[0]}".`, "column");
}

/** Each asset's number in a column. `unit` says in a refusal what it must be. */
export function amounts(list: List, column: number, unit: string): Record<string, number> {
  const names = Array.from({ length: column + 1 }, (_, each) => list.headings.at(each) ?? String(each + 1));
  const cells = list.rows.flatMap((row) => row.cells);
  const numbers = new NumberReader(names, cells, list.spelling.decimal, list.delimiter === ";", false);
  return byAsset(list, (row) => {
    const value = numbers.read(row, column);
    if (!Number.isNaN(value) && numbers.percentSigns === 0) return value;
    throw refusal(`${numbers.describe(row, column)}, but it must be ${unit}.`);
  });
}

/** The record has no prototype, so `constructor` and `__proto__` are names like any other. */
function byAsset<Value>({ assetColumn, rows }: List, valueOf: (row: Row) => Value): Record<string, Value> {
  const firstRows = new Map<string, number>();
  const record: Record<string, Value> = {};
  Object.setPrototypeOf(record, null);
  for (const row of rows) {
    const asset = nameAt(row, assetColumn);
    const first = firstRows.get(asset);
    if (first) throw refusal(`${quote(asset)} is in both row ${first} and row ${row.number}. Remove one.`);
    firstRows.set(asset, row.number);
    record[asset] = valueOf(row);
  }
  return record;
}
