import type { RiskModel } from "@eigenfolio/core";

export type { RiskModel };

/** A range for a sum of weights. An end that is left out is open. */
export interface NetRange {
  readonly min?: number;
  readonly max?: number;
}

/** A range for the net exposure of some assets. Groups may overlap. */
export interface GroupLimit extends NetRange {
  readonly name: string;
  /** Indices of assets, each at most once. */
  readonly members: readonly number[];
}

/** What a book may not pass, in the units of its weights. */
export interface Limits {
  /** The least weight of each asset. */
  readonly minWeights?: Float64Array;
  /** The greatest weight of each asset. */
  readonly maxWeights?: Float64Array;
  /** The largest trade in each asset. Zero freezes it. No other limit overrides this one. */
  readonly maxTrades?: Float64Array;
  /** The greatest Σ|w|. */
  readonly gross?: number;
  readonly net?: NetRange;
  readonly groups?: readonly GroupLimit[];
  /** The greatest √(wᵀΣw), above zero. With a risk aversion low enough for it to bind, it is a target. */
  readonly volatility?: number;
}

/**
 * The choice of N weights w, and so of trades t = w − held, that maximise
 *
 *     gains·w − ½·riskAversion·wᵀΣw − Σ costsᵢ·|tᵢ| − Σ impactsᵢ·|tᵢ|^1.5
 *
 * Weights are shares of equity or counts of positions, not money: the solver's tolerances take 1 to be a large weight.
 */
export interface BookProblem extends RiskModel {
  readonly gains: Float64Array;
  readonly held: Float64Array;
  /** Above zero. The default is 1. */
  readonly riskAversion?: number;
  /** The default is none. An infinite cost or impact freezes its asset. */
  readonly costs?: Float64Array;
  readonly impacts?: Float64Array;
  readonly limits?: Limits;
}

/** "position" stands for `minWeights` and `maxWeights`, and "trade" for `maxTrades`. */
export type LimitName = "position" | "trade" | "gross" | "net" | `net of ${string}` | "volatility";

/** A limit that today's trades cannot reach. */
export interface Breach {
  readonly limit: LimitName;
  /** How far the book stands outside it. For "position", that of the asset which is farthest. */
  readonly excess: number;
}

/** The answer to a `BookProblem`. */
export interface Book {
  /** An asset that is not traded has exactly its held weight. */
  readonly weights: Float64Array;
  /** The limits that the book stands on and would otherwise pass. A frozen asset does not count as "trade". */
  readonly binding: readonly LimitName[];
  readonly unmet: readonly Breach[];
  /**
   * For each gross or net limit that binds, what raising it by one unit would add to the objective, which is negative
   * for a minimum. For "volatility", the risk aversion that it adds.
   */
  readonly shadowPrices: ReadonlyMap<LimitName, number>;
  /** √(wᵀΣw) */
  readonly volatility: number;
  /** How many of Newton's steps it took. */
  readonly steps: number;
}
