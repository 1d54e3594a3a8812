import { z, type Panel, type Warning } from "@eigenfolio/core";
import { firstNonFinite, type Scratch } from "@eigenfolio/linalg";
import { gather } from "./cutter.js";
import type { Span } from "./schedule.js";
import { passedOverWarning, spanningRows, thinRows, withoutRows } from "./thin-dates.js";
import type { Universe } from "./universe.js";

/** The option that says which returns a factor study can use. */
export const gapOptions = z.object({
  fromPrices: z
    .boolean()
    .default(false)
    .describe("The returns came from prices, so one that follows a gap covers several periods, and is left out"),
});

/** Where a panel has no return of that period alone. */
export type Gaps = ReturnType<typeof gapsOf>;

/** Finds gaps as they are asked for, from the rows up to that one alone. */
export function gapsOf(returns: Panel, fromPrices: boolean) {
  const { columns: stride, values } = returns;
  const firstRows: number[] = [];
  const byRow: (number[] | undefined)[] = [];

  const isMissing = (row: number, column: number) => Number.isNaN(values[row * stride + column]);
  const firstRowOf = (column: number) =>
    (firstRows[column] ??= returns.dates.findIndex((_, row) => !isMissing(row, column)));
  // An asset's first return follows its listing, and not a gap.
  const has = (row: number, column: number) =>
    isMissing(row, column) || (fromPrices && row > 0 && isMissing(row - 1, column) && firstRowOf(column) < row);
  const find = (row: number) => {
    const found: number[] = [];
    if (firstNonFinite(values.subarray(Math.max(0, row - 1) * stride, (row + 1) * stride)) < 0) return found;
    for (let column = 0; column < stride; column++) if (has(row, column)) found.push(column);
    return found;
  };
  const inRow = (row: number) => (byRow[row] ??= find(row));

  return {
    has,
    /** Whether the universe has any in the span. */
    within({ start, end }: Span, { status }: Universe) {
      for (let row = start; row < end; row++) {
        for (const column of inRow(row)) if (status[column] === 0) return true;
      }
      return false;
    },
    /**
     * A copy of the universe's returns over the span, with NaN in the gaps. A `scratch` holds the copy, and a cutter's
     * `window` of the same returns saves gathering them again.
     */
    cut(span: Span, { columns, assets, status }: Universe, scratch?: Scratch, window?: Panel): Panel {
      const [rows, width] = [span.end - span.start, columns.length];
      const own = scratch?.matrix(rows, width).values ?? new Float64Array(rows * width);
      if (window) own.set(window.values);
      else gather(returns, span, columns, own);
      for (let row = 0; row < rows; row++) {
        let place = 0;
        for (const column of inRow(span.start + row)) {
          if (status[column] === 0) own[row * width + (place = columns.indexOf(column, place))] = NaN;
        }
      }
      return { dates: returns.dates.slice(span.start, span.end), assets, rows, columns: width, values: own };
    },
  };
}

/**
 * The panel less the dates on which hardly any asset has a return, such as holidays, and a warning that names them.
 * With no such date, `returns` is the same panel again.
 */
export function usableDates(panel: Panel, fromPrices = false): { returns: Panel; warnings: Warning[] } {
  if (firstNonFinite(panel.values) < 0) return { returns: panel, warnings: [] };
  // Before any asset is listed, no row is thin.
  const first = Math.floor(panel.values.findIndex((value) => !Number.isNaN(value)) / panel.columns);
  const dropped = new Set([...Array(Math.max(0, first)).keys(), ...thinRows(panel)]);
  if (dropped.size === 0) return { returns: panel, warnings: [] };
  return {
    returns: (fromPrices ? spanningRows : withoutRows)(panel, dropped),
    warnings: [passedOverWarning([...dropped].map((row) => panel.dates[row]))],
  };
}
