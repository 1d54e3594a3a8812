import { createAccount, fewestPeriodsGone, type Balance, type TradingDay, type Terms } from "@eigenfolio/backtest";
import type { Fund } from "@eigenfolio/core";
import type { Market, Universe } from "@eigenfolio/windowing";
import { fundLimits, groupsAmong, labelsAt } from "./fund-limits.js";
import { holdable, holdableReturns } from "./holdable.js";
import type { StatArbSettings } from "./options.js";
import { pick } from "./places.js";
import type { ScoredDate } from "./stages.js";

/**
 * The account that decisions start from. It is kept as the backtest's is, but knows of no delisting, which only later
 * rows reveal: it takes a holding for cash once that has had no price for ten periods.
 */
export function createFundKeeper(market: Market, settings: StatArbSettings, start?: Balance) {
  const { positionSize, maxPosition = Infinity, corrWindow, periodsPerYear } = settings;
  const { names: allNames, instruments, places } = holdable(market);
  const opened = (from?: Balance) => createAccount({ assets: allNames, instruments, periodsPerYear }, settings, from);
  const returnsAt = holdableReturns(market);
  const held = new Float64Array(allNames.length);
  let account = opened(start);

  function writeOff(row: number, returns: Float64Array): void {
    const { holdings } = account;
    let gone: number[] = [];
    for (let column = 0; column < returns.length; column++)
      if (Number.isNaN(returns[column]) && holdings[column]) gone.push(column);
    for (let back = 1; gone.length > 0 && back < Math.min(fewestPeriodsGone, corrWindow); back++) {
      const past = returnsAt(row - back);
      gone = gone.filter((column) => Number.isNaN(past[column]));
    }
    for (const column of gone) holdings[column] = 0;
  }

  let last: { universe: Universe; others: string; roster: ReturnType<typeof rosterOf> } | undefined;

  /** The fund's names, where they are among all that a book can hold, and their caps. */
  function rosterOf(universe: Universe, others: readonly number[]) {
    const columns = new Int32Array(universe.columns.length + others.length);
    columns.set(universe.columns);
    columns.set(others, universe.columns.length);
    const maxPositions = new Float64Array(columns.length).fill(maxPosition);
    for (const column of places) maxPositions[columns.indexOf(column)] = Infinity;
    const names = universe.assets.concat(others.map((column) => allNames[column]));
    return { columns, names, maxPositions, zeros: new Float64Array(columns.length) };
  }

  return {
    /** Books a date's returns. The fund's names are at `columns` among all that a book can hold. */
    open(scored: ScoredDate, day: TradingDay & { terms: Terms }): { fund: Fund; columns: Int32Array } {
      const { returns, terms } = day;
      const { universe } = scored.refit;
      if (account.equity() === 0) account = opened();
      account.open(day);
      writeOff(scored.row, returns);
      account.expected(held);
      const others = outsideUniverse(universe.status, held, places);
      if (last?.universe !== universe || last.others !== others.join()) {
        last = { universe, others: others.join(), roster: rosterOf(universe, others) };
      }
      const { columns, names, maxPositions, zeros } = last.roster;
      const holdings = pick(held, columns);
      const costBps = pick(terms.costBps, columns);
      const impacts = terms.impacts ? pick(terms.impacts, columns) : zeros;
      const maxTrades = maxTradesOf(terms.maxTrades, returns, columns);
      const groups = settings.maxGroupNet === undefined ? [] : groupsAmong(labelsAt(market, scored, allNames), columns);
      const limits = fundLimits(settings, groups, columns.length, (at) =>
        Number.isNaN(returns[columns[at]]) ? holdings[at] : 0,
      );
      return { columns, fund: { names, positionSize, holdings, costBps, impacts, maxTrades, maxPositions, limits } };
    },
    close: (order: Float64Array) => account.close(order),
    /** The shares of equity after the last date's trades and costs. */
    shares: () => account.holdings.map((value) => value / (account.equity() || 1)),
  };
}

/** The instruments that are outside the universe, and then anything else outside it that is held. */
function outsideUniverse(status: Uint8Array, held: Float64Array, instruments: readonly number[]): number[] {
  const others = instruments.filter((column) => status[column] !== 0);
  for (let column = 0; column < held.length; column++) {
    if (status[column] !== 0 && held[column] !== 0 && !instruments.includes(column)) others.push(column);
  }
  return others;
}

function maxTradesOf(given: Float64Array | undefined, returns: Float64Array, columns: Int32Array): Float64Array {
  const maxTrades = new Float64Array(columns.length);
  for (let at = 0; at < columns.length; at++) {
    maxTrades[at] = Number.isNaN(returns[columns[at]]) ? 0 : given ? given[columns[at]] : Infinity;
  }
  return maxTrades;
}
