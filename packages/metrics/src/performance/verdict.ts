import { ratePerPeriod } from "@eigenfolio/core/host";
import { sharpeInterval, type SharpeInterval } from "../inference/sharpe-interval.js";
import { performanceOf, type Performance, type PerformanceOptions, type ReturnSeries } from "./performance-of.js";

/** Figures from fewer periods than this say little. */
export const fewestReliablePeriods = 24;

/**
 * What an account's history shows. It `paid` or `lost` if its Sharpe ratio's interval lies above or below zero, and is
 * `unclear` if that holds zero. The rest say why there is nothing to judge.
 */
export type Verdict = "paid" | "lost" | "unclear" | "ruined" | "no-trades" | "too-short" | "no-variation";

/** An account's figures after costs and fees, and what follows from them. */
export interface Judgement {
  readonly performance: Performance;
  /** The 95% interval of the annualised Sharpe ratio. */
  readonly sharpeInterval: SharpeInterval | null;
  readonly verdict: Verdict;
}

/** An account's returns less the interest on cash. */
export function excessReturnsOf({ returns }: ReturnSeries, basis: PerformanceOptions): Float64Array {
  const interest = ratePerPeriod(basis.riskFreeRate ?? 0, basis.periodsPerYear);
  return new Float64Array(returns).map((value) => value - interest);
}

/** Judges an account. */
export function judge(track: ReturnSeries, basis: PerformanceOptions): Judgement {
  const { periodsPerYear } = basis;
  const performance = performanceOf(track, basis);
  const interval =
    performance.sharpe === null ? null : sharpeInterval(excessReturnsOf(track, basis), { periodsPerYear });
  return { performance, sharpeInterval: interval, verdict: verdictOf(performance, interval) };
}

function verdictOf({ meanTurnover, totalReturn, periods }: Performance, interval: SharpeInterval | null): Verdict {
  if (!meanTurnover) return "no-trades";
  if (totalReturn <= -1) return "ruined";
  if (periods < fewestReliablePeriods) return "too-short";
  if (!interval) return "no-variation";
  return interval.lower > 0 ? "paid" : interval.upper < 0 ? "lost" : "unclear";
}

/** The verdict that holds with the suspects and without. There is none if they move the mean return beyond its margin of error. */
export function agreedVerdict(given: Judgement, cleared: Judgement): Verdict | null {
  if (given.verdict !== cleared.verdict) return null;
  if (!cleared.sharpeInterval) return given.verdict;
  const { sharpe, upper } = cleared.sharpeInterval;
  const mean = (ratio: SharpeInterval | null, { volatility }: Performance) => (ratio?.sharpe ?? 0) * (volatility ?? 0);
  const shift = mean(given.sharpeInterval, given.performance) - mean(cleared.sharpeInterval, cleared.performance);
  return Math.abs(shift) > (upper - sharpe) * (cleared.performance.volatility ?? 0) ? null : given.verdict;
}
