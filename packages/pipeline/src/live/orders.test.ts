import { sliceRows } from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { rowOf } from "@eigenfolio/linalg";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { createSession, DoubtError, statArb } from "../index.js";

const gapped = meanRevertingMarket({ periods: 200, assets: 16, factors: 3, gapRate: 0.01, lateListings: 0.25 }).returns;
const full = meanRevertingMarket({ periods: 120, assets: 12, factors: 3 }).returns;
const base = { estimator: eigenportfolios({ factors: 3 }), corrWindow: 50, residualWindow: 30, minCoverage: 0.9 };

const named = (panel, row) => new Map(panel.assets.map((asset, column) => [asset, rowOf(panel, row)[column]]));
const sessionOn = async (panel, options = base) => {
  const session = createSession(options);
  await session.catchUp(panel);
  return session;
};

describe("orders", () => {
  it.each([
    [0, "same close", gapped],
    [1, "next close", full],
    [3, "next close", full],
  ])("with a lag of %i, filled at the %s, are the backtest's trades", async (lag, fill, returns) => {
    const options = { ...base, lag, costBps: 0, positionSize: 0.3, maxLeverage: 2, maxPosition: 0.25 };
    const { backtest } = await statArb(returns, options);
    const session = await sessionOn(sliceRows(returns, 0, 49), options);
    const holdings = {};
    let equity = 1e6;
    for (let row = 49; row < returns.rows; row++) {
      for (const [asset, change] of named(returns, row)) {
        equity += (holdings[asset] ?? 0) * (change || 0);
        holdings[asset] = (holdings[asset] ?? 0) * (1 + (change || 0));
      }
      // A fill at the next close is made before the session has seen that close.
      const take = () => session.push({ date: returns.dates[row], returns: named(returns, row) });
      if (lag === 0) take();
      const book = session.latest ? session.orders({ equity, holdings }) : undefined;
      if (book) {
        const decidedOn = row - lag < 49 ? null : returns.dates[row - lag];
        expect(book).toMatchObject({ fill, decidedOn, date: returns.dates[lag === 0 ? row : row - 1] });
      }
      let traded = 0;
      for (const { asset, trade, date } of book?.orders ?? []) {
        expect(date).toBe(book.date);
        holdings[asset] += trade;
        traded += Math.abs(trade);
      }
      expect(traded / equity).toBeCloseTo(backtest.turnover[row - 49], 7);
      if (lag > 0) take();
    }
    expect(equity / 1e6).toBeCloseTo(backtest.equity.at(-1), 7);
  });

  it("close what has left the book, and tell of what has no price or is unknown", async () => {
    const members = full.assets.slice(1).map((asset) => ({ asset }));
    const session = await sessionOn({ ...full, values: full.values.with(-11, NaN) }, { ...base, members });
    const book = session.orders({ equity: 1000, holdings: { S01: 70, S02: 500, GOLD: 9 } });
    expect(book.orders).toContainEqual({
      date: full.dates[119],
      asset: "S01",
      holding: 70,
      target: 0,
      trade: -70,
      price: null,
      shares: null,
    });
    expect(book.orders.map(({ asset }) => asset)).not.toContain("S02");
    expect(book.frozen).toMatchObject([{ asset: "S02", holding: 500 }]);
    expect(book.unknown).toEqual([{ asset: "GOLD", holding: 9 }]);
    expect(book.warnings).toMatchObject([
      { code: "frozen-orders", assets: ["S02"] },
      { code: "unknown-holdings", assets: ["GOLD"] },
    ]);
  });

  it("need a full window and a positive equity", async () => {
    const [early, ready] = [await sessionOn(sliceRows(full, 0, 20)), await sessionOn(full)];
    expect(() => early.orders({ equity: 1 })).toThrow(/session has 20/);
    expect(() => ready.orders({ equity: 0 })).toThrow(/equity is 0/);
  });
});

describe("holdings", async () => {
  const session = await sessionOn(full);
  const each = (rename, value) => Object.fromEntries(full.assets.slice(1).map((asset) => [rename(asset), value]));
  const book = each((asset) => asset, 100);

  it.each([
    ["under a vendor's names", each((asset) => `${asset} US Equity`, 100), "holdings", /100% .* the data has "S02"/],
    ["under codes", each((asset) => `US0378${asset}`, 100), "holdings", /100% of the holdings match no asset/],
    ["with a large stranger", { ...book, GOLD: 200 }, "GOLD", /15% of the holdings match no asset in the data: GOLD/],
    ...["s.01", "S01 US Equity", "S01.N", "NYSE:S01"].map((name) => [
      `with a little ${name}`,
      { ...book, [name]: 1 },
      name,
      /where the data has "S01"/,
    ]),
    ["in cents", each((asset) => asset, -10_000), "holdings", /110.0 times the equity of 1,000/],
  ])("%s stop the orders until they are confirmed", (_, holdings, name, message) => {
    const orders = (confirm) => session.orders({ equity: 1000, holdings, confirm });
    expect(() => orders(["S05"])).toThrow(DoubtError);
    expect(orders).toThrow(expect.objectContaining({ confirm: [name], message: expect.stringMatching(message) }));
    expect(orders([name]).orders.length).toBeGreaterThan(0);
  });

  it("are still checked when one stranger is confirmed", () => {
    const holdings = { ...each((asset) => `US0378${asset}`, 100), GOLD: 5000 };
    expect(() => session.orders({ equity: 1000, holdings, confirm: ["GOLD"] })).toThrow(/100% of the holdings/);
  });

  it.each([
    ["a small stranger", { ...book, GOLD: 100 }],
    ["a stranger that is nothing beside the equity", { GOLD: 9 }],
    ["two like names that are both listed", { ...book, "s.01": 1, S01: 0 }],
    ["a book that has drifted past its limit", each((asset) => asset, 450)],
  ])("may have %s", (_, holdings) => {
    expect(session.orders({ equity: 1000, holdings }).orders.length).toBeGreaterThan(0);
  });
});
