import { createPanel, InputError, z, type Panel } from "@eigenfolio/core";
import type { Matrix } from "@eigenfolio/linalg";

/** Simulated returns, with the truth behind them. */
export interface SimulatedMarket {
  /** T × N simple excess returns. */
  readonly returns: Panel;
  /** T × K: the true factors' returns. */
  readonly factors: Panel;
  /** N × K: the true loadings. */
  readonly loadings: Matrix;
}

const mostCells = 2e8;

/** The options that every simulation takes, with its own default size. */
export function sizeOptions(periods: number, assets: number) {
  return {
    seed: z
      .int()
      .min(-(2 ** 31))
      .max(2 ** 32 - 1)
      .default(1)
      .describe("The same seed gives the same market"),
    periods: z.int().min(1).max(90_000).default(periods).describe("The number of returns for each asset"),
    assets: z.int().min(1).max(100_000).default(assets).describe("The number of assets"),
  };
}

/** Refuses a market too large to hold. */
export function checkCells(periods: number, assets: number): void {
  if (periods * assets <= mostCells) return;
  throw new InputError(`${periods} periods × ${assets} assets is over ${mostCells} returns. Lower one of them.`, {
    options: ["periods", "assets"],
  });
}

/** A panel whose columns are named by a prefix and a number, padded so that they sort in order. */
export function numberedPanel(prefix: string, dates: readonly string[], values: Matrix): Panel {
  const digits = String(values.columns).length;
  const assets = Array.from({ length: values.columns }, (_, index) => prefix + String(index + 1).padStart(digits, "0"));
  return createPanel({ dates, assets, values });
}

/** One asset's row of ΛF for one period. */
export function systematicReturn(loadings: Matrix, asset: number, factors: Float64Array): number {
  let sum = 0;
  for (let factor = 0; factor < factors.length; factor++) {
    sum += loadings.values[asset * loadings.columns + factor] * factors[factor];
  }
  return sum;
}
