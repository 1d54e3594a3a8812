import { createRegistry, type PluginDefinition, type Registry } from "@eigenfolio/core";
import { eigenportfolios, ipca, observed, pca, rpPca, shrinkage, sparse } from "@eigenfolio/estimators";
import {
  allFactors,
  costAwareHedge,
  factorHedge,
  features,
  fittedBetas,
  forecaster,
  indexHedge,
  noHedge,
  optimalHedge,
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
  fittedBetas,
  sScore,
  features,
  thresholds,
  forecaster,
  factorHedge,
  indexHedge,
  costAwareHedge,
  optimalHedge,
  noHedge,
  squareRootImpact,
];

/** A new registry of every built-in plugin, and of `plugins` after them. */
export function builtInRegistry(plugins: readonly PluginDefinition[] = []): Registry {
  return createRegistry([...builtIns, ...plugins]);
}
