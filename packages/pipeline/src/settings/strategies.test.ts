import { createPanel, defineRule, selectColumns, sliceRows, z } from "@eigenfolio/core";
import { rowOf, toRows, transient } from "@eigenfolio/linalg";
import { features, forecaster, optimalHedge, sScore, thresholds } from "@eigenfolio/signals";
import { createRandom, meanRevertingMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import { builtInRegistry, createSession, resolveSettings, resumeSession, statArb } from "../index.js";
import { statArbFindings, statArbOptions, sweep } from "../index.js";

const learned = { strategy: "learned" };
const short = { ...learned, corrWindow: 80 };
const { returns } = meanRevertingMarket({ periods: 200, assets: 24, factors: 3, gapRate: 0.01, lateListings: 0.25 });
const resolved = (settings) => resolveSettings(statArbOptions, settings, builtInRegistry(), "statarb");
const drawn = (like, draw) => ({ ...like, values: like.values.map(draw) });
const flat = (_, { assets }) => ({ positions: new Float64Array(assets.length) });
const lastOf = (panel, name) => rowOf(panel, panel.rows - 1)[panel.assets.indexOf(name)];

describe("choosing a strategy", () => {
  it("leaves the textbook as the default, and points from it to the learned one", async () => {
    const options = { corrWindow: 80, refresh: 20 };
    const result = await statArb(returns, options);
    expect((await statArb(returns, { ...options, strategy: "textbook" })).weights).toEqual(result.weights);
    expect(result.learning).toBeNull();
    expect(statArbFindings(result, resolved(options)).verdicts.at(-1)).toContain('strategy to "learned"');
  });

  it("lets any setting override the strategy's, and keeps the options of a plugin that is only named", () => {
    const options = resolved({ ...learned, refresh: "5", horizon: "4", hedge: "factor", estimator: "eigenportfolios" });
    expect(options).toMatchObject({ refresh: 5, residualWindow: 252, hedge: { name: "factor" } });
    expect(options.rule.options.horizon).toBe(4);
    expect(options.estimator.options.factors).toBe("square-root");
    expect(resolved({ ...learned, corrWindow: "120" }).residualWindow).toBe(120);
    expect(resolved({ ...learned, joinScorers: "s-score" }).scorer.options.joinScorers[0].name).toBe("s-score");
  });

  it("applies a setting that names a strategy under that one alone", () => {
    const settings = { "textbook.transform": "trading-time" };
    expect(resolved(settings).transform.name).toBe("trading-time");
    expect(resolved({ ...settings, ...learned }).transform).toBeUndefined();
  });

  it("refuses an unknown name, and a strategy of which nothing is left", async () => {
    await expect(statArb(returns, { strategy: "learnt" })).rejects.toThrow(/one of "textbook", "learned"/);
    await expect(statArb(returns, statArbOptions.parse(learned))).rejects.toThrow(/replace all of its plugins/);
  });

  it("sweeps the strategy and the lag, giving each run the figures that it has alone", async () => {
    const grid = { strategy: ["textbook", "learned"], lag: [0, 1] };
    const settings = { corrWindow: 80, refresh: 20 };
    const { runs } = await sweep(returns, { study: "statarb", grid, settings: { ...settings, size: 2, horizon: 4 } });
    expect(runs).toHaveLength(4);
    for (const { parameters, performance } of runs) {
      const rule = parameters.strategy === "learned" ? forecaster({ horizon: 4 }) : thresholds({ size: 2 });
      expect(performance).toEqual((await statArb(returns, { ...settings, ...parameters, rule })).performance);
    }
  });
});

describe("the learned strategy", () => {
  it("earns nothing and trades little where nothing reverts", async () => {
    const runs = [];
    for (const seed of [1, 2, 3]) {
      runs.push(await statArb(meanRevertingMarket({ seed, periods: 750, assets: 50, reversion: 0 }).returns, learned));
    }
    const reverting = await statArb(meanRevertingMarket({ periods: 750, assets: 50 }).returns, learned);
    expect(reverting.verdict).toBe("paid");
    expect(reverting.learning.confidence.at(-1)).toBeGreaterThan(0.99);
    const turnover = runs.reduce((sum, { performance }) => sum + performance.meanTurnover / runs.length, 0);
    expect(turnover).toBeLessThan(reverting.performance.meanTurnover / 5);
    expect(runs.map(({ verdict }) => verdict)).toEqual(["unclear", "unclear", "unclear"]);
  });

  it("finds nothing in residuals that move together and have wild spells", async () => {
    for (const seed of [1, 2, 3, 4]) {
      const calm = meanRevertingMarket({ seed, periods: 500, assets: 60, factors: 6, reversion: 0 }).returns;
      const wild = drawn(calm, (value, at) => (Math.floor(at / calm.columns) % 100 < 10 ? 3 : 1) * value);
      const { learning } = await statArb(wild, { ...short, estimator: resolved({ factors: 1 }).estimator });
      expect(Math.max(...learning.confidence)).toBeLessThan(0.99);
    }
  });

  it("is no surer of a coefficient for seeing each asset four times", async () => {
    const once = meanRevertingMarket({ periods: 500, assets: 40, reversion: 0 }).returns;
    const fourfold = createPanel({ values: toRows(once).map((row) => [...row, ...row, ...row, ...row]) });
    const options = { ...short, estimator: resolved({ factors: 3 }).estimator, rule: forecaster({ horizon: 1 }) };
    const errorOf = async (panel) => lastOf((await statArb(panel, options)).learning.errors, "move1");
    expect(await errorOf(fourfold)).toBeGreaterThan(await errorOf(once));
  });

  it("finds momentum from beyond the S-score's window", async () => {
    const market = meanRevertingMarket({ periods: 900, assets: 80, reversion: 0, momentum: 0.05 });
    const { verdict, learning } = await statArb(market.returns, learned);
    expect(verdict).toBe("paid");
    expect(lastOf(learning.coefficients, "move61to126")).toBeGreaterThan(4 * lastOf(learning.errors, "move61to126"));
    expect(learning.accuracy.every(({ tStatistic }) => tStatistic > 3)).toBe(true);
    expect((await statArb(market.returns, { refresh: 10 })).sharpeInterval.lower).toBeLessThan(0);
  });

  it("learns from joined data in any units, and only what its lag leaves to earn", async () => {
    const base = meanRevertingMarket({ periods: 300, assets: 40, reversion: 0 }).returns;
    const { normal } = createRandom(5);
    const alpha = drawn(base, () => normal());
    const moved = drawn(base, (value, at) => value + 0.004 * (alpha.values[at - base.columns] ?? 0));
    const run = (data, lag) =>
      statArb(moved, { ...short, rule: forecaster({ join: ["alpha"], horizon: 1 }), data, lag });
    const [prompt, late] = [await run({ alpha }, 0), await run({ alpha }, 1)];
    const tOf = ({ learning }) => lastOf(learning.coefficients, "data.alpha") / lastOf(learning.errors, "data.alpha");
    expect(tOf(prompt)).toBeGreaterThan(10);
    expect(Math.abs(tOf(late))).toBeLessThan(2);
    expect(prompt.learning.accuracy[0].mean).toBeGreaterThan(0.1);
    expect(Math.abs(prompt.learning.accuracy[1].mean)).toBeLessThan(0.04);
    expect((await run({ alpha: drawn(alpha, (value) => 1e9 * Math.exp(value)) }, 0)).weights).toEqual(prompt.weights);
  });

  it("names the features of volume, of other scorers and of each field", async () => {
    const { uniform } = createRandom(1);
    const [volume, size, value] = [0, 1, 2].map(() => drawn(returns, () => 1 + uniform()));
    const plugins = { scorer: features({ joinScorers: [sScore()] }), rule: forecaster({ join: ["firm"] }) };
    const { learning } = await statArb(returns, { ...short, ...plugins, volume, data: { firm: { value, size } } });
    expect(learning.coefficients.assets.slice(-6).join(" ")).toBe(
      "moveOnVolume1 moveOnVolume2to5 volume1to5 s-score data.firm.size data.firm.value",
    );
  });

  it.each([0, 2])("decides live as in a batch, through a checkpoint on every date, at a lag of %i", async (lag) => {
    const options = { ...short, lag, minCoverage: 0.9 };
    const batch = await statArb(returns, options);
    let saved = createSession(options).save();
    for (let end = 150; end <= 175; end++) {
      const session = resumeSession(saved, options);
      await session.catchUp(sliceRows(returns, 0, end));
      const row = rowOf(batch.weights, batch.dates.indexOf(session.latest.date));
      expect(Math.max(...row.map(Math.abs))).toBeGreaterThan(0.1);
      returns.assets.forEach((asset, column) => expect(session.latest.weights[asset] ?? 0).toBeCloseTo(row[column], 6));
      saved = session.save();
    }
  });

  it.each([2, 3, 10])("runs on %i assets within its limits", async (assets) => {
    const { backtest, latest } = await statArb(meanRevertingMarket({ periods: 300, assets }).returns, learned);
    expect(backtest.returns.every(Number.isFinite)).toBe(true);
    expect(Math.max(...Object.values(latest.targets).map(Math.abs))).toBeLessThanOrEqual(0.04 + 1e-12);
  });

  it("says what to do about a short history, and then runs", async () => {
    await expect(statArb(returns, learned)).rejects.toThrow(/only 200 periods.*Lower corrWindow/);
    const { learning } = await statArb(returns, { ...learned, corrWindow: 30 });
    expect(learning.coefficients.assets).toContain("move21to40");
    expect(learning.coefficients.assets).not.toContain("move41to60");
  });

  it("shows what it learned, and none of the figures of the paper's rule", async () => {
    const findings = statArbFindings(await statArb(returns, short), resolved(short));
    expect(findings.tables.map(({ id }) => id)).toEqual(expect.arrayContaining(["accuracy", "coefficients"]));
    expect(JSON.stringify(findings)).not.toMatch(/Round trips|Hit rate|Fits accepted|Half-life|paper's rule/);
  });

  it("claims a signal by the accuracy that its lag can earn, however confident the forecaster is", async () => {
    const result = await statArb(returns, short);
    const verdictAt = (lag, ...ts) => {
      const accuracy = ts.map((tStatistic, place) => ({ horizon: place + 1, mean: 0.01, tStatistic }));
      const learning = { ...result.learning, accuracy, confidence: result.learning.confidence.map(() => 1) };
      return statArbFindings({ ...result, learning }, resolved({ ...short, lag })).verdicts.at(-1);
    };
    expect(verdictAt(0, 1.2, 5)).toMatch(/has not shown.*1 day later \(t = 1.2\).*over 99%.*does not bear out/);
    expect(verdictAt(0, -5, 5)).toContain("has not shown");
    expect(verdictAt(0, 5, 0)).toContain("has found a signal");
    expect(verdictAt(1, 5, 0)).toMatch(/has not shown.*2 days later/);
    expect(verdictAt(0, null)).toContain("cannot be judged");
  });

  it("gives no holding period when the paper's rule makes no trade", async () => {
    const options = { corrWindow: 80, refresh: 20, rule: defineRule("flat", z.object({}), flat)() };
    const findings = statArbFindings(await statArb(returns, options), resolved(options));
    expect(JSON.stringify(findings)).toContain("Round trips");
    expect(JSON.stringify(findings)).not.toContain("held for");
  });
});

describe("the learned strategy's plugins, each alone", () => {
  const market = meanRevertingMarket({ periods: 500, assets: 40, reversion: 0.9, halfLife: 4 }).returns;
  const textbook = { corrWindow: 120, refresh: 20, estimator: resolved({ factors: 5 }).estimator };
  const inBasisPoints = defineRule("in-basis-points", z.object({}), (_, { scores }) => ({
    positions: scores.map((score) => -20 * score || 0),
  }));

  it.each([
    ["features with the paper's rule", { scorer: features() }],
    ["the forecaster on S-scores", { rule: forecaster() }],
    ["the optimal hedge on another rule's forecasts", { rule: inBasisPoints(), hedge: optimalHedge() }],
  ])("pay where residuals revert: %s", async (_, plugins) => {
    expect((await statArb(market, { ...textbook, ...plugins })).verdict).toBe("paid");
  });

  it("learn no reversal from residuals that a regression has made to sum to zero", async () => {
    const noise = meanRevertingMarket({ periods: 700, assets: 40, reversion: 0 }).returns;
    const { learning } = await statArb(noise, { ...textbook, scorer: features(), rule: forecaster() });
    expect(learning.confidence.at(-1)).toBeLessThan(0.99);
    expect(lastOf(learning.coefficients, "move41to60")).toBeGreaterThan(-2 * lastOf(learning.errors, "move41to60"));
  });

  it("learn from a return at the betas that were known before it", async () => {
    const panel = sliceRows(market, 0, 130);
    const inner = forecaster();
    const refitted = defineRule("refitted", z.object({}), (state, today) => {
      const isLast = today.date === panel.dates.at(-1);
      return inner.step(state, isLast ? { ...today, exposures: drawn(today.exposures, Math.sign) } : today);
    });
    const [plain, other] = await Promise.all([inner, refitted()].map((rule) => statArb(panel, { ...short, rule })));
    expect(other.learning.coefficients).toEqual(plain.learning.coefficients);
    expect(other.latest.positions).not.toEqual(plain.latest.positions);
  });

  it("keep their state when they are called within transient work", async () => {
    const inner = forecaster();
    const hasty = defineRule("hasty", z.object({}), (state, today) => transient(() => inner.step(state, today)));
    const [plain, other] = [await statArb(returns, short), await statArb(returns, { ...short, rule: hasty() })];
    expect(other.weights).toEqual(plain.weights);
  });

  it("bear twins and a price that stands still", async () => {
    const twins = toRows(selectColumns(sliceRows(market, 0, 200), [0, 0, 1, 2, 3, 4, 5, 6], [..."abcdefgh"]));
    const stale = createPanel({ values: twins.map((row, date) => (date > 100 ? row.with(2, 0) : row)) });
    expect((await statArb(stale, short)).backtest.returns.every(Number.isFinite)).toBe(true);
  });
});
