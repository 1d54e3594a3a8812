import { expect, it } from "vitest";
import { excessReturns, readReturns, riskyAssets, tradedAssets } from "../index.js";

it.each([
  ["the rate", [0.001, -0.0002, 0.003], ["A"]],
  ["a stock", [0.02, -0.03, 0.01], ["A", "RF"]],
])("tells whether a column named RF is %s", async (_, column, kept) => {
  const lines = column.map((value, row) => `2020-0${row + 1},${0.01 * row - 0.015},${value}\n`);
  const reading = await readReturns(new Blob(["date,A,RF\n", ...lines]), { input: "returns" });
  const { returns, warnings } = riskyAssets(reading, excessReturns(reading.returns, 0.3));
  expect(returns.assets).toEqual(kept);
  expect(warnings).toHaveLength(2 - kept.length);
});

const daily = (column) => {
  const lines = column.map(
    (value, row) => `2020-03-${10 + row},${column[0] > 1 ? 50 + row : (row - 0.6) / 99},${value}\n`,
  );
  return readReturns(new Blob(["date,A,RF\n", ...lines]), { input: column[0] > 1 ? "prices" : "returns" });
};

it.each([
  ["the rate", [0.0001, 0.0001, 0.0002], ["A"]],
  ["an index of bills", [100, 100.01, 100.02, 100.03], ["A"]],
  ["a stock that rises", [0.004, 0.012, 0.001], ["A", "RF"]],
  ["a stock on one day", [-0.004], ["A", "RF"]],
  ["a stock whose price stood still", [20.5, 20.5], ["A", "RF"]],
])("tells from a few days whether RF is %s", async (_, column, kept) => {
  expect(tradedAssets(await daily(column)).returns.assets).toEqual(kept);
});

it("does not guess from one return that could be either", async () => {
  const reading = await daily([0.0001]);
  expect(() => tradedAssets(reading)).toThrow(/Include earlier rows/);
});

it.each([
  ["percent", (t) => 2 * Math.sin(t), true],
  ["prices", (t) => 50 + t, true],
  ["a wild asset", (t) => 0.3 * Math.sin(t), false],
])("refuses a column of %s among decimal returns only if it cannot be one", async (_, value, isRefused) => {
  const lines = Array.from(
    { length: 30 },
    (_, t) => `${1990 + t}-01,${Math.cos(t) / 200},${Math.sin(t) / 200},${value(t)}\n`,
  );
  const reading = await readReturns(new Blob(["date,A,B,C\n", ...lines]), { input: "returns" });
  if (isRefused) expect(() => tradedAssets(reading)).toThrow(/values of C are over 20 times/);
  else expect(tradedAssets(reading).returns.columns).toBe(3);
});
