import type { Holdable } from "./account.js";
import { costsOf } from "./costs-of.js";
import { createDelay } from "./delay.js";
import { delistingReturnOf, endsOf } from "./delistings.js";
import type { BacktestSettings } from "./options.js";

/** A position from the close at which it was opened to the one at which it was closed. Returns are signed by its side. */
export interface RoundTrip {
  readonly asset: string;
  readonly side: "long" | "short";
  readonly opened: string;
  /** Null while it is open, when the other figures are those so far. */
  readonly closed: string | null;
  readonly periods: number;
  /** The asset's own price change. */
  readonly priceReturn: number;
  /** What a position kept at a value of 1 earned, less its hedge's return and the cost of entering and leaving. */
  readonly netReturn: number;
}

/** Pairs each entry with its exit. */
export interface Ledger {
  /**
   * Books the period's returns (NaN is no price), then moves to the sides that the signs of `positions` give.
   * `hedgeReturns` holds the return of what is sold against each asset.
   */
  step(date: string, returns: Float64Array, positions: Float64Array, hedgeReturns?: Float64Array): void;
  /** The closed trips by their last date, then the open ones. */
  roundTrips(): RoundTrip[];
}

/** Opens a ledger. Like an account, it trades `lag` periods late and never without a price, and a delisting ends a trip at no cost. */
export function createLedger(
  assets: readonly string[],
  settings: BacktestSettings,
  { delistings = [], instruments = [] }: Pick<Holdable, "delistings" | "instruments"> = {},
): Ledger {
  const ends = endsOf(assets, delistings);
  const costs = costsOf(assets, settings);
  const delayed = createDelay(settings.lag, assets.length);
  const sides = new Int8Array(assets.length);
  const openedAt = new Int32Array(assets.length);
  const growth = new Float64Array(assets.length);
  const hedged = new Float64Array(assets.length);
  const dates: string[] = [];
  const closedTrips: RoundTrip[] = [];

  const tripOf = (asset: number, closed: string | null, trades: number): RoundTrip => ({
    asset: assets[asset],
    side: sides[asset] > 0 ? "long" : "short",
    opened: dates[openedAt[asset]],
    closed,
    periods: dates.length - 1 - openedAt[asset],
    priceReturn: sides[asset] * (growth[asset] - 1),
    netReturn: sides[asset] * hedged[asset] - (trades * costs[asset]) / 1e4,
  });

  function delist(asset: number, date: string): void {
    const last = delistingReturnOf(assets[asset], instruments, settings);
    growth[asset] *= 1 + last;
    hedged[asset] += last;
    closedTrips.push(tripOf(asset, date, 1));
    sides[asset] = 0;
  }

  return {
    step(date, returns, positions, hedgeReturns) {
      const due = delayed.next(positions);
      dates.push(date);
      for (let asset = 0; asset < sides.length; asset++) {
        if (hedgeReturns) hedged[asset] -= hedgeReturns[asset];
        if (Number.isNaN(returns[asset])) {
          if (sides[asset] !== 0 && ends[asset] === date) delist(asset, date);
          continue;
        }
        growth[asset] *= 1 + returns[asset];
        hedged[asset] += returns[asset];
        const side = Math.sign(due[asset]);
        if (side === sides[asset]) continue;
        if (sides[asset] !== 0) closedTrips.push(tripOf(asset, date, 2));
        sides[asset] = side;
        openedAt[asset] = dates.length - 1;
        growth[asset] = 1;
        hedged[asset] = 0;
      }
    },
    roundTrips: () =>
      closedTrips.concat(assets.flatMap((_, asset) => (sides[asset] === 0 ? [] : tripOf(asset, null, 1)))),
  };
}
