import { InputError, listNames, type Warning } from "@eigenfolio/core";
import type { DateCell } from "../cells/dates.js";
import { isMissing, isNumber, type NumberReader } from "../cells/numbers.js";
import { detached, textAt, type Row } from "../containers/rows.js";
import { checkShape } from "../limits.js";
import { quote } from "../messages.js";
import { dateTextOf, sortDates, type Collector } from "./collector.js";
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
  const dateRows = new Map<string, number>();
  const blocks: Float64Array[] = [];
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

  return {
    add(rows) {
      checkShape(dateRows.size + rows.length, width);
      const block = new Float64Array(rows.length * width);
      for (const [index, row] of rows.entries()) {
        const date = detached(dateTextOf(row, layout));
        const first = dateRows.get(date);
        if (first !== undefined) throw repeated(date, first, row.number);
        dateRows.set(date, row.number);
        for (const column of ownDates) checkSameDate(row, dateColumn, column);
        numbers.readInto(row, columns, block, index * width);
        for (const column of unread) checkUnread(row, column);
      }
      blocks.push(block);
    },
    finish(readDates) {
      const cells = Array.from(dateRows, ([text, row]): DateCell => ({ text, row }));
      const written = readDates(cells);
      const { dates, rowOf } = sortDates(written);
      const values = new Float64Array(dates.length * width);
      const sources = new Int32Array(dates.length);
      let index = 0;
      for (const block of blocks.splice(0)) {
        for (let at = 0; at < block.length; at += width, index++) {
          const row = rowOf(written[index]);
          if (sources[row] > 0) throw repeated(written[index], sources[row], cells[index].row);
          sources[row] = cells[index].row;
          values.set(block.subarray(at, at + width), row * width);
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

function repeated(date: string, first: number, second: number): InputError {
  return new InputError(
    `The date ${date} is in both row ${first} and row ${second}. Remove one, or add a "ticker" column if the rows are different assets.`,
  );
}
