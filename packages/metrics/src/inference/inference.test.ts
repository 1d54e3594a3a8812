import { createPanel, selectColumns, sliceRows } from "@eigenfolio/core";
import { columnOf } from "@eigenfolio/linalg";
import { describe, expect, it } from "vitest";
import {
  alphaTests,
  compareSharpe,
  famaMacBeth,
  grsTest,
  maxSharpeInterval,
  normalCdf,
  sharpeInterval,
} from "../index.js";

// The expected figures come from the textbook matrix formulas in NumPy, and from SciPy's distributions.
const squares = Array.from({ length: 60 }, (_, period) => (period + 1) ** 2);
const factorRows = squares.map((t) => [0.4 + Math.sin(t), 0.2 + Math.cos(3 * t)]);
const factors = createPanel({ assets: ["f", "g"], values: factorRows });
const rows = factorRows.map(([f, g], period) =>
  [0, 1, 2, 3, 4].map((i) => 0.1 * (i - 2) + (1 + i / 4) * f + Math.cos(i) * g + Math.sin((i + 5) * squares[period])),
);
const returns = createPanel({ values: rows });
const withFactor = createPanel({ values: rows.map((row, period) => [...row, factorRows[period][0]]) });
const near = (value, digits = 7) => expect.closeTo(value, digits);

describe("grsTest", () => {
  it("gives the F statistic and its p-value", () => {
    expect(grsTest(returns, factors)).toEqual({
      statistic: near(3.26148386),
      periods: 60,
      degreesOfFreedom: [5, 53],
      pValue: near(0.01218103),
    });
  });

  it("refuses too few periods, and an asset that is a factor", () => {
    expect(() => grsTest(sliceRows(returns, 0, 7), factors)).toThrow(/7 periods, 5 assets and 2 factors/);
    expect(() => grsTest(withFactor, factors)).toThrow(/combination of the factors/);
  });
});

describe("alphaTests", () => {
  it("gives Newey-West standard errors", () => {
    const expected = { estimate: near(0.18264088), standardError: near(0.11803961), pValue: near(0.12732931) };
    expect(alphaTests(returns, factors)[4]).toMatchObject({ asset: "asset5", lags: 3, ...expected });
  });

  it("finds no alpha in the rounding errors of an asset that is a factor", () => {
    expect(alphaTests(withFactor, factors)[5]).toMatchObject({ tStatistic: 0, pValue: 1 });
  });
});

describe("famaMacBeth", () => {
  it("gives premia with and without the Shanken correction", () => {
    expect(famaMacBeth(returns, factors).premia).toMatchObject([
      {
        factor: "f",
        estimate: near(0.32842814),
        standardError: near(0.09898256),
        uncorrectedStandardError: near(0.09742993),
      },
      { factor: "g", estimate: near(-0.01991949), standardError: near(0.10379964) },
    ]);
  });

  it("can estimate a zero-beta return", () => {
    const { premia, intercept } = famaMacBeth(returns, factors, { zeroBeta: true });
    expect(premia[0]).toMatchObject({ estimate: near(0.59092344), standardError: near(0.37342753) });
    expect(intercept).toMatchObject({ estimate: near(-0.37654959), standardError: near(0.52215185) });
  });

  it("refuses fewer assets than premia", () => {
    expect(() => famaMacBeth(selectColumns(returns, [0]), factors)).toThrow(/cannot tell 2 premia apart/);
  });
});

describe("maxSharpeInterval", () => {
  it("inverts the noncentral F distribution", () => {
    expect(maxSharpeInterval(factors)).toEqual({ lower: near(0.32654588), upper: near(0.88968272), level: 0.95 });
    const rich = { ...factors, values: factors.values.map((value) => -value - 5) };
    expect(maxSharpeInterval(rich)).toMatchObject({ lower: near(9.093782, 4), upper: near(13.166351, 4) });
  });
});

describe("sharpeInterval", () => {
  it("annualises every figure by the root of the periods in a year", () => {
    const series = columnOf(factors, 0);
    const [monthly, yearly] = [1, 4].map((periodsPerYear) => sharpeInterval(series, { periodsPerYear }));
    for (const figure of ["sharpe", "standardError", "lower", "upper"])
      expect(yearly[figure]).toBe(2 * monthly[figure]);
    expect(sharpeInterval([1, 3]).sharpe).toBeCloseTo(Math.SQRT2, 14);
  });

  it("refuses returns that have no Sharpe ratio", () => {
    expect(() => sharpeInterval([0.1, 0.1, 0.1])).toThrow(/constant/);
    expect(() => sharpeInterval([0.1])).toThrow(/at least 2/);
    expect(() => sharpeInterval([0.1, NaN, 0.2])).toThrow(/Return 2 is NaN/);
  });
});

describe("compareSharpe", () => {
  const [first, second] = [0, 1].map((factor) => columnOf(factors, factor));

  it("is the same test either way round, and repeats with its seed", () => {
    const [forward, backward] = [compareSharpe(first, second), compareSharpe(second, first)];
    expect(forward.difference).toBe(sharpeInterval(first).sharpe - sharpeInterval(second).sharpe);
    expect(backward).toMatchObject({ pValue: forward.pValue, lower: -forward.upper });
    expect(compareSharpe(first, second, { seed: 2 }).lower).not.toBe(forward.lower);
  });

  it("finds no difference between a strategy and the same with leverage", () => {
    expect(
      compareSharpe(
        first,
        first.map((value) => 3 * value),
      ).pValue,
    ).toBe(1);
  });

  it("refuses series of different lengths, or too short for its blocks", () => {
    expect(() => compareSharpe(first, second.subarray(1))).toThrow(/same dates/);
    expect(() => compareSharpe(first, second, { blockLength: 20 })).toThrow(/4 blocks of 20/);
  });
});

it("has the standard normal distribution", () => {
  expect(normalCdf(-1)).toBeCloseTo(0.15865525393145707, 14);
});
