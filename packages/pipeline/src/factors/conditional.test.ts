import { createPanel, sliceRows } from "@eigenfolio/core";
import { fitIpca, ipca, ipcaLoadings, ipcaMoments, shrinkage, sparse } from "@eigenfolio/estimators";
import { multiplyTransposedVector, rowOf } from "@eigenfolio/linalg";
import { sharpeWeights } from "@eigenfolio/metrics";
import { createRandom } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { sweep } from "../sweep/index.js";
import { compareModels, factorStudy } from "./index.js";

const { normal } = createRandom(3);
const months = Array.from({ length: 81 }, (_, row) => new Date(Date.UTC(2000, row)).toISOString().slice(0, 7));
const assets = Array.from({ length: 50 }, (_, asset) => `S${asset}`);
const panelOf = (cell) =>
  createPanel({ dates: months, assets, values: months.map((_, row) => assets.map((_, asset) => cell(row, asset))) });
// Assets come and go, and some have no characteristic at times.
const isListed = (row, asset) => row >= asset - 15 && row < 50 + 2 * asset;
const characteristics = {
  size: panelOf((row, asset) => (isListed(row, asset) && (row + asset) % 23 ? normal() : NaN)),
  idle: panelOf(normal),
};
const shocks = months.map(() => [0.01 + 0.04 * normal(), 0.005 + 0.03 * normal()]);
const all = panelOf((row, asset) =>
  row > 0 && isListed(row, asset)
    ? shocks[row][0] + shocks[row][1] * (rowOf(characteristics.size, row - 1)[asset] || 0) + 0.02 * normal()
    : NaN,
);
const returns = sliceRows(all, 1);
const options = { estimator: ipca({ factors: 2 }), window: 40, data: { characteristics }, resamples: 99 };
const rows = (start, end) =>
  Object.fromEntries(Object.entries(characteristics).map(([name, each]) => [name, sliceRows(each, start, end)]));

describe("ipca in a study", async () => {
  const { inSample, outOfSample } = await factorStudy(returns, options);

  it("fits every pair of an asset and a date, with the characteristics from before the first return", () => {
    const fit = fitIpca(ipcaMoments(all, characteristics), { factors: 2 });
    expect(inSample.details.observations).toBe(fit.observations);
    expect(inSample.details.totalR2).toBeCloseTo(fit.totalR2, 12);
    expect(inSample.factors.dates).toEqual(returns.dates);
    expect(inSample.testsHold).toBe(false);
  });

  it("does so too for returns dated by the last trading day", async () => {
    const dates = returns.dates.map((month) => `${month}-${month.endsWith("02") ? 28 : 30}`);
    const byDay = (panel) => ({ ...panel, dates: ["2000-01-31", ...dates] });
    const data = { characteristics: { size: byDay(characteristics.size), idle: byDay(characteristics.idle) } };
    expect((await factorStudy({ ...returns, dates }, { ...options, data })).inSample.details).toEqual(inSample.details);
  });

  it("holds the weights of the date before, in the Sharpe weights of each past date's own factors", () => {
    const fit = fitIpca(ipcaMoments(sliceRows(all, 1, 42), rows(1, 42)), { factors: 2 });
    const { weights } = ipcaLoadings(fit, rows(1, 42));
    const factors = multiplyTransposedVector(
      weights,
      rowOf(all, 42).map((each) => each || 0),
    );
    const held = sharpeWeights(fit.factors);
    expect(outOfSample.dates[1]).toBe(months[42]);
    expect(outOfSample.portfolioReturns[1]).toBeCloseTo(factors[0] * held[0] + factors[1] * held[1], 7);
    // S5 has a return, but no size on the date before.
    expect(rowOf(outOfSample.pricingErrors, 1).slice(4, 6).map(Number.isNaN)).toEqual(Float64Array.of(0, 1));
  });

  it("leaves the past unchanged when later characteristics change", async () => {
    const size = {
      ...characteristics.size,
      values: characteristics.size.values.map((each, cell) => (cell >= 60 * 50 ? -each : each)),
    };
    const other = await factorStudy(returns, { ...options, data: { characteristics: { ...characteristics, size } } });
    const [before, after] = [outOfSample, other.outOfSample].map(({ portfolioReturns }) => portfolioReturns);
    const last = outOfSample.dates.indexOf(months[60]);
    expect(after.slice(0, last + 1)).toEqual(before.slice(0, last + 1));
    expect(after[last + 1]).not.toBe(before[last + 1]);
  });

  it("tests the characteristics on request, and stands beside other models", async () => {
    const estimator = ipca({ factors: 2, testCharacteristics: true, resamples: 99 });
    const { studies, risk } = await compareModels(returns, { ...options, estimator, risk: true, testAssets: returns });
    const [size, idle] = studies[0].inSample.table;
    expect([size.pValue, idle.pValue > 0.05]).toEqual([0.01, true]);
    expect(inSample.table[0]).not.toHaveProperty("pValue");
    expect(risk.models).toHaveLength(2);
  });

  it("is refused without its data, or made sparse", async () => {
    await expect(factorStudy(returns, { ...options, data: undefined })).rejects.toThrow(
      /needs the data "characteristics"/,
    );
    await expect(
      factorStudy(returns, { ...options, estimator: sparse({ estimator: options.estimator }) }),
    ).rejects.toThrow(/not fixed/);
  });
});

it.each([
  ["ipca", { factors: [1, 2] }, ipca({ factors: 2 })],
  ["shrinkage", { kappa: [1, 4] }, shrinkage({ kappa: 4 })],
  ["sparse", { keep: [8, 12] }, sparse({ keep: 12 })],
])("sweeps %s", async (name, grid, estimator) => {
  const settings = { window: 40, data: { characteristics } };
  const { runs } = await sweep(returns, { study: "factors", settings: { ...settings, estimator: name }, grid });
  const alone = await factorStudy(returns, { ...settings, estimator });
  expect(runs[1].outOfSample.maxSharpe).toBe(alone.outOfSample.maxSharpe);
});
