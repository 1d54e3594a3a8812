import {
  createEvents,
  createPanel,
  defineRule,
  returnsFromPrices,
  selectColumns,
  sliceRows,
  z,
} from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { rowOf, toRows } from "@eigenfolio/linalg";
import { indexHedge } from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSession, resumeSession, statArb } from "../index.js";

const { returns, factors } = meanRevertingMarket({ periods: 130, assets: 24, factors: 2 });
const { dates, assets } = returns;
const benchmark = selectColumns(factors, [0], ["SPY"]);
const base = { estimator: eigenportfolios({ factors: 2 }), corrWindow: 50, residualWindow: 30, minCoverage: 0.9 };
const account = { equity: 1e6 };

/** A panel with each value replaced by what `change` gives for its row and column, if anything. */
const edited = (change, panel = returns) => ({
  ...panel,
  values: panel.values.map((value, at) => change(Math.floor(at / panel.columns), at % panel.columns, value) ?? value),
});
const inRow = (at, change, panel) =>
  edited((row, column, value) => (row === at ? change(column, value) : undefined), panel);
const moved = (at, move, panel) => inRow(at, (column) => (column === 0 ? move : undefined), panel);
const redated = (row, date) =>
  createPanel({ ...sliceRows(returns, 0, row + 1), dates: [...dates.slice(0, row), date] });
const named = (panel, row) => new Map(panel.assets.map((asset, column) => [asset, rowOf(panel, row)[column]]));
const periodOf = (panel, row) => ({ date: panel.dates[row], returns: named(panel, row) });
const sessionAt = async (end, options = base, panel = returns, side = {}) => {
  const session = createSession(options);
  await session.catchUp(sliceRows(panel, 0, end), side);
  return session;
};
const stop = (confirm, message = /./) => ({ confirm, message: expect.stringMatching(message) });
const expectClose = (actual, expected) => {
  expect(Object.keys(expected).length).toBeGreaterThan(0);
  for (const asset in expected) expect(actual[asset] ?? 0).toBeCloseTo(expected[asset], 7);
};

const ways = {
  pushed: async (session, panel, options) => session.push(periodOf(panel, 100), options),
  "caught up": (session, panel, options) => session.catchUp(sliceRows(panel, 98, 101), options),
};

describe.each([...Object.keys(ways), "in a first run"])("a last row, %s,", (way) => {
  const start = (panel) => (way in ways ? sessionAt(100, base, panel) : createSession(base));
  const take = ways[way] ?? ((session, panel, options) => session.catchUp(sliceRows(panel, 0, 101), options));
  const [year, early] = [`2999${dates[100].slice(4)}`, `${dates[99]}T05:30`];

  it.each([
    ["a 3-for-2 split", moved(100, -1 / 3), "S01", /S01 moved -33.3% on/],
    ["a price × 100", moved(100, 99), "S01", /\+9900.0%/],
    ["a split in a crash", inRow(100, (column) => (column === 0 ? -0.55 : -0.1)), "S01", /the market -10.0%/],
    ["every price in other units", inRow(100, () => -0.99), dates[100], /whole market moved -99.0%/],
    ["a quarter of the prices gone", inRow(100, (column) => (column < 6 ? NaN : null)), dates[100], /lacks 6 of/],
    ["no price", inRow(100, () => NaN), dates[100], /no prices on/],
    ["a holiday's copy", inRow(100, () => 0), dates[100], /No price moved/],
    ["mostly stale prices", inRow(100, (column) => (column > 2 ? 0 : null)), dates[100], /Only 3 of the usual 24/],
    ["a mistyped year", redated(100, year), year, /straight to/],
    ["a week skipped", redated(100, dates[106]), dates[106], /straight to/],
    ["a quote from within the day", redated(100, early), early, /straight to/],
  ])("stops with %s, changes nothing, and is taken once confirmed", async (_, panel, name, message) => {
    const session = await start(panel);
    const before = session.save();
    await expect(take(session, panel, { confirm: ["S02", dates[99]] })).rejects.toMatchObject(stop([name], message));
    expect(session.save()).toBe(before);
    await take(session, panel, { confirm: [name] });
    expect(session.date).toBe(panel.dates[100]);
    expect(session.warnings.map(({ code }) => code)).toContain("confirmed");
  });

  it.each([
    ["a move under 15%", moved(100, -0.149)],
    [
      "a move that is usual for the asset",
      moved(
        100,
        -0.3,
        edited((row, column) => (column ? null : 0.05 * (-1) ** row)),
      ),
    ],
    ["a crash that the market shares", inRow(100, (column) => -0.08 - 0.008 * column)],
    ["under a quarter of the prices gone", inRow(100, (column) => (column < 5 ? NaN : null))],
  ])("is taken with %s", async (_, panel) => {
    const session = await start(panel);
    await take(session, panel);
    expect(session.latest.date).toBe(dates[100]);
  });
});

describe("a jump", () => {
  const upTo = (session, panel, options) => session.catchUp(sliceRows(panel, 0, 120), options);

  it.each([
    ["of any size in the last five new rows", 115, -0.25, true],
    ["of a split's size in an earlier new row", 100, -0.5, true],
    ["of another size in an earlier new row", 100, -0.2, true],
    ["that has left the residual window", 85, -0.5, false],
  ])("%s (row %i, %d) stops a run: %s", async (_, row, move, stops) => {
    const run = upTo(await sessionAt(80), moved(row, move));
    await (stops ? expect(run).rejects.toMatchObject(stop(["S01"])) : expect(run).resolves.toBe(40));
  });

  it("stops a first run only in its last five rows", async () => {
    await expect(upTo(createSession(base), moved(117, -0.5))).rejects.toMatchObject(stop(["S01"]));
    await expect(upTo(createSession(base), moved(115, -0.25))).rejects.toMatchObject(stop(["S01"]));
    expect(await upTo(createSession(base), moved(110, -0.5))).toBe(120);
  });

  it("is not hidden by an earlier one", async () => {
    const long = meanRevertingMarket({ periods: 260, assets: 12 }).returns;
    const session = await sessionAt(259, { ...base, corrWindow: 252 }, moved(100, 99, long));
    expect(() => session.push(periodOf(moved(259, -1 / 3, long), 259))).toThrow(/S01 moved/);
  });

  it("is ignored in an asset that is no member", async () => {
    const session = await sessionAt(100, { ...base, members: assets.slice(1).map((asset) => ({ asset })) });
    expect(session.push(periodOf(moved(100, -0.5), 100)).date).toBe(dates[100]);
  });

  it("stops before any position is announced", async () => {
    const events = createEvents();
    const session = await sessionAt(100, { ...base, events });
    const heard = [];
    for (const kind of ["refit", "opened", "closed"]) events.on(kind, () => heard.push(kind));
    expect(() => session.push(periodOf(moved(100, -0.5), 100))).toThrow(/S01 moved/);
    expect(heard).toEqual([]);
  });
});

describe.each([100, 101])("a revision that is accepted, in data of %i rows,", (end) => {
  const accept = (session, panel, confirm = []) =>
    session.catchUp(sliceRows(panel, 90, end), { acceptRevisions: true, confirm });

  it.each([
    ["brings a split", returns, moved(98, -0.5), /S01 moved -50.0%/],
    ["corrects a price that was traded on", moved(98, -0.5), returns, /decided on a return of -50.0% for S01/],
    ["blanks one", moved(98, -0.5), moved(98, NaN), /now missing/],
  ])("stops if it %s", async (_, first, second, message) => {
    const session = await sessionAt(100, base, first, { confirm: ["S01"] });
    await expect(accept(session, second)).rejects.toMatchObject(stop(["S01"], message));
    expect(await accept(session, second, ["S01"])).toBe(end - 100);
  });

  it("goes on if it is small, and does not doubt again a jump that was confirmed", async () => {
    const first = moved(98, -0.5);
    const session = await sessionAt(100, base, first, { confirm: ["S01"] });
    expect(await accept(session, moved(95, rowOf(returns, 95)[0] + 0.02, first))).toBe(end - 100);
  });
});

it("stops for a jump in the recent history of a new asset", async () => {
  const session = await sessionAt(100, base, selectColumns(returns, [...assets.keys()].slice(1)));
  await expect(session.catchUp(sliceRows(moved(95, -0.5), 0, 101))).rejects.toMatchObject(stop(["S01"]));
});

it("does not take the account for flat once orders were given on an earlier date", async () => {
  const first = await sessionAt(100);
  const orders = first.orders(account);
  const session = resumeSession(first.save(), base);
  expect(session.orders(account)).toEqual(orders);
  session.push(periodOf(returns, 100));
  expect(() => session.orders(account)).toThrow(expect.objectContaining(stop(["holdings"], /whole book/)));
  const flat = session.orders({ ...account, holdings: {} }).orders;
  expect(session.orders({ ...account, confirm: ["holdings"] }).orders).toEqual(flat);
  expect(() => resumeSession(session.save(), base).orders(account)).toThrow(/whole book/);
});

describe("side data", () => {
  const options = { ...base, hedge: indexHedge() };

  it.each([
    ["jumps", -0.5, "SPY"],
    ["is missing", NaN, dates[100]],
  ])("that %s on the last date stops the run", async (_, move, name) => {
    const session = await sessionAt(100, options, returns, { benchmark });
    const side = { benchmark: moved(100, move, benchmark) };
    await expect(session.catchUp(sliceRows(returns, 0, 101), side)).rejects.toMatchObject(stop([name]));
    expect(await session.catchUp(sliceRows(returns, 0, 101), { ...side, confirm: [name] })).toBe(1);
  });

  it("that is corrected for the last date does not give the old orders again", async () => {
    const session = await sessionAt(101, options, returns, { benchmark: moved(100, 0.1, benchmark) });
    const again = (more) => session.catchUp(sliceRows(returns, 0, 101), { benchmark, ...more });
    await expect(again()).rejects.toMatchObject(stop([dates[100]], /benchmark of .* changed for SPY/));
    await again({ redo: true });
    expect(session.orders(account)).toEqual((await sessionAt(101, options, returns, { benchmark })).orders(account));
  });
});

describe("a redo", () => {
  const options = { ...base, refresh: 3, lag: 2 };
  const resumed = (session) => resumeSession(session.save(), options);

  it("gives the session that never saw the bad rows, however often it is done", async () => {
    const cut = fc.integer({ min: 50, max: 120 });
    const property = fc.asyncProperty(cut, fc.nat(3), fc.nat(4), fc.boolean(), async (from, bad, good, isPushed) => {
      const clean = resumed(await sessionAt(from, options));
      let session = resumed(clean);
      const wrong = moved(from + bad, -0.5);
      if (isPushed && bad === 0) session.push(periodOf(wrong, from), { confirm: ["S01"] });
      else await session.catchUp(sliceRows(wrong, 0, from + bad + 1), { confirm: ["S01"] });
      const corrected = sliceRows(returns, from - 2, from + good);
      await clean.catchUp(corrected);
      const saves = [];
      while (saves.length < 2) {
        session = resumed(session);
        expect(await session.catchUp(corrected, { redo: true })).toBe(good);
        expect([session.latest, session.orders(account)]).toEqual([clean.latest, clean.orders(account)]);
        saves.push(session.save());
      }
      expect(saves[1]).toBe(saves[0]);
      expect(session.push(periodOf(returns, from + good))).toEqual(clean.push(periodOf(returns, from + good)));
    });
    await fc.assert(property, { numRuns: 12, seed: 1 });
  });

  it("of a push rescues a mistyped year, with no checkpoint between", async () => {
    const session = await sessionAt(95, options);
    for (let row = 95; row < 100; row++) session.push(periodOf(returns, row));
    session.push({ ...periodOf(returns, 100), date: "2999-01-01" }, { confirm: ["2999-01-01"] });
    expect(() => session.push(periodOf(returns, 100))).toThrow(/has reached 2999-01-01.*redo/);
    const { weights } = session.push(periodOf(returns, 100), { redo: true });
    expectClose(weights, (await statArb(sliceRows(returns, 0, 101), options)).latest.weights);
  });

  it("is what a corrected last price needs, and is still possible after the revision was accepted", async () => {
    const session = await sessionAt(100, options);
    await session.catchUp(sliceRows(moved(100, 0.1), 0, 101));
    const again = (more) => session.catchUp(sliceRows(returns, 0, 101), more);
    await expect(again()).rejects.toMatchObject({ options: ["redo", "acceptRevisions"] });
    await expect(again({ acceptRevisions: true })).rejects.toMatchObject(stop([dates[100]], /only a redo/));
    await again({ acceptRevisions: true, confirm: [dates[100]] });
    await again({ redo: true });
    expectClose(session.latest.sScores, (await sessionAt(101, options)).latest.sScores);
  });

  it("of a first run needs the whole history, and one that stops changes nothing", async () => {
    const session = resumed(await sessionAt(101, options, moved(100, 0.1)));
    const before = session.save();
    await expect(session.catchUp(sliceRows(returns, 98, 101), { redo: true })).rejects.toThrow(/whole history/);
    await expect(session.catchUp(sliceRows(moved(100, 9), 0, 101), { redo: true })).rejects.toThrow(/S01 moved/);
    expect(session.save()).toBe(before);
    await session.catchUp(sliceRows(returns, 0, 101), { redo: true });
    expect(session.latest).toEqual((await sessionAt(101, options)).latest);
  });

  it("costs the checkpoint much less than a second window", async () => {
    const long = meanRevertingMarket({ periods: 300, assets: 40 }).returns;
    const session = await sessionAt(299, { ...base, corrWindow: 252 }, long);
    const alone = session.save().length;
    await session.catchUp(long);
    expect(session.save().length / alone).toBeLessThan(1.2);
  });
});

describe("faults that the backtest mends", () => {
  const level = assets.map(() => 30);
  const prices = createPanel({
    ...returns,
    values: toRows(returns).map((row) => row.map((r, i) => (level[i] *= 1 + r))),
  });
  const options = { ...base, refresh: 4 };
  const faulty = (ticks, holidays = []) =>
    returnsFromPrices(
      edited((row, column, price) => {
        if (holidays.includes(row)) return column === 23 ? price : NaN;
        return column === 0 && ticks.includes(row) ? 100 * price : price;
      }, prices),
    );

  it.each([false, true])(
    "leave live equal to batch as they pass through the window (keepTicks %s)",
    async (keepTicks) => {
      const panel = faulty([20, 21, 40, 42, 66], [30, 60, 61, 90]);
      const batch = await statArb(panel, { ...options, keepTicks });
      const check = ({ date, weights }) =>
        expectClose(weights, Object.fromEntries(named(batch.weights, batch.dates.indexOf(date))));
      const confirm = [...dates, ...(keepTicks ? ["S01"] : [])];
      let daily = await sessionAt(55, { ...options, keepTicks }, panel);
      expect(daily.warnings.map(({ code }) => code)).toEqual(["passed-over", "impossible-ticks"]);
      await daily.catchUp(sliceRows(panel, 53, 70), { confirm });
      const pushed = resumeSession(daily.save(), { ...options, keepTicks });
      for (let row = 70; row < panel.rows; row++) {
        daily = resumeSession(daily.save(), { ...options, keepTicks });
        await daily.catchUp(sliceRows(panel, row % 2 ? 0 : row - 3, row + 1), { confirm });
        check(daily.latest);
        check(pushed.push(periodOf(panel, row), { confirm }));
        expect(daily.warnings.map(({ code }) => code)).not.toContain("impossible-ticks");
      }
    },
  );

  it("need no confirming once the price is back", async () => {
    const session = await sessionAt(100, options, faulty([]));
    await expect(session.catchUp(sliceRows(faulty([101]), 0, 101))).rejects.toMatchObject(stop(["S01"]));
    await session.catchUp(sliceRows(faulty([101]), 0, 102));
    expectClose(session.latest.weights, (await statArb(sliceRows(faulty([101]), 0, 102), options)).latest.weights);
  });

  it.each(Object.keys(ways))("leave the window and the fit when a confirmed move proves a tick, %s", async (way) => {
    const panel = faulty([100]);
    const slow = { ...base, refresh: 10 };
    const session = await sessionAt(99, slow, panel);
    session.push(periodOf(panel, 99), { confirm: ["S01"] });
    await ways[way](session, panel);
    expect(session.warnings).toMatchObject([{ code: "impossible-ticks", assets: ["S01"] }]);
    expectClose(session.latest.sScores, (await statArb(sliceRows(panel, 0, 101), base)).latest.sScores);
  });
});

describe("a plugin whose code has changed", () => {
  const schema = z.object({});
  const module = "file:///rule.js";
  const [before, after] = [
    defineRule("mine", schema, (_, { held }) => ({ positions: held }), module),
    defineRule("mine", schema, (_, { held }) => ({ positions: held.map(() => 1) }), module),
  ];

  it.each([
    ["in its function", { rule: after(), versionOf: () => "one" }],
    ["elsewhere in its module", { rule: before(), versionOf: () => "two" }],
  ])("%s stops the session until it is confirmed once", async (_, change) => {
    const options = { ...base, rule: before(), versionOf: () => "one" };
    const saved = (await sessionAt(60, options)).save();
    expect(resumeSession(saved, options).save()).toBe(saved);
    expect(() => resumeSession(saved, { ...base, ...change })).toThrow(/code of the plugin "mine" has changed/);
    const confirmed = resumeSession(saved, { ...base, ...change }, { confirm: ["mine"] }).save();
    expect(resumeSession(confirmed, { ...base, ...change }).date).toBe(dates[59]);
  });
});

describe("the periods in a year", () => {
  const spaced = (count, hours, from = "2030-01-01") =>
    Array.from({ length: count }, (_, step) => new Date(Date.parse(from) + step * hours * 36e5).toISOString());

  it("are not guessed from a window of two days", async () => {
    const hourly = createPanel({ ...returns, dates: spaced(130, 1) });
    await expect(sessionAt(50, base, hourly)).rejects.toThrow(/too few days .* Set periodsPerYear/);
    expect((await sessionAt(50, { ...base, periodsPerYear: 8760 }, hourly)).latest).toBeDefined();
  });

  it("stop a session whose calendar has changed, until they are stated", async () => {
    const daily = spaced(71, 24, dates[59]).map((date) => date.slice(0, 10));
    const panel = createPanel({ ...returns, dates: [...dates.slice(0, 59), ...daily] });
    const session = await sessionAt(60, base, panel);
    await expect(session.catchUp(panel)).rejects.toThrow(/show 365 periods a year, but the session has 252/);
    expect(await resumeSession(session.save(), { ...base, periodsPerYear: 252 }).catchUp(panel)).toBe(70);
  });
});

it("drops a member at once whose exit is entered late, and refits for no other change of the list", async () => {
  const listWith = (to) => ({
    ...base,
    refresh: 60,
    members: assets.map((asset, i) => ({ asset, to: i ? undefined : to })),
  });
  const saved = (await sessionAt(60, listWith(undefined))).save();
  expect(resumeSession(saved, listWith(dates[57])).push(periodOf(returns, 60)).weights).not.toHaveProperty("S01");
  const { weights } = resumeSession(saved, listWith(dates[90])).push(periodOf(returns, 60));
  expectClose(weights, (await statArb(sliceRows(returns, 0, 61), listWith(dates[90]))).latest.weights);
});
