import { meanOf, type Verdict, type WithoutSuspects } from "@eigenfolio/metrics";
import type { Rule } from "@eigenfolio/core";
import {
  fixed,
  percent,
  periodName,
  range,
  say,
  shortPercent,
  span,
  tooShort,
  withoutPhrase,
} from "../../findings/index.js";
import type { StatArbResult } from "../../stat-arb/stat-arb.js";
import { capacityVerdicts } from "./fund.js";

/** The options of a run that its findings and charts need. Checked `statArbOptions` hold them all. */
export interface Strategy {
  /** Its cut-offs are drawn, if it has those of `thresholds`. */
  readonly rule: Pick<Rule, "options"> & { readonly name?: string };
  readonly costBps: number;
  readonly assetCostBps?: object;
  readonly borrowFeeBps: number;
  readonly cashRate: number;
  readonly lag?: number;
}

const caveats: Partial<Record<Verdict, string>> = {
  "no-trades": "no trade was made",
  ruined: "the account lost everything",
  "too-short": "the sample is too short",
};

/** Why a run's ratios and annual figures would mislead, if they would. */
export function caveatOf({ verdict }: { readonly verdict: Verdict | null }): string | undefined {
  return verdict ? caveats[verdict] : undefined;
}

/** Whether a run paid, and what that depends on. */
export function statArbVerdicts(result: StatArbResult, strategy: Strategy): string[] {
  const { backtest, performance, periodsPerYear, verdict, withoutSuspects } = result;
  const outcome = `Over ${span(backtest.dates, periodsPerYear)}, the strategy ${outcomeOf(result, strategy)}.`;
  const suspects = withoutSuspects ? [suspectVerdict(withoutSuspects)] : [];
  if (!verdict)
    return [outcome, ...suspects, "The two results disagree, so there is no verdict until those prices are checked."];
  if (verdict === "no-trades") return [outcome];
  if (verdict === "ruined") return [outcome, ...suspects];
  if (verdict === "too-short") return [`${outcome} ${tooShort}`, ...suspects];
  return [
    `${outcome} ${sharpeVerdict(result, strategy)}`,
    ...suspects,
    costVerdict(result, strategy),
    ...capacityVerdicts(result),
    ...delayVerdicts(result),
    say`Its worst drawdown was ${percent(performance.maxDrawdown)}${losingYears(result)}.`,
  ];
}

function outcomeOf({ backtest, performance }: StatArbResult, { cashRate }: Strategy): string {
  if (!performance.meanTurnover) return "made no trade, so there is nothing to judge";
  if (performance.totalReturn <= -1) return `lost everything${backtest.ruined ? ", and the backtest ends there" : ""}`;
  const interest = cashRate === 0 ? "" : `, with interest on cash at ${shortPercent(cashRate)} a year`;
  return `${gainText(performance.totalReturn)} after costs${interest}`;
}

function gainText(totalReturn: number): string {
  return say`${totalReturn < 0 ? "lost" : "made"} ${percent(Math.abs(totalReturn))}`;
}

function sharpeVerdict({ verdict, sharpeInterval: interval }: StatArbResult, { cashRate }: Strategy): string {
  if (!interval) return "Its returns do not vary, so it has no Sharpe ratio.";
  const opening = say`Its Sharpe ratio${cashRate === 0 ? "" : " over cash"} is ${fixed(interval.sharpe)} a year, with a ${shortPercent(interval.level)} interval of ${range(interval)}`;
  if (verdict === "paid") return `${opening}, which lies above zero: it paid after costs.`;
  return `${opening}, ${verdict === "lost" ? "which lies below zero: it did worse than cash" : "so it cannot be told from zero"}.`;
}

function suspectVerdict(cleared: WithoutSuspects): string {
  const { suspects, performance, sharpeInterval: interval } = cleared;
  const sharpe =
    interval && !caveatOf(cleared) ? say`, with a Sharpe ratio of ${fixed(interval.sharpe)} (${range(interval)})` : "";
  return `${withoutPhrase(suspects)}, ${cleared.decidedAgain ? "the strategy" : "the same decisions"} ${gainText(performance.totalReturn)}${sharpe}.`;
}

function costVerdict({ grossPerformance, breakEvenCostBps, backtest }: StatArbResult, strategy: Strategy): string {
  const hasFees = strategy.borrowFeeBps > 0;
  const gross = say`Before costs${hasFees ? " and borrowing fees" : ""} the Sharpe ratio is ${fixed(grossPerformance.sharpe)}.`;
  const profit = `profit${strategy.cashRate === 0 ? "" : " over cash"}${hasFees ? " after those fees" : ""}`;
  if (breakEvenCostBps === null) return `${gross} There would be no ${profit} even if trading were free.`;
  // With impact, or a cost model's own costs, what was paid is not what was set.
  const paid =
    (1e4 * meanOf(backtest.tradingCosts)) /
    meanOf(
      backtest.turnover.map((traded, row) => traded * (1 + backtest.grossReturns[row] - backtest.borrowFees[row])),
    );
  const impact = backtest.impactCosts.some(Boolean) ? ", impact included" : "";
  const asPaid =
    Math.abs(paid - strategy.costBps) < 1e-6 ? strategy.costBps : say`${fixed(paid, 1)} on average${impact}`;
  const charged = strategy.assetCostBps && !impact ? "each asset's own cost" : asPaid;
  return say`${gross} The ${profit} vanishes at a cost of ${fixed(breakEvenCostBps, 1)} basis points a trade; the backtest charges ${charged}.`;
}

function delayVerdicts({ delayedPerformance: delayed, periodsPerYear }: StatArbResult): string[] {
  const opening = `With every trade made one ${periodName(periodsPerYear)} later`;
  if (delayed.totalReturn <= -1) return [`${opening}, it loses everything.`];
  return delayed.sharpe === null ? [] : [say`${opening}, the Sharpe ratio after costs is ${fixed(delayed.sharpe)}.`];
}

/** It counts the rows of the table by year, and says so where the first or the last is well short of a year. */
function losingYears({ years, periodsPerYear }: StatArbResult): string {
  if (years.length < 2) return "";
  const losses = years.filter(({ totalReturn }) => totalReturn < 0).length;
  const hasPartYear = years.some(({ periods }) => periods < 0.9 * periodsPerYear);
  return `, and it lost money in ${losses || "none"} of ${years.length} calendar years${hasPartYear ? ", part years included" : ""}`;
}
