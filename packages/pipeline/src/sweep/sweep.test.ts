import { readFileSync } from "node:fs";
import {
  createPanel,
  defineHedge,
  defineRule,
  defineTransform,
  inline,
  selectColumns,
  sliceRows,
  z,
} from "@eigenfolio/core";
import { sharpeOf } from "@eigenfolio/metrics";
import { meanRevertingMarket, noiseMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import {
  builtInRegistry,
  factorStudy,
  factorStudyOptions,
  resolveSettings,
  statArb,
  statArbOptions,
  sweep,
} from "../index.js";

const { returns } = meanRevertingMarket({ periods: 160, assets: 20, factors: 2, gapRate: 0.005 });
const settings = { factors: 2, corrWindow: 60, residualWindow: 40 };
const registry = builtInRegistry();
const run = (grid, more = {}) => sweep(returns, { study: "statarb", grid, settings, ...more });
const alone = (parameters) =>
  statArb(returns, resolveSettings(statArbOptions, { ...settings, ...parameters }, registry, "statarb"));

function countingTransform() {
  const calls = { count: 0 };
  const transform = defineTransform("counting", z.object({}), (window) => (calls.count++, window))();
  return { calls, settings: { ...settings, transform } };
}

describe("sweep", () => {
  it("names no winner if a run was lost for lack of memory, and keeps the others", async () => {
    const hungry = defineTransform("hungry", z.object({ bytes: z.number() }), (window, { bytes }) => {
      return { ...window, scratch: new ArrayBuffer(bytes) };
    });
    const more = {
      settings: { ...settings, transform: "hungry" },
      registry: builtInRegistry([hungry]),
      store: new Map(),
    };
    await expect(run({ bytes: [1, 2 ** 52] }, more)).rejects.toThrow(/1 of 2 runs were lost for lack of memory/);
    expect(more.store.size).toBe(1);
  });

  it("gives each run the figures of that run alone, for every built-in rule and hedge at any cost", async () => {
    const names = (role) => registry.list(role).map(({ pluginName }) => pluginName);
    const sweeps = [
      await run({ rule: names("rule"), hedge: names("hedge"), costBps: [0, 40] }),
      await run({ costCover: [1, 4], costBps: [0, 40], lag: [0, 2], cashRate: [0.03], corrWindow: [50, 70] }),
    ];
    for (const { parameters, performance } of sweeps.flatMap(({ runs }) => runs)) {
      expect(performance).toEqual((await alone(parameters)).performance);
    }
  });

  it("shows a plugin of the user's its own run's costs", async () => {
    const rule = defineRule("thresholds", z.object({}), (_, { costBps }) => ({
      positions: costBps.map((cost) => Math.sign(cost)),
    }))();
    const { runs } = await run({ costBps: [0, 5] }, { settings: { ...settings, rule, hedge: "none" } });
    expect(runs.map(({ performance }) => performance.meanTurnover > 0)).toEqual([false, true]);
  });

  it("keeps what a rule or a hedge changes in place from the other runs", async () => {
    const rule = defineRule("careless", z.object({}), (_, { scores, diagnostics, exposures, held }) => {
      for (const values of [scores, diagnostics.sigmaEq, exposures.values]) values.fill(0);
      return { positions: held };
    })();
    const hedge = defineHedge("careless", z.object({}), (_, { positions, model, marketBetas, factorCovariance }) => {
      for (const { values } of [model.weights, model.loadings, factorCovariance]) values.fill(0);
      marketBetas.fill(0);
      return { weights: positions };
    })();
    const hedges = ["factor", "index", "cost-aware"];
    const { runs } = await run({
      rule: [rule, registry.create("rule", "thresholds", { costCover: 1 })],
      hedge: [hedge, ...hedges],
      refresh: [5],
    });
    for (const [place, name] of hedges.entries()) {
      expect(runs[5 + place].performance).toEqual((await alone({ hedge: name, costCover: 1, refresh: 5 })).performance);
    }
  });

  it.each([[[undefined, undefined]], [["file:///old.js", "file:///new.js"]]])(
    "tells apart two plugins of one name, from the modules %j",
    async (modules) => {
      const rules = modules.map((module, size) =>
        defineRule("mine", z.object({}), (_, { held }) => ({ positions: held.map(() => size) }), module)(),
      );
      const more = { settings: { ...settings, hedge: "none" }, store: new Map() };
      await run({ rule: [rules[0]] }, more);
      const { runs } = await run({ rule: rules }, more);
      expect(runs.map(({ performance }) => performance.meanTurnover > 0)).toEqual([false, true]);
    },
  );

  it("gives no rank to a run that only earns interest, and never chooses it", async () => {
    const long = meanRevertingMarket({ periods: 500, assets: 10, factors: 2 }).returns;
    const grid = { "openLong+openShort": [1.25, 50], cashRate: [0.03], costBps: [200] };
    const { runs, overfitting } = await sweep(long, { study: "statarb", grid, settings });
    expect(runs).toMatchObject([{ rank: 1 }, { rank: null, sharpe: null }]);
    expect(overfitting.deflatedSharpe.sharpe).toBeLessThan(0);
    expect(overfitting.selection.years.map(({ chosen }) => chosen)).toEqual([0]);
  });

  it("warns of data that holds the future or misses the dates, even if only a later run reads it", async () => {
    const reader = defineTransform("reader", z.object({}), (window) => window)();
    const tomorrow = { ...sliceRows(returns, 1), dates: returns.dates.slice(0, -1) };
    const late = { ...sliceRows(returns, 0, 1), dates: ["2999-01-01"] };
    const grid = { transform: [undefined, reader], data: [{ alpha: late }, { alpha: tomorrow }] };
    const codes = (await run(grid)).warnings.map(({ code }) => code);
    expect(codes).toEqual(expect.arrayContaining(["foresight", "data-out-of-range"]));
    expect(codes).not.toContain("unused-data");
  });

  it("warns of side data that no run uses", async () => {
    const more = { settings: { ...settings, benchmark: selectColumns(returns, [0]) } };
    const warns = async (hedge) =>
      (await run({ hedge }, more)).warnings.some(({ code }) => code === "unused-benchmark");
    expect([await warns(["factor", "none"]), await warns(["factor", "index"])]).toEqual([true, false]);
  });

  it("counts a plugin's default as one trial, given or not", async () => {
    const { overfitting } = await run({ openLong: [undefined, 1.25, 2] });
    expect(overfitting.deflatedSharpe.trials).toBe(2);
  });

  it("starts every run when a late list of members does", async () => {
    const members = returns.assets.slice(2).map((asset) => ({ asset, from: returns.dates[90] }));
    const { runs, dates } = await run({ corrWindow: [50, 70], refresh: [7] }, { settings: { ...settings, members } });
    expect(dates).toEqual(returns.dates.slice(90));
    for (const { parameters, sharpe } of runs) {
      expect(sharpe).toBe((await alone({ ...parameters, members })).performance.sharpe);
    }
  });

  it("gives each factor study the figures of that study alone, and runs PCA once for all values of gamma", async () => {
    const market = weakFactorMarket({ periods: 100, assets: 20 }).returns;
    const grid = { estimator: ["pca", "rp-pca"], gamma: [0, 10], window: [40, 50] };
    const { runs, overfitting, dates } = await sweep(market, { study: "factors", grid });
    expect([overfitting.deflatedSharpe.trials, dates]).toEqual([6, market.dates.slice(50)]);
    for (const { parameters, inSample, outOfSample, sharpe } of runs) {
      const own = { ...parameters, gamma: parameters.estimator === "pca" ? undefined : parameters.gamma };
      const study = await factorStudy(market, resolveSettings(factorStudyOptions, own, registry, "factors"));
      expect(study).toMatchObject({ inSample, outOfSample });
      expect(sharpe).toBe(sharpeOf(study.outOfSample.portfolioReturns.slice(-50), 12));
    }
  });

  it("scores each date once for all cut-offs, hedges and costs", async () => {
    const { calls, settings } = countingTransform();
    await run({ "openLong+openShort": [1, 2], hedge: ["factor", "none"], costBps: [0, 5] }, { settings });
    expect(calls.count).toBe(101);
  });

  it("ranks runs over the dates that they share", async () => {
    const { runs, dates } = await run({ corrWindow: [50, 70, 100] });
    expect(dates).toEqual(returns.dates.slice(99));
    for (const { parameters, sharpe, rank } of runs) {
      expect(sharpe).toBe(sharpeOf((await alone(parameters)).backtest.returns.slice(-61), 252));
      expect(rank).toBe(runs.filter((other) => other.sharpe >= sharpe).length);
    }
  });

  it("makes a row of each failure, whether in its options, its scores or its rule", async () => {
    const faulty = defineRule("faulty", z.object({}), () => ({ positions: [] }))();
    const { runs, warnings } = await run({ factors: [2, 99], rule: ["thresholds", faulty], costBps: [5, -1] });
    expect(runs.map(({ rank }) => rank)).toEqual([1, null, null, null, null, null, null, null]);
    expect([1, 2, 4].map((place) => runs[place].error)).toEqual(
      [/costBps is -1/, /rule "faulty" on/, /99/].map((message) => expect.stringMatching(message)),
    );
    expect(warnings[0].message).toMatch(/^7 of 8 runs failed/);
  });

  it("keeps a ruined run out of the ranking, and the others' dates whole", async () => {
    const { runs, dates } = await run({ positionSize: [0.02, 500], maxLeverage: [1e4] });
    expect(runs).toMatchObject([{ rank: 1 }, { rank: null, sharpe: null, ruined: true }]);
    expect(dates).toHaveLength(101);
  });

  it.each([
    [{}, /grid is empty/],
    [{ openLong: [] }, /no values/],
    [{ openLong: 1 }, /list of values/],
    [{ openLong: [1, "1"] }, /twice/],
    [{ openLon: [1] }, /no option "openLon".*openLong/],
    [{ factors: [98, 99] }, /Every run failed/],
    [Object.fromEntries([..."abcdefghijklmn"].map((name) => [name, [1, 2]])), /16384 combinations/],
  ])("refuses the grid %j", (grid, message) => expect(run(grid)).rejects.toThrow(message));

  it("gives the same result when batches are sent whole to an executor", async () => {
    const grid = { factors: [1, 2], openLong: [1, 2] };
    expect(await run(grid, { executor: { map: inline.map } })).toEqual(
      await run(grid, { executor: { ...inline, localThreads: 8 } }),
    );
  });
});

describe("a sweep's store", () => {
  it("lets an interrupted sweep resume, with the same result", async () => {
    const grid = { factors: [1, 2, 3], costBps: [0, 5] };
    const kept = new Map();
    const interruption = new AbortController();
    const set = (key, record) => (kept.set(key, JSON.parse(JSON.stringify(record))), interruption.abort());
    await expect(run(grid, { store: { get: () => undefined, set }, signal: interruption.signal })).rejects.toThrow(
      /abort/,
    );
    expect(await run(grid, { store: kept })).toEqual({ ...(await run(grid)), reused: 2 });
  });

  it("is used only for the same data, options and code", async () => {
    const store = new Map();
    const reused = async (panel, more = {}) =>
      (await sweep(panel, { study: "statarb", grid: { openLong: [1] }, settings: { ...settings, ...more }, store }))
        .reused;
    const benchmark = (seed) => noiseMarket({ periods: 160, assets: 1, calendar: "daily", seed }).returns;
    expect([await reused(returns), await reused(returns, { costBps: "5" })]).toEqual([0, 1]);
    expect(await reused(createPanel({ ...returns, values: returns.values.with(900, 0.001) }))).toBe(0);
    expect(await reused(returns, { closeLong: 0.4 })).toBe(0);
    for (const seed of [1, 2]) {
      expect(
        await reused(returns, {
          benchmark: createPanel({ ...benchmark(seed), dates: returns.dates, assets: ["index"] }),
        }),
      ).toBe(0);
    }
    store.versionOf = () => "edited";
    expect(await reused(returns)).toBe(0);
  });

  it("never keeps a run with an altered plugin, whose code it cannot identify", async () => {
    const store = new Map();
    await run({ lag: [0] }, { store, settings: { ...settings, rule: { ...registry.create("rule", "thresholds") } } });
    expect(store.size).toBe(0);
  });

  it("is not used once a plugin's function is edited, though the store cannot tell", async () => {
    const store = new Map();
    const reused = async (step) => {
      const rule = defineRule("own", z.object({}), step, "file:///own.js")();
      return (await run({ lag: [0] }, { store, settings: { ...settings, rule } })).reused;
    };
    const first = (_, { held }) => ({ positions: held.map(() => 1) });
    const edited = (_, { held }) => ({ positions: held.map(() => -1) });
    expect([await reused(first), await reused(first), await reused(edited)]).toEqual([0, 1, 0]);
  });

  it.each([1, 2])("opens a run of format %d, and computes a damaged one again", async (format) => {
    const record = JSON.parse(
      readFileSync(new URL(`../../fixtures/sweep-run-${format}.json`, import.meta.url), "utf8"),
    );
    const from = (stored) => run({ lag: [0] }, { store: { get: () => stored, set: () => undefined } });
    expect(await from(record)).toMatchObject({ reused: 1, runs: [{ performance: record.figures.performance }] });
    expect((await from({ ...record, returns: null })).reused).toBe(0);
  });
});

describe("the winner of 200 runs", () => {
  const grid = {
    factors: [2, 3],
    openLong: [0.8, 1, 1.25, 1.5, 2],
    openShort: [0.8, 1, 1.25, 1.5, 2],
    closeLong: [0, 0.5],
    closeShort: [0, 0.75],
  };
  const shape = { periods: 620, assets: 25 };
  it.each([
    ["not significant on noise", noiseMarket({ ...shape, calendar: "daily" }), false],
    ["significant where residuals revert", meanRevertingMarket({ ...shape, factors: 2, halfLife: 3 }), true],
  ])("is %s", async (_, market, significant) => {
    const { overfitting } = await sweep(market.returns, {
      study: "statarb",
      grid,
      settings: { corrWindow: 120, costBps: 0 },
    });
    expect(overfitting.deflatedSharpe).toMatchObject({ trials: 200, significant });
    expect(overfitting.deflatedSharpe.sharpe).toBeGreaterThan(0);
  });
});
