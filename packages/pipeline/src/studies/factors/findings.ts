import type { ModelComparison } from "../../factors/compare-models.js";
import { fixed, percent, type Cell, type Findings } from "../../findings/index.js";
import type { Figures } from "../../sweep/record.js";
import {
  estimatorTables,
  holdingTable,
  jointTable,
  nonTradedTable,
  riskTable,
  spanningTable,
  subperiodsTable,
  testAssetsTable,
} from "./benchmarks.js";
import { loadingsTables, premiaTable, statisticsTable } from "./factor-tables.js";
import { bootstrapTable, grsTable, metricsTable, modelsTable, paperTable } from "./model-tables.js";
import { modelNames } from "./names.js";
import { factorVerdicts } from "./verdicts.js";

/** What `compareModels` found. */
export function factorFindings(comparison: ModelComparison): Findings {
  const names = modelNames(comparison.studies);
  const models = comparison.studies.map((study, index) => ({ ...study, name: names[index] }));
  return {
    title: "Factor study",
    verdicts: factorVerdicts(comparison, names),
    tables: [
      modelsTable(models, "outOfSample"),
      holdingTable(comparison, names),
      modelsTable(models, "inSample"),
      testAssetsTable(comparison, names),
      bootstrapTable(comparison, names),
      subperiodsTable(comparison, names),
      spanningTable(comparison, names),
      nonTradedTable(comparison),
      riskTable(comparison, names),
      ...estimatorTables(comparison, names),
      statisticsTable(models, "inSample"),
      statisticsTable(models, "outOfSample"),
      ...loadingsTables(models[0]),
      premiaTable(models[0]),
      grsTable(models),
      jointTable(comparison, names),
      paperTable(models),
      metricsTable(models),
    ],
  };
}

/** A run's columns in a sweep. */
export function runFigures({ outOfSample, windowYears }: Figures): Record<string, Cell> {
  return {
    "Own Sharpe a period": fixed(outOfSample?.maxSharpe, 3),
    "Net Sharpe a period": fixed(outOfSample?.holding?.netSharpe, 3),
    "RMS α": percent(outOfSample?.pricing?.rmsAlpha, 3),
    Explained: percent(outOfSample?.pricing?.explainedVariation),
    "Window, years": fixed(windowYears),
  };
}
