import { pluginOption, z } from "@eigenfolio/core";
import { rpPca } from "@eigenfolio/estimators";
import { famaMacBethOptions, intervalOptions, lagsOption } from "@eigenfolio/metrics";
import { sideDataOptions, walkOptions } from "@eigenfolio/windowing";
import { usableOptions } from "./usable-returns.js";

const { estimator, window, minWindow, history } = walkOptions.shape;

/** The options of `factorStudy`. */
export const factorStudyOptions = z.object({
  estimator: estimator.default(() => rpPca()).meta({ ...estimator.meta() }),
  window,
  minWindow,
  ...usableOptions.shape,
  history,
  ...sideDataOptions.shape,
  metrics: z.array(pluginOption("metric")).default([]).describe("More figures for the out-of-sample portfolio"),
  periodsPerYear: z.number().positive().optional().describe("The periods in a year; by default, from the dates"),
  level: intervalOptions.shape.level,
  inference: z.boolean().default(true).describe("Run the tests: alphas, premia, GRS and the bootstrap"),
  lags: lagsOption,
  ...famaMacBethOptions.shape,
});

/** Those options as validated. */
export type FactorStudySettings = z.output<typeof factorStudyOptions>;
