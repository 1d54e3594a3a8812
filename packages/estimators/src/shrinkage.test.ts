import { createPanel, selectRows, sliceRows } from "@eigenfolio/core/host";
import { addToRows, columnMeans, scale, toRows } from "@eigenfolio/linalg";
import { weakFactorMarket } from "@eigenfolio/simulate";
import { covariance, Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { modelFromJson, modelToJson, shrinkage } from "./index.js";

function ridge(rows, kappa, periodsPerYear = 12) {
  const x = new Matrix(rows);
  const sigma = covariance(x);
  const penalty = (periodsPerYear * sigma.trace()) / (x.rows * kappa ** 2);
  return solve(sigma.add(Matrix.eye(x.columns).mul(penalty)), Matrix.columnVector(x.mean("column")));
}

function expectPortfolio({ weights }, exact) {
  const gross = Matrix.abs(exact).sum();
  exact.to1DArray().forEach((weight, asset) => expect(weights.values[asset]).toBeCloseTo(weight / gross, 8));
}

const market = (options) => weakFactorMarket({ periods: 90, assets: 30, ...options }).returns;

describe("shrinkage", () => {
  it.each([
    [90, 30],
    [24, 60],
  ])("is (Σ + p·I)⁻¹μ at a gross of 1, for %d periods of %d assets", (periods, assets) => {
    const returns = market({ periods, assets });
    for (const kappa of [0.1, 4, 100])
      expectPortfolio(shrinkage({ kappa }).fit(returns), ridge(toRows(returns), kappa));
  });

  it("takes the periods in a year from the dates, or from its option", () => {
    const rows = toRows(market());
    const dated = (days) => createPanel({ values: rows, dates: rows.map((_, t) => new Date(t * days * 864e5)) });
    expectPortfolio(shrinkage({ kappa: 2 }).fit(dated(7)), ridge(rows, 2, 52));
    expectPortfolio(shrinkage({ kappa: 2 }).fit(dated(1)), ridge(rows, 2, 365));
    expectPortfolio(shrinkage({ kappa: 2, periodsPerYear: 4 }).fit(dated(1)), ridge(rows, 2, 4));
    expect(() => shrinkage({ kappa: 2 }).fit(createPanel({ values: rows }))).toThrow(/Give periodsPerYear/);
  });

  it("chooses the kappa whose held-out returns have the best Sharpe ratio", () => {
    const kappas = [0.25, 1, 4, 16];
    const chosen = [1, 2, 3, 4, 5, 6].map((seed) => {
      const returns = market({ seed });
      const rows = toRows(returns);
      const sharpes = kappas.map((kappa) => {
        const earned = [0, 30, 60].flatMap((start) => {
          const rest = rows.toSpliced(start, 30);
          const weights = ridge(rest, kappa);
          return new Matrix(rows.slice(start, start + 30))
            .mmul(weights)
            .div(new Matrix(rest).mmul(weights).standardDeviation())
            .to1DArray();
        });
        return Matrix.columnVector(earned).mean() / Matrix.columnVector(earned).standardDeviation();
      });
      const model = shrinkage({ kappas }).fit(returns);
      expect(model.details.kappa).toBe(kappas[sharpes.indexOf(Math.max(...sharpes))]);
      expectPortfolio(model, ridge(rows, model.details.kappa));
      return model.details.kappa;
    });
    expect(new Set(chosen).size).toBeGreaterThan(1);
  });

  it("turns to the steadier portfolio at about the cost at which a rolling walk would", () => {
    const returns = market({ periods: 600, assets: 12, variances: [5, 0.05], sharpeRatios: [0.1, 1], band: 0 });
    const [low, high] = [0.5, 16].map((kappa) => {
      let [held, traded] = [undefined, 0];
      const earned = Array.from({ length: 360 }, (_, start) => {
        const { weights, factors } = shrinkage({ kappa }).fit(sliceRows(returns, start, start + 240));
        const target = new Matrix(toRows(weights)).div(new Matrix(toRows(factors)).standardDeviation());
        const next = new Matrix(toRows(selectRows(returns, [start + 240]))).transpose();
        if (held) traded += Matrix.sub(target, held).abs().sum() / 359;
        held = Matrix.add(next, 1).mul(target);
        return next.dot(target);
      });
      const series = Matrix.columnVector(earned);
      return { sharpe: series.mean() / series.standardDeviation(), traded: traded / series.standardDeviation() };
    });
    const evenBps = (1e4 * (high.sharpe - low.sharpe)) / (high.traded - low.traded);
    const choice = (costBps) =>
      shrinkage({ kappas: [0.5, 16], weighCostBps: costBps }).fit(sliceRows(returns, 180, 420)).details.kappa;
    expect([choice(evenBps / 2), choice(2 * evenBps)]).toEqual([16, 0.5]);
  });

  it("chooses kappa without the values that filled the gaps", () => {
    const returns = market();
    const observed = Uint8Array.from(returns.values, (_, cell) => Number(cell % 7 > 0));
    const choices = (side) =>
      [-0.5, 0, 0.5].map((fill) => {
        const values = returns.values.map((value, cell) => (observed[cell] ? value : fill));
        return shrinkage().fit({ ...returns, values }, side).details.kappa;
      });
    expect(new Set(choices({ observed })).size).toBe(1);
    expect(new Set(choices({})).size).toBeGreaterThan(1);
  });

  it("says that costs do nothing to a given kappa", () => {
    expect(shrinkage({ kappa: 1, weighCostBps: 10 }).fit(market()).warnings).toMatchObject([{ code: "unused-cost" }]);
  });

  it("is saved with its choice", () => {
    const model = shrinkage().fit(market());
    expect(modelFromJson(modelToJson(model))).toMatchObject({ details: model.details, weights: model.weights });
  });

  it("refuses demeaned returns, and a window too short to split", () => {
    const returns = market();
    expect(() => shrinkage().fit({ ...returns, ...addToRows(returns, scale(columnMeans(returns), -1)) })).toThrow(
      /demeaned/,
    );
    expect(() => shrinkage().fit(sliceRows(returns, 0, 5))).toThrow(/5 periods are too few to hold out 3 blocks/);
  });
});
