import { listNames } from "@eigenfolio/core";
import type { StatArbResult, WithoutSuspects } from "@eigenfolio/pipeline";
import { tooShort } from "../fewest-returns.js";
import { count, fixed, percent, periodName, range, shortPercent, span } from "../format.js";
import { lostEverything } from "./ruin.js";
import type { Strategy } from "./strategy.js";

/** Whether a run paid, and what that depends on. */
export function statArbFindings(result: StatArbResult, strategy: Strategy): string[] {
  const { backtest, performance, periodsPerYear, verdict, withoutSuspects } = result;
  const outcome = `Over ${span(backtest.dates, periodsPerYear)}, the strategy ${outcomeOf(result, strategy)}.`;
  const suspects = withoutSuspects ? [suspectFinding(withoutSuspects)] : [];
  if (!verdict) {
    const refusal = "The two results disagree, so there is no verdict until those prices are checked.";
    return [[outcome, ...suspects, refusal].join(" ")];
  }
  if (verdict === "no-trades") return [outcome];
  if (verdict === "ruined") return [outcome, ...suspects];
  if (verdict === "too-short") return [`${outcome} ${tooShort}`, ...suspects];
  return [
    `${outcome} ${sharpeFinding(result, strategy)}`,
    ...suspects,
    costFinding(result, strategy),
    ...delayFindings(result),
    `Its worst drawdown was ${percent(performance.maxDrawdown)}${losingYears(result)}.`,
  ];
}

function outcomeOf({ backtest, performance }: StatArbResult, { cashRate }: Strategy): string {
  if (!performance.meanTurnover) return "made no trade, so there is nothing to judge";
  if (lostEverything(performance)) return `lost everything${backtest.ruined ? ", and the backtest ends there" : ""}`;
  const interest = cashRate === 0 ? "" : `, with interest on cash at ${shortPercent(cashRate)} a year`;
  return `${gainText(performance.totalReturn)} after costs${interest}`;
}

function gainText(totalReturn: number): string {
  return `${totalReturn < 0 ? "lost" : "made"} ${percent(Math.abs(totalReturn))}`;
}

function sharpeFinding({ verdict, sharpeInterval: interval }: StatArbResult, { cashRate }: Strategy): string {
  if (!interval) return "Its returns do not vary, so it has no Sharpe ratio.";
  const opening = `Its Sharpe ratio${cashRate === 0 ? "" : " over cash"} is ${fixed(interval.sharpe)} a year, with a ${shortPercent(interval.level)} interval of ${range(interval, 2)}`;
  if (verdict === "paid") return `${opening}, which lies above zero.`;
  return `${opening}, ${verdict === "lost" ? "which lies below zero" : "so it cannot be told from zero"}.`;
}

function suspectFinding({ suspects, performance, sharpeInterval: interval }: WithoutSuspects): string {
  const names = listNames(
    suspects.map(({ asset, date }) => `${asset} on ${date}`),
    3,
  );
  const sharpe = interval ? `, with a Sharpe ratio of ${fixed(interval.sharpe)} (${range(interval, 2)})` : "";
  return `Without ${count(suspects.length, "suspect return")} (${names}), the same decisions ${gainText(performance.totalReturn)}${sharpe}.`;
}

function costFinding({ grossPerformance, breakEvenCostBps }: StatArbResult, strategy: Strategy): string {
  const hasFees = strategy.borrowFeeBps > 0;
  const gross = `Before costs${hasFees ? " and borrowing fees" : ""} the Sharpe ratio is ${fixed(grossPerformance.sharpe)}.`;
  const profit = `profit${strategy.cashRate === 0 ? "" : " over cash"}${hasFees ? " after those fees" : ""}`;
  if (breakEvenCostBps === null) return `${gross} There would be no ${profit} even if trading were free.`;
  const charged = strategy.assetCostBps ? "each asset's own cost" : String(strategy.costBps);
  return `${gross} The ${profit} vanishes at a cost of ${fixed(breakEvenCostBps, 1)} basis points a trade; the backtest charges ${charged}.`;
}

function delayFindings({ delayedPerformance: delayed, periodsPerYear }: StatArbResult): string[] {
  const opening = `With every trade made one ${periodName(periodsPerYear)} later`;
  if (lostEverything(delayed)) return [`${opening}, it loses everything.`];
  return delayed.sharpe === null ? [] : [`${opening}, the Sharpe ratio after costs is ${fixed(delayed.sharpe)}.`];
}

/** It counts the rows of the table by year, and says so where the first or the last is well short of a year. */
function losingYears({ years, periodsPerYear }: StatArbResult): string {
  if (years.length < 2) return "";
  const losses = years.filter(({ totalReturn }) => totalReturn < 0).length;
  const hasPartYear = years.some(({ periods }) => periods < 0.9 * periodsPerYear);
  return `, and it lost money in ${losses || "none"} of ${years.length} calendar years${hasPartYear ? ", part years included" : ""}`;
}
