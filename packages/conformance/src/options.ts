import { pluginOption, z } from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { sScore } from "@eigenfolio/signals";
import { sideDataOptions } from "@eigenfolio/windowing";

export const conformanceOptions = z.object({
  neutral: z.enum(["factors", "market"]).optional().describe("What a hedge claims to leave no exposure to"),
  estimator: pluginOption("estimator")
    .default(() => eigenportfolios({ factors: 2 }))
    .describe("The estimator whose fits the later roles are given"),
  scorer: pluginOption("scorer")
    .default(() => sScore())
    .describe("The scorer whose scores and diagnostics a rule or a hedge is given"),
  data: sideDataOptions.shape.data.describe(
    "Named data for sampleWindow's dates and assets; needs are otherwise simulated",
  ),
  tolerance: z.number().positive().default(1e-6).describe("The relative difference that counts as rounding"),
});

/** What a plugin claims, and the plugins that it is meant to work with. */
export type ConformanceOptions = z.input<typeof conformanceOptions>;

export type ConformanceSettings = z.output<typeof conformanceOptions>;
