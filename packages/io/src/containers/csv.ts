import { InputError } from "@eigenfolio/core";
import Papa from "papaparse";
import { checkLimit, limits } from "../limits.js";
import { quote } from "../messages.js";
import { plainRows } from "./plain-rows.js";
import type { Batch, Row } from "./rows.js";

const headCharacters = 1 << 15;

/** The rows of delimited text, as it arrives. */
export async function* csvBatches(chunks: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<Batch> {
  const decode = decoderOf(encoding);
  let pending = "";
  let delimiter: string | undefined;
  let rowsBefore = 0;
  let nextTry = headCharacters;

  /** Undefined if the text ends inside quotes and more is to come. */
  const parse = (lines: string, isLast: boolean): Batch | undefined => {
    const text = lines.includes("\r") ? lines.replace(/\r\n?/g, "\n") : lines;
    const chosen = delimiter ?? delimiterOf(text);
    const before = rowsBefore;
    const parseAll = () => parseRows(text, chosen, before);
    // The first lines hold the headings, and the last may have no end.
    const plain = before > 0 && !isLast && plainRows(text, chosen, before, () => parseAll().rows);
    if (plain) {
      rowsBefore += plain.length;
      return { rows: plain, delimiter };
    }
    const { rows, fault } = parseAll();
    if (fault?.isOpen && !isLast && text.length < limits.rowCharacters / 2) return undefined;
    if (fault) throw new InputError(`Row ${fault.row} has a quotation mark that is not closed.`);
    const last = rows.pop();
    if (isLast && last) rows.push({ ...last, isUnended: true });
    rowsBefore += rows.length;
    delimiter = chosen;
    return { rows, delimiter };
  };

  for await (const chunk of chunks) {
    pending += decode(chunk);
    if (pending.length < nextTry) continue;
    // A carriage return at the very end may be half of a line end.
    const end = pending.lastIndexOf("\n") + 1 || pending.lastIndexOf("\r", pending.length - 2) + 1;
    const batch = end > 0 ? parse(pending.slice(0, end), false) : undefined;
    if (batch) pending = pending.slice(end);
    checkLimit("rowCharacters", pending.length);
    nextTry = 2 * pending.length;
    if (batch) yield batch;
  }
  const last = parse(pending + decode(), true);
  if (last) yield last;
}

function parseRows(text: string, delimiter: string, rowsBefore: number) {
  const rows: Row[] = [];
  const faults: { row: number; isOpen: boolean }[] = [];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors }) {
      const row = rowsBefore + rows.length + 1;
      rows.push({ number: row, cells: data });
      if (errors.length > 0) faults.push({ row, isOpen: errors.every(({ code }) => code === "MissingQuotes") });
    },
  });
  // The parser's closures outlive the call, and any rows left in their reach would double the time spent on garbage.
  return { rows: rows.splice(0), fault: faults.at(0) };
}

function decoderOf(encoding: string): (chunk?: Uint8Array) => string {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    throw new InputError(`No encoding is named ${quote(encoding)}.`, { options: ["encoding"], cause });
  }
  return (chunk) => {
    try {
      // An ASCII byte ends a character of UTF-8, and Node decodes far faster when it need not stream.
      const isWhole = chunk === undefined || (decoder.encoding === "utf-8" && chunk[chunk.length - 1] < 0x80);
      return decoder.decode(chunk, { stream: !isWhole });
    } catch (cause) {
      throw new InputError(
        `This is not ${decoder.encoding} text, nor gzip, zip, xlsx, Parquet or Arrow. ` +
          'Save it as "CSV UTF-8", or name its encoding, such as windows-1252 or utf-16le.',
        { options: ["encoding"], cause },
      );
    }
  };
}

/** Commas also stand in prose and in numbers, so another mark wins if it splits half as many rows. */
function delimiterOf(text: string): string {
  const rowsSplitBy = (delimiter: string) =>
    text.includes(delimiter)
      ? Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: 200 }).data.filter((row) => row.length > 1)
          .length
      : 0;
  const byComma = rowsSplitBy(",");
  const others = ["\t", ";", "|"].map((delimiter) => ({ delimiter, rows: rowsSplitBy(delimiter) }));
  const best = others.reduce((most, other) => (other.rows > most.rows ? other : most));
  return best.rows > byComma / 2 ? best.delimiter : ",";
}
