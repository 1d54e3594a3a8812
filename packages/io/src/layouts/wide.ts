import { InputError, listNames, type Warning } from "@eigenfolio/core/host";
import type { DateCell } from "../cells/dates.js";
import { isMissing, isNumber, type NumberReader } from "../cells/numbers.js";
import { detached, textAt, type Row } from "../containers/rows.js";
import { checkLimit, checkShape } from "../limits.js";
import { quote } from "../messages.js";
import { Clash, dateTextOf, fill, sortDates, type Collector } from "./collector.js";
import { twice, type WideLayout } from "./layout.js";

/** Collects a table with a row for each date. */
export function wideCollector(
  layout: WideLayout,
  assets: readonly string[],
  numbers: NumberReader,
  warn: (warning: Warning) => void,
): Collector {
  const { headings, unread, ownDates = [], dateColumn } = layout;
  const columns = Int32Array.from(layout.columns);
  const width = columns.length;
  const seen = new Map<string, number>();
  for (const [index, asset] of assets.entries()) {
    const first = seen.get(asset);
    if (first !== undefined) throw twice(asset, first, columns[index]);
    seen.set(asset, columns[index]);
  }
  const cells: DateCell[] = [];
  const indices = new Map<string, number>();
  /** The values of the distinct dates, from the one at `start` on. */
  const blocks: { values: Float64Array; start: number }[] = [];
  let total = 0;
  const firstWords = new Map<number, string>();

  const checkUnread = (row: Row, column: number) => {
    const text = textAt(row, column);
    if (text === "") return;
    if (!isNumber(text)) firstWords.set(column, firstWords.get(column) ?? numbers.describe(row, column));
    else if (headings[column] === "") {
      throw new InputError(`Column ${column + 1} has a value in row ${row.number}, but no name. Name it or remove it.`);
    } else
      throw new InputError(
        `${firstWords.get(column) ?? ""}, which is not a number. Correct it, or leave the cell empty.`,
      );
  };

  /** Adds a row's values to those of an earlier row with the same date. */
  const merge = (into: Float64Array, at: number, values: Float64Array, rows: [number, number], date: string) => {
    const column = values.findIndex((value, index) => !fill(into, at + index, value));
    if (column >= 0) throw new Clash(rows, assets[column], date);
  };

  return {
    add(rows) {
      checkShape(cells.length + rows.length, width);
      const values = new Float64Array(rows.length * width);
      const block = { values, start: cells.length };
      blocks.push(block);
      for (const row of rows) {
        const text = detached(dateTextOf(row, layout));
        for (const column of ownDates) checkSameDate(row, dateColumn, column);
        const at = (cells.length - block.start) * width;
        numbers.readInto(row, columns, values, at);
        for (const column of unread) checkUnread(row, column);
        const first = indices.get(text);
        if (first === undefined) indices.set(text, cells.push({ text, row: row.number }) - 1);
        else {
          const home = blocks.findLast(({ start }) => start <= first) ?? block;
          const repeat = values.subarray(at, at + width);
          merge(home.values, (first - home.start) * width, repeat, [cells[first].row, row.number], text);
        }
      }
      if (cells.length < block.start + rows.length)
        block.values = values.slice(0, (cells.length - block.start) * width);
      checkLimit("repeats", (total += rows.length) / cells.length);
    },
    finish(readDates) {
      const written = readDates(cells);
      const { dates, rowOf } = sortDates(written);
      const values = new Float64Array(dates.length * width);
      const sources = new Int32Array(dates.length);
      let index = 0;
      for (const block of blocks.splice(0)) {
        for (let at = 0; at < block.values.length; at += width, index++) {
          const [row, own] = [rowOf(written[index]), block.values.subarray(at, at + width)];
          if (sources[row] > 0) merge(values, row * width, own, [sources[row], cells[index].row], written[index]);
          else values.set(own, row * width);
          sources[row] ||= cells[index].row;
        }
      }
      const worded = [...firstWords.keys()].map((column) => headings[column] || `column ${column + 1}`);
      if (worded.length > 0) {
        warn({ code: "text-columns", message: `Left out for holding text and no numbers: ${listNames(worded)}.` });
      }
      return { panel: { dates, assets, rows: dates.length, columns: width, values } };
    },
  };
}

function checkSameDate(row: Row, dateColumn: number, column: number): void {
  const [date, own] = [textAt(row, dateColumn), textAt(row, column)];
  if (own === date || isMissing(own)) return;
  throw new InputError(
    `Row ${row.number} has ${quote(date)} in column ${dateColumn + 1}, but ${quote(own)} in column ${column + 1}. ` +
      "Put the assets on one column of dates, or each in a file of its own in a folder.",
  );
}
