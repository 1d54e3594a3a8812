import {
  createPanel,
  defineEstimator,
  returnsFromPrices,
  selectColumns,
  selectRows,
  sliceRows,
  z,
} from "@eigenfolio/core/host";
import { eigenportfolios, observed, pca, rpPca } from "@eigenfolio/estimators";
import { rowOf, toRows } from "@eigenfolio/linalg";
import { noiseMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { eligibleSample, fillGaps } from "@eigenfolio/windowing";
import { Matrix, SingularValueDecomposition, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { sweep } from "../sweep/index.js";
import { chooseGamma, compareModels, diagnose, factorStudy, judgeModel } from "./index.js";

const market = { periods: 160, assets: 30, band: 0, variances: [9, 3], sharpeRatios: [0.2, 0.2] };
const { returns, factors, loadings } = weakFactorMarket(market);
const changed = (panel, change) =>
  createPanel({ ...panel, values: toRows(panel).map((row, t) => row.map((x, i) => change(x, t, i))) });
const without = (panel, isGap) => changed(panel, (x, t, i) => (isGap(t, i) ? NaN : x));
const scattered = (share) => (t, i) => Math.abs(1e4 * Math.sin(t * 131 + i * 7.7)) % 1 < share;
const gappy = without(returns, scattered(0.1));
const options = { window: 100, minCoverage: 0.4, estimator: rpPca({ factors: 2 }) };
const unexplained = ({ pricing }) => 1 - pricing.explainedVariation;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const near = (values, digits = 10) => [...values].map((value) => expect.closeTo(value, digits));
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const slopesOn = (f, y) => solve(new Matrix(f.map((row) => [1, ...row])), Matrix.columnVector(y)).to1DArray();

function pricesOf(panel) {
  let level = panel.assets.map(() => 100);
  const rows = toRows(panel).map((row) => (level = level.map((price, i) => price * (1 + row[i] / 4))));
  return createPanel({ ...panel, values: rows });
}

describe("a factor study with gaps", () => {
  it("gives a late listing the α and β of its own dates, in sample and in each window", async () => {
    const late = without(returns, (t, i) => i === 0 && t < 80);
    const { inSample, outOfSample } = await factorStudy(late, {
      ...options,
      estimator: observed(),
      observedFactors: factors,
    });
    const [f, y] = [toRows(factors), toRows(returns).map((row) => row[0])];
    expect([inSample.alphas[0], ...rowOf(inSample.loadings, 0)]).toEqual(near(slopesOn(f.slice(80), y.slice(80))));
    const [, ...betas] = slopesOn(f.slice(80, 150), y.slice(80, 150));
    expect([...rowOf(outOfSample.loadings[50], 0)]).toEqual(near(betas));
    expect(rowOf(outOfSample.pricingErrors, 50)[0]).toBeCloseTo(
      y[150] - betas[0] * f[150][0] - betas[1] * f[150][1],
      10,
    );
    expect(inSample.grs.periods).toBe(80);
  });

  const bySign = defineEstimator("by-sign", z.object({}), (window) => {
    const weights = toRows(loadings).map((row) => row.map(Math.sign));
    window.values.fill(NaN);
    return { weights };
  });
  it.each([
    ["rp-pca", rpPca({ factors: 2 })],
    ["normalised pca with a criterion", pca({ factors: "marchenko-pastur", normalize: true })],
    ["eigenportfolios", eigenportfolios({ factors: 2 })],
    ["choose-gamma", chooseGamma({ factors: 2, gammas: [0, 10], folds: 2 })],
    ["a plugin", bySign()],
  ])("leaves as much unexplained as without them, for %s", async (_, estimator) => {
    const settings = { ...options, estimator, inference: false };
    const [whole, holed] = [await factorStudy(returns, settings), await factorStudy(gappy, settings)];
    for (const half of ["inSample", "outOfSample"]) {
      expect(Math.abs(unexplained(holed[half]) / unexplained(whole[half]) - 1)).toBeLessThan(0.08);
    }
  });

  it("fills them as Stock and Watson's plain iteration does", () => {
    const holed = without(sliceRows(returns, 0, 60), (t, i) => scattered(0.05)(t, i) || (i < 5 && t < 25));
    const known = toRows(holed);
    let filled = known.map((row) => row.map((x) => x || 0));
    for (let step = 0; step < 50; step++) {
      const means = new Matrix(filled).mean("column");
      const centred = new Matrix(filled).center("column");
      const v = new SingularValueDecomposition(centred).rightSingularVectors.subMatrix(0, 29, 0, 1);
      const common = centred.mmul(v).mmul(v.transpose());
      filled = known.map((row, t) => row.map((x, i) => (Number.isNaN(x) ? means[i] + common.get(t, i) : x)));
    }
    const own = fillGaps(holed, pca({ factors: 2 })).values;
    const gaps = [...own.keys()].filter((cell) => Number.isNaN(holed.values[cell]));
    const size = (valueOf) => Math.sqrt(mean(gaps.map((cell) => valueOf(cell) ** 2)));
    const expected = filled.flat();
    expect(size((cell) => own[cell] - expected[cell]) / size((cell) => expected[cell])).toBeLessThan(0.02);
  });

  it("fills an asset that is a factor by itself with little more than its mean", () => {
    const noise = noiseMarket({ periods: 100, assets: 20 }).returns;
    const deviation = new Matrix(toRows(noise)).standardDeviation();
    const panel = changed(noise, (x, t, i) => (i > 0 ? x : t < 30 ? NaN : 10 * x));
    const fills = toRows(fillGaps(panel, pca({ factors: 1 })))
      .slice(0, 30)
      .map(([fill]) => [fill]);
    expect(new Matrix(fills).standardDeviation()).toBeLessThan(deviation);
  });

  it("never extrapolates a fill far past the asset's own returns, on the date of another's outlier", () => {
    const panel = changed(returns, (x, t, i) => (t === 50 ? ([NaN, 2.5].at(i) ?? x) : x));
    const largest = Math.max(...toRows(panel).map(([x]) => Math.abs(x) || 0));
    const usualThen = mean([...rowOf(panel, 50)].slice(1).map(Math.abs));
    expect(Math.abs(rowOf(fillGaps(panel, pca({ factors: 1 })), 50)[0])).toBeCloseTo(largest + usualThen, 12);
  });

  it("fits each date from its own window alone", async () => {
    const all = (await factorStudy(gappy, options)).outOfSample;
    const later = (await factorStudy(sliceRows(gappy, 45), options)).outOfSample;
    expect([...later.portfolioReturns]).toEqual(near(all.portfolioReturns.subarray(45), 7));
  });

  it("earns nothing out of sample on pure noise, as a fill of past means would", async () => {
    const sharpes = [];
    for (let seed = 1; seed <= 12; seed++) {
      const noise = without(noiseMarket({ seed, periods: 90, assets: 60 }).returns, scattered(0.25));
      const settings = { window: 40, minCoverage: 0.4, estimator: rpPca({ factors: 1 }), inference: false };
      sharpes.push((await factorStudy(noise, settings)).outOfSample.maxSharpe);
    }
    expect(Math.abs(mean(sharpes))).toBeLessThan(3 / Math.sqrt(12 * 50));
  });

  it("chooses gamma without looking at the fills", () => {
    const holed = without(weakFactorMarket({ periods: 120, assets: 40 }).returns, scattered(0.2));
    const mask = Uint8Array.from(holed.values, (x) => !Number.isNaN(x));
    const chosen = (fill, observed) =>
      chooseGamma({ factors: 1 }).fit(
        changed(holed, (x, t, i) => (Number.isNaN(x) ? fill(t, i) : x)),
        { observed },
      ).details.gamma;
    const fills = [() => 0, (_, i) => 0.2 * (-1) ** i, (t, i) => 0.2 * (-1) ** (t + i)];
    expect(new Set(fills.map((fill) => chosen(fill))).size).toBeGreaterThan(1);
    expect(new Set(fills.map((fill) => chosen(fill, mask))).size).toBe(1);
  });

  it("leaves out an asset that is constant on its own dates, or has too few for a regression", () => {
    const panel = changed(returns, (x, t, i) => [t === 7 ? NaN : 0.01, t < 140 ? NaN : x].at(i) ?? x);
    expect(eligibleSample(panel, { minCoverage: 0.01 }).excluded).toMatchObject([
      { asset: "P01", reason: "constant" },
      { asset: "P02", reason: "too few observations" },
    ]);
  });

  it("withholds GRS, and says why, when too few dates have every asset", async () => {
    const study = await factorStudy(gappy, { ...options, estimator: observed(), observedFactors: factors });
    expect([study.inSample.grs, codes(study)]).toEqual([undefined, ["no-grs"]]);
  });

  it("leaves out a return that spans a gap in prices, but not a listing's first", async () => {
    const prices = without(pricesOf(returns), (t, i) => (i === 0 && t === 50) || (i === 1 && t < 4));
    const spanning = returnsFromPrices(prices);
    const study = await factorStudy(spanning, { ...options, fromPrices: true });
    const expected = await factorStudy(
      without(spanning, (t, i) => i === 0 && t === 50),
      options,
    );
    expect(study.inSample).toEqual(expected.inSample);
    expect(study.outOfSample.pricingErrors).toEqual(expected.outOfSample.pricingErrors);
  });

  it("starts every model on the first date with enough assets for all of them", async () => {
    const early = without(returns, (t, i) => (t < 20 && i > 0) || (t < 25 && i > 2));
    const settings = { ...options, minCoverage: 0.95, observedFactors: weakFactorMarket({ periods: 160 }).factors };
    const { studies, warnings } = await compareModels(early, settings);
    expect(warnings).toMatchObject([{ code: "late-start", date: returns.dates[25] }]);
    expect(studies.map(({ outOfSample }) => outOfSample.firstPeriod)).toEqual([125, 125, 125]);
    expect(studies[0].inSample).toEqual((await factorStudy(sliceRows(returns, 25), settings)).inSample);
    expect((await factorStudy(early, options)).outOfSample.firstPeriod).toBe(120);
    expect(diagnose(early, { factors: 3 }).spectrum).toEqual(diagnose(sliceRows(returns, 25), { factors: 3 }).spectrum);
  });

  it("passes over dates without prices, as if the file lacked those rows, also in a sweep", async () => {
    const prices = pricesOf(returns);
    const isHoliday = (t) => t % 40 === 9;
    const clean = returnsFromPrices(
      selectRows(
        prices,
        [...prices.dates.keys()].filter((t) => !isHoliday(t)),
      ),
    );
    const blank = returnsFromPrices(without(prices, isHoliday));
    const settings = { ...options, fromPrices: true };
    const [study, expected] = [await factorStudy(blank, settings), await factorStudy(clean, settings)];
    expect(codes(study)).toEqual(["passed-over"]);
    expect(study.outOfSample.pricing).toEqual(expected.outOfSample.pricing);
    expect(blank.dates[study.outOfSample.firstPeriod]).toBe(expected.outOfSample.dates[0]);
    const { dates, runs } = await sweep(blank, { study: "factors", grid: { window: [100] }, settings });
    expect(dates).toEqual(expected.outOfSample.dates);
    expect(runs[0].sharpe).toBeCloseTo(expected.outOfSample.maxSharpe * Math.sqrt(12), 10);
  });
});

describe("diagnose with gaps", () => {
  it("finds the spectrum and the signals that the whole data has, as does a comparison's scree", async () => {
    const [whole, holed] = [returns, gappy].map((panel) => diagnose(panel, { factors: 2, minCoverage: 0.4 }));
    for (const figure of ["spectrum", "varianceSignal"]) {
      for (const k of [0, 1]) expect(Math.abs(holed[figure][k] / whole[figure][k] - 1)).toBeLessThan(0.04);
    }
    const { scree } = await compareModels(gappy, { ...options, window: 150, against: [] });
    expect(scree).toEqual(holed.scree);
  });

  it("finds no factor in noise", () => {
    const noise = without(noiseMarket({ periods: 300, assets: 60 }).returns, scattered(0.2));
    expect(diagnose(noise, { minCoverage: 0.4 })).toMatchObject({ marchenkoPastur: 0, baiNg: { ic2: 0 } });
  });
});

describe("judgeModel", () => {
  const model = rpPca({ factors: 2 }).fit(sliceRows(returns, 0, 80));

  it("gives a model's own factors on later dates, and nearly the same figures with gaps", () => {
    const [whole, holed] = [returns, gappy].map((panel) =>
      judgeModel(model, sliceRows(panel, 80), { minCoverage: 0.4 }),
    );
    expect(whole).toMatchObject({
      factors: model.transform(sliceRows(returns, 80)),
      windowYears: 80 / 12,
      warnings: [],
    });
    expect(Math.abs(unexplained(holed) / unexplained(whole) - 1)).toBeLessThan(0.08);
    holed.factorStatistics.forEach(({ volatility }, k) =>
      expect(Math.abs(volatility / whole.factorStatistics[k].volatility - 1)).toBeLessThan(0.03),
    );
  });

  it("judges the dates that the model has not seen apart, if they are enough", () => {
    const mixed = judgeModel(model, returns);
    expect(codes(mixed)).toEqual(["in-sample"]);
    expect(mixed.unseen.sharpeInterval).toEqual(judgeModel(model, sliceRows(returns, 80)).sharpeInterval);
    expect(judgeModel(model, sliceRows(returns, 0, 103)).unseen).toBeUndefined();
  });

  it("refuses data that it cannot use", () => {
    expect(() => judgeModel(model, selectColumns(returns, [0, 1]))).toThrow(/no column for P03/);
    expect(() => judgeModel(model, gappy)).toThrow(/too many gaps/);
    const given = observed().fit(returns, { observedFactors: factors });
    expect(() => judgeModel(given, returns, { observedFactors: sliceRows(factors, 12) })).toThrow(/cover 1971-01 to/);
  });
});

describe("an impossible tick", () => {
  const prices = pricesOf(returns);
  const [ticked, missing] = [100, NaN].map((times) =>
    returnsFromPrices(changed(prices, (price, t, i) => (t === 120 && i === 3 ? times * price : price))),
  );
  const model = pca({ factors: 2 }).fit(sliceRows(missing, 0, 80));

  it.each([
    [
      "factorStudy",
      (panel, own) => factorStudy(panel, { ...options, ...own }),
      (result) => unexplained(result.outOfSample),
    ],
    [
      "compareModels",
      (panel, own) => compareModels(panel, { ...options, ...own }),
      ({ scree }) => scree[0].spectrum[0],
    ],
    ["diagnose", diagnose, ({ spectrum }) => spectrum[0]],
    ["judgeModel", (panel, own) => judgeModel(model, sliceRows(panel, 80), own), unexplained],
  ])("is a missing price to %s, which says so, unless it is kept", async (_, run, figureOf) => {
    const mended = await run(ticked, { fromPrices: true });
    expect(figureOf(mended)).toBe(figureOf(await run(missing, { fromPrices: true })));
    expect(codes(mended)).toContain("impossible-ticks");
    const kept = await run(ticked, { keepTicks: true });
    expect(Math.abs(Math.log(figureOf(kept) / figureOf(mended)))).toBeGreaterThan(1);
  });
});
