import { fitPca } from "@eigenfolio/estimators";
import { maxSharpe } from "@eigenfolio/metrics";
import { weakFactorMarket } from "@eigenfolio/simulate";
import { expect, it } from "vitest";
import { simulation } from "./simulation.js";
import { table1 } from "./table-1.js";
import { table2Panel } from "./table-2.js";

it("recovers the weak factor only as gamma rises, and the strong ones always", () => {
  const rows = simulation(2);
  const [pca, rpPca] = [rows.get(-1), rows.get(10)];
  expect(pca["Factor 4"]).toBeLessThan(0.5);
  expect(rpPca["Factor 4"]).toBeGreaterThan(0.7);
  expect(Math.min(pca["Factor 2"], rpPca["Factor 2"])).toBeGreaterThan(0.95);
  expect(rpPca["Sharpe out"]).toBeGreaterThan(pca["Sharpe out"]);
});

it("has a row of Table 1 for each normalised model", async () => {
  const { returns } = weakFactorMarket({ periods: 270, assets: 20 });
  const rows = await table1(returns);
  expect([...rows.keys()]).toEqual(["RP-PCA, K = 3", "PCA, K = 3", "RP-PCA, K = 5", "PCA, K = 5"]);
  expect(rows.get("PCA, K = 3")["Sharpe in"]).toBe(maxSharpe(fitPca(returns, { factors: 3, normalize: true }).factors));
});

it("sets Fama and French's factors beside each size of model in a panel of Table 2", async () => {
  const five = { variances: [5, 1, 1, 1, 1], sharpeRatios: [0.1, 0.1, 0.1, 0.2, 0.2] };
  const { returns, factors } = weakFactorMarket({ periods: 270, assets: 20, ...five });
  const rows = await table2Panel(returns, { ...factors, assets: ["Mkt-RF", "SMB", "HML", "RMW", "CMA"] });
  expect([...rows.keys()].slice(0, 4)).toEqual(["RP-PCA, K = 3", "PCA, K = 3", "Fama-French, K = 3", "RP-PCA, K = 5"]);
  expect(rows.get("Fama-French, K = 5")["Sharpe in"]).toBeCloseTo(maxSharpe(factors), 12);
});
