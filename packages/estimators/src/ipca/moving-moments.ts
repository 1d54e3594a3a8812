import { sliceRows, type Matrix, type Panel } from "@eigenfolio/core";
import { ipcaMoments, sliceIpcaMoments, type IpcaMoments } from "./moments.js";

type Arguments = Required<Parameters<typeof ipcaMoments>>;

/** The last window of each block of a walk: the memory that it was read from, and its moments. */
const latest = new WeakMap<object, { views: (Float64Array | Uint8Array)[]; moments: IpcaMoments }>();

/**
 * `ipcaMoments` in a walk, whose `block` is any object that lasts as long. Where a window is the last one's own memory,
 * moved on, only its new rows are worked out.
 */
export function movingMoments(
  ...[returns, characteristics, given, block]: [...Arguments, block?: object]
): IpcaMoments {
  const { observed } = given;
  if (!block || !observed) return ipcaMoments(returns, characteristics, given);
  const views = [observed, ...[returns, ...Object.values(characteristics)].map(({ values }) => values)];
  const last = latest.get(block);
  const moved = last?.moments.managed.dates.indexOf(returns.dates[0]) ?? -1;
  const kept = (last?.moments.managed.rows ?? 0) - moved;
  const isMovedOn = views.every((view, place) => {
    const before = last?.views.at(place);
    const offset = moved * returns.columns * view.BYTES_PER_ELEMENT;
    return view.buffer === before?.buffer && view.byteOffset === before.byteOffset + offset;
  });

  let moments: IpcaMoments;
  if (last && moved >= 0 && kept < returns.rows && isMovedOn) {
    const fromLastKept = (panel: Panel) => sliceRows(panel, kept - 1);
    const added = ipcaMoments(
      fromLastKept(returns),
      Object.fromEntries(Object.entries(characteristics).map(([name, panel]) => [name, fromLastKept(panel)])),
      { observed: observed.subarray((kept - 1) * returns.columns) },
    );
    moments = joined(sliceIpcaMoments(last.moments, moved), sliceIpcaMoments(added, 1), returns.dates);
  } else moments = ipcaMoments(returns, characteristics, given);
  latest.set(block, { views, moments });
  return moments;
}

function joined(first: IpcaMoments, second: IpcaMoments, dates: readonly string[]): IpcaMoments {
  const both = (a: Float64Array, b: Float64Array) => {
    const values = new Float64Array(a.length + b.length);
    values.set(a);
    values.set(b, a.length);
    return values;
  };
  const stacked = (a: Matrix, b: Matrix) => ({
    rows: dates.length,
    columns: a.columns,
    values: both(a.values, b.values),
  });
  return {
    managed: { ...first.managed, ...stacked(first.managed, second.managed), dates },
    products: stacked(first.products, second.products),
    squares: both(first.squares, second.squares),
  };
}
