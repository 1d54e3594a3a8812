import { InputError, z } from "@eigenfolio/core";
import { observed } from "@eigenfolio/estimators";
import { compareModels, compareModelsOptions } from "../../factors/compare-models.js";
import { factorRuns } from "../../sweep/factor-runs.js";
import { catalogue } from "../catalogue.js";
import { defineStudy } from "../study.js";
import { comparisonFiles } from "./files.js";
import { factorFindings } from "./findings.js";
import { comparisonJson } from "./json.js";
import { rivalOptions, rivalsOf } from "./rivals.js";
import { modelOption, savedModelStudyFor } from "./saved-model.js";

const options = compareModelsOptions.extend({
  history: z.boolean().default(false).describe("Keep every window's loadings, for --out to write"),
  ...rivalOptions.shape,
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
  run(returns, { against: names, beside, model, ...own }, { run, registry }) {
    const against = rivalsOf(own.estimator, { against: names, beside }, registry);
    const estimators = [own.estimator, ...Object.values(against ?? [])];
    if (!own.observedFactors && estimators.some(({ name }) => name === observed.pluginName)) {
      throw new InputError("The observed estimator needs a file of the factors' returns.", { options: ["factorFile"] });
    }
    return compareModels(returns, { ...own, against, ...run });
  },
  findings: factorFindings,
  json: comparisonJson,
  files: comparisonFiles,
  sweep: factorRuns,
  instead: savedModelStudyFor,
});
