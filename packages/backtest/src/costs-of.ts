import { InputError, listNames } from "@eigenfolio/core/host";
import type { BacktestSettings } from "./options.js";

type Costs = Pick<BacktestSettings, "costBps" | "assetCostBps">;

/** Each asset's cost of trading, in basis points of the value traded. */
export function costsOf(assets: readonly string[], { costBps, assetCostBps = {} }: Costs): Float64Array {
  const costs = new Map(Object.entries(assetCostBps));
  return new Float64Array(assets.map((asset) => costs.get(asset) ?? costBps));
}

/** The names that have costs of their own, if none of them is among the assets. */
export function idleCosts(assets: readonly string[], { assetCostBps = {} }: Costs): string[] {
  return assets.some((asset) => Object.hasOwn(assetCostBps, asset)) ? [] : Object.keys(assetCostBps);
}

/** Refuses to start a run with costs for none of its assets. */
export function checkCosts(assets: readonly string[], costs: Costs): void {
  const idle = idleCosts(assets, costs);
  if (idle.length === 0) return;
  const message = `Costs are given for ${listNames(idle)}, but the assets are ${listNames(assets)}. Use the same names.`;
  throw new InputError(message, { options: ["assetCostBps"] });
}
