import { defineCostModel, defineHedge, selectColumns, sliceRows, z } from "@eigenfolio/core";
import { eigenportfolios, observed } from "@eigenfolio/estimators";
import { rowOf, toRows } from "@eigenfolio/linalg";
import {
  costAwareHedge,
  factorHedge,
  indexHedge,
  noHedge,
  optimalHedge,
  squareRootImpact,
  thresholds,
} from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSession, resumeSession, statArb, sweep } from "../index.js";

const { returns: full, factors } = meanRevertingMarket({ periods: 130, assets: 20, factors: 2 });
const { dates, assets } = full;
const first = 49;
const changed = (panel, change) => ({
  ...panel,
  values: panel.values.map((value, cell) => change(value, Math.floor(cell / panel.columns), cell % panel.columns)),
});
/** One asset is halted for long enough to leave the universe, and others miss a price now and then. */
const returns = changed(full, (value, row, column) =>
  (column === 3 && row >= 80 && row < 88) || (row * 20 + column) % 97 === 0 ? NaN : value,
);
const volume = changed(full, (_, row, column) =>
  (row * 20 + column) % 41 === 0 ? 0 : 1e4 * (1 + column) * (1 + ((row * 7 + column) % 5)),
);
const prices = changed(full, (_, row, column) => 20 + column + (row % 3));
const sectors = Object.fromEntries(assets.map((asset, place) => [asset, ["Banks", "Oil", "Food"][place % 3]]));
const benchmark = selectColumns(factors, [0], ["SPY"]);
const base = { estimator: eigenportfolios({ factors: 2 }), corrWindow: 50, residualWindow: 30, minCoverage: 0.9 };
const data = { volume, prices, data: { sectors } };
const limits = {
  aum: 1e6,
  liquidityWindow: 20,
  maxParticipation: 0.02,
  maxNet: 0.02,
  maxGroupNet: 0.03,
  maxPosition: 0.03,
};
const run = (options, panel = returns) => statArb(panel, { ...base, ...data, capacity: [], ...options });

const sum = (values) => values.reduce((total, value) => total + value, 0);
const before = (panel, row, column) => toRows(sliceRows(panel, row - 20, row)).map((values) => values[column]);
const usualValue = (row, column) =>
  sum(before(volume, row, column).map((shares, at) => shares * before(prices, row, column)[at])) / 20;
const deviation = (row, column) => {
  const known = before(returns, row, column).filter(Number.isFinite);
  return Math.sqrt(sum(known.map((value) => (value - sum(known) / known.length) ** 2)) / (known.length - 1));
};
const usual = dates.map((_, row) => assets.map((_, column) => (row < first ? NaN : usualValue(row, column))));

describe("the accounts", () => {
  it.each([
    ["the factor hedge", { hedge: factorHedge() }],
    ["the optimiser, limits and a lag", { hedge: costAwareHedge(), ...limits, lag: 1 }],
  ])("follow from the trades alone, with impact and %s", async (_, options) => {
    const costModel = squareRootImpact({ impact: 0.7 });
    const fees = { borrowFeeBps: 100, periodsPerYear: 250 };
    const { backtest, byAsset } = await run({ aum: 1e6, liquidityWindow: 20, costModel, ...fees, ...options });
    const held = assets.map(() => 0);
    let cash = 1;
    toRows(byAsset.trades).forEach((trades, day) => {
      const row = first + day;
      cash += (sum(held.filter((value) => value < 0)) * 0.01) / 250;
      rowOf(returns, row).forEach((change, column) => (held[column] *= 1 + (change || 0)));
      const capital = cash + sum(held);
      trades.forEach((share, column) => {
        const impact = 0.7 * deviation(row, column) * Math.sqrt((Math.abs(share) * 1e6) / usual[row][column]);
        held[column] += share * capital;
        cash -= share * capital + Math.abs(share * capital) * (5e-4 + impact);
      });
      expect(backtest.equity[day]).toBeCloseTo(cash + sum(held), 12);
      expect([...rowOf(byAsset.holdings, day)]).toEqual(held.map((value) => expect.closeTo(value / capital, 12)));
      const total = (kind) => sum(rowOf(byAsset[kind], day));
      expect(total("gains") - total("linearCosts") - total("impactCosts") - total("borrowFees")).toBeCloseTo(
        backtest.returns[day],
        14,
      );
      expect(total("impactCosts")).toBeCloseTo(backtest.impactCosts[day], 15);
    });
    expect(sum(backtest.impactCosts)).toBeGreaterThan(sum(backtest.tradingCosts) / 4);
  });

  it.each([0, 2])("trade nothing without volume, even with no size, at a lag of %i", async (lag) => {
    const { byAsset } = await run({ lag });
    const idle = byAsset.trades.values.filter((_, cell) => volume.values[first * 20 + cell] === 0);
    expect(idle.length).toBeGreaterThan(30);
    expect(idle.every((trade) => trade === 0)).toBe(true);
  });

  it("are the same from traded values as from volume and prices", async () => {
    const tradedValue = changed(volume, (shares, row, column) => shares * rowOf(prices, row)[column]);
    const direct = await run({ ...limits, volume: undefined, prices: undefined, data: { sectors, tradedValue } });
    const implied = await run(limits);
    expect(direct.backtest.equity).toEqual(implied.backtest.equity);
    expect([direct, implied].map(({ capacity }) => capacity.tradedValue)).toEqual(["given", "volume × prices"]);
  });

  it("and the optimiser pay what a cost model of one's own quotes", async () => {
    const spreads = defineCostModel("spreads", z.object({}), ({ data }) => ({ costBps: data.spread }), {
      needs: { spread: "byAsset" },
    });
    const quoted = await run({
      hedge: costAwareHedge(),
      costModel: spreads(),
      data: { spread: changed(full, () => 12) },
    });
    expect(quoted.backtest.equity).toEqual((await run({ hedge: costAwareHedge(), costBps: 12 })).backtest.equity);
    expect(quoted.plugins).toMatchObject({ costModel: "spreads", hedge: "cost-aware" });
  });

  it.each([
    [{ maxParticipation: 0.1 }, /Give aum/],
    [{ aum: 1e6, prices: undefined }, /Volume is in shares, and there are no prices/],
    [{ aum: 1e6, volume: sliceRows(volume, 100) }, /No asset has a traded value in the periods before/],
    [{ maxGroupNet: 0.1, data: undefined }, /needs each asset's group/],
    [{ targetVolatility: 10 }, /write 0.1 for 10%/],
  ])("refuse %o", async (options, message) => {
    await expect(run(options)).rejects.toThrow(message);
  });
});

describe("a hedge", () => {
  it.each([0, 1])("sees the holdings that the account has, at a lag of %i", async (lag) => {
    const seen = [];
    const spy = defineHedge("spy", z.object({}), (state, today) => {
      seen.push(new Map(today.fund.names.map((name, place) => [name, today.fund.holdings[place]])));
      return costAwareHedge().step(state, today);
    });
    const { holdings, trades } = (await run({ ...limits, hedge: spy(), lag })).byAsset;
    seen.forEach((shown, day) => {
      const real = rowOf(holdings, day).map((share, column) => share - (lag === 0 ? rowOf(trades, day)[column] : 0));
      expect(assets.map((asset) => shown.get(asset) ?? 0)).toEqual([...real].map((share) => expect.closeTo(share, 14)));
    });
  });

  it.each([0, 1, 3])("leaves names untraded, with no dust, at a lag of %i", async (lag) => {
    const { holdings, trades } = (await run({ hedge: costAwareHedge(), lag }, full)).byAsset;
    const ofHeld = trades.values.filter((_, cell) => holdings.values[cell] !== 0);
    expect(ofHeld.filter((trade) => trade === 0).length).toBeGreaterThan(ofHeld.length / 2);
  });

  it("is held to the limits if it changes the optimiser's weights", async () => {
    const bolder = defineHedge("bolder", z.object({}), (state, today) => {
      const book = costAwareHedge().step(state, today);
      return { ...book, weights: book.weights.map((weight) => 3 * weight) };
    });
    const result = await run({ hedge: bolder(), maxPosition: 0.03, volume: undefined }, full);
    expect(Math.abs(result.limits.largestPosition.share)).toBeCloseTo(0.03, 12);
    const { values, dates, assets, columns } = result.byAsset.holdings;
    const first = values.findIndex((share) => Math.abs(share) > 0.03 - 1e-14);
    const [date, asset] = [dates[Math.floor(first / columns)], assets[first % columns]];
    expect(result.limits.largestPosition).toMatchObject({ date, asset });
  });

  it("decides the same whether or not later rows reveal a delisting", async () => {
    const ended = changed(full, (value, row, column) => (column < 4 && row >= 90 ? NaN : value));
    const options = { ...limits, hedge: costAwareHedge(), delistingReturn: -0.5 };
    const [whole, cut] = [await run(options, ended), await run(options, sliceRows(ended, 0, 96))];
    expect([whole.backtest.delisted.length > 0, cut.backtest.delisted.length]).toEqual([true, 0]);
    expect(sliceRows(whole.weights, 0, 96 - first).values).toEqual(cut.weights.values);
  });
});

describe("limits", () => {
  it("hold together for any hedge, or the run names those that could not", async () => {
    const maybe = (...levels) => fc.constantFrom(undefined, ...levels);
    const options = fc.record({
      hedge: fc.constantFrom(factorHedge(), noHedge(), indexHedge(), costAwareHedge(), optimalHedge()),
      maxLeverage: fc.constantFrom(0.08, 4),
      maxPosition: fc.constantFrom(0.01, 0.03),
      maxNet: maybe(0, 0.02),
      maxGroupNet: maybe(0, 0.02),
      maxParticipation: maybe(0.005, 0.1),
      targetVolatility: maybe(0.02, 0.2),
    });
    const property = fc.asyncProperty(options, async (given) => {
      // That hedge reads positions as forecasts in basis points.
      const rule = thresholds({ size: given.hedge.name === "optimal" ? 100 : 1 });
      const { byAsset, limits: record, warnings } = await run({ aum: 1e6, liquidityWindow: 20, rule, ...given });
      const books = toRows(byAsset.holdings);
      const groupNets = (book) =>
        [0, 1, 2].map((group) => Math.abs(sum(book.filter((_, place) => place % 3 === group))));
      const figures = {
        maxLeverage: books.map((book) => sum(book.map(Math.abs))),
        maxPosition: books.map((book) => Math.max(...book.map(Math.abs))),
        maxNet: books.map((book) => Math.abs(sum(book))),
        maxGroupNet: books.map((book) => Math.max(...groupNets(book))),
        maxParticipation: toRows(byAsset.trades).map((trades, day) =>
          Math.max(...trades.map((share, column) => (Math.abs(share) * 1e6) / usual[first + day][column])),
        ),
      };
      for (const { option, level, unmet } of record.uses.filter(({ option }) => option in figures)) {
        const over = figures[option].filter((figure) => figure > level + 1e-9).length;
        expect(over, option).toBeLessThanOrEqual(Math.round(unmet * books.length));
        if (over > 0) expect(warnings.find(({ code }) => code === "unmet-limits").message).toContain(option);
        expect(unmet).toBeLessThan(0.5);
      }
      expect(Math.abs(record.largestPosition.share)).toBe(Math.max(...figures.maxPosition));
    });
    await fc.assert(property, { numRuns: 25, seed: 1 });
  });

  it("hold net exposure through delistings that no decision knows of", async () => {
    const ended = changed(full, (value, row, column) => (row >= 60 + 10 * column && column < 6 ? NaN : value));
    const { backtest, limits: record } = await run({ hedge: noHedge(), maxNet: 0.04, volume: undefined }, ended);
    expect(backtest.delisted.length).toBeGreaterThan(0);
    expect(record.uses.find(({ option }) => option === "maxNet").bound).toBeGreaterThan(0.1);
    expect(Math.max(-record.netExposure.min, record.netExposure.max)).toBeLessThan(0.04 + 1e-9);
  });

  it("change nothing while none binds", async () => {
    const loose = await run({ maxNet: 5, maxGroupNet: 5, maxPosition: 5 });
    expect([...loose.backtest.equity]).toEqual(
      [...(await run({})).backtest.equity].map((each) => expect.closeTo(each, 13)),
    );
    expect(loose.limits.uses.map(({ bound }) => bound)).toEqual([0, 0, 0, 0]);
  });

  it("leave less factor risk than cutting each position would", async () => {
    const options = { volume: undefined, maxPosition: 0.008 };
    const clipped = defineHedge("clipped", z.object({}), (state, today) => ({
      weights: factorHedge()
        .step(state, today)
        .weights.map((weight) => Math.max(-0.4, Math.min(0.4, weight))),
    }));
    const [fitted, cut] = [await run(options, full), await run({ volume: undefined, hedge: clipped() }, full)];
    expect(fitted.exposure.factorShare).toBeLessThan(cut.exposure.factorShare / 2);
  });

  it.each([factorHedge(), costAwareHedge()])(
    "size the $name hedge's book near a target for volatility",
    async (hedge) => {
      const long = meanRevertingMarket({ periods: 500, assets: 60, factors: 3 }).returns;
      const options = { estimator: eigenportfolios({ factors: 3 }), refresh: 20, hedge, targetVolatility: 0.1 };
      const { volatility } = (await statArb(long, options)).performance;
      expect(Math.abs(volatility / 0.1 - 1)).toBeLessThan(0.2);
      const { warnings } = await statArb(long, { ...options, maxLeverage: 0.1 });
      expect(warnings.at(-1).message).toMatch(/targetVolatility is 0.1, .* maxLeverage bound on most dates/);
    },
  );
});

describe("capacity", () => {
  it("has each size's own run, in which the optimiser trades less as the size grows", async () => {
    const options = { hedge: costAwareHedge(), aum: 1e6 };
    const { sizes } = (await run({ ...options, capacity: [1e8, 1e4] })).capacity;
    expect(sizes.map(({ aum }) => aum)).toEqual([1e4, 1e6, 1e8]);
    expect(sizes[2].performance).toEqual((await run({ ...options, aum: 1e8 })).performance);
    const turnovers = sizes.map(({ performance }) => performance.meanTurnover);
    expect(turnovers).toEqual(turnovers.toSorted((a, b) => b - a));
    expect(turnovers[2]).toBeLessThan(turnovers[0] / 2);
  });

  it("finds the size at which the profit ends", async () => {
    const { sizes, profitEndsAt } = (await run({ aum: 1e6, costBps: 0, capacity: [1e2, 1e10] })).capacity;
    const [{ profit }] = (await run({ aum: profitEndsAt, costBps: 0 })).capacity.sizes;
    expect(Math.abs(profit)).toBeLessThan(sizes[0].profit / 50);
    expect((await run({ aum: 1, costBps: 0 })).capacity.profitEndsAt).toBeNull();
    expect((await run({ aum: 1, costBps: 500 })).capacity.profitEndsAt).toBe(0);
  });
});

it("gives a sweep over sizes, limits and lags the figures of each run alone", async () => {
  const grid = { hedge: ["factor", "cost-aware"], aum: [1e5, 1e7], maxNet: [0.01, 1], lag: [0, 1] };
  const { runs } = await sweep(returns, { study: "statarb", settings: { ...base, ...data }, grid });
  expect(runs).toHaveLength(16);
  for (const { parameters: settings, performance } of runs) {
    const hedge = settings.hedge === "factor" ? factorHedge() : costAwareHedge();
    expect(performance).toEqual((await run({ ...settings, hedge })).performance);
  }
});

describe("a live session", () => {
  const named = (panel, row) => new Map(panel.assets.map((asset, column) => [asset, rowOf(panel, row)[column]]));
  const periodAt = (row, side) => ({
    date: dates[row],
    data: { sectors },
    ...Object.fromEntries(
      Object.entries({ returns, volume, prices, ...side }).map(([name, each]) => [name, named(each, row)]),
    ),
  });

  it.each([
    ["the optimiser", { hedge: costAwareHedge() }, {}],
    ["the optimiser and every limit", { hedge: costAwareHedge(), ...limits, targetVolatility: 0.05 }, {}],
    [
      "observed factors and a lag",
      { estimator: observed(), hedge: costAwareHedge(), ...limits, lag: 2 },
      { observedFactors: factors },
    ],
    ["an index hedge under limits", { hedge: indexHedge(), ...limits, lag: 1 }, { benchmark }],
  ])("has the batch's targets across checkpoints, with %s", async (_, extra, side) => {
    const options = { ...base, ...extra };
    let session = createSession(options);
    for (let row = 69; row < 110; row++) {
      if (row === 69 || row % 9 === 0) await session.catchUp(sliceRows(returns, 0, row + 1), { ...data, ...side });
      else session.push(periodAt(row, side));
      if (row % 4 === 0) session = resumeSession(session.save(), options);
      if (row % 10 !== 9) continue;
      const { targets } = (await run({ ...extra, ...side }, sliceRows(returns, 0, row + 1))).latest;
      for (const asset of Object.keys({ ...targets, ...session.latest.targets })) {
        expect(session.latest.targets[asset] ?? 0).toBeCloseTo(targets[asset] ?? 0, 8);
      }
    }
  });

  const options = { ...base, ...limits, hedge: costAwareHedge() };
  const sessionTo = async (end, given = options) => {
    const session = createSession(given);
    await session.catchUp(sliceRows(returns, 0, end), data);
    return session;
  };

  it("orders the backtest's trades and no others, given exact fills", async () => {
    const { holdings, trades } = (await run(options)).byAsset;
    const session = await sessionTo(75);
    for (let row = 75; row < 95; row++) {
      session.push(periodAt(row));
      const traded = named(trades, row - first);
      const held = [...named(holdings, row - first)].map(([asset, share]) => [
        asset,
        1e6 * (share - traded.get(asset)),
      ]);
      const { orders } = session.orders({ equity: 1e6, holdings: Object.fromEntries(held) });
      const expected = [...traded]
        .filter(([, share]) => share !== 0)
        .map(([asset, share]) => [asset, expect.closeTo(1e6 * share, 3)]);
      expect(Object.fromEntries(orders.map(({ asset, trade }) => [asset, trade]))).toEqual(
        Object.fromEntries(expected),
      );
    }
  });

  it("builds the book in a flat account, no faster than participation allows", async () => {
    const session = await sessionTo(100, { ...options, maxParticipation: 0.002 });
    const { orders, frozen, warnings } = session.orders({ equity: 1e6 });
    expect(orders.length + frozen.length).toBe(Object.values(session.latest.targets).filter(Boolean).length);
    for (const { asset, trade } of orders)
      expect(Math.abs(trade)).toBeLessThan(0.002 * usual[99][assets.indexOf(asset)] + 1e-6);
    expect(warnings.map(({ code }) => code)).toContain("capped-orders");
  });

  it("cuts the last decision to a new limit and says so, until the next decision meets it", async () => {
    const loose = { ...base, hedge: costAwareHedge() };
    const session = resumeSession((await sessionTo(100, loose)).save(), { ...loose, maxPosition: 0.005 });
    const largest = () =>
      Math.max(...session.orders({ equity: 1, confirm: ["holdings"] }).orders.map(({ target }) => Math.abs(target)));
    const codes = () => session.orders({ equity: 1, confirm: ["holdings"] }).warnings.map(({ code }) => code);
    expect([largest(), codes().includes("changed-limits")]).toEqual([0.005, true]);
    session.push(periodAt(100));
    expect([largest(), codes().includes("changed-limits")]).toEqual([0.005, false]);
  });
});
