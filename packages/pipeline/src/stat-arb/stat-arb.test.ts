import { backtest } from "@eigenfolio/backtest";
import {
  createPanel,
  defineHedge,
  defineResidualModel,
  defineRule,
  defineScorer,
  defineTransform,
  selectAssets,
  selectColumns,
  sliceRows,
  z,
} from "@eigenfolio/core";
import { eigenportfolios, factorWeights, observed, rpPca } from "@eigenfolio/estimators";
import { columnOf, multiplyTransposedVector, rowOf } from "@eigenfolio/linalg";
import {
  costAwareHedge,
  factorHedge,
  features,
  fittedBetas,
  indexHedge,
  noHedge,
  ownSector,
  portfolioReturns,
  residualsOf,
  sScore,
  sScores,
  targetWeights,
  thresholds,
  tradingTime,
} from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { statArb } from "../index.js";

const small = { estimator: eigenportfolios({ factors: 3 }), corrWindow: 60, residualWindow: 30 };
const marketOf = (options?) => meanRevertingMarket({ periods: 130, assets: 16, factors: 3, ...options });
const { returns, factors } = marketOf();
const run = (options?, panel = returns) => statArb(panel, { ...small, ...options });
const edit = (panel, change) => ({
  ...panel,
  values: panel.values.map((value, at) => change(value, Math.floor(at / panel.columns), at % panel.columns)),
});
const columnNamed = (panel, name) => columnOf(panel, panel.assets.indexOf(name));
const sum = (values) => values.reduce((total, value) => total + value, 0);

function expectClose(actual, expected, tolerance = 1e-7) {
  expect([...actual].map(Number.isNaN)).toEqual([...expected].map(Number.isNaN));
  expect(Math.max(...[...actual].map((value, at) => Math.abs(value - expected[at]) || 0))).toBeLessThan(tolerance);
}

/** Each variant's options, with side data made from the returns so that it changes when they do. */
const variants = {
  default: () => ({}),
  "stale cost-aware": () => ({ hedge: costAwareHedge(), refresh: 7, lag: 1 }),
  "RP-PCA with drift": () => ({
    estimator: rpPca({ factors: 3 }),
    scorer: sScore({ drift: true }),
    hedge: indexHedge(),
  }),
  "trading time": (panel) => ({ transform: tradingTime(), volume: edit(panel, (value) => 1 + 99 * Math.abs(value)) }),
};
const fewCases = { numRuns: 4 };
const seeds = fc.integer({ min: 1, max: 1e6 });
const gappy = (seed) => marketOf({ seed, gapRate: 0.01, lateListings: 0.2 }).returns;

describe.each(Object.entries(variants))("the %s strategy", (_, optionsOf) => {
  it("leaves past output unchanged when future rows change", async () => {
    const property = fc.asyncProperty(seeds, fc.integer({ min: 60, max: 125 }), async (seed, cut) => {
      const panel = gappy(seed);
      const altered = edit(panel, (value, row, column) => (row < cut ? value : column % 3 ? -2 * value : NaN));
      const [first, second] = [await run(optionsOf(panel), panel), await run(optionsOf(altered), altered)];
      const past = ({ scores, weights, backtest }) => [
        sliceRows(scores, 0, cut - 59).values,
        sliceRows(weights, 0, cut - 59).values,
        backtest.equity.slice(0, cut - 59),
      ];
      expect(past(second)).toEqual(past(first));
      expect(second.weights.values).not.toEqual(first.weights.values);
    });
    await fc.assert(property, fewCases);
  });

  it("is unchanged by the order of the columns", async () => {
    const orders = fc.shuffledSubarray([...returns.assets.keys()], { minLength: returns.columns });
    const property = fc.asyncProperty(seeds, orders, async (seed, order) => {
      const panel = gappy(seed);
      const first = await run(optionsOf(panel), panel);
      const second = await run(optionsOf(panel), selectColumns(panel, order));
      expectClose(selectAssets(second.scores, panel.assets).values, first.scores.values);
      expectClose(selectAssets(second.weights, panel.assets).values, first.weights.values);
      expectClose(second.backtest.equity, first.backtest.equity);
    });
    await fc.assert(property, fewCases);
  });
});

describe("the factor hedge", () => {
  it("leaves βᵀw = 0 at each date's own betas, on refresh dates and between them", async () => {
    const property = fc.asyncProperty(seeds, fc.integer({ min: 1, max: 20 }), async (seed, refresh) => {
      const panel = marketOf({ seed }).returns;
      const { weights } = await run({ refresh }, panel);
      for (let row = 0; row < weights.rows; row += 5) {
        const fitted = row - (row % refresh);
        const portfolios = factorWeights(sliceRows(panel, fitted, fitted + 60), { factors: 3 });
        const recent = sliceRows(panel, row + 30, row + 60);
        const { exposures } = residualsOf(recent, portfolioReturns(recent, portfolios));
        expectClose(multiplyTransposedVector(exposures, rowOf(weights, row)), [0, 0, 0], 1e-9);
      }
      expect(weights.values.some((weight) => weight !== 0)).toBe(true);
    });
    await fc.assert(property, fewCases);
  });

  it("leaves no factor risk in the account, where no hedge leaves some", async () => {
    expect((await run()).exposure.factorShare).toBeLessThan(1e-12);
    expect((await run({ hedge: noHedge() })).exposure.factorShare).toBeGreaterThan(0.1);
  });
});

describe("statArb", () => {
  it("decides the last date as the public steps do", async () => {
    const { latest, positions } = await run();
    const portfolios = factorWeights(sliceRows(returns, -60), { factors: 3 });
    const recent = sliceRows(returns, -30);
    const split = residualsOf(recent, portfolioReturns(recent, portfolios));
    const scored = sScores(split);
    const { weights } = targetWeights({ ...scored, ...split, portfolios, held: rowOf(positions, positions.rows - 2) });
    expect(latest.date).toBe(returns.dates.at(-1));
    expectClose(Object.values(latest.weights), weights);
    expectClose(Object.values(latest.diagnostics.kappa), scored.diagnostics.kappa.filter(Number.isFinite));
  });

  it("repeats itself exactly with more than 500 assets", async () => {
    const wide = marketOf({ assets: 510, periods: 62 }).returns;
    expect((await run({}, wide)).weights.values).toEqual((await run({}, wide)).weights.values);
  });

  it("keeps a position through a halt of any length, and books the whole gap", async () => {
    const alwaysFirst = defineHedge("first", z.object({}), (_, { assets }) => ({
      weights: assets.map((name) => Number(name === returns.assets[0])),
    }));
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 60 }), async (halt) => {
      const halted = edit(returns, (value, row, column) =>
        column > 0 || row < 65 ? value : row < 65 + halt ? NaN : row === 65 + halt ? -0.4 : value,
      );
      const { backtest: account, exposures } = await run(
        { hedge: alwaysFirst(), positionSize: 0.5, costBps: 0 },
        halted,
      );
      expectClose(account.returns.slice(6, 7 + halt), [...Array(halt).fill(0), -0.2], 1e-12);
      expectClose(exposures.frozenValue.slice(5, 7 + halt), [0, ...Array(halt).fill(0.5), 0], 1e-12);
      expect(exposures.frozenBeta[5 + halt]).toBeCloseTo(exposures.marketBeta[5], 12);
    });
    await fc.assert(property, { numRuns: 8 });
  });

  it("is unharmed by a hedge that overwrites what it is given", async () => {
    const vandal = defineHedge("vandal", z.object({}), (state, today) => {
      const { weights } = factorHedge().step(state, today);
      const { returns, scores, exposures, diagnostics, model } = today;
      for (const values of [returns, scores, exposures.values, diagnostics.kappa, model.weights.values]) values.fill(0);
      return { weights };
    });
    expect({ ...(await run({ hedge: vandal() })), plugins: {} }).toEqual({ ...(await run()), plugins: {} });
  });

  it("warns of side data that decides nothing", async () => {
    const { warnings } = await run({ benchmark: selectColumns(factors, [0]) });
    expect(warnings.map(({ code }) => code)).toContain("unused-benchmark");
  });

  it("holds the rule's position while an asset has no price", async () => {
    const { positions } = await run();
    const column = rowOf(positions, 20).findIndex((position) => position !== 0);
    const gap = edit(returns, (value, row, at) => (row === 80 && at === column ? NaN : value));
    const result = await run({ scoreDetails: true }, gap);
    expect(rowOf(result.positions, 21)[column]).toBe(rowOf(positions, 20)[column]);
    expect(result.rejections).toContainEqual({
      date: returns.dates[80],
      asset: returns.assets[column],
      reason: "no price",
    });
    expect(rowOf(result.diagnostics.kappa, 21)[column]).toBeNaN();
    expect(rowOf(result.diagnostics.kappa, 20)[column]).toBeGreaterThan(0);
  });

  it("uses volume for the scores alone, so that the hedge is still neutral to real returns", async () => {
    const timed = await run(variants["trading time"](returns));
    const plain = await run();
    expect(timed.scores.values).not.toEqual(plain.scores.values);
    const portfolios = factorWeights(sliceRows(returns, -60), { factors: 3 });
    const recent = sliceRows(returns, -30);
    const { exposures } = residualsOf(recent, portfolioReturns(recent, portfolios));
    expectClose(multiplyTransposedVector(exposures, rowOf(timed.weights, timed.weights.rows - 1)), [0, 0, 0], 1e-9);
    const steady = await run({ transform: tradingTime(), volume: edit(returns, () => 7) });
    expectClose(steady.scores.values, plain.scores.values);
  });

  it.each([
    [{ estimator: eigenportfolios({ factors: 17 }) }, /factors is 17/],
    [{ estimator: eigenportfolios({ factors: 9 }), residualWindow: 10 }, /leaves no residuals/],
    [{ corrWindow: 131 }, /only 130 periods/],
    [{ members: [{ asset: "other" }] }, /Use the same names/],
    [{ members: [{ asset: returns.assets[0], from: "2020-02-01", to: "2020-01-01" }] }, /which is earlier/],
    [{ benchmark: sliceRows(selectColumns(factors, [0]), 30) }, /benchmark has returns for under 95%/],
    [{ benchmark: selectColumns(factors, [0], [returns.assets[0]]) }, /names different series/],
  ])("names the cause of fault %#", async (options, message) => {
    await expect(run(options)).rejects.toThrow(message);
  });
});

describe("members", () => {
  const [leaver, joiner, ...rest] = returns.assets;
  const members = [
    { asset: leaver, to: returns.dates[83] },
    { asset: joiner, from: returns.dates[100] },
    ...rest.map((asset) => ({ asset })),
  ];

  it.each([1, 50])("are the only assets held on each date, with refresh %d", async (refresh) => {
    const { weights, excluded } = await run({ members, refresh });
    expect(columnNamed(weights, leaver).findLastIndex((weight) => weight !== 0)).toBe(83 - 59);
    expect(columnNamed(weights, joiner).findIndex((weight) => weight !== 0)).toBe(100 - 59);
    expect(excluded).toContainEqual({
      asset: leaver,
      reason: "not a member",
      from: returns.dates[84],
      to: returns.dates[129],
    });
  });

  it("start the run when the list starts, with earlier returns filling the first window", async () => {
    const late = await run({
      members: returns.assets.map((asset) => ({ asset, from: returns.dates[90] })),
      refresh: 7,
    });
    const cut = await run({ refresh: 7 }, sliceRows(returns, 31));
    expect(late.dates).toEqual(cut.dates);
    expectClose(late.weights.values, cut.weights.values);
  });

  it("do not start the run before one of them has a price", async () => {
    const unlisted = edit(returns, (value, row, column) => (column === 0 && row < 120 ? NaN : value));
    const list = [{ asset: leaver }, ...rest.map((asset) => ({ asset, from: returns.dates[80] }))];
    expect((await run({ members: list }, unlisted)).dates[0]).toBe(returns.dates[80]);
  });

  it("refit on the same dates whether or not a name on the list has prices later", async () => {
    const options = { members, refresh: 50 };
    const listedLate = edit(returns, (value, row, column) => (column === 1 && row < 120 ? NaN : value));
    const soFar = selectAssets(sliceRows(returns, 0, 120), [leaver, ...rest]);
    const [whole, early] = [await run(options, listedLate), await run(options, soFar)];
    expectClose(
      selectAssets(sliceRows(whole.weights, 0, early.dates.length), soFar.assets).values,
      early.weights.values,
    );
  });

  it("give the result of a file that holds no one else", async () => {
    const listed = await run({ members: rest.map((asset) => ({ asset })) });
    expectClose(listed.backtest.equity, (await run({}, selectAssets(returns, rest))).backtest.equity);
  });
});

describe("instruments", () => {
  const etfs = selectColumns(factors, [0, 1], ["XLK", "XLE"]);
  const sectors = Object.fromEntries(returns.assets.slice(1).map((asset, at) => [asset, at % 2 ? "XLK" : "XLE"]));
  const bySector = { estimator: observed(), residualModel: ownSector({ sectors }), observedFactors: etfs };
  const spy = columnOf(factors, 0);
  /** As from prices with gaps at these rows: the return after a gap covers it. */
  const withGaps = (gaps) => {
    let growth = 1;
    return spy.map((value, row) => {
      growth *= 1 + value;
      if (gaps.includes(row)) return NaN;
      const earned = growth - 1;
      growth = 1;
      return earned;
    });
  };
  const withSpy = (series) => {
    const values = returns.dates.map((_, row) => [...rowOf(returns, row), series[row]]);
    return createPanel({ dates: returns.dates, assets: [...returns.assets, "SPY"], values });
  };

  it("hedges each stock with its own ETF, and books the ETFs' returns", async () => {
    const result = await run(bySector);
    expect(result.latest.rejections[returns.assets[0]]).toBe("no sector");
    expect(result.exposure.factorShare).toBeLessThan(1e-12);
    const values = returns.dates.map((_, row) => [...rowOf(returns, row), ...rowOf(etfs, row)]);
    const all = createPanel({ dates: returns.dates, assets: result.weights.assets, values });
    expect(columnNamed(result.weights, "XLE").some((weight) => weight !== 0)).toBe(true);
    expectClose(backtest(all, result.weights).equity, result.backtest.equity, 1e-12);
  });

  it("waits for an ETF that lists late, and makes no decision on a date when it has no price", async () => {
    const observedFactors = edit(etfs, (value, row, column) =>
      column === 1 && (row < 40 || row === 129) ? NaN : value,
    );
    const { scores, latest, positions } = await run({ ...bySector, observedFactors });
    const stock = returns.assets[1];
    expect(columnNamed(scores, stock).findIndex(Number.isFinite)).toBeGreaterThanOrEqual(96 - 59);
    expect(latest.rejections[stock]).toBe("no price for its factor");
    const energy = selectAssets(
      positions,
      Object.keys(sectors).filter((asset) => sectors[asset] === "XLE"),
    );
    expect(rowOf(energy, 70)).toEqual(rowOf(energy, 69));
    expect(rowOf(energy, 70).some((position) => position !== 0)).toBe(true);
  });

  it("trades a benchmark alike, and without a limit, whatever prices the returns have for it too", async () => {
    const benchmark = selectColumns(factors, [0], ["SPY"]);
    const options = {
      hedge: indexHedge(),
      benchmark,
      maxPosition: 0.02,
      members: returns.assets.map((asset) => ({ asset })),
    };
    const alone = await run(options);
    expect(Math.abs(alone.latest.targets.SPY)).toBeGreaterThan(0.02);
    const row = fc.integer({ min: 0, max: 130 });
    const property = fc.asyncProperty(row, row, async (from, to) => {
      const gaps = [...returns.dates.keys()].slice(Math.min(from, to), Math.max(from, to));
      const both = await run(options, withSpy(withGaps(gaps)));
      expectClose(both.backtest.equity, alone.backtest.equity, 1e-12);
      expect(both.latest.targets.SPY).toBeCloseTo(alone.latest.targets.SPY, 12);
    });
    await fc.assert(property, {
      numRuns: 10,
      examples: [
        [0, 0],
        [0, 100],
        [90, 91],
        [70, 130],
      ],
    });
  });

  it("pays an instrument each move once, wherever its two sources have gaps", async () => {
    const holder = defineHedge("holder", z.object({}), (_, { assets }) => ({
      weights: assets.map(() => 0),
      instrumentWeights: new Map([["SPY", 50]]),
    }));
    const gaps = fc.subarray([90, 91, 92, 93, 94, 95]);
    const property = fc.asyncProperty(gaps, gaps, async (inMain, inSide) => {
      const benchmark = createPanel({ dates: returns.dates, assets: ["SPY"], values: withGaps(inSide) });
      const result = await run({ hedge: holder(), benchmark, costBps: 0, minCoverage: 0.8 }, withSpy(withGaps(inMain)));
      const held = spy.slice(60).reduce((growth, value) => growth * (1 + value), 1);
      expect(result.backtest.equity.at(-1)).toBeCloseTo(held, 12);
    });
    await fc.assert(property, {
      numRuns: 12,
      examples: [
        [[90], [91]],
        [[90, 91, 92], [92]],
      ],
    });
  });

  it("leaves no market beta with the index hedge", async () => {
    for (const benchmark of [undefined, selectColumns(factors, [0], ["SPY"])]) {
      const { exposures, weights } = await run({ hedge: indexHedge(), benchmark });
      expectClose(exposures.marketBeta, new Float64Array(71), 1e-12);
      expect(weights.assets.includes("SPY")).toBe(benchmark !== undefined);
    }
  });
});

describe("the summary", () => {
  const long = (reversion) => marketOf({ periods: 700, assets: 40, reversion, halfLife: 4 }).returns;
  const study = { corrWindow: 120, residualWindow: 60, refresh: 10, history: false };

  it("finds reversion where there is some, and none where there is not", async () => {
    const [real, none] = [await run(study, long(1)), await run(study, long(0))];
    expect(real.sharpeInterval.lower).toBeGreaterThan(0);
    expect(real.informationCoefficient.tStatistic).toBeGreaterThan(5);
    expect(real.trades.hitRate).toBeGreaterThan(none.trades.hitRate + 0.05);
    expect(Math.abs(none.informationCoefficient.tStatistic)).toBeLessThan(3);
    expect(Math.abs(none.acceptance.share - none.acceptance.nullShare)).toBeLessThan(0.01);
  });

  it("shows the delay, the gross result and the break-even cost that other runs confirm", async () => {
    const panel = long(1);
    const result = await run(study, panel);
    expect(result.delayedPerformance).toEqual((await run({ ...study, lag: 1 }, panel)).performance);
    const free = await run({ ...study, costBps: 0 }, panel);
    expect(result.grossPerformance.sharpe).toBeCloseTo(free.performance.sharpe, 2);
    const even = await run({ ...study, costBps: result.breakEvenCostBps }, panel);
    expect(Math.abs(even.performance.totalReturn)).toBeLessThan(0.01 * free.performance.totalReturn);
  });

  it("has a ledger whose residual returns add up to the factor-hedged book's gains", async () => {
    const { roundTrips, backtest: account } = await run({ costBps: 0, maxLeverage: 100, hedge: factorHedge() });
    expect(0.02 * sum(roundTrips.map(({ netReturn }) => netReturn))).toBeCloseTo(sum(account.returns), 12);
  });

  it("does not count interest as skill, and says when nothing was traded", async () => {
    const { performance, warnings } = await run({ rule: thresholds({ openLong: 99, openShort: 99 }), cashRate: 0.05 });
    expect(performance).toMatchObject({ sharpe: null, cagr: expect.closeTo(0.05, 10) });
    expect(warnings).toMatchObject([{ code: "no-trades" }]);
  });

  it("ends at ruin, and says so", async () => {
    const result = await run({ positionSize: 100, maxLeverage: 1000, hedge: noHedge() });
    expect(result.performance).toMatchObject({ totalReturn: -1, maxDrawdown: 1, sharpe: null });
    expect(result).toMatchObject({ sharpeInterval: null, grossPerformance: { sharpe: null } });
    expect(result.exposures.marketBeta).toHaveLength(result.backtest.dates.length);
    expect(result.warnings).toMatchObject([{ code: "ruined" }]);
  });

  it("shows the cost-aware hedge trading far less at no more risk", async () => {
    const panel = long(0.5);
    const [factor, costAware] = [await run(study, panel), await run({ ...study, hedge: costAwareHedge() }, panel)];
    expect(costAware.performance.meanTurnover).toBeLessThan(0.6 * factor.performance.meanTurnover);
    expect(costAware.performance.volatility).toBeLessThan(1.1 * factor.performance.volatility);
  });
});

describe("a window that moves on between refreshes", () => {
  const none = z.object({});
  const gappy = marketOf({ periods: 260, gapRate: 0.01, lateListings: 0.2 }).returns;
  const options = { scorer: features(), refresh: 50 };
  const nearly = ({ values }) => [...values].map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 10)));

  it("gives a residual model with no lookback each new period alone, with the results of whole windows", async () => {
    const lengths = new Set();
    const decompose = (window, model) => (lengths.add(window.returns.rows), fittedBetas().decompose(window, model));
    const withTraits = (traits) => ({
      ...options,
      residualModel: defineResidualModel("own", none, decompose, traits)(),
    });
    const whole = await run(withTraits({}), gappy);
    expect([...lengths]).toEqual([30]);
    const sliding = await run(withTraits({ lookback: 0 }), gappy);
    expect([...lengths]).toEqual([30, 1]);
    expect([...sliding.scores.values]).toEqual(nearly(whole.scores));
    expect([...sliding.weights.values]).toEqual(nearly(whole.weights));
  });

  it("gives a transform only the periods that it looks back on, with the results of whole windows", async () => {
    const volume = edit(gappy, (_, row, column) => 2 + Math.sin(row * row + column));
    const lengths = new Set();
    const apply = (window) => (lengths.add(window.returns.rows), tradingTime().apply(window));
    const withTraits = (traits) => ({ volume, transform: defineTransform("own", none, apply, traits)() });
    const [whole, short] = [await run(withTraits({}), gappy), await run(withTraits({ lookback: 9 }), gappy)];
    expect([...lengths]).toEqual([60, 39]);
    for (const lookback of [-1, 1.5, NaN]) expect(() => withTraits({ lookback })).toThrow(/whole number of periods/);
    expect([...short.scores.values]).toEqual(nearly(whole.scores));
  });

  it("is unharmed by a scorer and a residual model that overwrite what they get", async () => {
    const scorer = defineScorer("spoiling", none, (input) => {
      const scores = features().score(input);
      for (const list of [input.residuals.values, input.returnVariances]) list.fill(9);
      return scores;
    })();
    const decompose = (window, model) => {
      const parts = fittedBetas().decompose(window, model);
      for (const list of [window.returns.values, model.factors.values]) list.fill(9);
      return parts;
    };
    const residualModel = defineResidualModel("spoiling", none, decompose, { lookback: 0 })();
    const careful = defineScorer("careful", none, (input) => features().score(input))();
    const clean = await run({ ...options, residualModel: fittedBetas(), scorer: careful }, gappy);
    const spoilt = await run({ ...options, residualModel, scorer }, gappy);
    expect(spoilt.scores).toEqual(clean.scores);
    expect(spoilt.exposures).toEqual(clean.exposures);
  });

  it("keeps what a joined scorer overwrites from the features and from the next scorer", async () => {
    const spoiling = defineScorer("spoiling", none, (input) => {
      const { scores } = sScore().score(input);
      for (const list of [input.residuals.values, input.returnVariances, input.data.volume.values]) list.fill(9);
      return { scores };
    })();
    const volume = edit(gappy, (_, row, column) => 2 + Math.sin(row * row + column));
    const detailsWith = async (first) => {
      const scorer = features({ joinScorers: [first, sScore({ slope: "autocorrelation" })] });
      const seen = [];
      const rule = defineRule("seeing", none, (_, { scores, diagnostics }) => {
        seen.push([scores, ...Object.values(diagnostics)]);
        return { positions: new Float64Array(scores.length) };
      })();
      await run({ ...options, volume, scorer, rule }, gappy);
      return seen.at(-1);
    };
    expect(await detailsWith(spoiling)).toEqual(await detailsWith(sScore()));
  });

  it("scales the features by the residuals that a scorer around them passes on", async () => {
    const around = (change) =>
      defineScorer("around", none, (input) => features().score(change(input, sliceRows(input.residuals, -10))))();
    const whole = around((input, residuals) => ({ ...input, residuals }));
    const bare = around(({ returnVariances }, residuals) => ({ residuals, returnVariances, data: {} }));
    expect((await run({ ...options, scorer: whole })).scores).toEqual((await run({ ...options, scorer: bare })).scores);
  });

  it("gives the features of the residuals as they are, whether or not the study's sums still hold", async () => {
    const doubled = ({ residuals }) => ({ ...residuals, values: residuals.values.map((value) => 2 * value) });
    const scoresWith = async (change, traits) => {
      const scorer = defineScorer("around", none, (input) => features().score(change(input)), traits)();
      return (await run({ ...options, residualModel: fittedBetas(), scorer }, gappy)).scores;
    };
    const readOnly = { readOnly: true };
    const same = await scoresWith((input) => input, readOnly);
    expect([...same.values]).toEqual(nearly(await scoresWith((input) => input, {})));
    const anew = await scoresWith((input) => ({ ...input, residuals: doubled(input) }), readOnly);
    const inPlace = await scoresWith((input) => (input.residuals.values.set(doubled(input).values), input), {});
    const bare = await scoresWith((input) => ({ ...input, residuals: doubled(input), knownSquares: undefined }), {});
    expect([anew, inPlace]).toEqual([bare, bare]);
  });
});
