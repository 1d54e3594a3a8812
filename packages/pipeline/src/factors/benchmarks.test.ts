import { createPanel, selectColumns, sliceRows } from "@eigenfolio/core";
import { ledoitWolf, minimumVariance, observed, pca, riskModel, rpPca, shrinkage } from "@eigenfolio/estimators";
import { columnOf, dot, rowOf } from "@eigenfolio/linalg";
import { sharpeOf, spanningTests, threePassPremia } from "@eigenfolio/metrics";
import { bestBook } from "@eigenfolio/signals";
import { createRandom, weakFactorMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { factorFindings } from "../studies/index.js";
import { chooseGamma, compareModels, diagnose, factorStudy } from "./index.js";
import { equalVariancePValue } from "./judge-risk.js";

const { returns, factors } = weakFactorMarket({ periods: 160, assets: 20, band: 0 });
const quick = { window: 60, resamples: 99 };
const deviationOf = (values) => {
  const mean = values.reduce((sum, each) => sum + each) / values.length;
  return Math.sqrt(values.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (values.length - 1));
};
const expectClose = (actual, expected) => {
  expect(actual).toHaveLength(expected.length);
  actual.forEach((value, place) => expect(value).toBeCloseTo(expected[place], 8));
};

describe("named models", async () => {
  const against = {
    one: observed({ factorNames: factors.assets.slice(0, 1) }),
    all: observed(),
    small: rpPca({ factors: 2 }),
  };
  const comparison = await compareModels(returns, { ...quick, name: "main", against, observedFactors: factors });
  const { studies, spanning, subperiods } = comparison;

  it("are each what a study of that model alone gives", async () => {
    expect(studies.map(({ name }) => name)).toEqual(["main", "one", "all", "small"]);
    const alone = await factorStudy(returns, { ...quick, estimator: against.small });
    expect(studies[3].outOfSample).toEqual(alone.outOfSample);
    expect(studies.map(({ inSample }) => inSample.pricing.jointTest !== undefined)).toEqual([false, true, true, false]);
  });

  it("regress each portfolio on the others' observed factors", () => {
    const { dates, portfolioReturns } = studies[0].outOfSample;
    const [test] = spanningTests(
      createPanel({ dates, values: [...portfolioReturns].map((each) => [each / 1e3]) }),
      factors,
    );
    expect(spanning).toHaveLength(12);
    expect(spanning.find(({ portfolio, on }) => portfolio === 0 && on === 2).tStatistic).toBeCloseTo(
      test.tStatistic,
      8,
    );
  });

  it("are judged in halves, or from the dates given", async () => {
    const { dates, portfolioReturns } = studies[0].outOfSample;
    expect(subperiods.map(({ periods }) => periods)).toEqual([50, 50]);
    const split = await compareModels(returns, { ...quick, splitAt: [dates[90], dates[30]] });
    expect(split.subperiods.map(({ from, comparisons }) => [from, comparisons.length])).toEqual([
      [dates[0], 1],
      [dates[30], 1],
      [dates[90], 0],
    ]);
    expect(split.subperiods[1].sharpes[0]).toBe(sharpeOf(portfolioReturns.slice(30, 90)));
    await expect(compareModels(returns, { ...quick, splitAt: [returns.dates[5]] })).rejects.toThrow(
      /within the out-of/,
    );
  });

  it("cannot share a name", async () => {
    await expect(compareModels(returns, { name: "a", against: { a: pca() } })).rejects.toThrow(/Two models/);
  });
});

describe("test assets", () => {
  const own = selectColumns(returns, [3, 7], ["x", "y"]);

  it("are priced as the same columns of the returns are, and change no fit", async () => {
    const { inSample, outOfSample } = await factorStudy(returns, { ...quick, testAssets: own, jointTest: true });
    for (const half of [inSample, outOfSample]) {
      expectClose(half.testAssets.alphas, [half.pricing.alphas[3], half.pricing.alphas[7]]);
    }
    expect(outOfSample.testAssets.jointTest.assets).toEqual(["x", "y"]);
    expect(outOfSample.portfolioReturns).toEqual((await factorStudy(returns, quick)).outOfSample.portfolioReturns);
  });

  it("must cover the dates", async () => {
    await expect(factorStudy(returns, { ...quick, testAssets: sliceRows(own, 10) })).rejects.toThrow(/no return in 10/);
  });
});

describe("the joint test out of sample", () => {
  const options = { window: 40, inference: false, jointTest: true, resamples: 99 };
  const weak = (seed) =>
    weakFactorMarket({ seed, periods: 80, assets: 45, band: 0, variances: [5, 0.03], sharpeRatios: [0.4, 0.8] });

  it("rejects true observed factors 5% of the time, though one is weak and assets outnumber periods", async () => {
    const trials = 200;
    let rejected = 0;
    for (let seed = 1; seed <= trials; seed++) {
      const market = weak(seed);
      const given = { ...options, estimator: observed(), observedFactors: market.factors, seed };
      const { pValue } = (await factorStudy(market.returns, given)).outOfSample.pricing.jointTest;
      expect(pValue).toBeGreaterThan(0);
      if (pValue <= 0.05) rejected++;
    }
    expect(Math.abs(rejected / trials - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / trials));
  });

  it("gives estimated factors a statistic, and a reason in place of a p-value", async () => {
    const comparison = await compareModels(weak(1).returns, { ...options, estimator: rpPca({ factors: 2 }) });
    const { jointTest } = comparison.studies[0].outOfSample.pricing;
    expect(jointTest).toMatchObject({ pValue: null, reason: expect.stringMatching(/estimated/) });
    const [row] = factorFindings(comparison).tables.find(({ id }) => id === "joint").rows;
    expect(row.slice(-2)).toMatchObject([{ value: jointTest.statistic }, { value: null, reason: jointTest.reason }]);
  });
});

describe("the portfolio that is held", () => {
  it("has the target volatility in each window, and pays for every trade after drift", async () => {
    const options = { ...quick, targetVolatility: 0.08, costBps: 30, periodsPerYear: 4 };
    const { holding } = (await factorStudy(returns, options)).outOfSample;
    const held = [...holding.dates.keys()].map((row) => rowOf(holding.weights, row));
    expect(holding.weights.dates[0]).toBe(returns.dates[59]);
    const past = (row) => Array.from({ length: 60 }, (_, back) => dot(held[row], rowOf(returns, row + back)));
    expectClose(
      [0, 99].map((row) => deviationOf(past(row))),
      [0.04, 0.04],
    );
    const gross = held.map((weights, row) => dot(weights, rowOf(returns, 60 + row)));
    const net = [];
    held.forEach((weights, row) => {
      const drifted = (asset) => (held[row - 1][asset] * (1 + rowOf(returns, 59 + row)[asset])) / (1 + net[row - 1]);
      const traded = weights.reduce((sum, weight, asset) => sum + Math.abs(weight - (row ? drifted(asset) : 0)), 0);
      net.push(gross[row] - 0.003 * traded);
    });
    expectClose(holding.grossReturns, gross);
    expectClose(holding.netReturns, net);
  });

  it.each([
    ["kappa", (weighCostBps) => shrinkage({ weighCostBps })],
    ["gamma", (weighCostBps) => chooseGamma({ factors: 3, gammas: [-1, 50], weighCostBps })],
  ])("trades less when the choice of %s weighs costs", async (_, make) => {
    const turnoverAt = async (cost) =>
      (await factorStudy(returns, { ...quick, inference: false, estimator: make(cost), periodsPerYear: 12 }))
        .outOfSample.holding.meanTurnover;
    expect(await turnoverAt(500)).toBeLessThan(0.9 * (await turnoverAt(0)));
  });
});

describe("risk models", () => {
  it("are judged on the date after each window", async () => {
    const { risk } = await compareModels(returns, { ...quick, against: [], risk: true });
    const [past, next] = [sliceRows(returns, 40, 100), rowOf(returns, 100)];
    expect(risk.models[0].returns[40]).toBeCloseTo(
      dot(minimumVariance(riskModel(rpPca().fit(past), past)).weights, next),
      7,
    );
    expect(risk.ledoitWolf.returns[40]).toBeCloseTo(dot(ledoitWolf(past).weights, next), 7);
    expect(risk.ledoitWolf.volatility).toBeCloseTo(deviationOf(risk.ledoitWolf.returns), 10);
  });

  it("go to the optimiser as they are", () => {
    const risk = riskModel(pca().fit(returns), returns);
    const none = new Float64Array(20);
    const { weights } = bestBook({ ...risk, gains: none, held: none, limits: { net: { min: 1, max: 1 } } });
    minimumVariance(risk).weights.forEach((weight, asset) => expect(weights[asset]).toBeCloseTo(weight, 5));
  });

  it("are told from an equal one 5% of the time", () => {
    const { normal } = createRandom(1);
    let rejected = 0;
    for (let trial = 0; trial < 1000; trial++) {
      const shared = Float64Array.from(returns.dates, normal);
      const [a, b] = [0, 1].map(() => shared.map((each) => 0.01 * (each + 0.5 * normal())));
      if (equalVariancePValue(returns.dates, a, b) < 0.05) rejected++;
    }
    expect(Math.abs(rejected / 1000 - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / 1000));
  });
});

it("gives a non-traded series a premium, and no place among the models", async () => {
  const nonTraded = createPanel({
    dates: returns.dates,
    assets: ["g"],
    values: [...columnOf(factors, 0)].map((each) => [0.5 + each]),
  });
  const comparison = await compareModels(returns, { ...quick, nonTraded, nonTradedFactors: 3 });
  expect(comparison.nonTraded).toEqual(threePassPremia(returns, nonTraded, { factors: 3 }));
  expect(comparison.studies).toHaveLength(2);
});

it("diagnoses Onatski's count across gamma, where the rank allows", () => {
  const market = weakFactorMarket({ assets: 80, band: 0, variances: [5, 0.002], sharpeRatios: [0.1, 1.5] }).returns;
  const { onatski } = diagnose(market, { gamma: 20 });
  expect([onatski.byGamma[0], onatski.factors]).toEqual([{ gamma: -1, factors: 1 }, 2]);
  expect(diagnose(selectColumns(returns, [0, 1, 2, 3]), { factors: 1 }).onatski).toBeUndefined();
});
