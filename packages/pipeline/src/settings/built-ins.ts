import { createRegistry, type PluginDefinition, type Registry } from "@eigenfolio/core";
import { eigenportfolios, ipca, observed, pca, rpPca, shrinkage, sparse } from "@eigenfolio/estimators";
import {
  allFactors,
  costAwareHedge,
  factorHedge,
  indexHedge,
  noHedge,
  ownSector,
  squareRootImpact,
  sScore,
  thresholds,
  tradingTime,
} from "@eigenfolio/signals";
import { chooseGamma } from "../factors/choose-gamma.js";

const builtIns: readonly PluginDefinition[] = [
  rpPca,
  pca,
  eigenportfolios,
  observed,
  chooseGamma,
  shrinkage,
  sparse,
  ipca,
  tradingTime,
  allFactors,
  ownSector,
  sScore,
  thresholds,
  factorHedge,
  indexHedge,
  costAwareHedge,
  noHedge,
  squareRootImpact,
];

/** A new registry of every built-in plugin, and of `plugins` after them. */
export function builtInRegistry(plugins: readonly PluginDefinition[] = []): Registry {
  return createRegistry([...builtIns, ...plugins]);
}
