/** The range of long less short value, which always holds zero. */
interface NetLimit {
  readonly min: number;
  readonly max: number;
}

/** What a book may not pass, in shares of equity. */
export interface FundLimits {
  /** The greatest sum of the holdings' sizes. */
  readonly gross: number;
  readonly net?: NetLimit;
  /** The same for each group, whose members are places in the fund's `names`. */
  readonly groups: readonly (NetLimit & { readonly name: string; readonly members: readonly number[] })[];
  /** The deviation of one period's return that the book aims at, and may not pass. */
  readonly volatility?: number;
}

/** The holdings that a decision starts from, and its terms. Every list has one entry for each of `names`. */
export interface Fund {
  /** Today's `assets`, then the other `instruments`, then anything still held that has left the universe. */
  readonly names: readonly string[];
  /** The share of equity that a weight of 1 stands for. */
  readonly positionSize: number;
  /** Shares of equity after the period's returns, and after any trades that the lag still holds back. */
  readonly holdings: Float64Array;
  /** Trading a share x of equity costs `costBps` / 10,000 · x + `impacts` · x^1.5 of equity. */
  readonly costBps: Float64Array;
  readonly impacts: Float64Array;
  /** The largest trade, as a share of equity. It is zero without a price or volume, and may be infinite. */
  readonly maxTrades: Float64Array;
  /** The largest holding, long or short, which may be infinite. */
  readonly maxPositions: Float64Array;
  readonly limits: FundLimits;
}

/** The optimiser's answer for a fund. A limit is "position", "trade", "gross", "net", "net of NAME" or "volatility". */
export interface Placement {
  /** A share of equity for each of the fund's names. One that is not traded has exactly its holding. */
  readonly targets: Float64Array;
  /** The limits that the book would otherwise pass. */
  readonly binding: readonly string[];
  /** Those that today's trades cannot reach, and how far outside them the book stays. */
  readonly unmet: readonly { readonly limit: string; readonly excess: number }[];
}
