import type { BacktestResult } from "@eigenfolio/backtest";
import { listNames, suspectReturns, withoutSuspects, type SuspectReturn, type Warning } from "@eigenfolio/core";
import type { Performance, SharpeInterval } from "@eigenfolio/metrics";
import { mapReturns, type Market } from "@eigenfolio/windowing";
import { holdableReturns } from "./holdable.js";
import type { Track } from "./second-account.js";
import type { Judgement, Verdict } from "./verdict.js";

/** The suspect returns in a run's periods, and what a second account earns in their place. */
export interface Suspects {
  readonly found: readonly SuspectReturn[];
  /** As `holdableReturns`, with the suspects taken out. Undefined where that leaves the row's `given` returns as they are. */
  readonly returnsAt: (row: number, given: Float64Array) => Float64Array | undefined;
}

/** What the same decisions earn after costs, if a bad tick is a missing price and any other suspect return is zero. */
export interface WithoutSuspects extends Judgement {
  /** Those that move the result most come first. */
  readonly suspects: readonly SuspectReturn[];
}

/** Looks for suspect returns from `firstRow` on, in all that a book can hold. */
export function suspectsIn(market: Market, firstRow: number): Suspects | undefined {
  const traded = new Set(market.returns.dates.slice(firstRow));
  const found = new Map<string, SuspectReturn>();
  const cleared = mapReturns(market, (returns) => {
    const own = suspectReturns(returns).filter(({ date, undone = date }) => traded.has(undone));
    for (const suspect of own) found.set(`${suspect.date} ${suspect.asset}`, suspect);
    return withoutSuspects(returns, own);
  });
  if (found.size === 0) return undefined;
  const clearedAt = holdableReturns(cleared);
  return {
    found: [...found.values()],
    returnsAt(row, given) {
      const returns = clearedAt(row);
      for (let asset = 0; asset < given.length; asset++) if (!Object.is(returns[asset], given[asset])) return returns;
      return undefined;
    },
  };
}

/** Orders suspects by how far the two accounts part on their dates. */
export function byEffect(suspects: readonly SuspectReturn[], given: BacktestResult, cleared: Track): SuspectReturn[] {
  const gaps = new Map(given.dates.map((date, row) => [date, given.returns[row] - (cleared.returns.at(row) ?? 0)]));
  const effect = ({ date, undone = "" }: SuspectReturn) => Math.abs((gaps.get(date) ?? 0) + (gaps.get(undone) ?? 0));
  return [...suspects].sort((a, b) => effect(b) - effect(a));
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

/** Says that a result gets no verdict, and which returns to check. */
export function suspectWarning(suspects: readonly SuspectReturn[]): Warning {
  const names = suspects.map(
    ({ asset, date, value }) => `${asset} (${value > 0 ? "+" : ""}${Math.round(100 * value)}% on ${date})`,
  );
  return {
    code: "suspect-returns",
    message: `The result depends on returns that may be faults in the data, so it gets no verdict. Check ${listNames(names, 3)}.`,
    assets: [...new Set(suspects.map(({ asset }) => asset))],
  };
}
