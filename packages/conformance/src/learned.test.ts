import { statArb } from "@eigenfolio/pipeline";
import { features, fittedBetas, forecaster, optimalHedge, sScore } from "@eigenfolio/signals";
import { createRandom, meanRevertingMarket } from "@eigenfolio/simulate";
import { describe, it } from "vitest";
import { assertCausal, assertConforms } from "./index.js";

describe("the learned strategy", () => {
  it.each([
    ["fitted-betas", fittedBetas(), {}],
    ["features", features({ joinScorers: [sScore()] }), {}],
    ["forecaster on features and data", forecaster({ join: ["alpha"] }), { scorer: features() }],
    ["forecaster on scores", forecaster(), {}],
    ["optimal", optimalHedge(), {}],
  ])("has plugins that conform: %s", (_, plugin, options) => assertConforms(plugin, options));

  it("leaves past decisions unchanged when future returns, volume and data change", () => {
    const { returns } = meanRevertingMarket({ periods: 150, assets: 16, gapRate: 0.01, lateListings: 0.2 });
    const { uniform } = createRandom(1);
    const [volume, alpha] = [0, 1].map(() => ({ ...returns, values: returns.values.map(() => 1 + uniform()) }));
    const options = { strategy: "learned", corrWindow: 70, lag: 1, rule: forecaster({ join: ["alpha"] }) };
    return assertCausal(async (panel, side) => (await statArb(panel, { ...options, ...side })).weights, {
      returns,
      volume,
      data: { alpha },
    });
  });
});
