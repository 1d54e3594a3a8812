import { backtest } from "@eigenfolio/backtest";
import { createPanel, returnsFromPrices, selectColumns, sliceRows, withoutSuspects } from "@eigenfolio/core/host";
import { eigenportfolios } from "@eigenfolio/estimators";
import { rowOf } from "@eigenfolio/linalg";
import { indexHedge } from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { performanceOf } from "@eigenfolio/metrics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSession, statArb, sweep } from "../index.js";

const small = { estimator: eigenportfolios({ factors: 3 }), corrWindow: 60, residualWindow: 30 };
const simulated = meanRevertingMarket({ periods: 160, assets: 45, factors: 3, reversion: 0 });
const { dates, assets } = simulated.returns;
const levels = assets.map(() => 100);
const prices = dates.map((_, row) => levels.map((_, at) => (levels[at] *= 1 + rowOf(simulated.returns, row)[at])));

/** The returns when each price is multiplied by `scale(row, column)`, and the rows in `without` are not in the file. */
function returnsWith(scale, without = []) {
  const rows = [...dates.keys()].filter((row) => !without.includes(row));
  const values = rows.map((row) => prices[row].map((price, column) => price * scale(row, column)));
  return returnsFromPrices(createPanel({ dates: rows.map((row) => dates[row]), assets, values }));
}
const run = (returns, options?) => statArb(returns, { ...small, ...options });
const swept = (returns, grid, more?) => sweep(returns, { study: "statarb", grid, settings: small, ...more });
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 9));
const clean = await run(returnsWith(() => 1));

/** The column with the largest weight of this sign, going into a row of the prices. */
function heldInto(row, sign = 1) {
  const weights = rowOf(clean.weights, row - 61).map((weight) => sign * weight);
  return weights.indexOf(Math.max(...weights));
}

describe("an impossible tick", () => {
  const ticked = (by, sign?) => returnsWith((row, column) => (row === 100 && column === heldInto(100, sign) ? by : 1));

  it.each([1, -1])("is a missing price, and is named, in a holding of sign %d", async (sign) => {
    const result = await run(ticked(100, sign));
    expect([...result.backtest.equity]).toEqual(near((await run(ticked(NaN, sign))).backtest.equity));
    expect(result.ticks).toMatchObject([{ asset: assets[heldInto(100, sign)], date: dates[100] }]);
    expect(codes(result)).toEqual(["impossible-ticks"]);
    expect(result).toMatchObject({ verdict: clean.verdict, withoutSuspects: null });
  });

  it("is kept on request, and is then a suspect return", async () => {
    const result = await run(ticked(100, -1), { keepTicks: true });
    expect(result).toMatchObject({ backtest: { ruined: true }, verdict: null });
    expect(result.withoutSuspects).toMatchObject({ verdict: clean.verdict, suspects: [{ kind: "bad-tick" }] });
  });

  it("is treated in a sweep as in a run alone", async () => {
    const { runs, warnings } = await swept(ticked(100), { keepTicks: [false, true] });
    for (const { parameters, performance } of runs)
      expect(performance).toEqual((await run(ticked(100), parameters)).performance);
    expect(runs[1].performance.totalReturn).toBeGreaterThan(runs[0].performance.totalReturn + 0.5);
    expect(codes({ warnings })).toContain("impossible-ticks");
  });
});

describe("a suspect return", () => {
  const lastPrice = (by, sign?) => returnsWith((row, at) => (row === 159 && at === heldInto(159, sign) ? by : 1));

  it.each([1, -1])("takes the verdict from a result that it decides, in a holding of sign %d", async (sign) => {
    const result = await run(lastPrice(100, sign));
    expect(Math.abs(result.performance.totalReturn)).toBeGreaterThan(0.9);
    expect(result.withoutSuspects.performance.totalReturn).toBeCloseTo(clean.performance.totalReturn, 2);
    expect(result.verdict).toBeNull();
    expect(result.warnings.at(-1)).toMatchObject({ code: "suspect-returns", assets: [assets[heldInto(159, sign)]] });
  });

  it.each([2 / 3, 0.8])("puts the last holdings in doubt if the last price is %d of the right one", async (by) => {
    const result = await run(lastPrice(by));
    expect(result.latestSuspects).toMatchObject([{ asset: assets[heldInto(159)], date: dates[159] }]);
    expect(codes(result)).toContain("suspect-holdings");
    expect(clean.latestSuspects).toEqual([]);
  });

  it("is every return of a row in other units", async () => {
    const faulty = returnsWith((row) => (row === 100 ? 3 : 1));
    const { withoutSuspects } = await run(faulty);
    const { overfitting } = await swept(faulty, { lag: [0] });
    expect(withoutSuspects.decidedAgain).toBe(true);
    expect(overfitting.withoutSuspects.sharpe).toBeCloseTo(withoutSuspects.performance.sharpe, 9);
    expect(withoutSuspects.suspects).toMatchObject(assets.map(() => ({ kind: "market-jump", date: dates[100] })));
  });

  it("is left out as by a whole backtest of the same weights, or by a new run if it is large, through halts, delays and ruin", async () => {
    const fault = fc.record({
      row: fc.integer({ min: 70, max: 159 }),
      length: fc.constantFrom(1, 2, 99),
      by: fc.constantFrom(0.1, 0.5, 3, 100),
    });
    const ways = new Set();
    const property = fc.asyncProperty(
      fault,
      fault,
      fc.nat(2),
      fc.constantFrom(1, -1),
      async (one, other, lag, sign) => {
        const scale = ({ row: from, length, by }, row, column) =>
          column === heldInto(from, sign) && row >= from && row < from + length ? by : 1;
        const halt = { row: Math.min(159, one.row + 1), length: 6, by: NaN };
        const returns = returnsWith(
          (row, at) => scale(one, row, at) * scale(other, row, at) * scale(halt, row, at - 1),
        );
        const options = { lag, keepTicks: true, cashRate: 0.03, borrowFeeBps: 50 };
        const { weights, withoutSuspects: second } = await run(returns, options);
        const cleared = withoutSuspects(returns, second.suspects);
        const values = cleared.values.map((value, at) => (Number.isNaN(value) ? 0 * returns.values[at] : value));
        const whole = second.decidedAgain
          ? (await run({ ...cleared, values }, options)).backtest
          : backtest(cleared, weights, options);
        ways.add(second.decidedAgain);
        const { totalReturn, meanTurnover, periods } = performanceOf(whole, { periodsPerYear: 252 });
        expect(second.performance).toMatchObject({
          periods,
          totalReturn: expect.closeTo(totalReturn, 10),
          meanTurnover: expect.closeTo(meanTurnover, 10),
        });
      },
    );
    const small = (row) => ({ row, length: 99, by: 0.5 });
    const examples = [0, 1, 2].map((lag) => [small(90 + lag), small(130), lag, lag === 1 ? -1 : 1]);
    await fc.assert(property, { seed: 1, numRuns: 15, examples });
    expect(ways.size).toBe(2);
  });

  it("leaves the verdict if it changes little, and is listed after one that changes more", async () => {
    const held = heldInto(120);
    const sizes = rowOf(clean.weights, 90 - 61).map(Math.abs);
    const idle = sizes.indexOf(Math.min(...sizes));
    const splits = (rows) => returnsWith((row, column) => (row >= rows[column] ? 0.5 : 1));
    const result = await run(splits({ [idle]: 90 }));
    expect(result).toMatchObject({ verdict: clean.verdict, withoutSuspects: { suspects: [{ kind: "split" }] } });
    expect(codes(result)).toEqual([]);
    const { withoutSuspects } = await run(splits({ [idle]: 90, [held]: 120 }));
    expect(withoutSuspects.suspects.map(({ date }) => date)).toEqual([dates[120], dates[90]]);
  });

  it("takes the verdict from a sweep whose winner it makes significant", async () => {
    // Every other day, one stock's price is 40% of the truth, and so looks like a bargain.
    const noisy = returnsWith((row, column) => (row > 60 && row % 2 === 0 && column === (row / 2) % 45 ? 0.4 : 1));
    const store = new Map();
    const { overfitting, warnings } = await swept(noisy, { openLong: [1, 1.25] }, { store });
    expect(overfitting).toMatchObject({ verdict: null, deflatedSharpe: { significant: true } });
    const alone = await run(noisy);
    expect(alone).toMatchObject({ verdict: null });
    expect(overfitting.withoutSuspects.probability).toBeLessThan(0.95);
    expect(codes({ warnings })).toContain("suspect-returns");
    expect(await swept(noisy, { openLong: [1, 1.25] }, { store })).toMatchObject({ reused: 2, overfitting });
    const single = await swept(noisy, { lag: [0] });
    expect(single.overfitting.withoutSuspects.sharpe).toBeCloseTo(alone.withoutSuspects.performance.sharpe, 9);
  });
});

describe("a delisting", () => {
  const column = heldInto(150);
  const asset = assets[column];
  const ending = (end) => returnsWith((row, at) => (at === column && row >= end ? NaN : 1));
  const options = { delistingReturn: -0.5, minCoverage: 0.8 };

  it("is booked on its date by every account, and changes no decision", async () => {
    const [result, free] = [await run(ending(150), options), await run(ending(150), { minCoverage: 0.8 })];
    const [{ value }] = result.backtest.delisted;
    expect(result.backtest.delisted).toEqual([{ asset, date: dates[150], value, gain: -value / 2 }]);
    expect(result.backtest.equity.slice(0, 90)).toEqual(free.backtest.equity.slice(0, 90));
    expect(result.backtest.equity[90] - free.backtest.equity[90]).toBeCloseTo(-value / 2, 4);
    expect(result.weights).toEqual(free.weights);
    expect(result.exposure).toMatchObject({ frozenValue: 0, frozenBeta: 0 });
    expect(result.roundTrips.findLast((trip) => trip.asset === asset).closed).toBe(dates[150]);
    const late = await run(ending(150), { ...options, lag: 1 });
    expect(result.delayedPerformance).toEqual(late.performance);
    const { runs } = await swept(ending(150), { delistingReturn: [-0.5], minCoverage: [0.8] });
    expect(runs[0].performance).toEqual(result.performance);
    expect(codes(result)).toEqual(["delisted"]);
  });

  it("is not among what to hold, in a run or in a session", async () => {
    const { latest, weights } = await run(ending(150), options);
    expect(rowOf(weights, weights.rows - 1)[column]).not.toBe(0);
    for (const figures of [latest.targets, latest.weights, latest.positions]) expect(asset in figures).toBe(false);
    const session = createSession({ ...small, ...options });
    await session.catchUp(ending(150));
    expect(session.latest.targets).toEqual(latest.targets);
  });

  it("is not booked on a stock that lacks only the last prices", async () => {
    const result = await run(ending(151), options);
    expect(result.backtest).toMatchObject({ delisted: [], frozen: [{ asset }] });
    expect(result.performance).toEqual((await run(ending(151), { minCoverage: 0.8 })).performance);
  });

  it("does not pay the delisting return on a hedge whose file ends early", async () => {
    const benchmark = sliceRows(selectColumns(simulated.factors, [0], ["SPY"]), 0, 150);
    const hedged = (delistingReturn) =>
      run(
        returnsWith(() => 1),
        { minCoverage: 0.8, hedge: indexHedge(), benchmark, delistingReturn },
      );
    const { backtest } = await hedged(-0.5);
    expect(backtest.delisted).toMatchObject([{ asset: "SPY", gain: 0 }]);
    expect(backtest.equity).toEqual((await hedged(0)).backtest.equity);
  });
});

describe("a date on which few assets have a price", () => {
  const holidays = [30, 100, 101, 159];
  const given = returnsWith((row, column) => (column > 1 && holidays.includes(row) ? NaN : 1));
  const tidy = returnsWith(() => 1, holidays);

  it("is no period of a run, and is named", async () => {
    const [result, expected] = [await run(given, { refresh: 7 }), await run(tidy, { refresh: 7 })];
    expect(result.dates).toEqual(expected.dates);
    expect([...result.backtest.equity]).toEqual(near(expected.backtest.equity));
    expect(result.passedOver).toEqual(holidays.map((row) => dates[row]));
    expect(result.warnings).toMatchObject([{ code: "passed-over", message: expect.stringContaining(dates[100]) }]);
  });

  it("is no period of a sweep", async () => {
    const [result, expected] = [
      await swept(given, { corrWindow: [50, 60] }),
      await swept(tidy, { corrWindow: [50, 60] }),
    ];
    expect(result.dates).toEqual(expected.dates);
    expect(result.runs.map(({ sharpe }) => sharpe)).toEqual(near(expected.runs.map(({ sharpe }) => sharpe)));
  });
});

describe("a file in which a few assets start early", () => {
  it.each([
    { early: 1, start: 20, factors: 3 },
    { early: 3, start: 80, factors: 3 },
    { early: 2, start: 20, factors: "55%" },
    { early: 1, start: 80, factors: "55%" },
  ])("starts on the first date with enough: %j", async ({ early, start, factors }) => {
    const returns = returnsWith((row, column) => (column >= early && row < start ? NaN : 1));
    const options = { estimator: eigenportfolios({ factors }), refresh: 7 };
    const result = await run(returns, options);
    // The rest have 95% of a window 57 periods after their first price.
    expect(result.dates[0]).toBe(dates[start + 57]);
    expect(result.performance).toEqual((await run(sliceRows(returns, start - 3), options)).performance);
    const session = createSession({ ...small, ...options });
    await session.catchUp(sliceRows(returns, 0, 65));
    await session.catchUp(returns);
    expect(Object.values(session.latest.weights)).toEqual(near(Object.values(result.latest.weights)));
  });
});
