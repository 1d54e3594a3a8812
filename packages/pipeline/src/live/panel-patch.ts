import type { Panel } from "@eigenfolio/core";
import { onDates, type Source } from "@eigenfolio/windowing";

/** A panel as its difference from a base. Two windows that are a period apart differ by one row. */
export interface PanelPatch extends Omit<Source, "rows" | "columns"> {
  /** A bit for each cell, row by row, that is set where the base has another value or none. */
  readonly differs: Uint8Array;
  /** The values of those cells. */
  readonly values: Float64Array;
}

/** What `patched` needs to make `panel` from `base`, to the last bit. */
export function patchOf(panel: Source, base: Panel | undefined): PanelPatch {
  const { rows, columns, values, ...rest } = panel;
  const shared = cellsOf(base, panel);
  const differs = new Uint8Array(Math.ceil(values.length / 8));
  const own: number[] = [];
  for (let cell = 0; cell < values.length; cell++) {
    if (Object.is(values[cell], shared[cell])) continue;
    differs[cell >> 3] |= 1 << (cell & 7);
    own.push(values[cell]);
  }
  return { ...rest, differs, values: Float64Array.from(own) };
}

/** The panel that `patchOf` was given. */
export function patched(patch: PanelPatch, base: Panel | undefined): Source {
  const { differs, ...rest } = patch;
  const values = cellsOf(base, patch);
  for (let cell = 0, next = 0; cell < values.length; cell++) {
    if (differs[cell >> 3] & (1 << (cell & 7))) values[cell] = patch.values[next++];
  }
  return { ...rest, rows: rest.dates.length, columns: rest.assets.length, values };
}

function cellsOf(base: Panel | undefined, { dates, assets }: Pick<Panel, "dates" | "assets">): Float64Array {
  return base ? onDates(base, dates, assets).values : new Float64Array(dates.length * assets.length).fill(NaN);
}
