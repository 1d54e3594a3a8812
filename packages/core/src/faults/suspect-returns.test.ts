import { expect, it } from "vitest";
import { createPanel, returnsFromPrices, suspectReturns, withoutSuspects } from "../index.js";

/** Six quiet assets, with the third's price in each row multiplied by `scale(row)`. */
function returnsWith(scale) {
  const price = (row, column) => (100 + Math.sin(row * (column + 1.3))) * (column === 2 ? scale(row) : 1);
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
