import { sliceRows } from "@eigenfolio/core";
import { rpPca } from "@eigenfolio/estimators";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { expect, it } from "vitest";
import { compareModels, diagnose, factorFindings, factorStudy, judgeModel, sweep } from "../index.js";

const { returns } = meanRevertingMarket({ periods: 140, assets: 12, factors: 2 });
const options = { estimator: rpPca({ factors: 2 }), window: 100, inference: false };
const moved = (move) => ({ ...returns, values: returns.values.with(110 * 12 + 3, move) });
const clean = await factorStudy(moved(0), options);

it("studies returns only once if none is suspect", () => {
  expect(clean.withoutSuspects).toBeUndefined();
});

it("gives no verdict on a study that a change of units decides, and gives the study without it", async () => {
  const comparison = await compareModels(moved(99), options);
  const { withoutSuspects } = comparison.studies[0];
  expect(withoutSuspects).toMatchObject({ agrees: false, suspects: [{ asset: "S04", date: returns.dates[110] }] });
  expect(withoutSuspects.outOfSample.maxSharpe).toBeCloseTo(clean.outOfSample.maxSharpe, 10);
  expect(withoutSuspects.inSample.pricing.explainedVariation).toBeCloseTo(
    clean.inSample.pricing.explainedVariation,
    10,
  );
  expect(comparison.warnings.map(({ code }) => code)).toContain("suspect-returns");
  expect(factorFindings(comparison).verdicts[0]).toMatch(/no verdict/);
});

it("tests a sweep's winner again without it", async () => {
  const swept = (panel) => sweep(panel, { study: "factors", grid: { window: [100] }, settings: options });
  const [{ overfitting }, right] = [await swept(moved(99)), await swept(moved(0))];
  expect(overfitting.withoutSuspects.sharpe).toBeCloseTo(right.overfitting.deflatedSharpe.sharpe, 9);
});

it("counts the factors again without it", () => {
  const [given, right] = [99, 0].map((move) => diagnose(moved(move), { factors: 2 }));
  const { warnings, ...evidence } = right;
  expect(right.withoutSuspects).toBeUndefined();
  expect(given.withoutSuspects).toMatchObject({ ...evidence, agrees: false });
  expect(given.warnings.map(({ code }) => code)).toContain("suspect-returns");
});

it("judges a saved model again without it, on the dates that the fit has not seen", () => {
  const model = options.estimator.fit(sliceRows(returns, 0, 100));
  const [given, right] = [99, 0].map((move) => judgeModel(model, moved(move)));
  expect(right.withoutSuspects).toBeUndefined();
  expect(given.withoutSuspects).toMatchObject({ ...right.unseen, agrees: false });
  expect(given.warnings.map(({ code }) => code)).toContain("suspect-returns");
});
