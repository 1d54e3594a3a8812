import {
  listNames,
  recentRows,
  suspectReturns,
  withoutDominantSuspects,
  withoutSuspects,
  type Panel,
  type SuspectReturn,
  type Warning,
} from "@eigenfolio/core/host";
import { mapReturns, type Market } from "@eigenfolio/windowing";
import { holdableReturns } from "./holdable.js";

/** The suspect returns in a run's periods, and what a second account earns in their place. */
export interface Suspects {
  readonly found: readonly SuspectReturn[];
  /** The market without them, if those of one date outweigh a whole window, so that later decisions are noise too. */
  readonly mended?: Market;
  /** As `holdableReturns`, with the suspects taken out. Undefined where that leaves the row's `given` returns as they are. */
  readonly returnsAt: (row: number, given: Float64Array) => Float64Array | undefined;
}

/** Looks for suspect returns from `firstRow` on, in all that a book can hold. */
export function suspectsIn(market: Market, firstRow: number, window: number): Suspects | undefined {
  const traded = new Set(market.returns.dates.slice(firstRow));
  const found = new Map<string, SuspectReturn>();
  const mended = new Map<string, Panel>();
  const cleared = mapReturns(market, (returns, name) => {
    const own = suspectReturns(returns).filter(({ date, undone = date }) => traded.has(undone));
    for (const suspect of own) found.set(`${suspect.date} ${suspect.asset}`, suspect);
    const without = withoutSuspects(returns, own);
    const dominated = withoutDominantSuspects(returns, own, { window, share: 1 }, without);
    if (dominated) mended.set(name, dominated.returns);
    return without;
  });
  if (found.size === 0) return undefined;
  const clearedAt = holdableReturns(cleared);
  return {
    found: [...found.values()],
    mended: mended.size > 0 ? mapReturns(cleared, (returns, name) => mended.get(name) ?? returns) : undefined,
    returnsAt(row, given) {
      const returns = clearedAt(row);
      for (let asset = 0; asset < given.length; asset++) if (!Object.is(returns[asset], given[asset])) return returns;
      return undefined;
    },
  };
}

/** The suspects of the last few dates, which the last decision takes for real. */
export function recentSuspects({ market, suspects }: { market: Market; suspects?: Suspects }): SuspectReturn[] {
  const recent = market.returns.dates.slice(-recentRows);
  return suspects?.found.filter(({ date, undone = date }) => recent.includes(undone)) ?? [];
}

/** Names a few suspects, with their sizes and dates. */
export function listSuspects(suspects: readonly SuspectReturn[]): string {
  const names = suspects.map(
    ({ asset, date, value }) => `${asset} (${value > 0 ? "+" : ""}${Math.round(100 * value)}% on ${date})`,
  );
  return listNames(names, 3);
}

/** Says that a result gets no verdict, and which returns to check. */
export function suspectWarning(suspects: readonly SuspectReturn[]): Warning {
  return {
    code: "suspect-returns",
    message: `The result depends on returns that may be faults in the data, so it gets no verdict. Check ${listSuspects(suspects)}.`,
    assets: [...new Set(suspects.map(({ asset }) => asset))],
  };
}

/** Says that the last decision is not to be traded yet. */
export function latestWarning(suspects: readonly SuspectReturn[]): Warning {
  return {
    code: "suspect-holdings",
    message: `The last date's holdings rest on what may be a split or a bad tick: ${listSuspects(suspects)}. Correct what is wrong. If it is right, a live session gives them once you confirm it.`,
    assets: [...new Set(suspects.map(({ asset }) => asset))],
  };
}
