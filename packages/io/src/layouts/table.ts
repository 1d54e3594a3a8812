import { createWarningLog, InputError, type Panel, type Warning } from "@eigenfolio/core/host";
import { orderShown, readDates } from "../cells/dates.js";
import { NumberReader } from "../cells/numbers.js";
import { textAt, type Batch, type Cell, type Row } from "../containers/rows.js";
import { peek } from "../containers/source.js";
import { count, quote, refusal } from "../messages.js";
import type { SpellingOptions, TableRequest } from "../options.js";
import type { Payouts } from "./adjustments.js";
import { Clash, type Collector } from "./collector.js";
import { explainClash } from "./explain-clash.js";
import type { TableBatch, TableHead } from "./find-table.js";
import type { Header } from "./header.js";
import { logsIn } from "./headings.js";
import { layoutOf, type LongLayout, type WideLayout } from "./layout.js";
import { longCollector } from "./long.js";
import { refuseQuotes } from "./refuse-quotes.js";
import { tableRows } from "./table-rows.js";
import { wideCollector } from "./wide.js";

/** A file's numbers as they stand, and what the file says about them. */
export interface Table {
  readonly panel: Panel;
  readonly payouts?: Payouts;
  /** For named data in a long table, the values of each field, laid out like the panel's. */
  readonly fields?: Readonly<Record<string, Float64Array>>;
  /** What gave the assets their names. */
  readonly namedBy: "rows" | "headings" | "file";
  /** What the headings say that the values are logarithms of. */
  readonly logs?: "returns" | "prices";
  /** The layout in words. */
  readonly layout: string;
  readonly title: string;
  readonly headings: readonly string[];
  /** What the file showed of how it writes dates and numbers. */
  readonly spelling: Pick<SpellingOptions, "dateOrder" | "decimal">;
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

/**
 * Reads one table of a file. `again` gives its rows once more, to explain a refusal. `name` is for an asset that the
 * file does not name.
 */
export async function readTable(
  batches: AsyncIterable<Batch>,
  again: () => AsyncIterable<Batch>,
  name: string,
  request: TableRequest,
): Promise<Table> {
  const { warn, warnings } = createWarningLog();
  const { head: first, all } = await peek(tableRows(batches, request, warn), isSample);
  const sample = first.flatMap(({ rows }) => rows.slice(0, sampleRows)).slice(0, sampleRows);
  let reader: ReturnType<typeof readerOf> | undefined;
  let dateOrder: Table["spelling"]["dateOrder"];
  let collected: ReturnType<Collector["finish"]>;
  try {
    for await (const { rows } of all) (reader ??= readerOf(first, sample, name, request, warn)).collector.add(rows);
    if (!reader) throw new InputError("The table has no rows.");
    collected = reader.collector.finish((cells) => {
      const dates = readDates(cells, request.dateOrder, first[0].head.is1904, request.asData !== undefined);
      dateOrder = orderShown(cells, dates);
      return dates;
    });
  } catch (error) {
    if (!(error instanceof Clash && reader)) throw error;
    const rows = await rowsNumbered(error.rows, sample, tableRows(again(), request, warn));
    throw explainClash(error, rows, reader.layout, sample);
  }
  const { numbers, layout } = reader;
  const { panel } = collected;
  const { title, isFrench, isUnpivoted } = first[0].head;
  if (layout.field === undefined) refuseQuotes(panel, request);
  checkPercentSigns(panel, numbers);
  if (numbers.missingCodes > 0 && !isFrench) {
    warn({
      code: "missing-codes",
      message: `Read -99.99 and -999 as missing, in ${count(numbers.missingCodes, "cell")}.`,
    });
  }
  return {
    ...collected,
    layout: isFrench
      ? "Kenneth French's format"
      : isUnpivoted
        ? "a table with its dates across the columns"
        : describe(layout),
    namedBy:
      "assetColumns" in layout && layout.assetColumns.length > 0 ? "rows" : "assets" in layout ? "headings" : "file",
    logs: request.asData ? undefined : logsOf(layout.field === undefined ? panel.assets : [layout.field]),
    title,
    headings: layout.headings,
    spelling: { dateOrder, decimal: numbers.mark },
    field: isUnpivoted ? undefined : layout.field,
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
  throw refusal(
    `Of the columns ${quote(headings[0])} and ${quote(odd)}, only one holds logarithms. Name one.`,
    "column",
  );
}

function isSample(batches: readonly TableBatch[]): boolean {
  const rows = batches.reduce((sum, batch) => sum + batch.rows.length, 0);
  return rows >= sampleRows || (rows >= 10 && rows * batches[0].rows[0].cells.length >= sampleCells);
}

/** The rows with these numbers, as far as the file can still be read: standard input cannot. */
async function rowsNumbered(numbers: readonly number[], sample: readonly Row[], all: AsyncIterable<TableBatch>) {
  const found = numbers.map((number) => sample.find((row) => row.number === number));
  try {
    for await (const { rows } of found.includes(undefined) ? all : []) {
      numbers.forEach((number, index) => (found[index] ??= rows.find((row) => row.number === number)));
      if (!found.includes(undefined)) break;
    }
  } catch {
    return [];
  }
  return found.filter((row) => row !== undefined);
}

function readerOf(
  first: readonly (TableBatch & Header)[],
  sample: readonly Row[],
  name: string,
  request: TableRequest,
  warn: (warning: Warning) => void,
) {
  const { head } = first[0];
  const layout = layoutOf(first[0], sample, request);
  const numbers = new NumberReader(layout.headings, valueCells(first), request.decimal, pointMayGroup(head, sample));
  const collector =
    "assetColumns" in layout
      ? longCollector(request.isRaw ? { ...layout, splitColumn: -1 } : layout, name, numbers, request.asData?.codes)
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

function checkPercentSigns({ values }: Panel, { percentSigns, firstPercent }: NumberReader): void {
  if (firstPercent === undefined || values.filter((value) => Math.abs(value) > 0).length === percentSigns) return;
  throw new InputError(`${firstPercent}, but other values have no percent sign. Write them all the same way.`);
}
