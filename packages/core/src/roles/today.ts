import type { Matrix } from "@eigenfolio/linalg";
import { ResultError } from "../errors.js";
import type { NamedData } from "../needs.js";

/**
 * What a rule or a hedge remembers between dates: JSON values keyed by asset name. It starts empty.
 * Names are used because the universe, and so each asset's index, changes over time.
 */
export type State<Value = unknown> = Map<string, Value>;

/** What is known at a date's close. Every list has one entry for each of `assets`. */
export interface Today {
  readonly date: string;
  /** The universe. An asset that leaves it is closed. */
  readonly assets: readonly string[];
  /** This period's returns; NaN where there is no price. */
  readonly returns: Float64Array;
  /** NaN where there is no score. */
  readonly scores: Float64Array;
  /** The scorer's figures, such as `kappa` and `sigmaEq`. */
  readonly diagnostics: Readonly<Partial<Record<string, Float64Array>>>;
  /** N × K betas over the residual window. A factor's sign and place can change at a refit. */
  readonly exposures: Matrix;
  /** The variance of each asset's residuals, per period. */
  readonly residualVariances: Float64Array;
  /** 1 where the asset has a price. The others keep their positions, whatever a rule says. */
  readonly tradable: Uint8Array;
  /** The cost of trading each asset, in basis points of the value traded. */
  readonly costBps: Float64Array;
  /** The signed positions held before today's decision. */
  readonly held: Float64Array;
  /** The periods between a decision and its trades. */
  readonly lag: number;
  readonly periodsPerYear: number;
  /** The named data that it needs, as of this date. A series gives every asset the same value. */
  readonly data?: NamedData<Float64Array>;
}

/** The state after a step: the one that it returned or, if it returned none, the one that it was given. */
export function nextState(given: State, returned: State | undefined): State {
  if (returned !== undefined && !(returned instanceof Map)) {
    throw new ResultError("It must return its state as a Map keyed by asset name.");
  }
  return returned ?? given;
}
