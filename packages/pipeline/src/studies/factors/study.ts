import { InputError, z, type Estimator, type Registry } from "@eigenfolio/core";
import { observed } from "@eigenfolio/estimators";
import { compareModels, compareModelsOptions } from "../../factors/compare-models.js";
import { fieldsOf } from "../../settings/index.js";
import { factorRuns } from "../../sweep/factor-runs.js";
import { catalogue } from "../catalogue.js";
import { defineStudy } from "../study.js";
import { comparisonFiles } from "./files.js";
import { factorFindings, runFigures } from "./findings.js";
import { comparisonJson } from "./json.js";
import { modelOption, savedModelStudyFor } from "./saved-model.js";

const options = compareModelsOptions.extend({
  history: z.boolean().default(false).describe("Keep every window's loadings, for --out to write"),
  against: z
    .array(z.string())
    .optional()
    .describe("The estimators to compare with; by default pca, and observed with --factor-file"),
  model: modelOption.optional().describe("Fit nothing, and apply a model.json that --out saved"),
});

/** `compareModels` as a study, with the rivals given by name. With `model`, it judges a saved model instead. */
export const factorsStudy = defineStudy({
  name: "factors",
  title: "Factor study",
  summary: catalogue.factors,
  options,
  takes: "excess",
  module: import.meta.url,
  run(returns, { against: names, model, ...own }, { run, registry }) {
    if (!own.observedFactors && [own.estimator.name, ...(names ?? [])].includes(observed.pluginName)) {
      throw new InputError("The observed estimator needs a file of the factors' returns.", { options: ["factorFile"] });
    }
    const against = names?.map((name) => rivalOf(own.estimator, name, registry));
    return compareModels(returns, { ...own, against, ...run });
  },
  findings: factorFindings,
  json: comparisonJson,
  files: comparisonFiles,
  sweep: { ...factorRuns, basis: "out of sample and before costs", anyLeverage: true, figuresOf: runFigures },
  instead: savedModelStudyFor,
});

/** The named estimator, with those of the main one's options that it shares. */
function rivalOf(main: Estimator, name: string, registry: Registry): Estimator {
  const { shape } = registry.get("estimator", name).schema;
  // As a user would give them, since the rival's schema may transform them as the main one's has.
  const factory = registry.list("estimator").find(({ pluginName }) => pluginName === main.name);
  const usual = factory && Object.fromEntries(fieldsOf(factory.schema).map((field) => [field.name, field.fallback]));
  const given = main.reference ? { ...(usual ?? main.options), ...main.reference.options } : main.options;
  const shared = Object.entries(given).filter(([option]) => Object.hasOwn(shape, option));
  return registry.create("estimator", name, Object.fromEntries(shared));
}
