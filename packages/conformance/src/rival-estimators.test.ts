import { ipca, pca, shrinkage, sparse } from "@eigenfolio/estimators";
import { factorStudy } from "@eigenfolio/pipeline";
import { createRandom } from "@eigenfolio/simulate";
import { describe, it } from "vitest";
import { assertCausal, conformanceChecks, sampleWindow } from "./index.js";

describe.each([
  ["shrinkage with kappa given", shrinkage({ kappa: 2 })],
  ["shrinkage with kappa chosen after costs", shrinkage({ weighCostBps: 10 })],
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

it("ipca is causal in a factor study, in its returns and its characteristics", async () => {
  const { returns } = sampleWindow();
  const { normal } = createRandom(2);
  const drawn = () => ({ ...returns, values: returns.values.map(normal) });
  await assertCausal(
    async (panel, side) =>
      (await factorStudy(panel, { ...side, estimator: ipca({ factors: 1 }), window: 200 })).outOfSample.factors,
    { returns, data: { characteristics: { a: drawn(), b: drawn() } }, cuts: 2 },
  );
});
