import { defineEstimator, selectColumns, z } from "@eigenfolio/core";
import { columnOf, toRows } from "@eigenfolio/linalg";
import { weakFactorMarket } from "@eigenfolio/simulate";
import { correlation, Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { observed, pca, shrinkage, sparse } from "./index.js";

const { returns, factors } = weakFactorMarket({
  periods: 150,
  assets: 100,
  band: 0,
  variances: [2, 0.5],
  sharpeRatios: [0.3, 0.3],
});
const estimator = pca({ factors: 2 });

describe("sparse", () => {
  it.each([
    [12, 12],
    [0.07, 7],
    [0.005, 1],
    [500, 100],
  ])("with keep %d leaves each factor its %d largest weights", (keep, count) => {
    const [dense, cut] = [estimator, sparse({ estimator, keep })].map((each) => each.fit(returns).weights);
    for (const factor of [0, 1]) {
      const sizes = columnOf(dense, factor).map(Math.abs);
      const least = sizes.toSorted().at(-count);
      expect(columnOf(cut, factor).map(Math.abs)).toEqual(sizes.map((size) => (size >= least ? size : 0)));
    }
  });

  it("tracks strong factors with a tenth of the assets", () => {
    const [dense, cut] = [estimator, sparse({ estimator })].map(
      (each) => new Matrix(toRows(each.fit(returns).factors)),
    );
    for (const value of correlation(dense, cut).diag()) expect(value).toBeGreaterThan(0.85);
  });

  it("breaks ties by name, whatever the order of the columns", () => {
    const equal = defineEstimator("equal", z.object({}), ({ assets }) => ({ weights: assets.map(() => [1]) }));
    const { assets, weights } = sparse({ estimator: equal(), keep: 2 }).fit(
      selectColumns(returns, [0, 1, 2], ["c", "a", "b"]),
    );
    expect(assets.filter((_, asset) => weights.values[asset] !== 0)).toEqual(["a", "b"]);
  });

  it("keeps what the wrapped estimator chose", () => {
    expect(sparse({ estimator: shrinkage() }).fit(returns).details).toEqual(shrinkage().fit(returns).details);
  });

  it("refuses observed factors, and a number of assets that is not whole", () => {
    expect(() => sparse({ estimator: observed() }).fit(returns, { observedFactors: factors })).toThrow(/no weights/);
    expect(() => sparse({ keep: 2.5 })).toThrow(/keep is 2.5/);
  });
});
