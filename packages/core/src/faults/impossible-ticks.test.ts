import fc from "fast-check";
import { expect, it } from "vitest";
import { createPanel, returnsFromPrices, withoutImpossibleTicks } from "../host.js";

const returnsOf = (prices) => returnsFromPrices(createPanel({ values: prices.map((price) => [10, price]) }));
const near = ({ values }) => Array.from(values, (value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 9)));

it("gives the returns of the same prices with the ticks left blank", () => {
  const path = fc.array(fc.integer({ min: 95, max: 105 }), { minLength: 12, maxLength: 12 });
  const ratio = fc.constantFrom(1e-4, 0.01, 0.2, 5, 100, 1e4);
  const spell = fc.integer({ min: 1, max: 3 });
  fc.assert(
    fc.property(path, ratio, spell, fc.integer({ min: 1, max: 8 }), (prices, ratio, length, start) => {
      const scaled = (by) => prices.map((price, row) => (row >= start && row < start + length ? price * by : price));
      const given = returnsOf(scaled(ratio));
      const { returns, ticks } = withoutImpossibleTicks(given);
      expect([...returns.values]).toEqual(near(returnsOf(scaled(NaN))));
      expect(ticks).toMatchObject([{ asset: "asset2", date: String(start + 1), back: String(start + length + 1) }]);
      expect(given).toEqual(returnsOf(scaled(ratio)));
    }),
    { seed: 1 },
  );
});

it.each([
  { prices: [8, 800, 8, 800, 8], blanked: [8, NaN, 8, NaN, 8] },
  { prices: [8, 800, 0.08, 9], blanked: [8, NaN, NaN, 9] },
  { prices: [8, NaN, 32, NaN, 10], blanked: [8, NaN, NaN, NaN, 10] },
  { prices: [8, 2, 6], blanked: [8, NaN, 6] },
])("takes $prices for $blanked", ({ prices, blanked }) => {
  expect([...withoutImpossibleTicks(returnsOf(prices)).returns.values]).toEqual(near(returnsOf(blanked)));
});

it.each([
  ["a crash of under a factor of four that reverses", returnsOf([8, 2.1, 8])],
  ["a crash that half recovers", returnsOf([8, 1, 4, 5, 5.9])],
  ["a price that is back only in the fourth period", returnsOf([8, 80, 80, 80, 80, 8])],
  ["a leap on the last date", returnsOf([8, 8, 800])],
  ["returns in percent", createPanel({ values: [[3.2], [-0.76], [-2.5]] })],
])("leaves alone %s", (_, returns) => {
  expect(withoutImpossibleTicks(returns)).toMatchObject({ ticks: [], warnings: [] });
  expect(withoutImpossibleTicks(returns).returns).toBe(returns);
});

it("names the ticks, whether or not they are kept", () => {
  const returns = returnsOf([8, 800, 8, 0.8, 8]);
  const names = "asset2 (×100 on 2), asset2 (÷10 on 4)";
  expect(withoutImpossibleTicks(returns).warnings).toEqual([
    {
      code: "impossible-ticks",
      message: expect.stringContaining(`2 impossible ticks are treated as missing prices: ${names}.`),
      date: "2",
      assets: ["asset2"],
    },
  ]);
  const kept = withoutImpossibleTicks(returns, { keepTicks: true });
  expect(kept.returns).toBe(returns);
  expect(kept.warnings[0].message).toMatch(/are kept.*×100 on 2/);
});
