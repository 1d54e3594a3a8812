import { createPanel, returnsFromPrices, sliceRows } from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { rowOf } from "@eigenfolio/linalg";
import { costAwareHedge } from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { createSession, resumeSession, statArb } from "../index.js";

const market = meanRevertingMarket({ periods: 100, assets: 12, factors: 2 }).returns;
const prices = createPanel({ ...market, values: market.values.slice() });
prices.values.forEach(
  (change, cell) => (prices.values[cell] = (1 + change) * (prices.values[cell - 12] ?? 20 + 7 * cell)),
);
const returns = returnsFromPrices(prices);
const { assets } = returns;
const base = { estimator: eigenportfolios({ factors: 2 }), corrWindow: 50, residualWindow: 30 };
const equity = 1e6;

/** Takes a session up to the price in `row`. */
const upTo = async (session, row, panel = prices) => {
  const known = sliceRows(panel, 0, row + 1);
  await session.catchUp(returnsFromPrices(known), { prices: known });
  return session;
};
const signOf = (side) => (side === "buy" || side === "cover" ? 1 : -1);
const filled = (shares, tickets) =>
  tickets.reduce(
    (all, { asset, side, shares }) => ({ ...all, [asset]: (all[asset] ?? 0) + signOf(side) * shares }),
    shares,
  );

describe("tickets", () => {
  it.each([
    [1, 0, 0],
    [100, 0, 1],
    [10, 3000, 0],
  ])("in lots of %i, over %i, reach the targets and leave no break (lag %i)", async (lot, minTrade, lag) => {
    let session = createSession({ ...base, lag });
    let shares = Object.fromEntries(assets.map((asset, column) => [asset, (column - 5) * 37.5]));
    const seen = new Set();
    for (let row = 60; row < 85; row++) {
      const book = (await upTo(session, row)).orders({ equity, shares, lot, minTrade });
      expect(book.breaks).toEqual(row === 60 ? null : []);
      for (const ticket of book.tickets) {
        const before = shares[ticket.asset];
        const after = (shares = filled(shares, [ticket]))[ticket.asset];
        expect(ticket.price).toBe(rowOf(prices, row)[assets.indexOf(ticket.asset)]);
        expect(
          ["buy", "sell"].includes(ticket.side) ? Math.min(before, after) : -Math.max(before, after),
        ).toBeGreaterThanOrEqual(0);
        if (after !== 0) expect([ticket.shares % lot, ticket.value >= minTrade]).toEqual([0, true]);
        seen.add(ticket.side);
      }
      assets.forEach((asset, column) => {
        const [price, target] = [rowOf(prices, row)[column], equity * session.latest.targets[asset]];
        expect(Math.abs(shares[asset] * price - target)).toBeLessThanOrEqual((lot * price) / 2 + minTrade + 1e-6);
      });
      for (const order of book.orders) expect(order.trade).toBeCloseTo(order.target - order.holding, 6);
      session = resumeSession(session.save(), { ...base, lag });
    }
    expect(seen.size).toBe(4);
  });

  it("close exactly what is held, however small", async () => {
    const session = await upTo(createSession({ ...base, members: assets.slice(1).map((asset) => ({ asset })) }), 60);
    const { tickets } = session.orders({ equity, shares: { S01: -3.25 }, lot: 100, minTrade: 5000 });
    expect(tickets.filter(({ asset }) => asset === "S01")).toMatchObject([{ side: "cover", shares: 3.25 }]);
  });

  it("take unadjusted prices first, and never an outdated one", async () => {
    const session = createSession(base);
    const rawPrices = { ...prices, values: prices.values.map((price) => 2 * price) };
    await session.catchUp(sliceRows(returns, 0, 60), { prices, rawPrices });
    const [first] = session.orders({ equity }).tickets;
    expect(first.price).toBe(rowOf(rawPrices, 60)[assets.indexOf(first.asset)]);
    await session.catchUp(sliceRows(returns, 0, 61));
    const book = session.orders({ equity, holdings: {}, lot: 10 });
    expect(book.tickets[0]).toMatchObject({ price: null, shares: null, value: Math.abs(book.orders[0].trade) });
    expect(book.warnings.map(({ code }) => code)).toContain("unpriced-orders");
    expect(() => session.orders({ equity, shares: { S01: 5 } })).toThrow(/returns have none/);
  });

  it("stop at shares that are misnamed, or that disagree with their value", async () => {
    const session = await upTo(createSession(base), 60);
    expect(() => session.orders({ equity, shares: { US0378: 5, S02: 900 } })).toThrow(/match no asset/);
    expect(() => session.orders({ equity, shares: { S01: 5 }, holdings: { S01: 9000 } })).toThrow(/disagree/);
  });

  it("of a cost-aware hedge, filled exactly, are for the names that the backtest trades", async () => {
    const options = { ...base, hedge: costAwareHedge(), costBps: 20 };
    const { byAsset, backtest } = await statArb(returns, options);
    const session = createSession(options);
    let [held, spared] = [{}, 0];
    for (let day = 0; day < 30; day++) {
      const traded = assets.filter((_, column) => rowOf(byAsset.trades, day)[column] !== 0);
      held = Object.fromEntries(
        assets.map((asset, column) => [asset, (held[asset] ?? 0) * (1 + rowOf(returns, 49 + day)[column])]),
      );
      const { orders } = (await upTo(session, 50 + day)).orders({
        equity: equity * backtest.equity[day],
        holdings: held,
      });
      expect(orders.map(({ asset }) => asset).sort()).toEqual(traded);
      for (const { asset, trade } of orders) held[asset] += trade;
      spared += assets.length - traded.length;
    }
    expect(spared).toBeGreaterThan(30);
  });
});

describe("breaks", () => {
  const start = async (panel = prices) => {
    const session = await upTo(createSession(base), 60, panel);
    const { tickets, orders } = session.orders({ equity });
    return { session, orders, shares: filled({}, tickets), asset: tickets[0].asset };
  };

  it("name a partial fill, as often as they are asked for", async () => {
    const { session, shares, asset } = await start();
    const account = { equity, shares: { ...shares, [asset]: shares[asset] - 7 } };
    const book = (await upTo(session, 61)).orders(account);
    expect(book.breaks).toMatchObject([{ asset, unit: "shares", expected: shares[asset], actual: shares[asset] - 7 }]);
    const again = resumeSession(session.save(), base);
    expect([again.orders(account), again.save()]).toEqual([book, session.save()]);
  });

  it.each([2, 1.5, 0.1])("allow for a split of %d, and stop at the old count", async (ratio) => {
    const { session, shares, asset } = await start();
    const adjusted = {
      ...prices,
      values: prices.values.map((price, cell) => (assets[cell % 12] === asset ? price / ratio : price)),
    };
    await upTo(session, 61, adjusted);
    expect(() => session.orders({ equity, shares })).toThrow(/still have the old/);
    const split = Math.trunc(shares[asset] * ratio);
    expect(session.orders({ equity, shares: { ...shares, [asset]: split } }).breaks).toEqual([]);
    expect(session.orders({ equity, shares: { ...shares, [asset]: split + 3 } }).breaks).toMatchObject([
      { asset, split: ratio },
    ]);
  });

  it("are in money where there are no prices", async () => {
    const session = createSession(base);
    await session.catchUp(sliceRows(returns, 0, 60));
    const [missed, ...rest] = session.orders({ equity }).orders;
    await session.catchUp(sliceRows(returns, 0, 61));
    const grown = ({ asset, trade }) => trade * (1 + rowOf(returns, 60)[assets.indexOf(asset)]);
    const { breaks } = session.orders({
      equity,
      holdings: Object.fromEntries(rest.map((each) => [each.asset, grown(each)])),
    });
    expect(breaks).toMatchObject([
      { asset: missed.asset, unit: "money", expected: expect.closeTo(grown(missed), 6), actual: 0 },
    ]);
  });
});
