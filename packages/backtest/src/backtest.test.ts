import { createPanel, returnsFromPrices } from "@eigenfolio/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { backtest, backtestOptions, costsOf, sizeTargets } from "./index.js";

const panel = (values, assets?) => createPanel({ values, assets });
const run = (returns, weights, options = {}) =>
  backtest(panel(returns), panel(weights), { positionSize: 1, costBps: 0, ...options });
const near = (values) => values.map((value) => expect.closeTo(value, 12));

describe("accounting", () => {
  it("books gains, then trades, then costs", () => {
    // Buying 0.5 costs 0.0005. The holding grows to 0.55, and is cut to half of 1.0495 by selling 0.02525.
    const result = run([[0.3], [0.1]], [[0.5], [0.5]], { costBps: 10 });
    expect([...result.equity]).toEqual(near([0.9995, 1.0495 - 0.00002525]));
    expect([...result.turnover]).toEqual(near([0.5, 0.02525 / 1.0495]));
    expect([...result.grossReturns]).toEqual(near([0, 0.05 / 0.9995]));
    expect([...result.tradingCosts]).toEqual(near([0.0005, 0.00002525 / 0.9995]));
  });

  it("earns a row's return in the next period, or lag periods after that", () => {
    const returns = [[0.01], [0.02], [0.03], [0.04]];
    const weights = [[1], [0], [0], [0]];
    expect([...run(returns, weights).returns]).toEqual(near([0, 0.02, 0, 0]));
    expect([...run(returns, weights, { lag: 2 }).returns]).toEqual(near([0, 0, 0, 0.04]));
    expect([...run(returns, weights, { lag: 1e9 }).returns]).toEqual([0, 0, 0, 0]);
  });

  it("charges each asset its own cost", () => {
    const { equity } = run([[0, 0]], [[1, -0.5]], { costBps: 10, assetCostBps: { asset2: 100 } });
    expect(equity[0]).toBeCloseTo(1 - 0.001 - 0.005, 12);
  });

  it("grows idle cash by the annual rate in a year, not in a period", () => {
    const { equity } = run(Array(12).fill([0]), [[0]], { cashRate: 0.05, periodsPerYear: 12 });
    expect(equity[11]).toBeCloseTo(1.05, 12);
  });

  it("pays interest on debt, earns it on the proceeds of a short, and charges the borrow fee on shorts alone", () => {
    const flat = Array(2).fill([0, 0]);
    const options = { cashRate: 0.04, borrowFeeBps: 100, periodsPerYear: 1 };
    expect(run(flat, [[3, 0]], options).returns[1]).toBeCloseTo(-2 * 0.04, 12);
    expect(run(flat, [[1, -2]], options).returns[1]).toBeCloseTo(2 * 0.04 - 2 * 0.01, 12);
    expect(run(flat, [[1, -2]], { borrowFeeBps: 120, periodsPerYear: 12 }).borrowFees[1]).toBeCloseTo(0.002, 12);
  });

  it("reports leverage and net exposure", () => {
    expect(run([[0, 0]], [[1, -2]])).toMatchObject({ leverage: Float64Array.of(3), netExposure: Float64Array.of(-1) });
  });

  it("keeps a ruined account ruined", () => {
    // A second loss of more than everything would turn a negative equity positive.
    const result = run([[0], [-0.5], [-0.5], [3]], [[4]]);
    expect(result).toMatchObject({ ruined: true, dates: ["1", "2"], frozen: [] });
    expect([...result.equity]).toEqual([1, 0]);
    expect([...result.returns]).toEqual([0, -1]);
  });
});

describe("sizing", () => {
  const settings = backtestOptions.parse({ positionSize: 0.1, maxPosition: 0.2, maxLeverage: 0.25 });

  it("cuts each name to its limit, then scales the book to its leverage", () => {
    expect([...sizeTargets(Float64Array.of(5, -1, -3), settings)]).toEqual(near([0.1, -0.05, -0.1]));
  });

  it("leaves a hedge instrument above the limit per name", () => {
    expect([...sizeTargets(Float64Array.of(5, -8), settings, [1])]).toEqual(near([0.05, -0.2]));
  });

  it("treats __proto__ and constructor as names", () => {
    const parsed = backtestOptions.parse({ assetCostBps: JSON.parse('{"__proto__": 9}') });
    expect([...costsOf(["__proto__", "constructor"], parsed)]).toEqual([9, 5]);
  });
});

describe("assets without a price", () => {
  it("books the whole gap after a halt of any length", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 10, max: 190 }), (halt, reopening) => {
        const prices = panel([[100], [100], ...Array(halt).fill([NaN]), [reopening]]);
        const returns = returnsFromPrices(prices);
        // The order to sell comes during the halt.
        const weights = createPanel({ dates: returns.dates.slice(0, 2), values: [[0.5], [0]] });
        const { equity, frozen, roundTrips } = backtest(returns, weights, { positionSize: 1, costBps: 0 });
        expect(equity.at(-1)).toBeCloseTo(0.5 + reopening / 200, 12);
        expect(frozen).toEqual([]);
        expect(roundTrips).toMatchObject([{ periods: halt + 1, priceReturn: expect.closeTo(reopening / 100 - 1, 12) }]);
      }),
    );
  });

  it("leaves a holding frozen, at its last price, if it lacks only the last nine prices", () => {
    const result = run([[0], [0], ...Array(9).fill([NaN])], [[0.5]], { delistingReturn: -0.3 });
    expect(result).toMatchObject({ frozen: [{ asset: "asset1", lastPriced: "2", value: 0.5 }], delisted: [] });
    expect([...result.equity]).toEqual(Array(11).fill(1));
  });
});

describe("an impossible tick", () => {
  const returnsWith = (price) => returnsFromPrices(panel([[10], [10], [price], [11]]));
  const held = createPanel({ dates: ["2"], values: [[-0.5]] });

  it("is a missing price, unless it is kept", () => {
    const { equity, ticks, warnings } = backtest(returnsWith(1000), held, { positionSize: 1, costBps: 0 });
    expect([...equity]).toEqual(near([1, 1, 0.95]));
    expect(ticks).toMatchObject([{ asset: "asset1", date: "3" }]);
    expect(warnings).toMatchObject([{ code: "impossible-ticks" }]);
    expect(backtest(returnsWith(1000), held, { positionSize: 1, keepTicks: true }).ruined).toBe(true);
  });
});

describe("a delisting", () => {
  const returns = [[0], [0], ...Array(10).fill([NaN])];

  it("is booked on the first date without a price, where the holding becomes cash at no cost", () => {
    const result = run(returns, [[0.5]], { delistingReturn: -0.3 });
    expect([...result.equity]).toEqual(near([1, 1, ...Array(10).fill(0.85)]));
    expect([...result.leverage]).toEqual([0.5, 0.5, ...Array(10).fill(0)]);
    expect(result).toMatchObject({ frozen: [], delisted: [{ asset: "asset1", date: "3", value: 0.5, gain: -0.15 }] });
    const paid = run(returns, [[0.5]], { delistingReturn: -0.3, paidDelistings: ["asset1"] });
    expect([...paid.equity]).toEqual(Array(12).fill(1));
    const charged = run(returns, [[0.5]], { costBps: 100 });
    expect([charged.tradingCosts[2], charged.turnover[2]]).toEqual([0, 0]);
  });

  it("pays a short, ends its borrow fee, and can ruin a long", () => {
    const short = run(returns, [[-0.5]], { delistingReturn: -0.3, borrowFeeBps: 100, periodsPerYear: 1 });
    expect(short.grossReturns[2]).toBeCloseTo(0.15, 12);
    expect([...short.borrowFees.slice(3)]).toEqual(Array(9).fill(0));
    expect(run(returns, [[2]], { delistingReturn: -1 })).toMatchObject({ ruined: true, dates: ["1", "2", "3"] });
  });

  it("ends the ledger's trip there, with the cost of entering alone", () => {
    expect(run(returns, [[1]], { delistingReturn: -0.3, costBps: 10 }).roundTrips).toMatchObject([
      { closed: "3", periods: 2, priceReturn: expect.closeTo(-0.3, 12), netReturn: expect.closeTo(-0.301, 12) },
    ]);
  });

  it("earns what a last price would, if it were sold there for nothing", () => {
    const series = (size) => fc.array(fc.integer({ min: -size, max: size }), { minLength: 20, maxLength: 20 });
    fc.assert(
      fc.property(series(9), series(9), fc.integer({ min: 1, max: 10 }), (moves, sizes, end) => {
        const options = { delistingReturn: -0.4, cashRate: 0.05, borrowFeeBps: 300, periodsPerYear: 12 };
        const given = (last) => moves.map((move, row) => [row < end ? move / 100 : last(row), move / 50]);
        const weights = (until) => sizes.map((size, row) => [row < until ? size / 10 : 0, 0.3]);
        const sold = run(
          given((row) => (row === end ? -0.4 : 0)),
          weights(end),
          options,
        );
        expect([
          ...run(
            given(() => NaN),
            weights(20),
            options,
          ).equity,
        ]).toEqual(near([...sold.equity]));
      }),
      { seed: 1 },
    );
  });
});

describe("the ledger", () => {
  it("pairs entries with exits, splits a reversal, and lists what is still open", () => {
    const { roundTrips } = run([[0], [0.1], [0.1], [-0.2]], [[1], [2], [-1], [-1]], { costBps: 10 });
    expect(roundTrips).toMatchObject([
      { side: "long", opened: "1", closed: "3", periods: 2 },
      { side: "short", opened: "3", closed: null, periods: 1 },
    ]);
    expect(roundTrips.map((trip) => trip.priceReturn)).toEqual(near([0.21, 0.2]));
    expect(roundTrips.map((trip) => trip.netReturn)).toEqual(near([0.198, 0.199]));
  });

  it("dates a delayed trip by its trades", () => {
    const { roundTrips } = run([[0], [0.1], [0.2]], [[1], [0], [0]], { lag: 1 });
    expect(roundTrips).toMatchObject([{ opened: "2", closed: "3", priceReturn: expect.closeTo(0.2, 12) }]);
  });
});

describe("input", () => {
  it("matches assets and dates by name", () => {
    const returns = panel([Array(3).fill(0.5), [0, 0, 0], [0.1, 0.2, 0.3]], ["A", "B", "C"]);
    const weights = createPanel({ dates: ["2"], assets: ["C", "A"], values: [[1, -1]] });
    expect([...backtest(returns, weights, { positionSize: 1, costBps: 0 }).returns]).toEqual(near([0, 0.2]));
  });

  it.each([
    [() => run([[0]], [[NaN]]), /weight of asset1 on 1 is NaN/],
    [() => run([[0]], [[1], [1]]), /weights but no returns for 2/],
    [() => run([[0]], [[1, 1]]), /no column for asset2/],
    [() => run([[0], [Infinity]], [[1]]), /not finite on 2/],
    [() => run([[0]], [[1]], { cashRate: 3 }), /write 0.03 for 3%/],
    [() => run([[0]], [[1]], { cashRate: 0.03 }), /Set periodsPerYear/],
    [() => run([[0]], [[1]], { assetCostBps: { other: 1 } }), /Use the same names/],
  ])("names the cause of fault %#", (call, message) => {
    expect(call).toThrow(message);
  });
});
