import { columnOf, rowOf } from "@eigenfolio/linalg";
import type { Panel } from "../panel.js";
import { median, spaced, typicalSize } from "./typical-size.js";

/** A return that may be a fault in the data, and may be real: a crash of 50% looks like a split. */
export interface SuspectReturn {
  readonly kind: "impossible-return" | "bad-tick" | "split" | "extreme-return" | "relisting";
  readonly asset: string;
  readonly date: string;
  readonly value: number;
  /** The date of the return that undoes a bad tick. */
  readonly undone?: string;
}

const leastJump = 0.25;
const longGap = 20;
const splitRatios = [2, 3, 4, 5, 7, 8, 10, 15, 20, 25, 30, 40, 50, 100];

/**
 * Finds moves that are far larger than the asset's own at that time and than the market's on that date, by asset and
 * then by date. It looks at later rows, so no decision may rest on it. `fromPrices` says that a return spans the gap
 * before it, and that splits may be unadjusted.
 */
export function suspectReturns(returns: Panel, { fromPrices = true } = {}): SuspectReturn[] {
  const { columns, values } = returns;
  const jumps = new Uint8Array(columns);
  for (let index = 0; index < values.length; index++) {
    if (Math.abs(values[index]) >= leastJump) jumps[index % columns] = 1;
  }
  return returns.assets.flatMap((_, column) => (jumps[column] ? [...suspectsIn(returns, column, fromPrices)] : []));
}

/** The returns without these suspects: a bad tick is a missing price, and on any other the price stands still. */
export function withoutSuspects(returns: Panel, suspects: readonly SuspectReturn[]): Panel {
  if (suspects.length === 0) return returns;
  const { assets, dates, columns } = returns;
  const values = returns.values.slice();
  for (const { asset, date, undone } of suspects) {
    const indexOn = (day: string) => dates.indexOf(day) * columns + assets.indexOf(asset);
    const last = indexOn(undone ?? date);
    if (undone === undefined) values[last] = 0;
    for (let index = indexOn(date); index < last; index += columns) {
      values[last] = (1 + values[last]) * (1 + (values[index] || 0)) - 1;
      values[index] = NaN;
    }
  }
  return { ...returns, values };
}

function* suspectsIn(returns: Panel, column: number, fromPrices: boolean): Generator<SuspectReturn> {
  const { assets, dates, columns } = returns;
  const values = columnOf(returns, column);
  const isPresent = (value: number) => !Number.isNaN(value);
  const first = values.findIndex(isPresent);
  const size = typicalSize(values.subarray(first, values.findLastIndex(isPresent) + 1));
  let undoneAt = -1;
  for (const row of rowsBeyond(values, Math.min(0.8, Math.max(leastJump, 10 * size || 0)))) {
    const value = values[row];
    const move = Math.log1p(value);
    const at = { asset: assets[column], date: dates[row], value };
    if (value < -1) yield { kind: "impossible-return", ...at };
    if (value < -1 || row === undoneAt) continue;
    if (fromPrices && row - longGap > first && values.subarray(row - longGap, row).every(Number.isNaN)) {
      yield { kind: "relisting", ...at };
      continue;
    }
    // Penny stocks and crises make large moves ordinary.
    const nearby = typicalSize(values.subarray(Math.max(0, row - 15), row + 16));
    const market = median(spaced(rowOf(returns, row), 41));
    const isOdd = Math.abs(move) > 12 * nearby && (columns < 5 || Math.abs(market) < 0.3 * Math.abs(value));
    const undoing = values
      .subarray(row + 1, row + 4)
      .findIndex((after) => Math.abs(move + Math.log1p(after)) < 0.15 * Math.abs(move));
    if (isOdd && undoing >= 0) {
      undoneAt = row + 1 + undoing;
      yield { kind: "bad-tick", ...at, undone: dates[undoneAt] };
    } else if (isOdd && (fromPrices || size < 0.02) && isSplit(move, nearby)) yield { kind: "split", ...at };
    else if (value > 3 || value < -0.8) yield { kind: "extreme-return", ...at };
  }
}

function isSplit(move: number, nearby: number): boolean {
  const tolerance = Math.min(0.05, Math.max(0.02, 2 * nearby));
  return splitRatios.some((ratio) => Math.abs(Math.abs(move) - Math.log(ratio)) < tolerance);
}

function rowsBeyond(values: Float64Array, size: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < values.length; row++) if (Math.abs(values[row]) >= size) rows.push(row);
  return rows;
}
