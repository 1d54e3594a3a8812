import { columnOf, rowOf } from "@eigenfolio/linalg";
import type { Panel } from "../panel.js";
import { crowdOf, isShared, jumpsOn, marketJumpOn, recentRows, type Crowd } from "./jumps.js";
import { spaced, typicalSize } from "./typical-size.js";

/** A return that may be a fault in the data, and may be real: a crash of 50% looks like a split. */
export interface SuspectReturn {
  readonly kind:
    "impossible-return" | "market-jump" | "bad-tick" | "split" | "extreme-return" | "relisting" | "recent-jump";
  readonly asset: string;
  readonly date: string;
  readonly value: number;
  /** The date of the return that undoes a bad tick, or a row of them. */
  readonly undone?: string;
  /** The median return, if the whole market jumped. */
  readonly market?: number;
}

const leastJump = 0.25;
/** A jump is this many times the median move around its date, which is eight deviations of a normal distribution. */
const leastMedians = 12;
const crowdSample = 41;
const longGap = 20;
const splitRatios = [2, 3, 4, 5, 7, 8, 10, 15, 20, 25, 30, 40, 50, 100];

/**
 * Finds moves that are far larger than the asset's own at that time and than the market's on that date, and dates on
 * which the whole market jumped. In the last few rows, any jump that would stop a live session counts. It looks at later
 * rows, so no decision may rest on it. `fromPrices` says that a return spans the gap before it, and that splits may be
 * unadjusted.
 */
export function suspectReturns(returns: Panel, { fromPrices = true } = {}): SuspectReturn[] {
  const { assets, dates, rows, columns, values } = returns;
  const jumps = new Uint8Array(columns);
  for (let index = 0; index < values.length; index++) {
    if (Math.abs(values[index]) >= leastJump) jumps[index % columns] = 1;
  }
  const found = new Map<string, SuspectReturn>();
  const undoings = new Set<string>();
  const add = (suspect: SuspectReturn) => {
    const key = `${suspect.date} ${suspect.asset}`;
    if (found.has(key) || undoings.has(key)) return;
    found.set(key, suspect);
    if (suspect.undone) undoings.add(`${suspect.undone} ${suspect.asset}`);
  };
  if (jumps.includes(1)) for (const suspect of marketJumpsIn(returns)) add(suspect);
  for (let column = 0; column < columns; column++) {
    if (jumps[column]) for (const suspect of suspectsIn(returns, column, fromPrices)) add(suspect);
  }
  for (let row = Math.max(0, rows - recentRows); row < rows; row++) {
    for (const { column, value } of jumpsOn(returns, row))
      add({ kind: "recent-jump", asset: assets[column], date: dates[row], value });
  }
  return [...found.values()];
}

/**
 * The returns without these suspects. A bad tick is a missing price. Where the market jumped, each asset keeps its move
 * against the market, and on any other suspect the price stands still.
 */
export function withoutSuspects(returns: Panel, suspects: readonly SuspectReturn[]): Panel {
  if (suspects.length === 0) return returns;
  const { assets, dates, columns } = returns;
  const values = returns.values.slice();
  for (const { asset, date, undone, value, market = value } of suspects) {
    const indexOn = (day: string) => dates.indexOf(day) * columns + assets.indexOf(asset);
    const last = indexOn(undone ?? date);
    if (undone === undefined) values[last] = market === value ? 0 : (1 + value) / (1 + market) - 1;
    for (let index = indexOn(date); index < last; index += columns) {
      values[last] = (1 + values[last]) * (1 + (values[index] || 0)) - 1;
      values[index] = NaN;
    }
  }
  return { ...returns, values };
}

/**
 * Every return of the dates on which the market jumped. Years, and the months of 1932, move as far without a fault, but
 * then so do those around them. In a real crash the assets also scatter, which they do not when the units change.
 */
function* marketJumpsIn(returns: Panel): Generator<SuspectReturn> {
  const { assets, dates, rows } = returns;
  const crowds: (Crowd | undefined)[] = [];
  const crowdOn = (row: number) => (crowds[row] ??= crowdOf(spaced(rowOf(returns, row), crowdSample)));
  const between = (start: number, end: number) => dates.slice(start, end).map((_, step) => crowdOn(start + step));
  for (let row = 0; row < rows; row++) {
    if (marketJumpOn(returns, row) === undefined) continue;
    const { move, spread } = crowdOn(row);
    const nearby = between(Math.max(0, row - 15), row + 16);
    const usual = (figure: keyof Crowd) => typicalSize(nearby.map((crowd) => crowd[figure]));
    if (!(Math.abs(move) > leastMedians * usual("move")) || spread > Math.max(0.05, 3 * usual("spread"))) continue;
    const undoing = between(row + 1, row + 4).findIndex((after) => undoes(after.move, move));
    const undone = undoing < 0 ? {} : { undone: dates[row + 1 + undoing] };
    for (const [column, value] of rowOf(returns, row).entries()) {
      if (value >= -1)
        yield {
          kind: "market-jump",
          asset: assets[column],
          date: dates[row],
          value,
          market: Math.expm1(move),
          ...undone,
        };
    }
  }
}

function undoes(after: number, move: number): boolean {
  return Math.abs(move + after) < 0.15 * Math.abs(move);
}

function* suspectsIn(returns: Panel, column: number, fromPrices: boolean): Generator<SuspectReturn> {
  const { assets, dates } = returns;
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
    const crowd = Math.abs(move) > leastMedians * nearby && crowdOf(spaced(rowOf(returns, row), crowdSample));
    const isOdd = crowd && !isShared(value, crowd);
    const undoing = values.subarray(row + 1, row + 4).findIndex((after) => undoes(Math.log1p(after), move));
    if (isOdd && undoing >= 0) {
      undoneAt = row + 1 + undoing;
      yield { kind: "bad-tick", ...at, undone: dates[undoneAt] };
    } else if (isOdd && (fromPrices || size < 0.02) && isSplit(move, crowd, nearby)) yield { kind: "split", ...at };
    else if (value > 3 || value < -0.8) yield { kind: "extreme-return", ...at };
  }
}

function isSplit(move: number, crowd: Crowd, nearby: number): boolean {
  const own = move - crowd.move;
  // Bad news often takes a third off a price, so a 3-for-2 split must fit closely.
  if (Math.abs(own + Math.log(1.5)) < 0.025) return true;
  const tolerance = Math.min(0.05, Math.max(0.02, 2 * nearby));
  const fits = (size: number) => splitRatios.some((ratio) => Math.abs(Math.abs(size) - Math.log(ratio)) < tolerance);
  return fits(move) || fits(own);
}

function rowsBeyond(values: Float64Array, size: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < values.length; row++) if (Math.abs(values[row]) >= size) rows.push(row);
  return rows;
}
