import { median, sliceRows, type Panel } from "@eigenfolio/core";
import { columnOf, rowOf } from "@eigenfolio/linalg";
import { returnsIn, type Market } from "@eigenfolio/windowing";
import { deviation } from "d3-array";
import { createMembership } from "../stat-arb/members.js";
import type { Doubt } from "./doubts.js";
import type { LiveSettings } from "./options.js";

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
const splitRatios = [1.5, 2, 3];

/**
 * The moves, from `first` on, that look like a split or a bad tick: large, far beyond the asset's own, and not shared
 * by the market. Before the row `recent`, only those of a split's size count, as a long history has many that are real.
 */
export function jumpDoubts(
  market: Market,
  { first, recent }: { first: number; recent: number },
  { corrWindow, members }: Pick<LiveSettings, "corrWindow" | "members">,
): Doubt[] {
  const { returns } = market;
  const doubts: Doubt[] = [];
  for (let row = first; row < returns.rows; row++) {
    const date = returns.dates[row];
    let crowd: Crowd | undefined;
    for (const [, panel] of returnsIn(market)) {
      rowOf(panel, row).forEach((move, column) => {
        if (!(Math.abs(move) >= leastMove)) return;
        crowd ??= crowdOf(rowOf(returns, row));
        const own = Math.abs(Math.log1p(move) - crowd.move);
        if (own <= crowd.scatter) return;
        const usual = usualMove(sliceRows(panel, Math.max(0, row - corrWindow), row), column);
        const deviations = Math.max(move, -Math.log1p(move)) / usual;
        if (!(deviations > leastDeviations) || (row < recent && !isSplitSized(own, usual))) return;
        if (members && panel === returns && !createMembership(members, returns).at(row)(column)) return;
        const name = panel.assets[column];
        const size = usual > 0 ? `${deviations.toFixed(0)} of its deviations` : "after standing still";
        const message = `${name} moved ${percent(move)} on ${date}, ${size}, and the market ${percent(Math.expm1(crowd.move))}.`;
        doubts.push({ code: "jump", name, message });
      });
    }
    if (crowd && Math.abs(crowd.move) > widestMarketMove) {
      const message = `The whole market moved ${percent(Math.expm1(crowd.move))} on ${date}, as if its units had changed.`;
      doubts.push({ code: "market-jump", name: date, message });
    }
  }
  return doubts;
}

/** A date's median move, and how far from it a move is still the market's, both in logs. */
interface Crowd {
  readonly move: number;
  readonly scatter: number;
}

function crowdOf(returns: Float64Array): Crowd {
  const moves = returns.map(Math.log1p).filter(Number.isFinite);
  if (moves.length < leastAssets) return { move: 0, scatter: 0 };
  const move = median(moves);
  // The median distance from the centre of a normal distribution is 0.6745 deviations.
  const spread = median(moves.map((each) => Math.abs(each - move))) / 0.6745;
  const scatter = Math.max(shared.deviations * spread, shared.marketMoves * Math.abs(move));
  return { move, scatter: Math.min(scatter, widestMarketMove) };
}

/** The deviation of a column's log returns, or NaN. Earlier jumps are left out, or one would hide the next. */
function usualMove(past: Panel, column: number): number {
  if (past.rows < leastReturns) return NaN;
  const moves = columnOf(past, column).map(Math.log1p).filter(Number.isFinite);
  if (moves.length < leastReturns) return NaN;
  const limit = Math.max(leastMove, leastDeviations * (deviation(moves) ?? NaN));
  return deviation(moves.filter((move) => Math.abs(move) <= limit)) ?? NaN;
}

/** Beyond 3-for-1 the ratios are too many to tell apart, and real moves too few to matter. */
function isSplitSized(move: number, usual: number): boolean {
  const tolerance = Math.min(0.05, Math.max(0.02, 2 * usual));
  return move > Math.log(3) || splitRatios.some((ratio) => Math.abs(move - Math.log(ratio)) < tolerance);
}

function percent(move: number): string {
  return `${move > 0 ? "+" : ""}${(100 * move).toFixed(1)}%`;
}
