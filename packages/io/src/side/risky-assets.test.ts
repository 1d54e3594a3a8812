import { expect, it } from "vitest";
import { readDataset } from "../index.js";

it.each([
  ["the rate", [0.001, -0.0002, 0.003], ["A"]],
  ["a stock", [0.02, -0.03, 0.01], ["A", "RF"]],
])("tells whether a column named RF is %s", async (_, column, kept) => {
  const lines = column.map((value, row) => `2020-0${row + 1},${0.01 * row - 0.015},${value}\n`);
  const options = { input: "returns", riskFree: "30%" };
  const { returns, warnings } = await readDataset(new Blob(["date,A,RF\n", ...lines]), { takes: "excess" }, options);
  expect(returns.assets).toEqual(kept);
  expect(warnings.filter(({ code }) => code === "risk-free-column")).toHaveLength(2 - kept.length);
});

const daily = (column) => {
  const lines = column.map(
    (value, row) => `2020-03-${10 + row},${column[0] > 1 ? 50 + row : (row - 0.6) / 99},${value}\n`,
  );
  return readDataset(
    new Blob(["date,A,RF\n", ...lines]),
    { takes: "tradable" },
    { input: column[0] > 1 ? "prices" : "returns" },
  );
};

it.each([
  ["the rate", [0.0001, 0.0001, 0.0002], ["A"]],
  ["an index of bills", [100, 100.01, 100.02, 100.03], ["A"]],
  ["a stock that rises", [0.004, 0.012, 0.001], ["A", "RF"]],
  ["a stock on one day", [-0.004], ["A", "RF"]],
  ["a stock whose price stood still", [20.5, 20.5], ["A", "RF"]],
])("tells from a few days whether RF is %s", async (_, column, kept) => {
  expect((await daily(column)).returns.assets).toEqual(kept);
});

it("does not guess from one return that could be either", async () => {
  const dataset = daily([0.0001]);
  await expect(dataset).rejects.toThrow(/Include earlier rows/);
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
  const dataset = readDataset(new Blob(["date,A,B,C\n", ...lines]), { takes: "tradable" }, { input: "returns" });
  if (isRefused) await expect(dataset).rejects.toThrow(/values of C are over 20 times/);
  else expect((await dataset).returns.columns).toBe(3);
});
