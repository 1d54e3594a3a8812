import {
  tickWarning,
  withoutImpossibleTicks,
  type ImpossibleTick,
  type tickOptions,
  type Warning,
  type z,
} from "@eigenfolio/core";
import { mapReturns, type Market } from "./market.js";
import { passedOverWarning, spanningRows, thinRows } from "./thin-dates.js";

/** A market that is fit to trade on, and what was done to make it so. */
export interface ScreenedMarket {
  readonly market: Market;
  /** The dates that are not periods of it. */
  readonly passedOver: readonly string[];
  readonly ticks: readonly ImpossibleTick[];
  readonly warnings: readonly Warning[];
}

/** Passes over the thin dates, and then treats impossible ticks as missing prices, in side data as in the returns. */
export function screenMarket(given: Market, { keepTicks = false }: z.input<typeof tickOptions> = {}): ScreenedMarket {
  const { market: full, passedOver, warnings } = withoutThinDates(given);
  // An instrument can be in two panels.
  const found = new Map<string, ImpossibleTick>();
  const market = mapReturns(full, (panel) => {
    const { returns, ticks } = withoutImpossibleTicks(panel, { keepTicks });
    for (const tick of ticks) found.set(`${tick.date} ${tick.asset}`, tick);
    return returns;
  });
  const ticks = [...found.values()];
  return {
    market,
    passedOver,
    ticks,
    warnings: [...warnings, ...(found.size > 0 ? [tickWarning(ticks, keepTicks)] : [])],
  };
}

/**
 * Passes over the dates on which under 5% of the listed assets have a price, as if the files lacked those rows. It uses
 * no later row. With no such date, `market` is the same object again.
 */
export function withoutThinDates(given: Market): Omit<ScreenedMarket, "ticks"> {
  const thin = new Set(thinRows(given.returns));
  if (thin.size === 0) return { market: given, passedOver: [], warnings: [] };
  const passedOver = [...thin].map((row) => given.returns.dates[row]);
  const market = mapReturns(given, (returns) => spanningRows(returns, thin));
  return { market, passedOver, warnings: [passedOverWarning(passedOver)] };
}
