import { readFileSync } from "node:fs";
import {
  createEvents,
  createPanel,
  defineHedge,
  defineRule,
  returnsFromPrices,
  selectAssets,
  selectColumns,
  sliceRows,
  z,
} from "@eigenfolio/core";
import { eigenportfolios, observed, rpPca } from "@eigenfolio/estimators";
import { multiplyTransposedVector, multiplyVector, rowOf, toRows } from "@eigenfolio/linalg";
import { costAwareHedge, indexHedge, thresholds, tradingTime } from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSession, resumeSession, statArb } from "../index.js";

const market = meanRevertingMarket({ periods: 200, assets: 16, factors: 3, gapRate: 0.01, lateListings: 0.25 });
const { returns, factors } = market;
const { dates, assets } = returns;
const base = { estimator: eigenportfolios({ factors: 3 }), corrWindow: 50, residualWindow: 30, minCoverage: 0.9 };

/** A row by name, without the assets that have no price. */
const named = (panel, row) =>
  new Map(panel.assets.map((asset, column) => [asset, rowOf(panel, row)[column]]).filter(([, v]) => !Number.isNaN(v)));
const periodAt = (row, side = {}, panel = returns) => ({
  date: panel.dates[row],
  returns: named(panel, row),
  ...Object.fromEntries(Object.entries(side).map(([name, each]) => [name, named(each, row)])),
});
const changed = (panel, row, asset, value) => {
  const values = panel.values.slice();
  values[row * panel.columns + panel.assets.indexOf(asset)] = value;
  return { ...panel, values };
};
const withoutRow = (panel, row) =>
  createPanel({ ...panel, dates: panel.dates.toSpliced(row, 1), values: toRows(panel).toSpliced(row, 1) });
const sessionAt = async (end, options = base, panel = returns) => {
  const session = createSession(options);
  await session.catchUp(sliceRows(panel, 0, end));
  return session;
};
const expectWeightsOf = (batch, { date, weights }) => {
  const row = rowOf(batch.weights, batch.dates.indexOf(date));
  const errors = batch.weights.assets.map((asset, column) => Math.abs((weights[asset] ?? 0) - row[column]));
  expect(Math.max(...errors)).toBeLessThan(1e-7);
};

const holdingLimit = defineRule("holding-limit", z.object({}), (ages, today) => {
  const { positions } = thresholds().step(new Map(), today);
  today.assets.forEach((asset, i) => {
    const periods = today.held[i] === 0 ? 0 : ages.get(asset).periods + 1;
    ages.set(asset, { periods, unknown: NaN });
    if (periods >= 3) positions[i] = 0;
  });
  return { positions };
});

/** Hedges the mean of today's and yesterday's exposure to each factor, and so sees a change of sign. */
const slowHedge = defineHedge("slow", z.object({}), (past, { positions, exposures, model }) => {
  const now = multiplyTransposedVector(exposures, positions);
  const mean = now.map((exposure, factor) => (exposure + (past.get(model.factorNames[factor]) ?? exposure)) / 2);
  const hedge = multiplyVector(model.weights, mean);
  const state = new Map(model.factorNames.map((name, factor) => [name, now[factor]]));
  return { weights: positions.map((position, asset) => position - hedge[asset]), state };
});

const only = (panel, asset, from, to) => ({
  ...panel,
  values: panel.values.map((value, at) => {
    const row = Math.floor(at / panel.columns);
    return panel.assets[at % panel.columns] === asset && (row < from || row >= to) ? NaN : value;
  }),
});

describe("a live session", () => {
  const volume = { ...returns, values: returns.values.map((_, index) => 100 + ((index * 37) % 91)) };
  const benchmark = selectColumns(factors, [0], ["SPY"]);
  const members = assets.map((asset, i) => ({
    asset,
    from: dates[i < 12 ? 0 : 7 * i],
    to: dates[i < 3 ? 101 + i : 199],
  }));

  it.each([
    ["the defaults", {}, {}],
    [
      "a slow refresh and a rule with state",
      { refresh: 7, rule: holdingLimit(), estimator: rpPca({ factors: 2 }) },
      {},
    ],
    ["members", { refresh: 10, members }, {}],
    ["members that start late", { refresh: 10, members: assets.map((asset) => ({ asset, from: dates[93] })) }, {}],
    ["volume and a benchmark", { transform: tradingTime(), hedge: indexHedge(), lag: 2 }, { volume, benchmark }],
    ["observed factors", { estimator: observed(), hedge: costAwareHedge(), refresh: 3 }, { observedFactors: factors }],
  ])("gives the batch's weights wherever it is stopped and resumed, with %s", async (_, extra, side) => {
    const options = { ...base, ...extra };
    const batch = await statArb(returns, { ...options, ...side });
    expect(batch.roundTrips.length).toBeGreaterThan(20);
    const first = dates.indexOf(batch.dates[0]);
    const stops = fc.uniqueArray(fc.integer({ min: 1, max: 199 }), { minLength: 4, maxLength: 8 });
    const property = fc.asyncProperty(stops, fc.infiniteStream(fc.boolean()), async (ends, coins) => {
      let [session, start] = [createSession(options), 0];
      for (const end of [...ends.sort((a, b) => a - b), 200]) {
        if (coins.next().value) await session.catchUp(sliceRows(returns, Math.max(0, start - 3), end), side);
        else {
          for (let row = start; row < end; row++) {
            const latest = session.push(periodAt(row, side));
            if (row >= first) expectWeightsOf(batch, latest);
            else expect(latest).toBeUndefined();
          }
        }
        [session, start] = [resumeSession(session.save(), options), end];
        if (end > first) expectWeightsOf(batch, session.latest);
        else expect(session.latest).toBeUndefined();
      }
    });
    await fc.assert(property, { numRuns: 4 });
  });

  it("follows members that leave and return while periods are pushed", async () => {
    const row = fc.integer({ min: 40, max: 199 });
    const spell = fc.tuple(fc.constantFrom(...assets.slice(8)), row, fc.option(row));
    const property = fc.asyncProperty(fc.array(spell, { minLength: 10, maxLength: 20 }), async (spells) => {
      const members = [
        ...assets.slice(0, 8).map((asset) => ({ asset })),
        ...spells.map(([asset, a, b]) => ({ asset, from: dates[Math.min(a, b ?? a)], to: dates[b && Math.max(a, b)] })),
      ];
      const options = { ...base, refresh: 20, members };
      const batch = await statArb(returns, options);
      const session = await sessionAt(50, options);
      for (let row = 50; row < 200; row++) expectWeightsOf(batch, session.push(periodAt(row)));
    });
    await fc.assert(property, { numRuns: 5 });
  });

  it("gives a plugin the batch's signs of the factors, though a late listing is its last column", async () => {
    const [panel, options] = [only(returns, "S01", 20, 200), { ...base, hedge: slowHedge() }];
    const batch = await statArb(panel, options);
    const session = await sessionAt(10, options, panel);
    for (let row = 10; row < 200; row++) {
      const latest = session.push(periodAt(row, {}, panel));
      if (row >= 49) expectWeightsOf(batch, latest);
    }
  });

  it("goes on when the only asset with a cost of its own has delisted", async () => {
    const [panel, options] = [
      only(returns, "S01", 0, 70),
      { ...base, hedge: costAwareHedge(), assetCostBps: { S01: 40 } },
    ];
    const batch = await statArb(panel, options);
    const session = await sessionAt(140, options, panel);
    expectWeightsOf(batch, session.push(periodAt(140, {}, panel)));
    expect(session.warnings).toContainEqual(expect.objectContaining({ code: "unused-costs", assets: ["S01"] }));
    await session.catchUp(panel);
    expectWeightsOf(batch, session.latest);
    await expect(sessionAt(60, { ...base, assetCostBps: { other: 40 } })).rejects.toThrow(/Use the same names/);
  });

  it("refuses a new stock with an instrument's name, but takes a second source of the instrument", async () => {
    const pushWith = async (spyAt) => {
      const session = createSession(base);
      await session.catchUp(sliceRows(returns, 0, 80), { benchmark });
      for (let row = 80; row < 140; row++) {
        const period = periodAt(row, { benchmark });
        session.push({ ...period, returns: period.returns.set("SPY", spyAt(row)) });
      }
      return session.date;
    };
    await expect(pushWith((row) => factors.values[row * 3 + 1])).rejects.toThrow(/"SPY" names different series/);
    expect(await pushWith((row) => benchmark.values[row] + (row === 80 ? 0.12 : 1e-5))).toBe(dates[139]);
  });

  it("forgets observed factors that have no data in the window", async () => {
    const session = createSession({ ...base, estimator: observed() });
    await session.catchUp(returns, {
      observedFactors: only({ ...factors, assets: ["A", "B", "GONE"] }, "GONE", 0, 70),
    });
    expect(session.save()).not.toContain("GONE");
  });

  it("keeps its book when the caller reuses the panel's list of names", async () => {
    const names = [...assets];
    const session = await sessionAt(100, base, { ...returns, assets: names });
    names.reverse();
    expectWeightsOf(await statArb(returns, base), session.push(periodAt(100)));
  });

  it("emits the batch's events", async () => {
    const logs = [[], []];
    const [first, second] = logs.map((log) => {
      const events = createEvents();
      for (const kind of ["opened", "closed", "refit", "rejected"]) {
        events.on(kind, ({ date, asset }) => log.push(`${kind} ${date} ${asset}`));
      }
      return events;
    });
    await statArb(returns, { ...base, refresh: 5, events: first });
    const session = createSession({ ...base, refresh: 5, events: second });
    dates.forEach((_, row) => session.push(periodAt(row)));
    expect(new Set(logs[0].map((line) => line.split(" ")[0])).size).toBe(4);
    expect(logs[1].sort()).toEqual(logs[0].sort());
  });

  it("keeps no more than a window, however many tickers come and go", () => {
    const long = meanRevertingMarket({ periods: 900, assets: 12 }).returns;
    const session = createSession(base);
    const sizes = long.dates.flatMap((date, row) => {
      const renamed = [...named(long, row)].map(([asset, value], i) => [
        i < 8 ? asset : `${asset}-${Math.floor(row / 100)}`,
        value,
      ]);
      session.push({ date, returns: Object.fromEntries(renamed) }, { confirm: [date] });
      return row % 300 === 299 ? [session.save().length] : [];
    });
    expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(1.1);
  });

  it("takes __proto__ and constructor as names", async () => {
    const odd = { ...returns, assets: ["__proto__", "constructor", ...assets.slice(2)] };
    const options = { ...base, rule: holdingLimit() };
    const session = resumeSession((await sessionAt(199, options, odd)).save(), options);
    const latest = session.push({ date: dates[199], returns: Object.fromEntries(named(odd, 199)) });
    expectWeightsOf(await statArb(odd, options), latest);
    expect(Object.keys(latest.weights)).toEqual(expect.arrayContaining(["__proto__", "constructor"]));
  });

  it.each([
    [{ date: dates[99] }, /has reached .* cannot take/],
    [{ date: "7" }, /dated like/],
    [{ returns: { S01: -3 } }, /over 100%/],
    [{ returns: { S01: "0.1" } }, /S01 .* is of type string/],
    [{ returns: [0.1] }, /numbers by name/],
    [{ benchmark: { SPY: 0 } }, /started without benchmark, but is now with benchmark SPY/],
  ])("refuses the period %j, and stays as it was", async (fault, message) => {
    const session = await sessionAt(100);
    const before = session.save();
    expect(() => session.push({ ...periodAt(100), ...fault })).toThrow(message);
    expect(session.save()).toBe(before);
  });

  it("gains the data of a new limit, with or without a new row, but none that a plugin reads", async () => {
    const filled = (value) => ({ ...returns, values: returns.values.map(() => value) });
    const side = { volume: filled(1e3), prices: filled(20) };
    const sized = { ...base, aum: 1e6, maxParticipation: 0.01 };
    const saved = (await sessionAt(100)).save();
    for (const end of [100, 101]) {
      const session = resumeSession(saved, sized);
      await session.catchUp(sliceRows(returns, 0, end), side);
      const trades = session.orders({ equity: 1e6 }).orders.map(({ trade }) => Math.abs(trade));
      expect(Math.max(...trades)).toBeCloseTo(0.01 * 1e3 * 20, 8);
    }
    const reader = await sessionAt(100, { ...base, rule: holdingLimit() });
    await expect(reader.catchUp(sliceRows(returns, 0, 101), side)).rejects.toThrow(/started without volume/);
  });

  it("reads the data that a period brings for the first time, as a resumed session would", async () => {
    const options = { ...base, maxPosition: 0.02 };
    const warm = await sessionAt(100, options);
    warm.push(periodAt(100));
    const resumed = resumeSession(warm.save(), options);
    const without = resumeSession(warm.save(), options).push(periodAt(101));
    const period = { ...periodAt(101), volume: Object.fromEntries(assets.map((asset, at) => [asset, at % 2])) };
    const [{ targets }, expected] = [warm.push(period), resumed.push(period)];
    for (const asset of assets) expect(targets[asset] ?? 0).toBeCloseTo(expected.targets[asset] ?? 0, 8);
    expect(assets.some((asset) => Math.abs(targets[asset] - without.targets[asset]) > 1e-5)).toBe(true);
  });

  it("stays as it was when a plugin fails, or a catch-up is aborted", async () => {
    let isFailing = false;
    const flaky = defineRule("flaky", z.object({}), (state, today) => {
      const result = holdingLimit().step(state, today);
      if (isFailing) throw new Error("Not now");
      return result;
    });
    const options = { ...base, rule: flaky() };
    const session = await sessionAt(100, options);
    isFailing = true;
    expect(() => session.push(periodAt(100))).toThrow(`rule "flaky" on ${dates[100]}: Not now`);
    isFailing = false;
    await expect(session.catchUp(returns, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
    const batch = await statArb(returns, options);
    for (let row = 100; row < 110; row++) expectWeightsOf(batch, session.push(periodAt(row)));
  });

  it("refuses state that cannot be saved, naming the plugin", async () => {
    const hoarder = defineRule("hoarder", z.object({}), (state, { assets }) => ({
      state: state.set("A", {
        trade: new (class Trade {
          side = 1;
        })(),
      }),
      positions: assets.map(() => 0),
    }));
    await expect(sessionAt(60, { ...base, rule: hoarder() })).rejects.toThrow(
      /rule "hoarder" on .*trade cannot be saved/,
    );
  });
});

describe("catching up", () => {
  const full = meanRevertingMarket({ periods: 120, assets: 12, factors: 3 }).returns;
  const [first] = full.assets;

  it("changes nothing the second time", async () => {
    const session = await sessionAt(120);
    const before = session.save();
    expect(await session.catchUp(sliceRows(returns, 0, 120))).toBe(0);
    expect(session.save()).toBe(before);
  });

  it("matches columns by name, and takes a new ticker with its history", async () => {
    const session = await sessionAt(100, base, selectAssets(full, full.assets.slice(1)));
    expect(await session.catchUp(selectAssets(full, full.assets.toReversed()))).toBe(20);
    expect(session.warnings).toMatchObject([{ code: "joined", assets: [first] }]);
    expect(JSON.stringify(resumeSession(session.save(), base).warnings)).toBe(JSON.stringify(session.warnings));
    const { sScores } = (await statArb(full, base)).latest;
    expect(sScores[first]).toBeDefined();
    for (const asset in sScores) expect(session.latest.sScores[asset]).toBeCloseTo(sScores[asset], 7);
  });

  it("does not call a ticker new whose prices ended before the window", async () => {
    const values = full.values.map((value, cell) =>
      cell % full.columns === 0 && cell >= 10 * full.columns ? NaN : value,
    );
    const session = await sessionAt(100, base, selectAssets(full, full.assets.slice(1)));
    await session.catchUp({ ...full, values });
    expect(session.warnings).toEqual([]);
  });

  it("warns of a ticker that has vanished", async () => {
    const session = await sessionAt(100, base, full);
    await session.catchUp(selectAssets(full, full.assets.slice(1)));
    expect(session.warnings).toMatchObject([{ code: "absent", assets: [first] }]);
  });

  it.each([
    ["a changed return", changed(full, 90, first, 0.25), /return of S01 on .* is now 25\.000%/],
    ["a return that went missing", changed(full, 90, first, NaN), /is now missing/],
    ["a row that is gone", withoutRow(full, 90), /the row of .* is gone/],
  ])("refuses %s until it is accepted", async (_, revised, message) => {
    const session = await sessionAt(100, base, full);
    const before = session.save();
    await expect(session.catchUp(revised)).rejects.toThrow(message);
    expect(session.save()).toBe(before);
    await session.catchUp(revised, { acceptRevisions: true, confirm: ["S01"] });
    const { sScores } = (await statArb(revised, base)).latest;
    for (const asset in sScores) expect(session.latest.sScores[asset]).toBeCloseTo(sScores[asset], 7);
    expect(session.warnings.map(({ code }) => code)).toContain("revised");
  });

  it("refuses a row that has appeared in the past", async () => {
    const session = await sessionAt(100, base, withoutRow(full, 90));
    await expect(session.catchUp(full)).rejects.toThrow(`there is now a row of ${full.dates[90]}`);
  });

  it("takes new rows alone only if none can be missing", async () => {
    for (let end = 100; end < 105; end++) {
      const session = await sessionAt(end, base, full);
      await expect(session.catchUp(sliceRows(full, end + 1))).rejects.toThrow(/periods may be missing/);
      await expect(session.catchUp(sliceRows(full, 0, end - 1))).rejects.toThrow(/data ends on/);
      expect(await session.catchUp(sliceRows(full, end, end + 1))).toBe(1);
    }
  });

  describe("from prices", () => {
    const pricesAt = (scale) => {
      const level = full.assets.map(() => 30 * scale);
      const rows = toRows(full).map((row) => row.map((value, i) => Number((level[i] *= 1 + value).toFixed(2))));
      return createPanel({ ...full, values: rows });
    };
    const take = (session, prices) => session.catchUp(returnsFromPrices(prices), { prices });

    it("tells the rounding of a rescaled history from a revision", async () => {
      const session = createSession(base);
      await take(session, sliceRows(pricesAt(1), 0, 100));
      const adjusted = pricesAt(0.9871);
      const revised = changed(adjusted, 90, first, adjusted.values[90 * 12] + 0.1);
      await expect(take(session, revised)).rejects.toThrow(/past has changed/);
      expect(await take(session, adjusted)).toBe(20);
    });

    it("notices a changed last price in a file that starts with it", async () => {
      const prices = pricesAt(1);
      const started = createSession(base);
      await take(started, sliceRows(prices, 0, 100));
      const session = resumeSession(started.save(), base);
      const corrected = changed(prices, 99, first, prices.values[99 * 12] + 1);
      await expect(take(session, sliceRows(corrected, 99))).rejects.toThrow(/last price of S01 has changed/);
      await expect(take(session, sliceRows(corrected, 98))).rejects.toThrow(/past has changed/);
      expect(await take(session, sliceRows(prices, 99, 101))).toBe(1);
      expect(await take(session, sliceRows(pricesAt(0.9871), 99, 102))).toBe(1);
    });

    it("takes short files that are rounded afresh, in cents or in whole units", async () => {
      const rounded = (prices, scale) => ({
        ...prices,
        values: prices.values.map((price) => Math.round(scale * price)),
      });
      const inYen = createSession(base);
      await take(inYen, sliceRows(rounded(pricesAt(1), 10), 0, 100));
      expect(await take(inYen, sliceRows(rounded(pricesAt(1), 9.871), 95, 101))).toBe(1);
      const cents = pricesAt(1);
      const exact = createSession(base);
      await take(exact, sliceRows({ ...cents, values: cents.values.map((price) => price + 0.0042) }, 0, 100));
      expect(await take(exact, sliceRows(cents, 99, 101))).toBe(1);
    });

    it("remembers a halted stock's last price, and minds a change only once it trades again", async () => {
      const prices = [100, 101, 102].reduce((panel, row) => changed(panel, row, first, NaN), pricesAt(1));
      const moved = changed(prices, 99, first, 1.3 * prices.values[99 * 12]);
      const session = createSession(base);
      await take(session, sliceRows(prices, 0, 100));
      await take(session, sliceRows(prices, 99, 101));
      await take(session, sliceRows(prices, 100, 102));
      await expect(take(session, sliceRows(moved, 99, 104))).rejects.toThrow(/last price of S01/);
      expect(await take(session, sliceRows(moved, 99, 103))).toBe(1);
    });

    it("does not take a few round prices for a coarse tick", async () => {
      const priced = (...closes) =>
        closes.reduce((panel, close, at) => changed(panel, 98 + at, first, close), pricesAt(1));
      const session = createSession(base);
      await take(session, sliceRows(priced(30, 30.5), 0, 100));
      await expect(take(session, sliceRows(priced(30, 31, 31), 98, 101))).rejects.toThrow(/past has changed/);
    });

    it("refuses prices that start too late to give the next return", async () => {
      const prices = changed(pricesAt(1), 99, first, NaN);
      const session = createSession(base);
      await take(session, sliceRows(prices, 0, 100));
      await expect(take(session, sliceRows(prices, 100))).rejects.toThrow(/periods may be missing/);
      await expect(take(session, sliceRows(prices, 99))).rejects.toThrow(/no price on or before .* for S01/);
      await take(session, sliceRows(prices, 98));
      expectWeightsOf(await statArb(returnsFromPrices(prices), base), session.latest);
    });
  });
});

describe("a checkpoint", () => {
  it.each([
    [{ refresh: 2 }, /refresh was 1 and is now 2\./],
    [{ rule: thresholds({ openLong: 1 }) }, /rule.openLong was 1.25 and is now 1\./],
    [{ rule: thresholds({ costCover: 2 }) }, /rule.costCover was not set and is now 2\./],
    [{ estimator: rpPca() }, /: estimator was eigenportfolios and is now rp-pca\. /],
  ])("refuses changed options, and names them", async (change, message) => {
    const saved = (await sessionAt(60)).save();
    expect(() => resumeSession(saved, { ...base, ...change })).toThrow(message);
  });

  it.each([
    [{ sectors: 3 }, { sectors: 6 }],
    [{ members: ["A"] }, { members: ["B"] }],
    [{ skip: ["A"] }, { skip: ["B"] }],
    [{ bounds: [0, Infinity] }, { bounds: [0, -Infinity] }],
    [{ above: 1 }, { above: 2 }],
    [{ decay: { age: 5 } }, { decay: { age: 500 } }],
  ])("refuses a plugin's change from %o", async (before, after) => {
    const schema = z.object({
      sectors: z.int().optional(),
      members: z.array(z.string()).optional(),
      skip: z
        .array(z.string())
        .default([])
        .transform((names) => new Set(names)),
      bounds: z.any().optional(),
      decay: z.object({ age: z.number().transform((age) => (days) => days / age) }).optional(),
      above: z
        .number()
        .default(0)
        .transform((least) => (score) => score > least),
    });
    const idle = defineRule("idle", schema, (_, { held }) => ({ positions: held }));
    const saved = (await sessionAt(60, { ...base, rule: idle(before) })).save();
    expect(resumeSession(saved, { ...base, rule: idle(before) }).date).toBe(dates[59]);
    expect(() => resumeSession(saved, { ...base, rule: idle(after) })).toThrow(`rule.${Object.keys(after)[0]} was`);
  });

  it("takes a new size of position", async () => {
    const sized = { ...base, positionSize: 0.05 };
    const { targets } = resumeSession((await sessionAt(200)).save(), sized).latest;
    const batch = (await statArb(returns, sized)).latest.targets;
    for (const asset of assets) expect(targets[asset] ?? 0).toBeCloseTo(batch[asset] ?? 0, 9);
  });

  it("is refused when cut short or changed anywhere, but not when laid out again", async () => {
    const session = await sessionAt(60);
    const saved = session.save().trim();
    fc.assert(
      fc.property(fc.nat(saved.length - 1), (at) => {
        const flipped = saved.slice(0, at) + (saved[at] === "#" ? "!" : "#") + saved.slice(at + 1);
        for (const text of [saved.slice(0, at), flipped]) expect(() => resumeSession(text, base)).toThrow(/checkpoint/);
      }),
    );
    expect(() => resumeSession(saved.replace('"version":2', '"version":3'), base)).toThrow(/Update Eigenfolio/);
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(resumeSession(JSON.stringify(JSON.parse(saved), reversed, 2), base).latest).toEqual(session.latest);
  });

  const read = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
  const stored = { estimator: eigenportfolios({ factors: 1 }), corrWindow: 20, residualWindow: 15, refresh: 4 };
  const withSideData = { ...stored, minCoverage: 0.9, transform: tradingTime(), hedge: indexHedge(), lag: 2 };

  it.each([
    ["live-v1", { ...stored, rule: holdingLimit(), lag: 1 }],
    ["live-v1-side", withSideData],
    ["live-v2", withSideData],
  ])("such as %s opens and carries on", (name, options) => {
    const session = resumeSession(read(`${name}.json`), options);
    const { period, weights } = JSON.parse(read(`${name}-next.json`));
    const latest = session.push(period);
    for (const asset in weights) expect(latest.weights[asset]).toBeCloseTo(weights[asset], 9);
    expect(Object.values(weights).some((weight) => weight !== 0)).toBe(true);
    expect(resumeSession(session.save(), options).push(period, { redo: true })).toEqual(latest);
  });

  it("of version 1 gives the orders for the next close, and says that its last run cannot be taken back", () => {
    const session = resumeSession(read("live-v1-side.json"), withSideData);
    const { period, orders } = JSON.parse(read("live-v1-side-next.json"));
    // Those that the first release gave a period later.
    expect(session.orders({ equity: 1000 }).orders).toMatchObject(orders);
    expect(() => session.push(period, { redo: true })).toThrow(/cannot be taken back/);
  });
});
