import { whereItFallsTo } from "../inference/where-it-falls-to.js";
import { meanOf } from "./moments.js";
import type { PerformanceOptions } from "./performance-of.js";

/** The series of a backtest that say what it would have earned at another cost. */
export interface CostedSeries {
  /** After costs. */
  readonly returns: Float64Array;
  /** As shares of each period's opening equity. */
  readonly tradingCosts: Float64Array;
  readonly turnover: Float64Array;
}

/**
 * The cost, in basis points of every trade, at which the same trades would have earned just the risk-free rate.
 * Null if they earn no more than that for free, or if there are none.
 */
export function breakEvenCostBps(
  { returns, tradingCosts, turnover }: CostedSeries,
  { periodsPerYear, riskFreeRate = 0 }: PerformanceOptions,
): number | null {
  const growthForFree = meanOf(returns.map((value, period) => Math.log1p(value + tradingCosts[period])));
  const margin = growthForFree - Math.log1p(riskFreeRate) / periodsPerYear;
  // A cost c takes at least c × turnover from a period's log growth, which bounds the search.
  const most = margin / meanOf(turnover);
  if (!(most > 0 && most < Infinity)) return null;
  const marginAt = (cost: number) => margin + meanOf(turnover.map((traded) => Math.log1p(-cost * traded)));
  return 1e4 * whereItFallsTo(marginAt, 0, most);
}
