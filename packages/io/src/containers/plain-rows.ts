import { scanNumbers, type ScannedNumbers } from "@eigenfolio/linalg";
import type { Row } from "./rows.js";

/** Lines in which every delimiter ends a cell, as in most of a table's body. */
interface Block extends ScannedNumbers {
  readonly text: string;
  /** The decimal mark with which `values` were read, if the text has one. */
  readonly mark?: "point" | "comma";
  readonly cellsOf: (number: number) => Row["cells"];
}

/** A row whose plain numbers were read straight from the text, with no string made for each. */
export class PlainRow implements Row {
  constructor(
    readonly number: number,
    readonly block: Block,
    /** The index of its first cell in the block. */
    readonly at: number,
    readonly length: number,
  ) {}

  /** Asking for these has the whole block parsed. */
  get cells(): Row["cells"] {
    return this.block.cellsOf(this.number);
  }

  /** The text of one cell, which must be in the row. */
  cellAt(column: number): string {
    const { text, starts } = this.block;
    const start = starts[this.at + column];
    const quotes = text[start] === '"' ? 1 : 0;
    return text.slice(start + quotes, starts[this.at + column + 1] - 1 - quotes);
  }
}

/** The rows of whole lines, if they are plain. `parse` gives the same rows with all their cells, if those are asked for. */
export function plainRows(text: string, delimiter: string, rowsBefore: number, parse: () => Row[]): Row[] | undefined {
  const mark = delimiter !== "," && text.includes(",") ? "comma" : text.includes(".") ? "point" : undefined;
  const scanned = scanNumbers(text, delimiter, mark === "comma" ? "," : ".");
  if (!scanned) return undefined;
  const { values, starts, ends } = scanned;
  let parsed: Row[] | undefined;
  const cellsOf = (number: number) => (parsed ??= parse())[number - rowsBefore - 1].cells;
  const block: Block = { values, starts, ends, text, mark, cellsOf };
  const rows: Row[] = [];
  for (let line = 0, at = 0; line < ends.length; at = ends[line++]) {
    rows.push(new PlainRow(rowsBefore + line + 1, block, at, ends[line] - at));
  }
  return rows;
}
