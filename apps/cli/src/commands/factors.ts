import { basename } from "node:path";
import { InputError, z, type Estimator, type Registry } from "@eigenfolio/core";
import { observed } from "@eigenfolio/estimators";
import { compareModels, compareModelsOptions, fieldsOf, resolveSettings } from "@eigenfolio/pipeline";
import { factorFileOptions, inputOptions, riskFreeOptions } from "../input/options.js";
import { reportOptions } from "../report/options.js";
import { defineCommand } from "../shell/command.js";
import { applyModel } from "./factors/apply-model.js";
import { comparisonFiles } from "./factors/files.js";
import { comparisonJson } from "./factors/json.js";
import { loadObservedFactors, loadTestAssets } from "./factors/load.js";
import { comparisonText } from "./factors/text.js";

const options = z.object({
  ...inputOptions.shape,
  ...riskFreeOptions.shape,
  ...factorFileOptions.shape,
  factorNames: z
    .array(z.string())
    .min(1)
    .optional()
    .describe("The columns of --factor-file to use; by default all but RF"),
  against: z
    .array(z.string())
    .optional()
    .describe("The estimators to compare with; by default pca, and observed with --factor-file"),
  model: z
    .string()
    .optional()
    .describe("Fit nothing, and apply a model.json that --out saved")
    .meta({ format: "path" }),
  ...reportOptions.shape,
});

const studyOptions = compareModelsOptions.omit({ against: true, fromPrices: true }).extend({
  history: z.boolean().default(false).describe("Keep every window's loadings, for --out to write"),
});

export const command = defineCommand({
  arguments: { "<file>": "Returns or prices" },
  options,
  studies: [studyOptions],
  async run({ args: [file], options, settings, registry, run, warn }) {
    if (options.model !== undefined && options.report !== undefined) {
      throw new InputError("A report draws a whole study, not a saved model. Leave out one of the two.", {
        options: ["model", "report"],
      });
    }
    const study = resolveSettings(studyOptions, settings, registry, "factors");
    const against = options.against?.map((name) => rivalOf(study.estimator, name, registry));
    const files = { ...options, periodsPerYear: study.periodsPerYear };
    const { reading, returns, source, fromPrices } = await loadTestAssets(file, files, warn);
    const observedFactors = await loadObservedFactors(reading, files);
    if (!observedFactors && [study.estimator, ...(against ?? [])].some(({ name }) => name === observed.pluginName)) {
      throw new InputError("The observed estimator needs a file of the factors' returns.", { options: ["factorFile"] });
    }
    if (options.model !== undefined) {
      const given = { ...settings, ...(against && { against }) };
      return applyModel(
        options.model,
        returns,
        { ...study, fromPrices, observedFactors },
        { source, given, events: run.events },
      );
    }
    const comparison = await compareModels(returns, { ...study, fromPrices, against, observedFactors, ...run });
    return {
      json: comparisonJson(comparison),
      study,
      text: () => comparisonText(comparison, source),
      files: () => comparisonFiles(comparison),
      report: {
        path: options.report,
        draw: ({ factorSection }) => ({
          source: `${basename(file)} · ${source}`,
          sections: [factorSection(comparison)],
          options: { ...study, ...options },
        }),
      },
    };
  },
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
