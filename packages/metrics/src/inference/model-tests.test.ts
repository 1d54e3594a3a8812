import { createPanel, selectColumns, selectRows, sliceRows } from "@eigenfolio/core/host";
import { multiply, toRows, zeros } from "@eigenfolio/linalg";
import { createRandom, weakFactorMarket } from "@eigenfolio/simulate";
import { Matrix, solve, SVD } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { jointAlphaTest, spanningTests, threePassPremia } from "../index.js";

/** Within three standard errors of 5%, for this many seeded trials. */
function expectFivePercent(trials, rejects) {
  const rate = Array.from({ length: trials }, (_, seed) => rejects(seed + 1)).filter(Boolean).length / trials;
  expect(Math.abs(rate - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / trials));
}

function drawn(rows, columns, cell) {
  const { values } = zeros(rows, columns);
  for (let at = 0; at < values.length; at++) values[at] = cell(Math.floor(at / columns), at % columns);
  return createPanel({ values: { rows, columns, values } });
}

const changed = (panel, cell) => ({
  ...panel,
  values: panel.values.map((value, at) => cell(value, Math.floor(at / panel.columns), at % panel.columns)),
});

/** Each period's volatility, in calm and wild spells. */
function spells({ uniform }, length) {
  let wild = uniform() < 0.5;
  return Array.from({ length }, () => {
    if (uniform() < 0.1) wild = !wild;
    return Math.sqrt(wild ? 1.8 : 0.2);
  });
}

const withConstant = (x) => new Matrix(toRows(x).map((row) => [1, ...row]));
const { returns, factors } = weakFactorMarket({ periods: 120, assets: 20 });

describe("spanningTests", () => {
  it("regresses each portfolio on the dates that it shares with the benchmarks", () => {
    const portfolios = changed(selectColumns(sliceRows(returns, 10), [0, 1]), (value, row, column) =>
      column === 1 && row < 15 ? NaN : value,
    );
    const tests = spanningTests(portfolios, sliceRows(factors, 0, 100), { lags: 0 });
    [10, 25].forEach((start, column) => {
      const x = withConstant(sliceRows(factors, start, 100));
      const y = new Matrix(toRows(selectColumns(sliceRows(returns, start, 100), [column])));
      const fitted = solve(x, y);
      const errors = Matrix.sub(y, x.mmul(fitted)).to1DArray();
      const h = solve(x.transpose().mmul(x), x.transpose()).getRow(0);
      const white = (errors.reduce((sum, error, t) => sum + (h[t] * error) ** 2, 0) * x.rows) / (x.rows - 5);
      const { estimate, betas, standardError, rSquared, periods } = tests[column];
      expect(periods).toBe(100 - start);
      [estimate, ...betas].forEach((value, k) => expect(value).toBeCloseTo(fitted.get(k, 0), 10));
      expect(standardError).toBeCloseTo(Math.sqrt(white), 10);
      expect(rSquared).toBeCloseTo(1 - Matrix.columnVector(errors).variance() / y.variance(), 10);
    });
  });

  it("finds no α in a portfolio of the benchmarks", () => {
    expect(spanningTests(selectColumns(factors, [1]), factors)[0].pValue).toBe(1);
  });

  it("rejects a spanned portfolio 5% of the time", () => {
    expectFivePercent(2000, (seed) => {
      const random = createRandom(seed);
      const volatility = spells(random, 300);
      const benchmarks = drawn(300, 2, (t) => 0.2 + volatility[t] * random.normal());
      const portfolio = drawn(300, 1, (t) =>
        t < 50 ? NaN : benchmarks.values[2 * t] + volatility[t] * random.normal(),
      );
      return spanningTests(portfolio, benchmarks)[0].pValue < 0.05;
    });
  });

  it("refuses too few shared dates", () => {
    expect(() => spanningTests(sliceRows(returns, 97), sliceRows(factors, 0, 100))).toThrow(
      /shares 3 dates .* needs 6/,
    );
  });
});

describe("jointAlphaTest", () => {
  /** More assets than periods, whose residuals may share omitted factors and spells of volatility, and start late. */
  function market(seed, { omitted = 0, clustered = false, gaps = false, alpha = 0 }) {
    const random = createRandom(seed);
    const [periods, assets, { normal }] = [60, 90, random];
    const volatility = clustered ? spells(random, periods) : Array(periods).fill(1);
    const given = drawn(periods, 3, (t) => 0.2 + volatility[t] * normal());
    const hidden = multiply(
      drawn(periods, 2, () => omitted * normal()),
      drawn(2, assets, normal),
    );
    const panel = drawn(periods, assets, (t, asset) =>
      gaps && t < 9 * (asset % 4)
        ? NaN
        : alpha * ((asset % 3) - 1) +
          given.values[3 * t] +
          volatility[t] * (hidden.values[t * assets + asset] + normal()),
    );
    return [panel, given, { resamples: 99, seed }];
  }

  it.each([
    ["independent residuals", {}],
    ["residuals that share factors", { omitted: 1 }],
    ["spells of volatility", { clustered: true }],
    ["shared factors, spells and gaps", { omitted: 1, clustered: true, gaps: true }],
  ])("rejects true zeros one time in twenty when N > T, with %s", (_, shape) => {
    expectFivePercent(400, (seed) => jointAlphaTest(...market(seed, shape)).pValue <= 0.05);
  });

  it("finds alphas of a fifth of the noise, which few assets would show alone", () => {
    for (let seed = 1; seed <= 20; seed++) {
      expect(jointAlphaTest(...market(seed, { alpha: 0.2, gaps: true })).pValue).toBeLessThanOrEqual(0.05);
    }
  });

  it("averages each asset's score statistic over its own dates, with factors or without", () => {
    const late = changed(returns, (value, row, column) => (row < 3 * (column % 5) ? NaN : value));
    const squares = (x, y) => Matrix.sub(y, x.mmul(solve(x, y))).norm() ** 2;
    const scores = late.assets.map((_, column) => {
      const y = new Matrix(toRows(selectColumns(sliceRows(late, 3 * (column % 5)), [column])));
      const f = sliceRows(factors, 3 * (column % 5));
      const ratio = squares(withConstant(f), y) / squares(new Matrix(toRows(f)), y);
      return [(y.rows - 4) * (1 - ratio), y.sum() ** 2 / y.norm() ** 2];
    });
    const [given, none] = new Matrix(scores).mean("column");
    expect(jointAlphaTest(late, factors).statistic).toBeCloseTo(given, 9);
    expect(jointAlphaTest(late).statistic).toBeCloseTo(none, 9);
  });

  it("lists the assets that it cannot test, and they change nothing", () => {
    const awkward = changed(returns, (value, row, column) =>
      column === 0 ? factors.values[4 * row] : column === 1 && row > 9 ? NaN : value,
    );
    const rest = selectColumns(returns, [...returns.assets.keys()].slice(2));
    const { statistic, pValue, assets } = jointAlphaTest(rest, factors);
    expect(jointAlphaTest(awkward, factors)).toMatchObject({
      statistic: expect.closeTo(statistic, 10),
      pValue,
      assets,
      untested: returns.assets.slice(0, 2),
    });
  });

  it("refuses a short sample, infinity and collinear factors", () => {
    expect(() => jointAlphaTest(sliceRows(returns, 0, 20), factors)).toThrow(/needs 8 blocks/);
    expect(() => jointAlphaTest({ ...returns, values: returns.values.with(3, Infinity) })).toThrow(/is Infinity/);
    expect(() => jointAlphaTest(returns, selectColumns(factors, [0, 0], ["a", "b"]))).toThrow(
      /combination of the others/,
    );
  });
});

describe("threePassPremia", () => {
  const { normal } = createRandom(7);
  const series = changed(selectColumns(factors, [1], ["growth"]), (value) => 0.3 + value + 0.01 * normal());

  it("agrees with the three regressions done one by one", () => {
    const x = new Matrix(toRows(returns));
    const centred = x.clone().center("column");
    const v = new SVD(centred).leftSingularVectors.subMatrix(0, 119, 0, 2);
    const premia = solve(centred.transpose().mmul(v), Matrix.columnVector(x.mean("column")));
    const g = new Matrix(toRows(series)).center("column");
    const exposures = solve(v, g);
    const [{ estimate, spannedShare }] = threePassPremia(returns, series, { factors: 3 });
    expect(estimate).toBeCloseTo(exposures.dot(premia), 11);
    expect(spannedShare).toBeCloseTo((exposures.norm() / g.norm()) ** 2, 9);
  });

  it("follows the series' units and ignores its level", () => {
    const [plain] = threePassPremia(returns, series);
    const [percent] = threePassPremia(
      returns,
      changed(series, (value) => 100 * value - 5),
    );
    expect(percent.estimate).toBeCloseTo(100 * plain.estimate, 9);
    expect(percent.tStatistic).toBeCloseTo(plain.tStatistic, 8);
    expect(percent.weakFactor.statistic).toBeCloseTo(plain.weakFactor.statistic, 8);
  });

  /** A series with a premium of 0.12 and one that is persistent noise, each missing before `start`. */
  function economy(seed, start) {
    const { normal } = createRandom(seed);
    const latent = drawn(200, 3, () => 0.3 + normal());
    const market = changed(
      { ...drawn(200, 12, () => 0), ...multiply(latent, drawn(3, 12, normal)) },
      (value) => value + 0.3 * normal(),
    );
    let noise = 0;
    const both = drawn(200, 2, (t, column) =>
      column === 0 ? (noise = 0.3 * noise + normal()) + 0.4 * latent.values[3 * t] : noise,
    );
    return threePassPremia(market, sliceRows(both, start), { factors: 3 });
  }

  it.each([0, 80])(
    "rejects the true premium, and a truly weak factor, one time in twenty for series that start in row %d",
    (start) => {
      const results = Array.from({ length: 600 }, (_, seed) => economy(seed, start));
      expectFivePercent(
        600,
        (seed) => Math.abs(results[seed - 1][0].estimate - 0.12) > 2 * results[seed - 1][0].standardError,
      );
      expectFivePercent(600, (seed) => results[seed - 1][1].weakFactor.pValue < 0.05);
      expect(results.filter(([priced]) => priced.weakFactor.pValue < 0.05).length).toBeGreaterThan(0.8 * 600);
    },
  );

  it("refuses quarterly figures beside monthly returns, and the reverse", () => {
    const quarterEnds = [...returns.dates.keys()].filter((row) => row % 3 === 2);
    expect(() => threePassPremia(returns, selectRows(series, quarterEnds))).toThrow(/4 periods a year.* 12/);
    expect(() =>
      threePassPremia(
        returns,
        changed(series, (value, row) => (row % 3 === 2 ? value : NaN)),
      ),
    ).toThrow(/one frequency/);
    expect(() => threePassPremia(selectRows(returns, quarterEnds), series)).toThrow(/12 periods a year.* 4/);
  });

  it("refuses a constant series, a short one and too many factors", () => {
    expect(() =>
      threePassPremia(
        returns,
        changed(series, () => 0.02),
      ),
    ).toThrow(/growth is constant/);
    expect(() => threePassPremia(returns, sliceRows(series, 114))).toThrow(/growth shares 6 dates/);
    expect(() => threePassPremia(returns, series, { factors: 21 })).toThrow(/rank 20/);
  });
});
