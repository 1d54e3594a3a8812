import {
  tickWarning,
  withoutImpossibleTicks,
  type ImpossibleTick,
  type tickOptions,
  type Warning,
  type z,
} from "@eigenfolio/core/host";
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

/**
 * Passes over the dates on which under 5% of the listed assets have a price, as if the files lacked those rows, which uses
 * no later row. It then treats impossible ticks as missing prices, in side data as in the returns.
 */
export function screenMarket(given: Market, { keepTicks = false }: z.input<typeof tickOptions> = {}): ScreenedMarket {
  const thin = new Set(thinRows(given.returns));
  const passedOver = [...thin].map((row) => given.returns.dates[row]);
  // An instrument can be in two panels.
  const found = new Map<string, ImpossibleTick>();
  const market = mapReturns(given, (panel) => {
    const { returns, ticks } = withoutImpossibleTicks(thin.size > 0 ? spanningRows(panel, thin) : panel, { keepTicks });
    for (const tick of ticks) found.set(`${tick.date} ${tick.asset}`, tick);
    return returns;
  });
  const ticks = [...found.values()];
  const warnings = thin.size > 0 ? [passedOverWarning(passedOver)] : [];
  if (ticks.length > 0) warnings.push(tickWarning(ticks, keepTicks));
  return { market, passedOver, ticks, warnings };
}
