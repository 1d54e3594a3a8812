import { expect, it } from "vitest";
import { createPanel, returnsFromPrices, suspectReturns, withoutSuspects } from "../host.js";

/** Six quiet assets, with the third's price, or all, in each row multiplied by `scale(row)`. */
function returnsWith(scale, isAll = false) {
  const price = (row, column) =>
    (100 + Math.sin(row * (column + 1.3))) * (isAll || column === 2 ? scale(row, column) : 1);
  const values = Array.from({ length: 80 }, (_, row) => Array.from({ length: 6 }, (_, column) => price(row, column)));
  return returnsFromPrices(createPanel({ values }));
}

it("takes a bad tick out as the same prices with a blank would", () => {
  const given = returnsWith((row) => (row === 40 || row === 41 ? 2 : 1));
  const suspects = suspectReturns(given);
  expect(suspects).toMatchObject([{ kind: "bad-tick", asset: "asset3", date: "41", undone: "43" }]);
  const blanked = returnsWith((row) => (row === 40 || row === 41 ? NaN : 1));
  expect([...withoutSuspects(given, suspects).values]).toEqual(
    Array.from(blanked.values, (value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12))),
  );
});

it.each([
  ["split", (row) => (row >= 40 ? 0.5 : 1)],
  ["extreme-return", (row) => (row >= 40 ? 6 : 1)],
  ["relisting", (row) => (row >= 40 ? 1.6 : row > 15 ? NaN : 1)],
])("takes out a %s as no move, and nothing else", (kind, scale) => {
  const given = returnsWith(scale);
  const suspects = suspectReturns(given);
  expect(suspects).toMatchObject([{ kind, asset: "asset3", date: "41" }]);
  expect(withoutSuspects(given, suspects).values).toEqual(given.values.with(39 * 6 + 2, 0));
});

it.each([
  ["a 3-for-2 split", 40, 2 / 3, ["split"]],
  ["a 5-for-4 split in the last five rows", 75, 0.8, ["recent-jump"]],
  ["nothing in such a fall before them, as news causes many", 74, 0.8, []],
])("finds %s", (_, from, ratio, kinds) => {
  expect(suspectReturns(returnsWith((row) => (row >= from ? ratio : 1))).map(({ kind }) => kind)).toEqual(kinds);
});

it.each([
  ["one row", (row) => (row === 40 ? 3 : 1), "41"],
  ["all rows from one on", (row) => (row >= 40 ? 2 : 1), "41"],
  ["the last row", (row) => (row === 79 ? 0.01 : 1), "80"],
])("takes out the market's jump when the units of %s are wrong", (_, scale, date) => {
  const given = returnsWith(scale, true);
  const suspects = suspectReturns(given);
  expect(suspects).toMatchObject(given.assets.map((asset) => ({ kind: "market-jump", asset, date })));
  expect(withoutSuspects(given, suspects).values.some((value) => Math.abs(value) > 0.03)).toBe(false);
});

it("takes a crash in which the assets scatter for real", () => {
  const crash = returnsWith((row, column) => (row >= 40 ? 0.42 + 0.04 * column : 1), true);
  expect(suspectReturns(crash).map(({ kind }) => kind)).not.toContain("market-jump");
});
