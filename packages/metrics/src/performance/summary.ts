import type { SuspectReturn } from "@eigenfolio/core";
import { breakEvenCostBps, type CostedSeries } from "./break-even-cost.js";
import { drawdownsOf, type Drawdown } from "./drawdowns.js";
import { meanOf } from "./moments.js";
import { performanceByYear, type YearPerformance } from "./performance-by-year.js";
import { performanceOf, type Performance, type PerformanceOptions, type ReturnSeries } from "./performance-of.js";
import { agreedVerdict, judge, type Judgement, type Verdict } from "./verdict.js";

/** What a strategy earns after costs, if a bad tick is a missing price and any other suspect return is zero. */
export interface WithoutSuspects extends Judgement {
  /** Those that move the result most come first. */
  readonly suspects: readonly SuspectReturn[];
  /** Set if the decisions were made again without the suspects. Otherwise they are the same. */
  readonly decidedAgain?: boolean;
}

/** Whether a strategy pays. Sharpe and Sortino ratios are in excess of interest, and null for a ruined account. */
export interface Summary extends Omit<Judgement, "verdict"> {
  /** Null if the results with and without the suspect returns disagree. */
  readonly verdict: Verdict | null;
  /** Null if the backtest's periods have no suspect return. */
  readonly withoutSuspects: WithoutSuspects | null;
  /** The same trades before costs and fees. */
  readonly grossPerformance: Performance;
  /** After costs and fees, with every trade made one period later. */
  readonly delayedPerformance: Performance;
  /** The cost of a trade at which the profit above interest is zero. Null if there is none even without costs. */
  readonly breakEvenCostBps: number | null;
  readonly years: readonly YearPerformance[];
  /** The ten deepest. */
  readonly drawdowns: readonly Drawdown[];
  readonly leverage: { readonly mean: number; readonly max: number };
}

/** As much of a backtest as a summary needs. */
export interface SummedSeries extends CostedSeries {
  readonly dates: readonly string[];
  readonly grossReturns: Float64Array;
  readonly leverage: Float64Array;
  readonly ruined: boolean;
}

/** Sums up a backtest, beside the same decisions a period late and, if there are suspect returns, without those. */
export function summaryOf(
  backtest: SummedSeries,
  delayed: ReturnSeries,
  cleared: (ReturnSeries & Pick<WithoutSuspects, "suspects" | "decidedAgain">) | undefined,
  basis: PerformanceOptions,
): Summary {
  const judgement = judge(backtest, basis);
  const second = cleared && {
    ...judge(cleared, basis),
    suspects: byEffect(cleared.suspects, backtest, cleared),
    decidedAgain: cleared.decidedAgain,
  };
  const gross = performanceOf({ returns: backtest.grossReturns, turnover: backtest.turnover }, basis);
  return {
    ...judgement,
    verdict: second ? agreedVerdict(judgement, second) : judgement.verdict,
    grossPerformance: backtest.ruined ? { ...gross, sharpe: null, sortino: null } : gross,
    delayedPerformance: performanceOf(delayed, basis),
    withoutSuspects: second ?? null,
    breakEvenCostBps: backtest.ruined ? null : breakEvenCostBps(backtest, basis),
    years: performanceByYear(backtest, basis),
    drawdowns: drawdownsOf(backtest).slice(0, 10),
    leverage: { mean: meanOf(backtest.leverage), max: backtest.leverage.reduce((most, each) => Math.max(most, each)) },
  };
}

/** Orders suspects by how far the two accounts part on their dates. Those that rounding alone parts keep their order. */
function byEffect(suspects: readonly SuspectReturn[], given: SummedSeries, cleared: ReturnSeries): SuspectReturn[] {
  const gaps = new Map(given.dates.map((date, row) => [date, given.returns[row] - (cleared.returns[row] ?? 0)]));
  const effect = ({ date, undone = "" }: SuspectReturn) =>
    Math.round(1e12 * Math.abs((gaps.get(date) ?? 0) + (gaps.get(undone) ?? 0)));
  return [...suspects].sort((a, b) => effect(b) - effect(a));
}
