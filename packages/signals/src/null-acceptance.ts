import { parseOptions, z, type Scorer } from "@eigenfolio/core/host";
import { nullResiduals } from "./null-residuals.js";

const schema = z.object({
  residualWindow: z.int().min(4).default(60).describe("The periods that the residuals are fitted on"),
  periodsPerYear: z.number().positive().default(252).describe("The periods in a year"),
  paths: z.int().min(1).max(1e6).default(10_000).describe("How many series to simulate"),
  seed: z.int().default(1).describe("The seed of the simulation"),
});

/** The share of simulated residuals with no reversion at all to which a scorer nevertheless gives a score. */
export function nullAcceptance(scorer: Scorer, options?: z.input<typeof schema>): number {
  const { residualWindow, periodsPerYear, paths, seed } = parseOptions(schema, options, "nullAcceptance");
  let accepted = 0;
  for (const residuals of nullResiduals(residualWindow, paths, seed)) {
    const { scores } = scorer.score({ residuals, intercepts: new Float64Array(residuals.columns), periodsPerYear });
    for (let path = 0; path < scores.length; path++) if (!Number.isNaN(scores[path])) accepted++;
  }
  return accepted / paths;
}
