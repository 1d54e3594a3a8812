import { createPanel, selectColumns, selectRows, sliceRows } from "@eigenfolio/core/host";
import { toRows } from "@eigenfolio/linalg";
import { weakFactorMarket } from "@eigenfolio/simulate";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { alphaTests, factorStatistics, famaMacBeth, grsTest, pricingErrors, pricingQuality } from "../index.js";

const { returns, factors, loadings } = weakFactorMarket({ periods: 120, assets: 9 });
const without = (isGap) =>
  createPanel({ ...returns, values: toRows(returns).map((row, t) => row.map((x, i) => (isGap(t, i) ? NaN : x))) });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe("pricing with gaps", () => {
  // Asset i lists in period 8i.
  const late = without((t, i) => t < 8 * i);
  const alone = returns.assets.map((_, i) => sliceRows(selectColumns(returns, [i]), 8 * i));

  it("gives each asset the α, variance and test that it has alone, on its own dates", () => {
    const quality = pricingQuality(late, factors);
    const own = alone.map((asset) => pricingQuality(asset, factors));
    expect(quality.idiosyncraticVariance).toBeCloseTo(mean(own.map((each) => each.idiosyncraticVariance)), 14);
    const model = { assets: returns.assets, loadings };
    const [tests, crossSectional] = [alphaTests(late, factors), pricingErrors(late, factors, model)];
    alone.forEach((asset, i) => {
      expect(quality.alphas[i]).toBeCloseTo(own[i].alphas[0], 12);
      expect(quality.meanReturns[i]).toBeCloseTo(own[i].meanReturns[0], 14);
      expect(crossSectional[i]).toBeCloseTo(pricingErrors(asset, factors, model)[0], 14);
      const [{ tStatistic, pValue, lags }] = alphaTests(asset, factors);
      expect(tests[i]).toMatchObject({
        tStatistic: expect.closeTo(tStatistic, 8),
        pValue: expect.closeTo(pValue, 8),
        lags,
      });
    });
  });

  it("runs each Fama-MacBeth cross-section on the assets that it has, and skips those with too few", () => {
    const f = toRows(factors);
    const betas = alone.map((asset, i) =>
      solve(new Matrix(f.slice(8 * i).map((row) => [1, ...row])), new Matrix(toRows(asset)))
        .to1DArray()
        .slice(1),
    );
    const slopes = toRows(late)
      .map((row) => row.filter(Number.isFinite))
      .filter((row) => row.length >= 4)
      .map((row) => solve(new Matrix(betas.slice(0, row.length)), Matrix.columnVector(row)).to1DArray());
    const [means, deviations] = [new Matrix(slopes).mean("column"), new Matrix(slopes).standardDeviation("column")];
    famaMacBeth(late, factors).premia.forEach(({ estimate, uncorrectedStandardError }, k) => {
      expect(estimate).toBeCloseTo(means[k], 8);
      expect(uncorrectedStandardError).toBeCloseTo(deviations[k] / Math.sqrt(96), 8);
    });
  });

  it("runs GRS on the dates that every asset has, and refuses if those are too few", () => {
    const shared = [...returns.dates.keys()].filter((t) => t % 20 >= 9);
    expect(
      grsTest(
        without((t, i) => t % 20 === i),
        factors,
      ),
    ).toEqual(grsTest(selectRows(returns, shared), factors));
    expect(() =>
      grsTest(
        without((t, i) => t % 9 === i),
        factors,
      ),
    ).toThrow(/0 periods without a gap/);
  });

  it("refuses infinity, and names an asset with too few returns", () => {
    const infinite = { ...late, values: late.values.with(9, Infinity) };
    expect(() => pricingQuality(infinite, factors)).toThrow(/P1 on 1970-02 is Infinity/);
    expect(() =>
      pricingQuality(
        without((t, i) => i === 2 && t > 3),
        factors,
      ),
    ).toThrow(/too few returns of P3/);
  });
});

describe("factorStatistics", () => {
  it("gives each column's own mean, volatility, Sharpe ratio and t, and no ratio for a constant", () => {
    const [varying, constant] = factorStatistics(
      createPanel({
        values: [
          [0.01, 0.01],
          [null, 0.01],
          [0.02, 0.01],
          [0.03, 0.01],
        ],
      }),
    );
    const near = (value) => expect.closeTo(value, 10);
    const t = Math.sqrt(12);
    // Student's t with two degrees of freedom has a closed form.
    const pValue = near(1 - t / Math.sqrt(t * t + 2));
    expect(varying).toMatchObject({
      periods: 3,
      mean: near(0.02),
      volatility: near(0.01),
      sharpe: near(2),
      tStatistic: near(t),
      pValue,
    });
    expect(constant).toMatchObject({ volatility: 0, sharpe: null, tStatistic: null, pValue: null });
  });
});
