import { assertCausal, assertConforms } from "./index.js";
import { defineEstimator, defineHedge, defineRule, defineScorer, selectColumns, sliceRows, z } from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { factorHedge, sScore, thresholds } from "@eigenfolio/signals";
import { createRandom, meanRevertingMarket } from "@eigenfolio/simulate";
import { expect, it } from "vitest";
import { builtInRegistry, createSession, factorStudy, resumeSession, statArb, sweep } from "@eigenfolio/pipeline";

const { returns } = meanRevertingMarket({ periods: 130, assets: 20, factors: 2, gapRate: 0.005 });
const { normal, uniform } = createRandom(3);
const drawn = (draw) => ({ ...returns, values: returns.values.map(draw) });
const every = (step, panel) => {
  const rows = [...panel.dates.keys()].filter((row) => row % step === 0);
  const values = Float64Array.from(rows.flatMap((row) => [...sliceRows(panel, row, row + 1).values]));
  return { ...panel, dates: rows.map((row) => panel.dates[row]), rows: rows.length, values };
};
const labelsBy = (groups) => Object.fromEntries(returns.assets.map((asset, place) => [asset, `G${place % groups}`]));

const data = {
  alpha: drawn(normal),
  earnings: drawn(() => (uniform() < 0.05 ? 1 : NaN)),
  fear: selectColumns(drawn(uniform), [0], ["fear"]),
  sector: { [returns.dates[0]]: labelsBy(2), [returns.dates[100]]: labelsBy(3) },
  firm: { size: every(21, drawn(normal)), value: every(21, drawn(normal)) },
};

// Each role reads another kind of data.
const none = z.object({});
const estimator = defineEstimator(
  "sorted",
  none,
  ({ assets }, _, { data: { firm } }) => ({
    weights: assets.map((_, i) => [1, ...Object.values(firm).map(({ values }) => values.at(i - assets.length))]),
  }),
  { needs: { firm: "fields" } },
)();
const blended = defineScorer(
  "blended",
  z.object({ weight: z.number().default(0.5) }),
  (input, { weight }) => {
    const alpha = sliceRows(input.data.alpha, -1).values;
    return {
      scores: sScore()
        .score(input)
        .scores.map((score, i) => score - weight * alpha[i]),
    };
  },
  { needs: { alpha: "byAsset" } },
);
const rule = defineRule(
  "careful",
  none,
  (state, today) => {
    const { earnings, fear } = today.data;
    return {
      positions: thresholds()
        .step(state, today)
        .positions.map((size, i) => (earnings[i] ? 0 : size * fear[i])),
    };
  },
  { needs: { earnings: "events", fear: "series" }, readOnly: true, ignoresCosts: true },
)();
const hedge = defineHedge(
  "one-sector",
  none,
  (state, today) => ({
    weights: factorHedge()
      .step(state, today)
      .weights.map((weight, i) => (today.data.sector[i] === "G0" ? 0 : weight)),
  }),
  { needs: { sector: "labels" } },
)();
const options = {
  estimator,
  scorer: blended(),
  rule,
  hedge,
  corrWindow: 60,
  residualWindow: 40,
  dataDelay: { firm: 0 },
};
const lastWeights = ({ weights }) => Array.from(sliceRows(weights, -1).values, (weight) => expect.closeTo(weight, 9));
const weightsOf = ({ latest }) => returns.assets.map((asset) => latest.weights[asset] ?? 0);

it("lets every name change the result, and no later row of it change an earlier weight", async () => {
  const { weights } = await statArb(returns, { ...options, data });
  const others = {
    alpha: drawn(normal),
    earnings: drawn(() => NaN),
    fear: selectColumns(drawn(uniform), [0], ["fear"]),
    sector: labelsBy(2),
    firm: { ...data.firm, size: every(21, drawn(normal)) },
  };
  for (const [name, other] of Object.entries(others)) {
    expect((await statArb(returns, { ...options, data: { ...data, [name]: other } })).weights).not.toEqual(weights);
  }
  const run = async (cut, side) => (await statArb(cut, { ...options, ...side })).weights;
  await assertCausal(run, { returns, data, cuts: 3 });
});

it("fails the causal check for a pipeline that reads any name ahead, or for data that holds the future", async () => {
  for (const name of ["alpha", "firm.size", "sector"]) {
    const peek = ({ dates }, side) => ({
      dates,
      values: dates.map(() => side.data[name].values.reduce((a, b) => a + b)),
    });
    await expect(assertCausal(peek, { returns, data })).rejects.toThrow(/looks ahead/);
  }
  const tomorrow = { ...sliceRows(returns, 1), dates: returns.dates.slice(0, -1) };
  const run = (cut, side) => statArb(cut, { ...options, ...side });
  await expect(assertCausal(run, { returns, data: { alpha: tomorrow } })).rejects.toThrow(/"alpha" holds the future/);
  const { warnings } = await run(returns, { data: { ...data, alpha: tomorrow } });
  expect(warnings.map(({ code }) => code)).toContain("foresight");
});

it("decides the same live as in batch, from short files and through checkpoints", async () => {
  const timed = { ...options, dataDelay: { firm: 9, alpha: 1 }, dataMaxAge: { earnings: 4 } };
  const between = (panel, from, to) => {
    const rows = [...panel.dates.keys()].filter((row) => panel.dates[row] >= from && panel.dates[row] <= to);
    return sliceRows(panel, rows[0], rows.at(-1) + 1);
  };
  let saved;
  for (const [start, end] of [
    [0, 70],
    [60, 86],
    [84, 110],
    [105, 130],
  ]) {
    const session = saved ? resumeSession(saved, timed) : createSession(timed);
    const part = (panel) => between(panel, returns.dates[start], returns.dates[end - 1]);
    const { alpha, earnings, fear, firm, sector } = data;
    const latest = { alpha: part(alpha), earnings: part(earnings), fear: part(fear), sector };
    await session.catchUp(part(returns), {
      data: { ...latest, firm: { size: part(firm.size), value: part(firm.value) } },
    });
    expect(weightsOf(session)).toEqual(lastWeights(await statArb(sliceRows(returns, 0, end), { ...timed, data })));
    saved = session.save();
  }
  await expect(
    resumeSession(saved, timed).catchUp(returns, { data: { ...data, earnings: undefined } }),
  ).rejects.toThrow(/earnings/);
  expect(() => resumeSession(saved, options)).toThrow(/dataDelay was/);
});

it("takes named data a period at a time, each name only when it has news", async () => {
  const session = createSession(options);
  const byName = (panel, date) => {
    const row = panel.dates.indexOf(date);
    return row < 0
      ? undefined
      : new Map(panel.assets.map((asset, i) => [asset, panel.values[row * panel.columns + i]]));
  };
  const period = (date) => ({
    date,
    returns: byName(returns, date),
    data: {
      alpha: byName(data.alpha, date),
      earnings: new Map([...byName(data.earnings, date)].filter(([, flag]) => flag)),
      fear: byName(data.fear, date).get("fear"),
      sector: data.sector[date],
      "firm.size": byName(data.firm.size, date),
      "firm.value": byName(data.firm.value, date),
    },
  });
  for (const date of returns.dates.slice(0, -1)) session.push(period(date));
  const last = period(returns.dates.at(-1));
  expect(() => session.push({ ...last, data: { ...last.data, alpha: undefined } })).toThrow(/lacks 20 .* alpha/);
  session.push(last);
  expect(weightsOf(session)).toEqual(lastWeights(await statArb(returns, { ...options, data })));
});

it("sweeps as it runs alone, and reuses no stored run once the data has changed", async () => {
  const how = { study: "statarb", grid: { weight: [0, 1] }, registry: builtInRegistry([blended]), store: new Map() };
  const settings = {
    ...options,
    rule: "thresholds",
    hedge: "factor",
    estimator: eigenportfolios({ factors: 2 }),
    dataDelay: undefined,
  };
  const run = (alpha) => sweep(returns, { ...how, settings: { ...settings, data: { alpha } } });
  const { runs } = await run(data.alpha);
  const alone = await statArb(returns, {
    ...settings,
    rule: undefined,
    hedge: undefined,
    scorer: blended({ weight: 1 }),
    data,
  });
  expect(runs.map(({ sharpe }) => sharpe)).toContain(alone.performance.sharpe);
  expect((await run(data.alpha)).reused).toBe(2);
  expect((await run(drawn(normal))).reused).toBe(0);
});

it("gives an estimator its data in a factor study", async () => {
  const run = async (cut, side) =>
    (await factorStudy(cut, { estimator, window: 60, inference: false, ...side })).outOfSample.factors;
  await assertCausal(run, { returns, data: { firm: data.firm }, cuts: 2 });
});

it("gives the gap mask and prices to a plugin that asks for them", async () => {
  const seen = [];
  const spy = (traits) => defineScorer("spy", none, (input) => (seen.push(input), sScore().score(input)), traits)();
  const prices = drawn(() => 10 + uniform());
  const run = (traits) =>
    statArb(sliceRows(returns, 0, 60), {
      corrWindow: 60,
      estimator: eigenportfolios({ factors: 2 }),
      scorer: spy(traits),
      prices,
    });
  await run({ needs: { prices: "byAsset" }, readsGaps: true });
  await run({ needs: {} });
  const [{ observed, data: shown, residuals }, plain] = seen;
  const own = (panel) =>
    selectColumns(
      sliceRows(panel, 0, 60),
      residuals.assets.map((asset) => panel.assets.indexOf(asset)),
    ).values;
  expect(shown.prices.values).toEqual(own(prices));
  expect([...observed]).toEqual([...own(returns)].map((value) => Number(!Number.isNaN(value))));
  expect(plain).toMatchObject({ observed: undefined, data: {} });
});

it.each([
  ["is missing", { alpha: undefined, alfa: data.alpha }, /scorer "blended" needs the data "alpha".*alfa/],
  [
    "is for other assets",
    { alpha: { ...data.alpha, assets: returns.assets.map((name) => `${name}.N`) } },
    /is for S01\.N/,
  ],
  ["is text", { alpha: labelsBy(2) }, /numbers, not text/],
  ["has several fields", { alpha: data.firm }, /alpha\.size, alpha\.value/],
  ["could be events or standing figures", { alpha: data.earnings }, /dataMaxAge/],
  [
    "opens its months",
    { alpha: { ...sliceRows(data.alpha, 0, 3), dates: ["2000-01-01", "2000-02-01", "2000-03-01"] } },
    /dataDelay/,
  ],
])("refuses data that %s", async (_, change, message) => {
  const given = Object.fromEntries(Object.entries({ ...data, ...change }).filter(([, each]) => each));
  await expect(statArb(returns, { ...options, data: given })).rejects.toThrow(message);
});

it("lets a running session gain sectors for a new limit", async () => {
  const first = createSession(options);
  await first.catchUp(sliceRows(returns, 0, 129), { data });
  const session = resumeSession(first.save(), { ...options, maxGroupNet: 0.001 });
  await session.catchUp(returns, { data: { ...data, sectors: labelsBy(2) } });
  const net = Object.entries(session.latest.targets).reduce(
    (sum, [asset, share]) => sum + (labelsBy(2)[asset] === "G1" ? share : 0),
    0,
  );
  expect(Math.abs(net)).toBeLessThan(0.001 + 1e-9);
});

it("warns of data that no plugin reads", async () => {
  const { warnings } = await statArb(returns, { ...options, data: { ...data, spare: data.alpha, extra: data.alpha } });
  expect(warnings.filter(({ code }) => code === "unused-data")).toMatchObject([
    { message: expect.stringMatching(/^spare.* extra/) },
  ]);
});

it.each([estimator, blended(), rule, hedge])("simulates what $name needs for the conformance checks", (plugin) => {
  expect(() => assertConforms(plugin)).not.toThrow();
});
