import type { FactorFit, Matrix } from "@eigenfolio/core";

/** What a window's regressions say of risk. Every list covers the universe. */
export interface WindowRisk {
  readonly exposures: Matrix;
  readonly residualVariances: Float64Array;
  readonly factorCovariance: Matrix;
  readonly marketBetas: Float64Array;
  /** The betas of the observed factors and the benchmark. */
  readonly instruments: readonly { name: string; exposures: Float64Array; marketBeta: number }[];
}

/** The same with its fit, and its universe among all the assets: the members' columns, and a status that is 0 for them. */
export interface DatedRisk extends WindowRisk {
  readonly refit: { model: FactorFit; universe: { columns: Int32Array; status: Uint8Array } };
}
