import { InputError } from "@eigenfolio/core";
import { scanNumbers } from "@eigenfolio/linalg";
import { PlainRow } from "../containers/plain-rows.js";
import { cellAt, type Cell, type Row } from "../containers/rows.js";
import { quote } from "../messages.js";

type Mark = "point" | "comma";

const missing =
  /^(|[.\-–—?]|-{2,3}|-?nan|nat|n\.?[ad]\.?|n\/a|<na>|null|none|missing|#n\/?a\b.*|\$\$er:.*|#(nv|error|div\/0|value|num|ref|null|name)[!?]?)$/i;
const spellings: Record<Mark, RegExp> = {
  point: /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  comma: /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const plainSpellings = { point: /^ *-?\d+(\.\d*)?$/, comma: /^ *-?\d+(,\d*)?$/, none: /^ *-?\d+$/ };
const longestNumber = 400;
const worthScanning = 32;
const unscanned = new Float64Array(0);

/** Whether a cell says that there is no value. */
export function isMissing(cell: Cell): boolean {
  return typeof cell === "number" ? Number.isNaN(cell) : cell === "" || missing.test(cell.trim());
}

/** Whether a cell is a number with either decimal mark. */
export function isNumber(cell: Cell): boolean {
  if (typeof cell === "number") return !Number.isNaN(cell);
  if (cell === "") return false;
  const text = bare(cell);
  return spellings.point.test(text) || spellings.comma.test(text);
}

/** French's codes for a missing value, which are neither a price nor a believable return. Single precision blurs the first. */
function isMissingCode(value: number): boolean {
  return Math.abs(value + 99.99) < 1e-5 || value === -999;
}

/** Reads one table's numbers, with one decimal mark throughout, and notes what it met. */
export class NumberReader {
  /** How many values other than zero had a percent sign, and where the first stood. */
  percentSigns = 0;
  firstPercent: string | undefined;
  /** The first value that cannot be a price, with its place. */
  firstNonPositive: string | undefined;
  missingCodes = 0;
  mark: Mark | undefined;

  /** The mark is the one that `sample` shows; failing that `decimal`; failing that the first that is met. */
  constructor(
    private readonly names: readonly string[],
    sample: Iterable<Cell>,
    decimal: Mark | undefined,
    /** Whether the file has the marks of a country that writes a thousand as 1.000. */
    private readonly pointMayGroup: boolean,
    /** Whether -99.99 and -999 stand for missing values, as they cannot among amounts of money. */
    private readonly hasCodes = true,
  ) {
    const votes = { point: 0, comma: 0 };
    for (const cell of sample) {
      const mark = typeof cell === "string" ? markOf(bare(cell)) : undefined;
      if (mark && ++votes[mark] > 50) break;
    }
    this.mark = votes.point + votes.comma === 0 ? decimal : votes.comma > votes.point ? "comma" : "point";
  }

  /** A reader with the same mark, for a column whose signs say nothing about the values. */
  sibling(): NumberReader {
    return new NumberReader(this.names, [], this.mark, this.pointMayGroup);
  }

  /** The number in a cell, without its percent sign. NaN if it is missing. */
  read(row: Row, column: number): number {
    let value = this.plainAt(row, column);
    if (isUsual(value, this.floor)) return value;
    if (!Number.isFinite(value)) value = this.readSpelled(cellAt(row, column), row, column);
    if (this.hasCodes && isMissingCode(value)) {
      this.missingCodes++;
      return NaN;
    }
    if (value <= 0) this.firstNonPositive ??= this.describe(row, column);
    return value;
  }

  /** Reads many cells of a row into an array, from index `at`. The loop keeps the usual cell clear of any allocation. */
  readInto(row: Row, columns: Int32Array, into: Float64Array, at: number): void {
    const scanned = this.scanned(row);
    const { floor } = this;
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index];
      if (column < scanned.length && isUsual(scanned[column], floor)) into[at + index] = scanned[column];
      else into[at + index] = this.read(row, column);
    }
  }

  /** A cell's number if it is digits and the decimal mark alone. NaN if the cell is empty, and otherwise Infinity. */
  plainAt(row: Row, column: number): number {
    const scanned = this.hasScanned(row) && column < row.length ? row.block.values[row.at + column] : Infinity;
    if (scanned !== Infinity) return scanned;
    const cell = cellAt(row, column);
    if (typeof cell === "number") return cell;
    if (!plainSpellings[this.mark ?? "none"].test(cell)) return cell === "" ? NaN : Infinity;
    return Number(this.mark === "comma" ? cell.replace(",", ".") : cell);
  }

  /** 'Row 3, column "AAPL" is "abc"'. */
  describe(row: Row, column: number): string {
    return `Row ${row.number}, column ${quote(this.names[column])} is ${quote(String(cellAt(row, column)))}`;
  }

  /** The plain numbers of a whole row, as far as they can be had without reading each cell. */
  private scanned(row: Row): Float64Array {
    if (this.hasScanned(row)) return row.block.values.subarray(row.at, row.at + row.length);
    const { cells } = row;
    if (!this.mark || cells.length < worthScanning || cells.some((cell) => typeof cell !== "string")) return unscanned;
    const line = `${cells.join("\t")}\n`;
    const values = line.includes('"') ? undefined : scanNumbers(line, "\t", this.mark === "point" ? "." : ",")?.values;
    return values?.length === cells.length ? values : unscanned;
  }

  /** Whether the row's numbers were scanned with this reader's mark, or had none. */
  private hasScanned(row: Row): row is PlainRow {
    return row instanceof PlainRow && (row.block.mark ?? this.mark) === this.mark;
  }

  /** A value above this is no missing code, nor the first that cannot be a price. */
  private get floor(): number {
    return this.firstNonPositive === undefined ? 0 : -99;
  }

  private readSpelled(cell: Cell, row: Row, column: number): number {
    if (isMissing(cell)) return NaN;
    const text = bare(String(cell));
    this.mark ??= markOf(text);
    if (!this.mark && /[.,]/.test(text) && isNumber(cell)) {
      if (text.includes(".") && !this.pointMayGroup) this.mark = "point";
      else {
        throw new InputError(`${this.describe(row, column)}, in which the mark may be for decimals or for thousands.`, {
          options: ["decimal"],
        });
      }
    }
    const mark = this.mark ?? "point";
    const digits = mark === "point" ? text.replace(/[,' ]/g, "") : text.replace(/[.' ]/g, "").replace(",", ".");
    const value = spellings[mark].test(text) ? Number(digits) : NaN;
    if (!Number.isFinite(value)) {
      const fault =
        Number.isNaN(value) && isNumber(text)
          ? `but the other numbers have a decimal ${mark}`
          : "which is not a finite number";
      throw new InputError(`${this.describe(row, column)}, ${fault}. Correct it, or leave the cell empty.`);
    }
    if (value !== 0 && !isMissingCode(value) && String(cell).includes("%")) {
      this.percentSigns++;
      this.firstPercent ??= this.describe(row, column);
    }
    return value;
  }
}

/** Whether a result of `plainAt` stands as it is, with nothing to note. */
function isUsual(value: number, floor: number): boolean {
  return !(value <= floor || value > Number.MAX_VALUE);
}

/** The mark that a number must have, if only one fits: 1,5 has a comma, but 1,500 may have either. */
function markOf(text: string): Mark | undefined {
  const point = spellings.point.test(text);
  return point === spellings.comma.test(text) ? undefined : point ? "point" : "comma";
}

/** Without padding, currency and percent signs, and with (1.5) as -1.5. */
function bare(cell: string): string {
  if (/^[\d.,]{0,30}$/.test(cell)) return cell;
  if (cell.length > longestNumber)
    return cell.trim().slice(0, longestNumber) + (cell.trim().length > longestNumber ? "…" : "");
  return cell
    .normalize("NFKC")
    .replace(/[$€£¥]/, "")
    .replace("−", "-")
    .replaceAll("’", "'")
    .trim()
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/ ?%$/, "");
}
