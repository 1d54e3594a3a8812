import { selectColumns, sliceRows } from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { rowOf } from "@eigenfolio/linalg";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { createSession, resumeSession, statArb, sweep } from "../index.js";

const { returns } = meanRevertingMarket({ periods: 130, assets: 16, factors: 2, gapRate: 0.01 });
const like = (valueAt) => ({
  ...returns,
  values: returns.values.map((value, cell) => 0 * value + valueAt(Math.floor(cell / 16), cell % 16)),
});
const prices = like((row, column) => 10 + 6 * Math.sin(row / 9 + column));
const volume = like((row, column) => 1000 + 900 * Math.sin(row / 14 + 2 * column));
const base = { estimator: eigenportfolios({ factors: 2 }), corrWindow: 50, residualWindow: 30, minCoverage: 0.5 };
const screens = { ...base, topAdv: 8, minPrice: 5, liquidityWindow: 10 };

const membersOn = ({ excluded }, date) =>
  returns.assets.filter(
    (name) => !excluded.some(({ asset, from, to }) => asset === name && from <= date && date <= to),
  );

describe("topAdv and minPrice", () => {
  it.each([1, 7])("keep the most traded of the assets above the floor, refitted every %i dates", async (refresh) => {
    const result = await statArb(returns, { ...screens, refresh, prices, volume });
    for (let row = 49; row < returns.rows; row++) {
      const refit = row - ((row - 49) % refresh);
      const past = (panel, column, end) => returns.dates.slice(0, end).map((_, at) => rowOf(panel, at)[column]);
      const usual = (column) => {
        const values = past(prices, column, refit).map((price, at) => price * rowOf(volume, at)[column]);
        const known = values.slice(-10).filter((value) => value > 0);
        return known.reduce((sum, value) => sum + value) / known.length;
      };
      const expected = [...returns.assets.keys()]
        .filter((column) => past(prices, column, refit + 1).findLast((price) => price > 0) >= 5)
        .sort((a, b) => usual(b) - usual(a))
        .slice(0, 8);
      expect(membersOn(result, returns.dates[row])).toEqual(expected.map((at) => returns.assets[at]).sort());
    }
    expect(new Set(result.excluded.map(({ reason }) => reason))).toEqual(
      new Set(["price too low", "too little traded"]),
    );
  });

  it("read unadjusted prices where there are any, and say so where there are none", async () => {
    const options = { ...base, minPrice: 5, prices: like(() => 50) };
    const [adjusted, raw] = [
      await statArb(returns, options),
      await statArb(returns, { ...options, rawPrices: prices }),
    ];
    expect(adjusted.warnings.map(({ code }) => code)).toContain("adjusted-floor");
    expect(raw.warnings.map(({ code }) => code)).not.toContain("adjusted-floor");
    expect(adjusted.excluded).toEqual([]);
    expect(raw.excluded).toEqual((await statArb(returns, { ...options, prices })).excluded);
  });

  it("decide in a live session as in the backtest, whatever the order of the columns", async () => {
    const options = { ...screens, refresh: 3 };
    const tradedValue = like((row, column) => 1 + ((column + Math.floor(row / 20)) % 3));
    const { weights } = await statArb(returns, { ...options, prices, data: { tradedValue } });
    const reversed = selectColumns(returns, [...returns.assets.keys()].reverse());
    let session = createSession(options);
    await session.catchUp(sliceRows(reversed, 0, 60), { prices, data: { tradedValue } });
    for (let row = 60; row < returns.rows; row++) {
      if (row % 9 === 0) session = resumeSession(session.save(), options);
      const named = (panel) => new Map(panel.assets.map((asset, column) => [asset, rowOf(panel, row)[column]]));
      const period = { returns: named(returns), prices: named(prices), data: { tradedValue: named(tradedValue) } };
      const latest = session.push({ date: returns.dates[row], ...period }, { confirm: returns.assets });
      weights.assets.forEach((asset, column) =>
        expect(latest.weights[asset] ?? 0).toBeCloseTo(rowOf(weights, row - 49)[column], 6),
      );
    }
  });

  it("can be swept", async () => {
    const { topAdv, ...fixed } = screens;
    const { runs } = await sweep(returns, {
      study: "statarb",
      settings: { ...fixed, prices, volume },
      grid: { topAdv: [topAdv, 11] },
    });
    for (const run of runs) {
      const { performance } = await statArb(returns, { ...fixed, ...run.parameters, prices, volume });
      expect(run.sharpe).toBeCloseTo(performance.sharpe, 9);
    }
    expect(runs).toHaveLength(2);
  });

  it.each([
    [{ topAdv: 8, prices }, /topAdv ranks assets by the value traded/],
    [{ minPrice: 5 }, /returns have none/],
    [{ minPrice: 500, prices }, /Only 0 of 16 assets pass minPrice on/],
  ])("refuse what cannot work (%#)", async (options, message) => {
    await expect(statArb(returns, { ...base, ...options })).rejects.toThrow(message);
  });
});
