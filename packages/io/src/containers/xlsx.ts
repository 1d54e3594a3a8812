import { dayMs } from "@eigenfolio/core/host";
import readWorkbook from "read-excel-file/universal";
import { checkLimit } from "../limits.js";
import { unreadable } from "../messages.js";
import { cellOf, type Batch } from "./rows.js";
import type { ByteStream } from "./source.js";

const msFrom1900To1904 = 1462 * dayMs;

/** Each sheet's rows. `parts` are the files inside the workbook. */
export async function* xlsxBatches(blob: Blob, parts: readonly ByteStream[]): AsyncGenerator<Batch> {
  try {
    let date1904: string | undefined;
    for (const part of parts) {
      if (part.name === "xl/workbook.xml") date1904 = /\sdate1904=["'](1|true)/.exec(await textOf(part))?.[1];
      else await checkExtent(part);
    }
    // XML has two spellings of true, and the library knows only "1".
    const shift = date1904 === "true" ? msFrom1900To1904 : 0;
    const read = (value: unknown) => cellOf(value instanceof Date ? toSecond(value.getTime() + shift) : value);
    for (const { sheet, data } of await readWorkbook(blob)) {
      // A sheet that is only a chart has no data.
      if (!Array.isArray(data)) continue;
      const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(read) }));
      yield { sheet, rows, is1904: date1904 !== undefined };
    }
  } catch (cause) {
    throw unreadable("xlsx", cause);
  }
}

async function textOf(part: ByteStream): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of part.chunks()) text += decoder.decode(chunk, { stream: true });
  return text;
}

/** A sheet is read as a full rectangle, so one stray cell far from the rest would exhaust the memory. */
async function checkExtent(part: ByteStream): Promise<void> {
  const decoder = new TextDecoder();
  let [rows, columns, tail] = [0, 0, ""];
  for await (const chunk of part.chunks()) {
    const text = tail + decoder.decode(chunk, { stream: true });
    for (const [, letters, row] of text.matchAll(/ r="([A-Z]{0,9})(\d+)"/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        Array.from(letters).reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
      );
    }
    checkLimit("workbookCells", rows * Math.max(1, columns));
    tail = text.slice(-32);
  }
}

/** A workbook stores times as fractions of a day, which fall a little short of the second that was meant. */
function toSecond(time: number): Date {
  return new Date(1000 * Math.round(time / 1000));
}
