import { pca, shrinkage, sparse } from "@eigenfolio/estimators";
import { factorStudy } from "@eigenfolio/pipeline";
import { describe, it } from "vitest";
import { assertCausal, conformanceChecks } from "./index.js";

describe.each([
  ["shrinkage with kappa given", shrinkage({ kappa: 2 })],
  ["shrinkage with kappa chosen after costs", shrinkage({ costBps: 10 })],
  ["sparse factors", sparse({ estimator: pca({ factors: 3 }), keep: 8 })],
])("%s", (_, estimator) => {
  for (const { name, run } of conformanceChecks(estimator)) it(name, run);

  it("is causal in a factor study", async () => {
    await assertCausal(
      async (returns) => (await factorStudy(returns, { estimator, window: 360 })).outOfSample.factors,
      { cuts: 2 },
    );
  });
});
