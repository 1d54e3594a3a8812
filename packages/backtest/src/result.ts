/** A holding that could not be traded at the last date, because the asset had no price. */
export interface FrozenHolding {
  readonly asset: string;
  /** The last date on which it had a price. */
  readonly lastPriced: string;
  /** Its signed value at that price, in the units of `equity`. */
  readonly value: number;
}

/** A holding that became cash because the asset was delisted. */
export interface DelistedHolding {
  readonly asset: string;
  /** Its first date without a price. */
  readonly date: string;
  /** Its signed value at the last price, and what the delisting return added to that, in the units of `equity`. */
  readonly value: number;
  readonly gain: number;
}

/**
 * An account's history, with one entry a date in every series. Returns, costs and fees are shares of the equity
 * that the period opened with: `returns` = `grossReturns` − `tradingCosts` − `borrowFees`, down to −1 at ruin.
 */
export interface BacktestResult {
  /** They stop at the date of ruin, if there is one. */
  readonly dates: readonly string[];
  /** After costs and fees. */
  readonly returns: Float64Array;
  /** Gains on holdings and interest on cash. */
  readonly grossReturns: Float64Array;
  readonly tradingCosts: Float64Array;
  /** The part of `tradingCosts` that is market impact. */
  readonly impactCosts: Float64Array;
  readonly borrowFees: Float64Array;
  /** At each close, after costs. It starts from 1. */
  readonly equity: Float64Array;
  /** Value traded over equity before costs. */
  readonly turnover: Float64Array;
  /** Long plus short value after trading, over equity before costs. */
  readonly leverage: Float64Array;
  /** Long minus short value after trading, over equity before costs. */
  readonly netExposure: Float64Array;
  /** Whether equity reached zero, which ends the run. */
  readonly ruined: boolean;
  readonly frozen: readonly FrozenHolding[];
  readonly delisted: readonly DelistedHolding[];
}

/**
 * The figures that an account has for each date and asset. `holdings` after trading and signed `trades` are shares of
 * the equity before that date's costs. The rest are shares of the equity that the period opened with: `gains` and
 * interest sum to `grossReturns`, `linearCosts` and `impactCosts` to `tradingCosts`, and `borrowFees` to their series.
 */
export type ByAssetKind = "holdings" | "trades" | "gains" | "linearCosts" | "impactCosts" | "borrowFees";
