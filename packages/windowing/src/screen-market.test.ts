import { createPanel, returnsFromPrices, sliceRows } from "@eigenfolio/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createMarket, dataOver, screenMarket, thinRows } from "./index.js";

const days = Array.from({ length: 40 }, (_, day) => day);
const pricesOf = (columns, has, kept = days) =>
  createPanel({
    dates: kept.map((day) => String(day + 1)),
    values: kept.map((day) =>
      Array.from({ length: columns }, (_, column) => (has(day, column) ? 50 + Math.sin(day * (column + 1.3)) : NaN)),
    ),
  });
const returnsOf = (...given) => returnsFromPrices(pricesOf(...given));
const near = (panel) => ({
  ...panel,
  values: Array.from(panel.values, (value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12))),
});
const plain = (panel) => ({ ...panel, values: [...panel.values] });

it("gives the market of the same files without their thin dates", () => {
  fc.assert(
    fc.property(fc.subarray(days.slice(2), { minLength: 1 }), fc.subarray(days.slice(2)), (holidays, gaps) => {
      const has = (day, column) => (column === 0 ? !gaps.includes(day) : column === 1 || !holidays.includes(day));
      const marketOn = (kept) =>
        createMarket(returnsOf(50, has, kept), {
          benchmark: returnsOf(1, () => true, kept),
          volume: pricesOf(50, has, kept),
        });
      const { market, passedOver } = screenMarket(marketOn(days));
      const clean = marketOn(days.filter((day) => !holidays.includes(day)));
      const whole = (each) => ({
        ...dataOver(
          each,
          { needs: {}, readsAnything: true },
          { start: 0, end: each.returns.rows },
          each.returns.assets,
        ),
        returns: each.returns,
      });
      for (const name of ["returns", "benchmark", "volume"]) {
        expect(plain(whole(market)[name])).toEqual(near(whole(clean)[name]));
      }
      expect(passedOver).toEqual(holidays.map((day) => String(day + 1)));
    }),
    { seed: 1, numRuns: 15 },
  );
});

it("judges a date from earlier rows alone", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 1, 2, 30, 60), { minLength: 40, maxLength: 40 }), (counts) => {
      const returns = returnsOf(60, (day, column) => column < counts[day]);
      const all = thinRows(returns);
      for (const end of days) expect(thinRows(sliceRows(returns, 0, end))).toEqual(all.filter((row) => row < end));
    }),
    { seed: 1, numRuns: 15 },
  );
});

it.each([
  ["are yet to list", (day, column) => column < 2 || day > 20],
  ["have long gone", (day, column) => column < (day < 5 ? 100 : day < 25 ? 10 : 2)],
  ["leave exactly 5% priced", (day, column) => column < 5 || day !== 20],
])("passes over no date for assets that %s", (_, has) => {
  const given = createMarket(returnsOf(100, has));
  expect(screenMarket(given)).toMatchObject({ passedOver: [], warnings: [] });
  expect(screenMarket(given).market.returns).toBe(given.returns);
});

it("names a tick in the benchmark beside those of the assets, and each once", () => {
  const ticked = (panel) => returnsFromPrices({ ...panel, values: panel.values.with(20 * panel.columns, 5000) });
  const [returns, index] = [3, 1].map((columns) => ticked(pricesOf(columns, () => true)));
  const given = createMarket(returns, { observedFactors: index, benchmark: { ...index, assets: ["SPY"] } });
  const { market, ticks, warnings } = screenMarket(given);
  expect(ticks.map(({ asset }) => asset)).toEqual(["asset1", "SPY"]);
  expect(warnings).toMatchObject([{ code: "impossible-ticks", assets: ["asset1", "SPY"] }]);
  expect([market.data.benchmark.values[19], market.data.observedFactors.values[19]]).toEqual([NaN, NaN]);
});
