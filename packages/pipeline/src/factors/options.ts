import { pluginOption, z } from "@eigenfolio/core";
import { rpPca } from "@eigenfolio/estimators";
import { bootstrapOptions, famaMacBethOptions, intervalOptions, lagsOption } from "@eigenfolio/metrics";
import { sideDataOptions, walkOptions } from "@eigenfolio/windowing";
import { holdingOptions } from "./holding.js";
import { usableOptions } from "./usable-returns.js";

const { estimator, window, minWindow, history, periodsPerYear, testAssets } = walkOptions.shape;

/** The options of `factorStudy`. */
export const factorStudyOptions = z.object({
  estimator: estimator.default(() => rpPca()).meta({ ...estimator.meta() }),
  window,
  minWindow,
  ...usableOptions.shape,
  history,
  ...sideDataOptions.shape,
  testAssets,
  ...holdingOptions.shape,
  metrics: z.array(pluginOption("metric")).default([]).describe("More figures for the out-of-sample portfolio"),
  periodsPerYear,
  level: intervalOptions.shape.level,
  inference: z.boolean().default(true).describe("Run the tests: alphas, premia, GRS and the bootstrap"),
  lags: lagsOption,
  ...famaMacBethOptions.shape,
  jointTest: z
    .boolean()
    .default(false)
    .describe("Give the joint statistic of each model's out-of-sample alphas, with a p-value for observed factors"),
  ...bootstrapOptions.shape,
});

/** Those options as validated. */
export type FactorStudySettings = z.output<typeof factorStudyOptions>;
