import { createWarningLog, InputError, type Panel, type Warning } from "@eigenfolio/core";
import { readDates } from "../cells/dates.js";
import { NumberReader } from "../cells/numbers.js";
import { textAt, widthOf, type Cell, type Row, type RowFile } from "../containers/rows.js";
import { peek } from "../containers/source.js";
import { count, quote } from "../messages.js";
import type { TableRequest } from "../options.js";
import type { Payouts } from "./adjustments.js";
import { findTable, type TableBatch, type TableHead } from "./find-table.js";
import { logsIn } from "./headings.js";
import { layoutOf, type LongLayout, type WideLayout } from "./layout.js";
import { longCollector } from "./long.js";
import { refuseQuotes } from "./refuse-quotes.js";
import { wideCollector } from "./wide.js";

/** A file's numbers as they stand, and what the file says about them. */
export interface Table {
  readonly panel: Panel;
  readonly payouts?: Payouts;
  /** What gave the assets their names. */
  readonly namedBy: "rows" | "headings" | "file";
  /** What the headings say that the values are logarithms of. */
  readonly logs?: "returns" | "prices";
  /** The layout in words. */
  readonly layout: string;
  readonly title: string;
  readonly field?: string;
  readonly isFrench: boolean;
  /** Whether the numbers had percent signs, which were taken off. */
  readonly hasPercentSigns: boolean;
  /** The first value that cannot be a price, with its row and column. */
  readonly firstNonPositive?: string;
  readonly warnings: readonly Warning[];
}

const sampleRows = 200;
const sampleCells = 20_000;

/** Reads one table of a file. `name` is for an asset that the file does not name. */
export async function readTable(file: RowFile, name: string, request: TableRequest): Promise<Table> {
  const { warn, warnings } = createWarningLog();
  const { head: first, all } = await peek(findTable(file.batches, request.table, warn), isSample);
  let reader: ReturnType<typeof readerOf> | undefined;
  for await (const { rows } of all) {
    reader ??= readerOf(first, name, request, warn);
    for (const row of rows) checkWidth(row, reader.layout.headings.length, warn);
    reader.collector.add(rows);
  }
  if (!reader) throw new InputError("The table has no rows.");
  const { collector, numbers, layout } = reader;
  const { title, isFrench, is1904 } = first[0].head;
  const { panel, payouts } = collector.finish((cells) => readDates(cells, request.dateOrder, is1904));
  if (layout.field === undefined) refuseQuotes(panel, request);
  checkPercentSigns(panel, numbers);
  if (numbers.missingCodes > 0 && !isFrench) {
    warn({
      code: "missing-codes",
      message: `Read -99.99 and -999 as missing, in ${count(numbers.missingCodes, "cell")}.`,
    });
  }
  return {
    panel,
    payouts,
    layout: isFrench ? "Kenneth French's format" : describe(layout),
    namedBy:
      "assetColumns" in layout && layout.assetColumns.length > 0 ? "rows" : "assets" in layout ? "headings" : "file",
    logs: logsOf(layout.field === undefined ? panel.assets : [layout.field]),
    title,
    field: layout.field,
    isFrench,
    hasPercentSigns: numbers.percentSigns > 0,
    firstNonPositive: numbers.firstNonPositive,
    warnings,
  };
}

function describe(layout: WideLayout | LongLayout): string {
  if (!("assetColumns" in layout)) return layout.assets ? "a wide table" : "one asset's table";
  const named = (columns: readonly number[]) =>
    columns.flatMap((column) => layout.headings[column] ?? []).join(" and ");
  const [by, adjusters] = [named(layout.assetColumns), named([layout.splitColumn, layout.payoutColumn])];
  return (by ? `a long table by ${by}` : "one asset's table") + (adjusters && `, adjusted by ${adjusters}`);
}

function logsOf(headings: readonly string[]): Table["logs"] {
  const logs = logsIn(headings[0]);
  const odd = headings.find((heading) => logsIn(heading) !== logs);
  if (odd === undefined) return logs;
  throw new InputError(`Of the columns ${quote(headings[0])} and ${quote(odd)}, only one holds logarithms. Name one.`, {
    options: ["column"],
  });
}

function isSample(batches: readonly TableBatch[]): boolean {
  const rows = batches.reduce((sum, batch) => sum + batch.rows.length, 0);
  return rows >= sampleRows || (rows >= 10 && rows * batches[0].rows[0].cells.length >= sampleCells);
}

function readerOf(first: readonly TableBatch[], name: string, request: TableRequest, warn: (warning: Warning) => void) {
  const { head } = first[0];
  const sample = first.flatMap(({ rows }) => rows.slice(0, sampleRows)).slice(0, sampleRows);
  const layout = layoutOf(head, sample, request);
  const numbers = new NumberReader(layout.headings, valueCells(first), request.decimal, pointMayGroup(head, sample));
  const collector =
    "assetColumns" in layout
      ? longCollector(layout, name, numbers)
      : wideCollector(layout, layout.assets ?? [name], numbers, warn);
  return { layout, numbers, collector };
}

/** Whether 1.005 may be a whole number: by the file's semicolons or dates, or by a number such as 995 between tabs. */
function pointMayGroup({ delimiter, dateColumn }: TableHead, sample: readonly Row[]): boolean {
  if (delimiter === ";" || /^\d\d?\.\d\d?\./.test(textAt(sample[0], dateColumn))) return true;
  return delimiter !== "," && sample.some(({ cells }) => cells.some((cell) => /^[1-9]\d\d$/.test(String(cell))));
}

function* valueCells(batches: readonly TableBatch[]): Generator<Cell> {
  for (const { head, rows } of batches) for (const { cells } of rows) yield* cells.toSpliced(head.dateColumn, 1);
}

function checkWidth(row: Row, width: number, warn: (warning: Warning) => void): void {
  if (row.cells.length > width && widthOf(row) > width) {
    throw new InputError(
      `Row ${row.number} has ${widthOf(row)} cells, but the header has ${width}. Name every column, and put quotes around numbers that hold a comma.`,
    );
  }
  if (row.cells.length < width) {
    warn({
      code: "short-row",
      message: `Row ${row.number} has only ${row.cells.length} of ${width} cells, and the rest were read as missing. The file may be cut short.`,
    });
  }
}

function checkPercentSigns({ values }: Panel, { percentSigns, firstPercent }: NumberReader): void {
  if (firstPercent === undefined || values.filter((value) => Math.abs(value) > 0).length === percentSigns) return;
  throw new InputError(`${firstPercent}, but other values have no percent sign. Write them all the same way.`);
}
