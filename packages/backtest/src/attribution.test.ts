import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { backtestOptions, createAccount, createAttributionLog } from "./index.js";

const assets = ["A", "B", "C"];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const near = (value) => expect.closeTo(value, 11);

function run(days, options = {}, delistings = []) {
  const [holdable, settings] = [{ assets, delistings, periodsPerYear: 1 }, backtestOptions.parse(options)];
  const account = createAccount(holdable, settings);
  const log = createAttributionLog(account, holdable, settings);
  days.forEach(({ returns, order, explained, groups, impacts = [0, 0, 0] }, row) => {
    const terms = { costBps: new Float64Array(3).fill(settings.costBps), impacts: Float64Array.from(impacts) };
    account.open({ date: String(row), returns: Float64Array.from(returns), terms }, log.journal());
    account.close(Float64Array.from(order));
    log.step(String(row), explained && Float64Array.from(explained), groups);
  });
  return { backtest: account.result(), ...log.result() };
}

describe("attribution", () => {
  it("gives a gain to the side that was held, and the factors their part of it", () => {
    const days = [
      { returns: [0, 0, 0], order: [0.5, -0.2, 0], groups: ["Oil", "Oil"] },
      { returns: [0.1, 0.3, 9], order: [NaN, NaN, 0], explained: [0.04, 0.05, 1], groups: ["Oil", "Food"] },
    ];
    // Interest takes equity to 1.1 before the first trades.
    const result = run(days, { costBps: 0, cashRate: 0.1, borrowFeeBps: 100 });
    expect(result.sides.long).toMatchObject({ factor: near(0.022), residual: near(0.033), borrowFees: 0 });
    expect(result.sides.short).toMatchObject({
      factor: near(-0.011),
      residual: near(-0.055),
      borrowFees: near(0.0022),
    });
    expect(result.interest).toEqual(near(0.1 + 0.077));
    expect(result.assets.map(({ asset }) => asset)).toEqual(["A", "B"]);
    expect(result.groups).toMatchObject([
      { group: "Oil", profit: near(0.055) },
      { group: "Food", profit: near(-0.0682) },
    ]);
    expect(result.bestDays).toEqual([{ date: "1", asset: "A", holding: near(0.5), gain: near(0.05) }]);
    expect(result.worstDays).toEqual([{ date: "1", asset: "B", holding: near(-0.2), gain: near(-0.06) }]);
  });

  it("shares the cost of a trade that crosses zero", () => {
    const days = [0.3, -0.1].map((share) => ({ returns: [0, 0, 0], order: [share, 0, 0] }));
    const { sides } = run(days, { costBps: 100 });
    expect([sides.long.linearCosts, sides.short.linearCosts]).toEqual([near(0.006), near(0.000997)]);
  });

  it("lists the ten largest gains, the largest first", () => {
    const changes = Array.from({ length: 31 }, (_, row) => ((row * 7) % 31) / 100);
    const days = changes.map((change) => ({ returns: [change, 0, 0], order: [1, 0, 0] }));
    const gains = run(days, { costBps: 0 }).bestDays.map(({ gain }) => Math.round(100 * gain));
    expect(gains).toEqual([30, 29, 28, 27, 26, 25, 24, 23, 22, 21]);
  });

  it("sums to the account's own figures, through gaps, delistings, lags and ruin", () => {
    const three = (each) => fc.array(each, { minLength: 3, maxLength: 3 });
    const between = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
    const orGap = (each) => fc.oneof({ weight: 5, arbitrary: each }, { weight: 1, arbitrary: fc.constant(NaN) });
    const day = fc.record({
      returns: three(orGap(between(-50, 50))),
      order: three(orGap(between(-150, 150))),
      explained: three(between(-10, 10)),
      impacts: three(between(0, 3)),
      groups: three(fc.constantFrom("Oil", "Food", undefined)),
    });
    const seen = { ruined: 0, delisted: 0, frozen: 0 };
    const property = fc.property(fc.array(day, { minLength: 4, maxLength: 12 }), fc.nat(1), (given, lag) => {
      const days = given.map((each, row) => (row < 3 ? each : { ...each, returns: [...each.returns.slice(1), NaN] }));
      const options = { lag, cashRate: 0.03, borrowFeeBps: 50, delistingReturn: -0.3 };
      const { backtest, holdings, ...result } = run(days, options, [{ asset: "C", date: "3" }]);
      const inMoney = (series) => sum(series.map((share, row) => share * (backtest.equity[row - 1] ?? 1)));
      expect(result.total).toBe(backtest.equity.at(-1) - 1);
      expect(holdings.profit + result.interest + result.unpaidLoss).toEqual(near(result.total));
      expect(holdings.factor + holdings.residual + result.interest).toEqual(near(inMoney(backtest.grossReturns)));
      expect(holdings.linearCosts + holdings.impactCosts).toEqual(near(inMoney(backtest.tradingCosts)));
      for (const cost of ["impactCosts", "borrowFees"]) expect(holdings[cost]).toEqual(near(inMoney(backtest[cost])));
      for (const parts of [result.assets, result.groups, Object.values(result.sides)]) {
        for (const name in holdings) expect(sum(parts.map((part) => part[name]))).toEqual(near(holdings[name]));
      }
      seen.ruined += Number(backtest.ruined);
      seen.delisted += backtest.delisted.length;
      seen.frozen += backtest.frozen.length;
    });
    fc.assert(property, { seed: 4, numRuns: 150 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  });
});
