import { InputError } from "@eigenfolio/core";
import type { Cell, Row } from "../containers/rows.js";
import { quote } from "../messages.js";

type Mark = "point" | "comma";

const missing =
  /^(|[.\-–—?]|-{2,3}|-?nan|nat|n\.?[ad]\.?|n\/a|<na>|null|none|missing|#n\/?a\b.*|\$\$er:.*|#(nv|error|div\/0|value|num|ref|null|name)[!?]?)$/i;
const spellings: Record<Mark, RegExp> = {
  point: /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  comma: /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const powersOfTen = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const longestNumber = 400;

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
  private markCode = -1;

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
    this.settle(votes.point + votes.comma === 0 ? decimal : votes.comma > votes.point ? "comma" : "point");
  }

  /** A reader with the same mark, for a column whose signs say nothing about the values. */
  sibling(): NumberReader {
    return new NumberReader(this.names, [], this.mark, this.pointMayGroup);
  }

  /** The number in a cell, without its percent sign. NaN if it is missing. */
  read(row: Row, column: number): number {
    const cell = column < row.cells.length ? row.cells[column] : "";
    if (cell === "") return NaN;
    let value = typeof cell === "number" ? cell : plainNumber(cell, this.markCode);
    if (value > 0 && value < Infinity) return value;
    if (!Number.isFinite(value)) value = this.readSpelled(cell, row, column);
    if (this.hasCodes && isMissingCode(value)) {
      this.missingCodes++;
      return NaN;
    }
    if (value <= 0) this.firstNonPositive ??= this.describe(row, column);
    return value;
  }

  /** Reads many cells of a row into an array, from index `at`. The loop keeps the usual cell clear of any allocation. */
  readInto(row: Row, columns: Int32Array, into: Float64Array, at: number): void {
    const { cells } = row;
    for (let index = 0; index < columns.length; index++) {
      const cell = cells[columns[index]];
      const value = typeof cell === "string" ? plainNumber(cell, this.markCode) : NaN;
      const isUsual = value > 0 ? value < Infinity : value > -99 && this.firstNonPositive !== undefined;
      if (isUsual || cell === "") into[at + index] = value;
      else into[at + index] = this.read(row, columns[index]);
    }
  }

  /** 'Row 3, column "AAPL" is "abc"'. */
  describe(row: Row, column: number): string {
    return `Row ${row.number}, column ${quote(this.names[column])} is ${quote(String(row.cells.at(column) ?? ""))}`;
  }

  private readSpelled(cell: Cell, row: Row, column: number): number {
    if (isMissing(cell)) return NaN;
    const text = bare(String(cell));
    if (!this.mark) this.settle(markOf(text));
    if (!this.mark && /[.,]/.test(text) && isNumber(cell)) {
      if (text.includes(".") && !this.pointMayGroup) this.settle("point");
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

  private settle(mark: Mark | undefined): void {
    this.mark = mark;
    if (mark) this.markCode = (mark === "point" ? "." : ",").charCodeAt(0);
  }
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

/**
 * A number of digits and a decimal mark alone, else NaN. Nearly every cell is one, and this is twice as quick as
 * `Number`. Up to 15 digits, both sides of the division are exact, so it rounds as `Number` does.
 */
function plainNumber(text: string, markCode: number): number {
  let at = 0;
  while (at < text.length && text.charCodeAt(at) === 32) at++;
  if (at === text.length) return NaN;
  const isNegative = text.charCodeAt(at) === 45;
  if (isNegative) at++;
  const start = at;
  let whole = 0;
  let markAt = -1;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) whole = 10 * whole + (code - 48);
    else if (code === markCode && markAt < 0) markAt = at;
    else return NaN;
  }
  const digits = at - start - (markAt < 0 ? 0 : 1);
  if (digits === 0) return NaN;
  if (digits > 15) return Number(markCode === 44 ? text.replace(",", ".") : text);
  const value = markAt < 0 ? whole : whole / powersOfTen[at - markAt - 1];
  return isNegative ? -value : value;
}
