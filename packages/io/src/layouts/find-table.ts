import { InputError, listNames, type Warning } from "@eigenfolio/core/host";
import { isCount, stampOf } from "../cells/date-spellings.js";
import { refuse } from "../cells/dates.js";
import { isMissing, isNumber } from "../cells/numbers.js";
import { nameAt, textAt, widthOf, type Batch, type Row } from "../containers/rows.js";
import { checkLimit } from "../limits.js";
import { quote, refusal } from "../messages.js";
import type { TableRequest } from "../options.js";
import { unpivotedHeadings } from "./dates-across.js";
import { assetHeadings, columnNamed, findColumn, isDateHeading, isUnixTime, keyOf } from "./headings.js";

/** What stands above a table's first dated row. */
export interface TableHead {
  /** Up to three rows, of which one or two hold the columns' names. */
  readonly headers: readonly Row[];
  readonly dateColumn: number;
  readonly title: string;
  /** Whether the prose is that of Kenneth French's data library. */
  readonly isFrench: boolean;
  readonly delimiter?: string;
  readonly is1904?: boolean;
  readonly isUnpivoted?: boolean;
}

/** Dated rows of a table. */
export interface TableBatch {
  readonly head: TableHead;
  readonly rows: Row[];
}

const frenchProse = /This file was created (by|using)\b.*\bdatabase|Missing data are indicated by -99\.99/i;
const summary = /^((grand |sub)?totals?|sum|mean|average|avg|median|std|stdev|min|max|count)\b/i;
const mostUndatedRows = 2000;

/** The dated rows of one of a file's tables: the first, or the one that `table` gives the number or title of. */
export async function* findTable(
  batches: AsyncIterable<Batch>,
  { table: wanted, dateColumn: named }: TableRequest,
  warn: (warning: Warning) => void,
): AsyncGenerator<TableBatch> {
  const titles: string[] = [];
  let head: TableHead | undefined;
  let chosen: TableHead | undefined;
  let undated: Row[] = [];
  let sheet: string | undefined;
  let isFrench = false;
  let idleRows = 0;
  const endTable = () => {
    if (head && head === chosen) passOver(undated, head, warn);
  };

  for await (const batch of batches) {
    if (batch.sheet !== sheet) {
      endTable();
      [head, undated, sheet] = [undefined, [], batch.sheet];
    }
    const { delimiter, is1904, isUnpivoted } = batch;
    const dateHeading = isUnpivoted ? unpivotedHeadings.dateColumn : named;
    const rows: Row[] = [];
    for (const row of batch.rows) {
      if (head && undated.length === 0 && isDated(row, head.dateColumn)) {
        idleRows = 0;
        if (head === chosen) rows.push(row);
        continue;
      }
      checkLimit("idleRows", ++idleRows);
      if (widthOf(row) === 0) continue;
      const dateColumn =
        head && isDated(row, head.dateColumn) ? head.dateColumn : dateColumnOf(row, undated, dateHeading);
      if (dateColumn < 0) {
        isFrench ||= frenchProse.test(textAt(row, 0).slice(0, 200));
        if (undated.push(row) < mostUndatedRows || batch.sheet !== undefined) continue;
        endTable();
        throw noTable(undated, named);
      }
      if (head && !startsTable(undated, head)) endTable();
      else {
        const next = headOf(undated, row, { dateColumn, isFrench, delimiter, is1904, isUnpivoted }, sheet);
        if (chosen) {
          undated = undated.filter((each) => !next.headers.includes(each));
          endTable();
          if (wanted === undefined && !isFrench) warn(otherTables(row, sheet));
          if (rows.length > 0) yield { head: chosen, rows };
          return;
        }
        head = next;
        titles.push(next.title);
        if (isWanted(wanted ?? "1", titles.length, next.title, sheet)) chosen = next;
      }
      undated = [];
      if (head === chosen) rows.push(row);
    }
    if (chosen && rows.length > 0) yield { head: chosen, rows };
  }
  endTable();
  if (chosen) return;
  if (titles.length === 0) throw noTable(undated, named);
  const list = titles.map((title, index) => `${index + 1} ${quote(title || "untitled")}`);
  throw refusal(`There is no table ${quote(wanted ?? "")}. The tables are ${listNames(list, 20)}.`, "table");
}

function isWanted(wanted: string, number: number, title: string, sheet: string | undefined): boolean {
  if (wanted === sheet) return true;
  if (/^\d{1,3}$/.test(wanted)) return Number(wanted) === number;
  const words = (text: string) =>
    text
      .toLowerCase()
      .split(/[^\p{L}\p{N}]+/u)
      .filter(Boolean);
  return words(wanted).every((word) => words(title).includes(word));
}

/** A quick test, once the date column is known. The dates are read in full later. */
function isDated(row: Row, dateColumn: number): boolean {
  const text = textAt(row, dateColumn);
  return /^\d{4}-\d\d-\d\d$/.test(text) || isCount(text) || stampOf(text) !== undefined;
}

/** Where a table's first row has its date, or −1 if the row is a heading or a note such as "Exported,2024-01-31". */
function dateColumnOf(row: Row, above: readonly Row[], heading: string | undefined): number {
  const headers = above.slice(-3);
  if (heading !== undefined) {
    return headers.map((header) => columnNamed(header, heading)).find((column) => isDated(row, column)) ?? -1;
  }
  const named = row.cells.findIndex(
    (_, column) => headers.some((header) => isDateHeading(textAt(header, column))) && isDated(row, column),
  );
  const hasHeader = headers.some((header) => widthOf(header) > 1);
  const spelled = row.cells.findIndex((cell, column) => !isNumber(cell) && stampOf(textAt(row, column)));
  // Of Year, Month and Date columns, the whole date is the one to take.
  if (named >= 0 && hasHeader)
    return spelled >= 0 && isNumber(row.cells[named]) && textAt(row, named).length < 6 ? spelled : named;
  const isIndex = hasHeader && textAt(headers[headers.length - 1], 0) === "" && /^[01]$/.test(textAt(row, 0));
  const unix = row.cells.findIndex((_, column) =>
    headers.some((header) => isUnixTime(textAt(header, column), textAt(row, column))),
  );
  const column = [spelled, stampOf(textAt(row, 0)) ? 0 : -1, unix, isIndex ? 0 : -1].find((each) => each >= 0) ?? -1;
  const others = row.cells.filter((_, each) => each !== column);
  return others.some(isNumber) || (hasHeader && others.length > 0 && others.every(isMissing)) ? column : -1;
}

/** Whether the rows that interrupt a table end in new headings. The same headings with no title only repeat. */
function startsTable(undated: readonly Row[], head: TableHead): boolean {
  const isRepeat = (row: Row) => head.headers.some(({ cells }) => cells.join() === row.cells.join());
  if (undated.every(isRepeat)) return false;
  const last = undated[undated.length - 1];
  const label = textAt(last, head.dateColumn);
  if (isRepeat(last) || isDateHeading(label)) return true;
  const isApart = head.isFrench || undated.length > 1;
  return isApart && label === "" && widthOf(last) > 1 && !last.cells.some(isNumber);
}

function headOf(
  above: readonly Row[],
  first: Row,
  found: Omit<TableHead, "headers" | "title">,
  sheet?: string,
): TableHead {
  const headers = above.slice(-3);
  const last = headers.at(-1);
  if (!last || headers.every((row) => widthOf(row) < 2)) {
    throw new InputError(`Row ${first.number} holds data, but no row above it names the columns. Add a header row.`);
  }
  const label = textAt(last, found.dateColumn);
  if (isDataRow(last, label, headers.slice(0, -1))) {
    if (isNumber(label)) refuseUnknownHeading(above);
    refuse({ text: label, row: last.number });
  }
  // The title is the run of lines that touches the header.
  const lines = above.slice(0, -1).filter((row, index) => last.number - row.number === above.length - 1 - index);
  const title = [sheet, ...lines.filter((row) => widthOf(row) === 1).map((row) => textAt(row, 0))].join(" ").trim();
  return { ...found, headers, title };
}

/** Whether the row above the first dated one is data with a faulty date. Assets' names may be numbers too, but whole. */
function isDataRow(row: Row, label: string, above: readonly Row[]): boolean {
  if (!row.cells.some(isNumber) || isDateHeading(label) || assetHeadings.includes(keyOf(label))) return false;
  const hasFractions = row.cells.some((cell) => isNumber(cell) && /[.,]\d/.test(String(cell)));
  return /^\d/.test(label) || above.some((header) => widthOf(header) >= widthOf(row) && (hasFractions || label !== ""));
}

/** Rows without a date may be notes or totals. Any other that has values is data, which must not be lost. */
function passOver(undated: readonly Row[], head: TableHead, warn: (warning: Warning) => void): void {
  for (const row of undated) {
    if (head.headers.some(({ cells }) => cells.join() === row.cells.join())) continue;
    const text = textAt(row, head.dateColumn);
    const label = row.cells.map((cell) => String(cell).trim()).find((cell) => summary.test(cell));
    const hasValues = row.cells.some(isNumber);
    if (label && hasValues) {
      warn({ code: "summary-row", message: `Row ${row.number}, ${quote(label)}, has no date and was left out.` });
    } else if (/^\d\S*$/.test(text) || (hasValues && !(head.isFrench && text.length > 12))) {
      refuse({ text, row: row.number });
    }
  }
}

function otherTables(row: Row, sheet: string | undefined): Warning {
  const where = `${sheet === undefined ? "" : `sheet ${quote(sheet)}, `}row ${row.number}`;
  return { code: "other-tables", message: `Only the first table was read. Another starts at ${where}.` };
}

function noTable(undated: readonly Row[], named: string | undefined): InputError {
  if (undated.length === 0) return new InputError("The file is empty.");
  if (undated.length === 1 && undated[0].cells.some((cell) => isDateHeading(String(cell)))) {
    return new InputError("The file has a header, but no rows under it.");
  }
  if (/^<(!doctype|html|\?xml)|^[[{]/i.test(textAt(undated[0], 0))) {
    return new InputError("This is a web page, XML or JSON, not a table. Download or save it as CSV.");
  }
  const { row, headings } = firstData(undated);
  if (named !== undefined) refuse({ text: textAt(row, findColumn(headings, named, "dateColumn")), row: row.number });
  refuseUnknownHeading(undated);
  if (headings.length > 3 && headings.slice(-3).every((heading) => /^[2-5]\d{4}$/.test(heading))) {
    return new InputError(
      `No column holds dates. If headings such as ${headings[headings.length - 1]} count days, format them as dates.`,
    );
  }
  return new InputError(
    `No row has a date with values beside it: row ${row.number} starts with ${quote(textAt(row, 0))}. ` +
      'The table needs a header row, a column of dates such as 2020-01-31 or of row numbers under the heading "period", and commas, semicolons or tabs between cells.',
  );
}

/** Among rows that have no date, the first with numbers, and the headings above it. */
function firstData(undated: readonly Row[]): { row: Row; headings: string[] } {
  const row = undated.find((each, index) => index > 0 && each.cells.some(isNumber)) ?? undated[undated.length - 1];
  const header = undated.find((each) => widthOf(each) >= widthOf(row)) ?? row;
  return { row, headings: header.cells.map((_, column) => nameAt(header, column)) };
}

/** Dates that are all digits are taken only from the first column or under a known heading, as codes look like them. */
function refuseUnknownHeading(undated: readonly Row[]): void {
  const { row, headings } = firstData(undated);
  const texts = headings.map((_, column) => textAt(row, column));
  const tests = [
    (text: string) => stampOf(text)?.day,
    (text: string) => stampOf(text) ?? (isCount(text) && text.length > 8),
  ];
  const likely = tests.map((test) => headings[texts.findIndex(test)]).find(Boolean);
  if (!likely || texts.includes(likely) || (headings.length === 1 && isDateHeading(likely))) return;
  const message = `No heading is known to be that of the dates. Name their column, which may be ${quote(likely)}.`;
  throw refusal(message, "dateColumn");
}
