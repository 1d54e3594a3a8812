import { createPanel, selectColumns, sliceRows } from "@eigenfolio/core";
import { toRows } from "@eigenfolio/linalg";
import { weakFactorMarket } from "@eigenfolio/simulate";
import { covariance, Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { eigenportfolios, ledoitWolf, minimumVariance, observed, pca, riskModel, rpPca, shrinkage } from "./index.js";

const dense = (matrix) => new Matrix(toRows(matrix));
const { returns, factors } = weakFactorMarket({ periods: 40, assets: 60, band: 0 });

function covarianceOf({ betas, residualVariances }) {
  return dense(betas)
    .mmul(dense(betas).transpose())
    .add(Matrix.diag([...residualVariances]));
}

function expectLeastVariance({ weights, volatility }, sigma) {
  const solution = solve(sigma, Matrix.ones(sigma.rows, 1));
  const exact = solution.div(solution.sum());
  exact.to1DArray().forEach((weight, asset) => expect(weights[asset]).toBeCloseTo(weight, 7));
  expect(volatility / Math.sqrt(exact.dot(sigma.mmul(exact)))).toBeCloseTo(1, 7);
}

describe("riskModel", () => {
  it.each([pca(), rpPca({ normalize: true }), eigenportfolios(), shrinkage(), observed()])(
    "of $name is the covariance that the factors explain, with each asset's whole variance",
    (estimator) => {
      const model = estimator.fit(returns, { observedFactors: factors });
      const risk = riskModel(model, returns, { observedFactors: factors });
      const [x, f] = [dense(returns), dense(model.factors)];
      const expected = covariance(x, f).mmul(solve(covariance(f), covariance(f, x)));
      x.variance("column").forEach((variance, asset) => expected.set(asset, asset, variance));
      expect(covarianceOf(risk).sub(expected).norm()).toBeLessThan(1e-10 * expected.norm());
      expectLeastVariance(minimumVariance(risk), expected);
    },
  );

  it("matches assets by name", () => {
    const model = pca().fit(returns);
    expect(riskModel(model, selectColumns(returns, [...returns.assets.keys()].reverse()))).toEqual(
      riskModel(model, returns),
    );
  });

  it("copes with an asset that is itself a factor", () => {
    const side = { observedFactors: selectColumns(returns, [0]) };
    const risk = riskModel(observed().fit(returns, side), returns, side);
    expectLeastVariance(minimumVariance(risk), covarianceOf(risk));
  });

  it("refuses factors that leave no residuals, gaps, and a variance of zero", () => {
    const model = pca().fit(returns);
    expect(() => riskModel(model, sliceRows(returns, 0, 6))).toThrow(/6 periods cannot tell/);
    expect(() => riskModel(model, { ...returns, values: returns.values.with(0, NaN) })).toThrow(/is NaN/);
    expect(() => minimumVariance({ ...riskModel(model, returns), residualVariances: new Float64Array(60) })).toThrow(
      /not above 0/,
    );
  });
});

describe("ledoitWolf", () => {
  it.each([
    [40, 60],
    [100, 10],
  ])("follows the paper's definitions for %d periods of %d assets", (periods, assets) => {
    const panel = weakFactorMarket({ periods, assets }).returns;
    const x = dense(panel).center("column");
    const sample = x.transpose().mmul(x).div(periods);
    const target = Matrix.eye(assets).mul(sample.trace() / assets);
    const errors = x
      .to2DArray()
      .map((row) => Matrix.columnVector(row).mmul(Matrix.rowVector(row)).sub(sample).norm() ** 2);
    const intensity =
      errors.reduce((sum, error) => sum + error) / periods ** 2 / Matrix.sub(sample, target).norm() ** 2;
    expect(ledoitWolf(panel).intensity).toBeCloseTo(intensity, 10);
    expectLeastVariance(ledoitWolf(panel), sample.mul(1 - intensity).add(target.mul(intensity)));
  });

  it("holds equal weights when the sample shows no structure", () => {
    const values = [
      [0.01, 0],
      [-0.01, 0],
      [0, 0.011],
      [0, -0.011],
    ];
    expect(ledoitWolf(createPanel({ values }))).toMatchObject({ intensity: 1, weights: Float64Array.of(0.5, 0.5) });
  });
});

it("both portfolios realise less volatility than the sample covariance's, out of sample", () => {
  const market = weakFactorMarket({ periods: 1070, assets: 60, band: 0 }).returns;
  const [past, future] = [sliceRows(market, 0, 70), dense(sliceRows(market, 70))];
  const realised = (weights) => future.mmul(Matrix.columnVector([...weights])).standardDeviation();
  const plain = solve(covariance(dense(past)), Matrix.ones(60, 1));
  for (const { weights } of [ledoitWolf(past), minimumVariance(riskModel(pca().fit(past), past))]) {
    expect(realised(weights)).toBeLessThan(0.7 * realised(plain.div(plain.sum()).to1DArray()));
  }
});
