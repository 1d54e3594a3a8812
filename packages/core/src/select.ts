import { rowOf, zeros, type Lender } from "@eigenfolio/linalg";
import { InputError } from "./errors.js";
import type { Panel } from "./panel.js";

/** Rows `start` up to but not including `end`, sharing the panel's memory. Negative numbers count from the end. */
export function sliceRows(panel: Panel, start: number, end = panel.rows): Panel {
  const { assets, columns } = panel;
  const dates = panel.dates.slice(start, end);
  return { dates, assets, rows: dates.length, columns, values: panel.values.subarray(start * columns, end * columns) };
}

/** A copy of the rows at these indices, which must ascend. */
export function selectRows(panel: Panel, indices: readonly number[]): Panel {
  const { assets, columns } = panel;
  const values = new Float64Array(indices.length * columns);
  indices.forEach((row, place) => values.set(rowOf(panel, row), place * columns));
  return { dates: indices.map((row) => panel.dates[row]), assets, rows: indices.length, columns, values };
}

/** A copy of the columns at these indices, in this order. An index of −1 gives a column of NaN. A `lender` holds the copy. */
export function selectColumns(
  panel: Panel,
  indices: ArrayLike<number>,
  assets?: readonly string[],
  lender?: Lender,
): Panel {
  const { dates, rows, values: source } = panel;
  const columns = indices.length;
  const { values } = lender?.matrix(rows, columns) ?? zeros(rows, columns);
  const runs = runsOf(indices);
  // A copy of a whole run costs as much as some tens of single values.
  const byRuns = 40 * runs.length < columns;
  for (let row = 0; row < rows; row++) {
    const from = row * panel.columns;
    const to = row * columns;
    if (byRuns) {
      for (const { column, index, length } of runs) {
        if (index < 0) values[to + column] = NaN;
        else values.set(source.subarray(from + index, from + index + length), to + column);
      }
    } else {
      for (let column = 0; column < columns; column++) {
        const index = indices[column];
        values[to + column] = index < 0 ? NaN : source[from + index];
      }
    }
  }
  return { dates, assets: assets ?? Array.from(indices, (index) => panel.assets[index]), rows, columns, values };
}

/** The stretches of consecutive indices. Each −1 stands alone. */
function runsOf(indices: ArrayLike<number>) {
  const runs: { column: number; index: number; length: number }[] = [];
  for (let column = 0; column < indices.length; column++) {
    const index = indices[column];
    if (index > 0 && column > 0 && indices[column - 1] === index - 1) runs[runs.length - 1].length++;
    else runs.push({ column, index, length: 1 });
  }
  return runs;
}

/** Where each of `names` stands in `among`, or −1. */
export function indicesOf(names: readonly string[], among: readonly string[]): Int32Array {
  const indices = new Int32Array(names.length);
  // Lists usually come in the same order, so only a name that breaks the run needs a look-up.
  let places: Map<string, number> | undefined;
  for (let index = 0, next = 0; index < names.length; index++) {
    const name = names[index];
    const place = next < among.length && among[next] === name ? next : (places ??= placesIn(among)).get(name);
    indices[index] = place ?? -1;
    if (place !== undefined) next = place + 1;
  }
  return indices;
}

const knownPlaces = new WeakMap<readonly string[], Map<string, number>>();

/** A frozen list is indexed only once, however often it is searched. */
function placesIn(names: readonly string[]): Map<string, number> {
  const places = knownPlaces.get(names) ?? new Map(names.map((name, place) => [name, place]));
  if (Object.isFrozen(names)) knownPlaces.set(names, places);
  return places;
}

/** The named columns, in the order named. A name that the panel lacks is an error. */
export function selectAssets(panel: Panel, assets: readonly string[]): Panel {
  if (assets.length === panel.columns && assets.every((asset, column) => asset === panel.assets[column])) return panel;
  const indices = indicesOf(assets, panel.assets);
  const absent = assets.filter((_, column) => indices[column] < 0);
  if (absent.length > 0) throw new InputError(`The data has no column for ${listNames(absent)}.`);
  return selectColumns(panel, indices);
}

/** Every name, as prose: "a, b and c", or "a, b or c". */
export function joinNames(names: readonly string[], word: "and" | "or" = "and"): string {
  return new Intl.ListFormat("en-GB", { type: word === "and" ? "conjunction" : "disjunction" }).format(names);
}

/** Names for a message: the first few, and a count of the rest. */
export function listNames(names: readonly string[], most = 5): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
