import type { Matrix } from "@eigenfolio/linalg";
import { checkDates } from "./dates.js";
import { InputError } from "./errors.js";
import { hasFields } from "./plain-data.js";

/** Periods × assets, row-major and oldest first. A missing value is NaN. */
export interface Panel extends Matrix {
  /** One a row: ISO months, days or times, or the periods' numbers. */
  readonly dates: readonly string[];
  /** One distinct name a column. */
  readonly assets: readonly string[];
}

/** What `createPanel` takes. */
export interface PanelInput {
  /** Ascending ISO dates, or `Date`s, which are read in UTC. Without them the periods are numbered from 1. */
  readonly dates?: readonly (string | Date)[];
  /** Without names the assets are `asset1`, `asset2` and so on. */
  readonly assets?: readonly string[];
  /**
   * Rows of numbers (null is missing), a `Matrix` of ours or of ml-matrix, or a row-major `Float64Array`,
   * which needs `dates` or `assets` for its shape. A `Float64Array` is used as it is, not copied.
   */
  readonly values: readonly ArrayLike<number | null>[] | Float64Array | Matrix | { to2DArray(): number[][] };
}

/** Makes a panel, checking that shapes agree, that dates ascend and that names are distinct. */
export function createPanel(input: PanelInput): Panel {
  const { rows, columns, values } = matrixOf(input);
  if (rows === 0 || columns === 0) throw new InputError("A panel needs at least one period and one asset.");
  const dates = input.dates?.map(dateText) ?? Array.from({ length: rows }, (_, row) => String(row + 1));
  const assets = input.assets?.map(String) ?? Array.from({ length: columns }, (_, column) => `asset${column + 1}`);
  if (dates.length !== rows || assets.length !== columns || values.length !== rows * columns) {
    throw new InputError(
      `There are ${dates.length} dates and ${assets.length} assets, but the values are ${rows} rows × ${columns} columns. ` +
        "Give a row for each date and a column for each asset.",
    );
  }
  checkDates(dates);
  const seen = new Set<string>();
  for (const asset of assets) {
    if (seen.has(asset)) throw new InputError(`The asset "${asset}" appears twice. Give each column its own name.`);
    seen.add(asset);
  }
  return Object.freeze({ dates, assets, rows, columns, values });
}

/** Whether a value has a panel's fields. */
export function isPanel(value: unknown): value is Panel {
  return hasFields(value, "dates", "assets", "rows", "columns", "values");
}

function dateText(date: unknown): string {
  if (!(date instanceof Date) || Number.isNaN(date.getTime())) return String(date);
  return date.toISOString().replace("T00:00:00.000Z", "").replace(".000Z", "Z");
}

function matrixOf({ dates, assets, values }: PanelInput): Matrix {
  if (values instanceof Float64Array) {
    const columns = assets?.length ?? (dates ? values.length / dates.length : undefined);
    if (columns === undefined) throw new InputError("A flat Float64Array has no shape. Give dates or assets with it.");
    if (!Number.isInteger(columns) || !Number.isInteger(values.length / columns)) {
      throw new InputError(`${values.length} values do not make whole rows for these dates and assets.`);
    }
    return { rows: values.length / columns, columns, values };
  }
  const given: unknown = values;
  if (typeof given === "object" && given !== null) {
    if ("to2DArray" in values) return matrixOfRows(values.to2DArray());
    if ("columns" in values) return values;
    if (Array.isArray(values) && values.every((row) => typeof row === "object" && row !== null && "length" in row)) {
      return matrixOfRows(values);
    }
  }
  throw new InputError("values must be rows of numbers, a row-major Float64Array or a Matrix.");
}

function matrixOfRows(rows: readonly ArrayLike<unknown>[]): Matrix {
  const columns = rows.at(0)?.length ?? 0;
  const values = new Float64Array(rows.length * columns);
  for (const [row, cells] of rows.entries()) {
    if (cells.length !== columns) {
      throw new InputError(`Row ${row + 1} has ${cells.length} values, but the first row has ${columns}.`);
    }
    for (let column = 0; column < columns; column++) {
      const cell = cells[column] ?? NaN;
      if (typeof cell !== "number") {
        throw new InputError(`Row ${row + 1}, column ${column + 1} is of type ${typeof cell}, not a number.`);
      }
      values[row * columns + column] = cell;
    }
  }
  return { rows: rows.length, columns, values };
}
