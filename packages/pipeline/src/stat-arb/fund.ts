import { createAccount, fewestPeriodsGone, type Balance, type TradingDay, type Terms } from "@eigenfolio/backtest";
import type { Fund } from "@eigenfolio/core";
import type { Market } from "@eigenfolio/windowing";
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

  return {
    /** Books a date's returns. The fund's names are at `columns` among all that a book can hold. */
    open(scored: ScoredDate, day: TradingDay & { terms: Terms }): { fund: Fund; columns: Int32Array } {
      const { returns, terms } = day;
      const {
        row,
        refit: { universe },
      } = scored;
      if (account.equity() === 0) account = opened();
      account.open(day);
      writeOff(row, returns);
      const held = account.expected();
      const others = places.filter((column) => universe.status[column] !== 0);
      for (let column = 0; column < held.length; column++) {
        if (held[column] !== 0 && universe.status[column] !== 0 && !places.includes(column)) others.push(column);
      }
      const columns = new Int32Array(universe.columns.length + others.length);
      columns.set(universe.columns);
      columns.set(others, universe.columns.length);
      const names = universe.assets.concat(others.map((column) => allNames[column]));
      const listOf = (all: Float64Array | undefined, fallback: number) =>
        all ? pick(all, columns) : new Float64Array(columns.length).fill(fallback);
      const [maxTrades, maxPositions] = [listOf(terms.maxTrades, Infinity), listOf(undefined, maxPosition)];
      for (let at = 0; at < columns.length; at++) if (Number.isNaN(returns[columns[at]])) maxTrades[at] = 0;
      for (const column of places) maxPositions[columns.indexOf(column)] = Infinity;
      const lists = {
        holdings: pick(held, columns),
        costBps: pick(terms.costBps, columns),
        impacts: listOf(terms.impacts, 0),
      };
      const unpriced = lists.holdings.map((share, at) => (Number.isNaN(returns[columns[at]]) ? share : 0));
      const groups = settings.maxGroupNet === undefined ? [] : groupsAmong(labelsAt(market, scored, allNames), columns);
      const limits = fundLimits(settings, groups, unpriced);
      return { columns, fund: { names, positionSize, ...lists, maxTrades, maxPositions, limits } };
    },
    close: (order: Float64Array) => account.close(order),
    /** The shares of equity after the last date's trades and costs. */
    shares: () => account.holdings.map((value) => value / (account.equity() || 1)),
  };
}
