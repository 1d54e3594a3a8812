import { ratePerPeriod } from "@eigenfolio/core";
import { performanceOf, sharpeInterval, type Performance, type SharpeInterval } from "@eigenfolio/metrics";
import { fewestReliablePeriods } from "../factors/factor-study.js";
import type { StatArbSettings } from "./options.js";
import type { Track } from "./second-account.js";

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
export function excessReturnsOf({ returns }: Track, { cashRate, periodsPerYear }: StatArbSettings): Float64Array {
  const interest = ratePerPeriod(cashRate, periodsPerYear);
  return returns.map((value) => value - interest);
}

/** Judges an account. */
export function judge(backtest: Track, settings: StatArbSettings): Judgement {
  const { periodsPerYear, cashRate } = settings;
  const performance = performanceOf(backtest, { periodsPerYear, riskFreeRate: cashRate });
  const interval =
    performance.sharpe === null ? null : sharpeInterval(excessReturnsOf(backtest, settings), { periodsPerYear });
  return { performance, sharpeInterval: interval, verdict: verdictOf(performance, interval) };
}

function verdictOf({ meanTurnover, totalReturn, periods }: Performance, interval: SharpeInterval | null): Verdict {
  if (!meanTurnover) return "no-trades";
  if (totalReturn <= -1) return "ruined";
  if (periods < fewestReliablePeriods) return "too-short";
  if (!interval) return "no-variation";
  return interval.lower > 0 ? "paid" : interval.upper < 0 ? "lost" : "unclear";
}
