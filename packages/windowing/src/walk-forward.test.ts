import {
  createEvents,
  createPanel,
  defineEstimator,
  selectAssets,
  selectColumns,
  sliceRows,
  z,
} from "@eigenfolio/core";
import { observed, pca, rpPca } from "@eigenfolio/estimators";
import { rowOf, scaleColumns, topEigenOfGram, toRows } from "@eigenfolio/linalg";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import fc from "fast-check";
import { covariance, Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { walkForward } from "./index.js";

const { returns, factors } = weakFactorMarket({ periods: 110, assets: 14 });
const gappy = (seed) =>
  meanRevertingMarket({ seed, periods: 110, assets: 14, gapRate: 0.01, lateListings: 0.3 }).returns;
const near = (values, digits = 8) =>
  [...values].map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, digits)));
const estimators = fc.constantFrom(
  rpPca({ factors: 3 }),
  pca({ factors: 2, normalize: true }),
  rpPca({ factors: "70%" }),
);

describe("walkForward", () => {
  it("fits each date on the rows before it, in a window that grows and then rolls", async () => {
    const estimator = rpPca({ factors: 3 });
    const walk = await walkForward(returns, { estimator, window: 50, minWindow: 30 });
    expect([walk.firstPeriod, walk.dates[0], walk.dates.length]).toEqual([30, returns.dates[30], 80]);
    for (const t of [30, 49, 50, 51, 62, 109]) {
      const past = sliceRows(returns, Math.max(0, t - 50), t);
      const model = estimator.fit(past);
      const f = new Matrix(toRows(model.factors));
      const tangency = solve(covariance(f), Matrix.columnVector(f.mean("column")));
      const earned = Matrix.rowVector([...model.transform(sliceRows(returns, t, t + 1)).values]).mmul(tangency);
      expect(walk.portfolioReturns[t - 30]).toBeCloseTo(earned.get(0, 0), 7);
      const betas = solve(f.center("column"), new Matrix(toRows(past))).transpose();
      const now = Matrix.columnVector([...rowOf(returns, t)]);
      expect([...rowOf(walk.errors, t - 30)]).toEqual(near(Matrix.sub(now, betas.mmul(solve(betas, now))).to1DArray()));
    }
  });

  it("leaves past output unchanged, to the last bit, when future rows change", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 41, max: 109 }), estimators, async (seed, cut, estimator) => {
        const original = gappy(seed);
        const changed = { ...gappy(seed + 1) };
        changed.values.set(original.values.subarray(0, cut * 14));
        const [before, after] = await Promise.all(
          [original, changed].map((panel) => walkForward(panel, { estimator, window: 40 })),
        );
        const past = (walk) => ({
          portfolio: walk.portfolioReturns.slice(0, cut - 40),
          errors: sliceRows(walk.errors, 0, cut - 40).values,
          factors: sliceRows(walk.factors, 0, cut - 40).values.filter(Number.isFinite),
          // The fit for the first changed date has not seen that date either.
          weights: sliceRows(walk.sharpeWeights, 0, cut - 39).values.filter(Number.isFinite),
          loadings: walk.loadings.slice(0, cut - 39),
        });
        expect(past(after)).toEqual(past(before));
        expect(after.portfolioReturns[cut - 40]).not.toBe(before.portfolioReturns[cut - 40]);
      }),
      { numRuns: 12 },
    );
  });

  it("gives the same result whatever the order of the columns", async () => {
    const order = fc.shuffledSubarray([...returns.assets.keys()], { minLength: 14 });
    await fc.assert(
      fc.asyncProperty(fc.nat(), order, estimators, async (seed, columns, estimator) => {
        const panel = gappy(seed);
        const walk = await walkForward(panel, { estimator, window: 40 });
        const shuffled = await walkForward(selectColumns(panel, columns), { estimator, window: 40 });
        expect([...shuffled.factors.values]).toEqual(near(walk.factors.values));
        expect([...shuffled.portfolioReturns]).toEqual(near(walk.portfolioReturns, 6));
        expect([...selectAssets(shuffled.errors, panel.assets).values]).toEqual(near(walk.errors.values));
        expect(shuffled.swaps).toEqual(walk.swaps);
      }),
      { numRuns: 8 },
    );
  });

  it("keeps a factor's sign from window to window, though its mean and the solver's sign change", async () => {
    const market = weakFactorMarket({ periods: 200, assets: 30, variances: [9], sharpeRatios: [0] });
    const fickle = defineEstimator("fickle", z.object({}), (window, _, context) => {
      const { loadings } = pca({ factors: 1 }).estimate(window, context);
      return { loadings: scaleColumns(loadings, Float64Array.of(Math.sign(window.values[0]))) };
    });
    const walk = await walkForward(market.returns, { estimator: fickle(), window: 20 });
    const truth = market.factors.values.subarray(20);
    const agreement = truth.filter((value, t) => value * walk.factors.values[t] > 0).length / truth.length;
    expect(Math.abs(2 * agreement - 1)).toBeGreaterThan(0.9);
    expect(walk.portfolioReturns).toEqual(walk.factors.values.map((value, t) => value * walk.sharpeWeights.values[t]));
  });

  it("says when two factors change places", async () => {
    const values = Array.from({ length: 60 }, (_, t) => [
      0.02 * (-1) ** t,
      (t < 30 ? 0.01 : 0.05) * (-1) ** (t >> 1),
      0.0001 * Math.sin(t),
    ]);
    const { swaps } = await walkForward(createPanel({ values }), { estimator: pca({ factors: 2 }), window: 20 });
    expect(swaps).toEqual([{ date: "34", factors: ["F1", "F2"] }]);
  });

  it("admits a late listing once it covers its window, and says until when it was out", async () => {
    const values = toRows(returns).map((row, t) => (t < 50 ? row.with(0, NaN) : row));
    const walk = await walkForward(createPanel({ ...returns, values }), { estimator: pca(), window: 40 });
    expect(walk.excluded).toEqual([
      { asset: "P01", reason: "too few observations", from: returns.dates[40], to: returns.dates[87] },
    ]);
    expect([47, 48].map((row) => walk.loadings[row].rows)).toEqual([13, 14]);
    expect([47, 48].map((row) => Number.isNaN(rowOf(walk.errors, row)[0]))).toEqual([true, false]);
  });

  it("passes observed factors through as they are", async () => {
    const walk = await walkForward(returns, { estimator: observed(), observedFactors: factors, window: 40 });
    expect(walk.factors).toEqual(sliceRows(factors, 40));
  });

  it("is unharmed by an estimator that overwrites its window", async () => {
    const vandal = defineEstimator("vandal", z.object({}), (window, _, { warn }) => {
      const fit = pca().estimate(window, { warn });
      window.values.fill(0);
      return fit;
    });
    const [harmed, clean] = await Promise.all(
      [vandal(), pca()].map((estimator) => walkForward(returns, { estimator, window: 40 })),
    );
    expect([...harmed.portfolioReturns]).toEqual(near(clean.portfolioReturns, 6));
  });

  it("judges the real returns when an estimator moves the cache to others", async () => {
    const walkWith = (usesCache) => {
      const estimator = defineEstimator("clipping", z.object({}), (window, _, context) => {
        const clipped = { ...window, values: window.values.map((value) => Math.max(0, value)) };
        const cache = usesCache ? context.cache : undefined;
        cache?.moveTo(clipped, returns.dates.indexOf(window.dates[0]), 0);
        return { weights: topEigenOfGram(clipped, 2, { cache }).vectors };
      })();
      return walkForward(returns, { estimator, window: 80 });
    };
    expect([...(await walkWith(true)).portfolioReturns]).toEqual(near((await walkWith(false)).portfolioReturns, 6));
  });

  it("judges the real returns when a hand-made estimator changes its window", async () => {
    const estimate = (window, context) => {
      window.values.forEach((value, cell) => (window.values[cell] = 2 * value));
      return pca().estimate(window, context);
    };
    const [changing, clean] = await Promise.all(
      [{ ...pca(), estimate }, pca()].map((estimator) => walkForward(returns, { estimator, window: 80 })),
    );
    expect([...changing.portfolioReturns]).toEqual(near(clean.portfolioReturns, 6));
  });

  it("gives later windows whole to a hand-made estimator that overwrites its own", async () => {
    const sums = [];
    const estimate = (window, context) => {
      sums.push(window.values.reduce((sum, value) => sum + value));
      window.values.forEach((value, cell) => (window.values[cell] = 2 * value));
      return pca({ factors: 2 }).estimate(window, { warn: context.warn });
    };
    await walkForward(returns, { estimator: { ...pca(), estimate }, window: 100 });
    const whole = (start) => sliceRows(returns, start, start + 100).values.reduce((sum, value) => sum + value);
    expect(sums).toEqual(Array.from({ length: 10 }, (_, start) => whole(start)));
  });

  it("reports progress, and stops when aborted", async () => {
    const controller = new AbortController();
    const seen = [];
    const events = createEvents().on("progress", ({ done, total }) => {
      seen.push(done / total);
      controller.abort(new Error("enough"));
    });
    await expect(
      walkForward(returns, { estimator: pca(), window: 20, events, signal: controller.signal }),
    ).rejects.toThrow("enough");
    expect(seen).toHaveLength(1);
    expect(seen[0]).toBeLessThan(1);
  });

  it.each([
    [{ window: 110 }, /window is 110, but there are only 110 periods/],
    [{ window: 40, minWindow: 50 }, /minWindow is 50, but it must be at most window/],
    [{ window: 5 }, /factors is 5, but there are only 5 periods/],
    [{ window: 40, estimator: pca({ factors: 12 }) }, /Only 10 of 14 assets are eligible.*minCoverage/],
    [{ windw: 40 }, /no option "windw"/],
  ])("names the cause when given %o", async (options, message) => {
    const values = toRows(returns).map((row, t) => row.map((value, asset) => (asset < 4 && t < 60 ? NaN : value)));
    await expect(walkForward(createPanel({ values }), { estimator: pca(), ...options })).rejects.toThrow(message);
  });
});
