import { columnOf, rowOf } from "@eigenfolio/linalg";
import type { Panel } from "../panel.js";
import { sliceRows } from "../select.js";
import { median } from "./typical-size.js";

/** A move that looks like a split or a bad tick: large, far beyond the asset's own, and not shared by the market. */
export interface Jump {
  readonly column: number;
  readonly value: number;
  /** Its size in the asset's deviations, which is infinite if the asset stood still. */
  readonly deviations: number;
  /** The median return of that date. */
  readonly market: number;
}

/** In the last week of daily rows, no later price has yet shown whether a jump is real, and today's decision rests on it. */
export const recentRows = 5;

const leastMove = 0.15;
const leastDeviations = 8;
/** An asset with fewer returns has no usual size of move. */
const leastReturns = 10;
/** Fewer assets make no market. */
const leastAssets = 5;
/** In a crash, assets scatter. One has moved with the market if it is this near to the median, by either measure. */
const shared = { deviations: 5, marketMoves: 3 };
/** In logs. No market moves or scatters further than this in a period, and a 3-for-2 split is just beyond it. */
const widestMarketMove = 0.3;
const [marketFall, marketRise] = [-widestMarketMove, widestMarketMove].map(Math.expm1);

/** The jumps in one row, judged by the `window` rows before it and by the same row of `market`. No later row counts. */
export function jumpsOn(panel: Panel, row: number, { window = 252, market = panel } = {}): Jump[] {
  const jumps: Jump[] = [];
  let crowd: Crowd | undefined;
  rowOf(panel, row).forEach((value, column) => {
    if (!(Math.abs(value) >= leastMove) || row < leastReturns) return;
    crowd ??= crowdOf(rowOf(market, row));
    if (isShared(value, crowd)) return;
    const usual = usualMove(columnOf(sliceRows(panel, Math.max(0, row - window), row), column));
    const deviations = Math.max(value, -Math.log1p(value)) / usual;
    if (deviations > leastDeviations) jumps.push({ column, value, deviations, market: Math.expm1(crowd.move) });
  });
  return jumps;
}

/** A row's median return, if that is further than markets move, as when the units change. */
export function marketJumpOn(returns: Panel, row: number): number | undefined {
  const { columns, values } = returns;
  // Counting spares nearly every row a sort.
  let lead = 0;
  for (let index = row * columns; index < (row + 1) * columns; index++) {
    const value = values[index];
    if (value > marketRise || value < marketFall) lead++;
    else if (!Number.isNaN(value) && --lead < index + 1 - (row + 1) * columns) return undefined;
  }
  const { move } = crowdOf(rowOf(returns, row));
  return Math.abs(move) > widestMarketMove ? Math.expm1(move) : undefined;
}

/** A date's median move, and the robust deviation of the assets' moves around it, both in logs. */
export type Crowd = ReturnType<typeof crowdOf>;

/** The crowd of one date's returns. */
export function crowdOf(returns: Iterable<number>) {
  const moves = Array.from(returns, Math.log1p).filter(Number.isFinite);
  if (moves.length < leastAssets) return { move: 0, spread: 0 };
  const move = median(moves);
  // The median distance from the centre of a normal distribution is 0.6745 deviations.
  const spread = median(moves.map((each) => Math.abs(each - move))) / 0.6745;
  return { move, spread };
}

/** Whether a return went with the crowd. */
export function isShared(value: number, { move, spread }: Crowd): boolean {
  const scatter = Math.max(shared.deviations * spread, shared.marketMoves * Math.abs(move));
  return Math.abs(Math.log1p(value) - move) <= Math.min(scatter, widestMarketMove);
}

/** The deviation of log returns, or NaN. Earlier jumps are left out, or one would hide the next. */
function usualMove(returns: Float64Array): number {
  const moves = returns.map(Math.log1p).filter(Number.isFinite);
  if (moves.length < leastReturns) return NaN;
  const limit = Math.max(leastMove, leastDeviations * deviationOf(moves));
  return deviationOf(moves.filter((move) => Math.abs(move) <= limit));
}

function deviationOf(values: Float64Array): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
}
