import { selectColumns } from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { indexHedge, noHedge } from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { statArb } from "../../index.js";
import { statArbStudy } from "./study.js";

const { returns, factors } = meanRevertingMarket({ periods: 200, assets: 20, factors: 1 });
const sectors = Object.fromEntries(returns.assets.slice(1).map((asset, place) => [asset, place % 2 ? "Oil" : "Food"]));
const base = { estimator: eigenportfolios({ factors: 1 }), corrWindow: 80, residualWindow: 60, data: { sectors } };

describe("a run's attribution", () => {
  it.each(["textbook", "learned"])("sums to the %s strategy's return, with or without history", async (strategy) => {
    const options = { ...base, strategy, cashRate: 0.02, borrowFeeBps: 50 };
    const result = await statArb(returns, options);
    const { groups, interest } = result.attribution;
    expect(new Set(groups.map(({ group }) => group))).toEqual(new Set(["Oil", "Food", null]));
    expect(groups.reduce((sum, { profit }) => sum + profit, interest)).toBeCloseTo(result.performance.totalReturn, 12);
    expect((await statArb(returns, { ...options, history: false })).attribution).toEqual(result.attribution);
    expect(statArbStudy.files(result)).toMatchObject({
      "holdings.csv": result.byAsset.holdings,
      "trades.csv": result.byAsset.trades,
      "profit-by-group.csv": groups,
    });
  });

  it("finds factor gains in an unhedged book, and almost none in a hedged one", async () => {
    const factorGain = async (options) => (await statArb(returns, { ...base, ...options })).attribution.holdings.factor;
    expect(Math.abs(await factorGain({}))).toBeLessThan(Math.abs(await factorGain({ hedge: noHedge() })) / 100);
  });

  it("counts an index hedge's gain as the factors'", async () => {
    const benchmark = selectColumns(factors, [0], ["SPY"]);
    const { attribution } = await statArb(returns, { ...base, benchmark, hedge: indexHedge() });
    const { factor, residual } = attribution.assets.find(({ asset }) => asset === "SPY");
    expect(Math.abs(factor)).toBeGreaterThan(Math.abs(residual));
  });
});
