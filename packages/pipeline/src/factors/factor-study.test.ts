import { createEvents, createPanel, defineMetric, selectColumns, sliceRows, z } from "@eigenfolio/core";
import { observed, pca, rpPca } from "@eigenfolio/estimators";
import { toRows } from "@eigenfolio/linalg";
import { maxSharpe } from "@eigenfolio/metrics";
import { meanRevertingMarket, noiseMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { compareModels, factorStudy } from "./index.js";

const { returns, factors } = weakFactorMarket({ periods: 160, assets: 20 });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe("factorStudy", () => {
  it("earns no out-of-sample Sharpe ratio on pure noise, where hindsight would", async () => {
    const studies = [];
    for (let seed = 1; seed <= 60; seed++) {
      const noise = noiseMarket({ seed, periods: 160, assets: 20 }).returns;
      studies.push(await factorStudy(noise, { window: 60, inference: false }));
    }
    const standardError = 1 / Math.sqrt(100 * 60);
    expect(Math.abs(mean(studies.map(({ outOfSample }) => outOfSample.maxSharpe)))).toBeLessThan(3 * standardError);
    expect(studies.filter(({ outOfSample }) => outOfSample.sharpeInterval.lower > 0).length).toBeLessThan(5);
    expect(mean(studies.map(({ outOfSample }) => maxSharpe(outOfSample.factors)))).toBeGreaterThan(0.15);
    expect(mean(studies.map(({ inSample }) => inSample.maxSharpe))).toBeGreaterThan(0.25);
  });

  it("leaves only the true noise unexplained, out of sample as in it", async () => {
    const market = weakFactorMarket({ periods: 300, assets: 80, band: 0, variances: [4, 3.8], sharpeRatios: [0, 0] });
    const { inSample, outOfSample } = await factorStudy(market.returns, {
      estimator: rpPca({ factors: 2 }),
      window: 100,
    });
    expect(inSample.idiosyncraticVariance / 0.01 ** 2).toBeCloseTo(1, 1);
    expect(outOfSample.idiosyncraticVariance / 0.01 ** 2).toBeCloseTo(1, 1);
  });

  it("finds that factors of pure noise explain nothing, though the paper's errors flatter them", async () => {
    const { values } = noiseMarket({ seed: 9, periods: 160, assets: 5 }).returns;
    const observedFactors = createPanel({ dates: returns.dates, values });
    const { inSample, outOfSample } = await factorStudy(returns, {
      estimator: observed(),
      observedFactors,
      window: 100,
    });
    expect(inSample.pricing.explainedVariation).toBeLessThan(0.1);
    expect(outOfSample.pricing.explainedVariation).toBeLessThan(0.02);
    expect(outOfSample.explainedVariation).toBeGreaterThan(0.6);
    const truth = await factorStudy(returns, { estimator: observed(), observedFactors: factors, window: 100 });
    expect(truth.outOfSample.pricing.explainedVariation).toBeGreaterThan(0.6);
  });

  it("gives each factor's own mean, volatility, Sharpe ratio and t, in and out of sample", async () => {
    const study = await factorStudy(returns, { window: 60, inference: false });
    const nextOf = (_, t) =>
      rpPca()
        .fit(sliceRows(returns, t, t + 60))
        .transform(sliceRows(returns, t + 60, t + 61));
    for (const [half, fifth] of [
      [study.inSample, toRows(study.inSample.factors).map((row) => row[4])],
      [study.outOfSample, study.outOfSample.dates.map(nextOf).map(({ values }) => values[4])],
    ]) {
      const volatility = Math.sqrt(
        (mean(fifth.map((f) => (f - mean(fifth)) ** 2)) * half.periods) / (half.periods - 1),
      );
      expect(half.factorStatistics[4]).toMatchObject({
        factor: "F5",
        mean: expect.closeTo(mean(fifth), 9),
        volatility: expect.closeTo(volatility, 9),
        sharpe: expect.closeTo(mean(fifth) / volatility, 7),
        tStatistic: expect.closeTo((mean(fifth) / volatility) * Math.sqrt(half.periods), 6),
      });
    }
  });

  it("gives the window in years, and warns when daily data gets the default that is meant for months", async () => {
    const monthly = await factorStudy(returns, { window: 60, minWindow: 30 });
    expect(monthly).toMatchObject({ windowYears: 5, minWindowYears: 2.5, warnings: [] });
    const daily = meanRevertingMarket({ periods: 280, assets: 10 }).returns;
    const { windowYears, warnings } = await factorStudy(daily);
    expect(windowYears).toBe(240 / 252);
    expect(warnings).toMatchObject([{ code: "short-window", message: expect.stringContaining("0.95 years") }]);
    expect(codes(await factorStudy(daily, { window: 252 }))).toEqual([]);
  });

  it("says which dates the observed factors cover, and minds no column that it does not use", async () => {
    const values = toRows(factors).map((row, t) => (t < 12 ? row.with(0, NaN) : row));
    const options = { observedFactors: createPanel({ ...factors, values }), window: 100 };
    const message = /missing for 12 periods, first 1970-01\. Of these dates they cover 1971-01 to 1983-04/;
    await expect(factorStudy(returns, { ...options, estimator: observed() })).rejects.toThrow(message);
    await expect(compareModels(returns, options)).rejects.toThrow(message);
    const estimator = observed({ factorNames: factors.assets.slice(1) });
    expect((await compareModels(returns, { ...options, estimator })).studies[0].inSample.factors.columns).toBe(3);
  });

  it("gives the same figures whatever the order of the columns, gaps and late listings included", async () => {
    const panel = meanRevertingMarket({ periods: 160, assets: 20, gapRate: 0.01, lateListings: 0.2 }).returns;
    const study = await factorStudy(panel, { window: 60 });
    const reversed = await factorStudy(selectColumns(panel, [...panel.assets.keys()].reverse()), { window: 60 });
    expect(study.inSample.excluded.length).toBeGreaterThan(0);
    for (const half of ["inSample", "outOfSample"]) {
      for (const figure of ["maxSharpe", "rmsAlpha", "idiosyncraticVariance", "explainedVariation"]) {
        expect(reversed[half][figure] / study[half][figure]).toBeCloseTo(1, 6);
      }
    }
  });

  it("leaves a constant asset out, so that it cannot pass for a riskless factor", async () => {
    const withCash = createPanel({
      assets: [...returns.assets, "cash"],
      values: toRows(returns).map((row) => [...row, 0.01]),
    });
    const [study, clean] = await Promise.all([withCash, returns].map((panel) => factorStudy(panel, { window: 60 })));
    expect(study.inSample.excluded).toMatchObject([{ asset: "cash", reason: "constant" }]);
    expect(study.inSample.maxSharpe).toBe(clean.inSample.maxSharpe);
    expect(study.outOfSample.maxSharpe).toBe(clean.outOfSample.maxSharpe);
  });

  it("gives a GRS test for observed factors only, and says why when the sample is too short for one", async () => {
    const options = { observedFactors: factors, window: 60 };
    expect((await factorStudy(returns, options)).inSample.grs).toBeUndefined();
    const { inSample } = await factorStudy(returns, { ...options, estimator: observed() });
    expect(inSample.grs.degreesOfFreedom).toEqual([20, 136]);
    const short = await factorStudy(sliceRows(returns, 0, 24), { ...options, estimator: observed(), window: 12 });
    expect(codes(short)).toEqual(["no-grs", "short-sample"]);
  });

  it("finds no alpha when the factors span every asset", async () => {
    const { inSample, outOfSample } = await factorStudy(selectColumns(returns, [0, 1, 2, 3, 4]), { window: 60 });
    expect([...inSample.alphaTests, ...outOfSample.alphaTests].map(({ pValue }) => pValue)).toEqual(Array(10).fill(1));
  });

  it("is plain data, and leaves the tests out on request", async () => {
    const study = await factorStudy(returns, { window: 60, inference: false });
    expect(structuredClone(study)).toEqual(study);
    expect([study.inSample.alphaTests, study.inSample.famaMacBeth, study.outOfSample.alphaTests]).toEqual(
      Array(3).fill(undefined),
    );
  });

  it("gives metric plugins the out-of-sample portfolio", async () => {
    const total = defineMetric("total", z.object({}), (record) => ({
      total: mean(record.returns) * record.dates.length,
      year: record.periodsPerYear,
    }));
    const { outOfSample } = await factorStudy(returns, { window: 60, metrics: [total()] });
    expect(outOfSample.metrics).toEqual({ total: expect.closeTo(outOfSample.cumulativeReturns.at(-1), 10), year: 12 });
  });

  it("refuses prices, infinity and a window that leaves nothing to test on", async () => {
    await expect(factorStudy({ ...returns, values: returns.values.map((value) => 50 + value) })).rejects.toThrow(
      /like prices/,
    );
    await expect(
      factorStudy({ ...returns, values: returns.values.with(21, Infinity) }, { window: 60 }),
    ).rejects.toThrow(/P02 on 1970-02 is Infinity/);
    await expect(factorStudy(returns, { window: 159 })).rejects.toThrow(/window is 159.*Lower window/);
  });
});

describe("compareModels", () => {
  it("shows that RP-PCA beats PCA in the paper's simulation", async () => {
    const { studies, comparisons } = await compareModels(weakFactorMarket().returns, {
      estimator: rpPca({ factors: 4 }),
    });
    expect(comparisons[0].difference).toBe(studies[0].outOfSample.maxSharpe - studies[1].outOfSample.maxSharpe);
    expect(comparisons[0].lower).toBeGreaterThan(0);
    expect(comparisons[0].pValue).toBeLessThan(0.01);
  });

  it("sets PCA with the same settings beside a model, and observed factors if there are any", async () => {
    const estimator = rpPca({ factors: 2, gamma: -1, normalize: true });
    const { studies, comparisons } = await compareModels(returns, { estimator, observedFactors: factors, window: 60 });
    expect(studies.slice(1).map((study) => study.estimator)).toEqual([
      { name: "pca", options: { factors: 2, normalize: true } },
      { name: "observed", options: {} },
    ]);
    expect(comparisons).toMatchObject([{ against: 1, pValue: 1 }, { against: 2 }]);
  });

  it("warns of observed factors that none of the models uses", async () => {
    const options = { observedFactors: factors, window: 120, inference: false };
    expect(codes(await compareModels(returns, { ...options, against: [pca()] }))).toEqual(["unused-factors"]);
    expect(codes(await compareModels(returns, options))).toEqual([]);
  });

  it("raises each kind of warning once, however many windows and models meet it", async () => {
    const raised = [];
    const events = createEvents().on("warning", (warning) => raised.push(warning));
    const estimator = pca({ factors: "99%", maxFactors: 2 });
    const comparison = await compareModels(returns, { estimator, window: 60, events });
    expect(codes(comparison)).toEqual(["factor-limit"]);
    expect(raised).toEqual(comparison.warnings);
  });
});
