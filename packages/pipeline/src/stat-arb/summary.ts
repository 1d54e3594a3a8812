import type { BacktestResult, RoundTrip } from "@eigenfolio/backtest";
import { listNames, type Warning } from "@eigenfolio/core";
import {
  breakEvenCostBps,
  drawdownsOf,
  meanOf,
  performanceByYear,
  performanceOf,
  tradeStatistics,
  type Drawdown,
  type Performance,
  type SharpeInterval,
  type TradeStatistics,
  type YearPerformance,
} from "@eigenfolio/metrics";
import { mapExposure, type Exposure } from "./exposure.js";
import type { StatArbSettings } from "./options.js";
import { agreedVerdict, type WithoutSuspects } from "./suspects.js";
import { judge, type Verdict } from "./verdict.js";

/** Whether the strategy pays. Sharpe and Sortino ratios are in excess of `cashRate`, and null for a ruined account. */
export interface Summary {
  /** Null if the results with and without the suspect returns disagree. */
  readonly verdict: Verdict | null;
  /** Null if the backtest's periods have no suspect return. */
  readonly withoutSuspects: WithoutSuspects | null;
  /** After costs and fees. */
  readonly performance: Performance;
  /** The same trades before costs and fees. */
  readonly grossPerformance: Performance;
  /** After costs and fees, with every trade made one period later. */
  readonly delayedPerformance: Performance;
  /** The 95% interval of the annualised Sharpe ratio after costs. */
  readonly sharpeInterval: SharpeInterval | null;
  /** The cost of a trade at which the profit above interest is zero. Null if there is none even without costs. */
  readonly breakEvenCostBps: number | null;
  readonly years: readonly YearPerformance[];
  /** The ten deepest. */
  readonly drawdowns: readonly Drawdown[];
  readonly trades: TradeStatistics;
  readonly leverage: { readonly mean: number; readonly max: number };
  /** Means over the dates. */
  readonly exposure: Exposure<number>;
}

interface Run {
  readonly backtest: BacktestResult;
  readonly delayed: BacktestResult;
  readonly withoutSuspects: WithoutSuspects | null;
  readonly roundTrips: readonly RoundTrip[];
  readonly exposures: Exposure<Float64Array>;
}

/** Sums up a run. */
export function summaryOf(run: Run, settings: StatArbSettings): Summary {
  const { backtest, delayed, withoutSuspects, roundTrips, exposures } = run;
  const { periodsPerYear, cashRate } = settings;
  const basis = { periodsPerYear, riskFreeRate: cashRate };
  const judgement = judge(backtest, settings);
  const gross = performanceOf({ returns: backtest.grossReturns, turnover: backtest.turnover }, basis);
  return {
    verdict: withoutSuspects ? agreedVerdict(judgement, withoutSuspects) : judgement.verdict,
    performance: judgement.performance,
    grossPerformance: backtest.ruined ? { ...gross, sharpe: null, sortino: null } : gross,
    delayedPerformance: performanceOf(delayed, basis),
    sharpeInterval: judgement.sharpeInterval,
    withoutSuspects,
    breakEvenCostBps: backtest.ruined ? null : breakEvenCostBps(backtest, basis),
    years: performanceByYear(backtest, basis),
    drawdowns: drawdownsOf(backtest).slice(0, 10),
    trades: tradeStatistics(roundTrips),
    leverage: {
      mean: meanOf(backtest.leverage),
      max: backtest.leverage.reduce((most, value) => Math.max(most, value)),
    },
    exposure: mapExposure(exposures, meanOf),
  };
}

/** What a reader of the figures must know about what happened in the backtest. */
export function backtestWarnings(
  { dates, ruined, frozen, delisted, turnover }: BacktestResult,
  settings: StatArbSettings,
): Warning[] {
  const warnings: Warning[] = [];
  const date = dates[dates.length - 1];
  if (ruined) {
    const message = `The account lost everything on ${date}, so the backtest ends there. Look for a bad price on that date, or lower maxLeverage.`;
    warnings.push({ code: "ruined", message, date });
  }
  if (delisted.length > 0) {
    const assets = delisted.map(({ asset }) => asset);
    const message =
      `${listNames(assets)} ${assets.length === 1 ? "was" : "were"} delisted while held. The backtest turns such a holding into cash ` +
      `at a return of ${settings.delistingReturn} on its last price; delistingReturn sets it.`;
    warnings.push({ code: "delisted", message, date: delisted[0].date, assets });
  }
  if (frozen.length > 0) {
    const assets = frozen.map(({ asset }) => asset);
    const message = `${listNames(assets)} had no price at the end. The backtest values such a holding at its last price.`;
    warnings.push({ code: "frozen", message, date, assets });
  }
  if (turnover.every((traded) => traded === 0))
    warnings.push({ code: "no-trades", message: "The backtest made no trade." });
  return warnings;
}
