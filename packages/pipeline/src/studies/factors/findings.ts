import type { ModelComparison } from "../../factors/compare-models.js";
import type { Findings } from "../../findings/index.js";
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
