import {
  defineEstimator,
  defineHedge,
  defineMetric,
  defineResidualModel,
  defineRule,
  defineScorer,
  defineTransform,
  parseOptions,
  z,
} from "@eigenfolio/core/host";
import { rpPca } from "@eigenfolio/estimators";
import { rowOf } from "@eigenfolio/linalg";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { describe, expect, it } from "vitest";
import {
  builtInRegistry,
  configSchema,
  fieldsOf,
  resolveSettings,
  statArb,
  statArbOptions,
  valueFor,
} from "../index.js";

const sized = z.object({ size: z.number().default(1), tags: z.array(z.string()).default([]) });
const scaled = defineHedge("scaled", sized, (_, { positions }, { size }) => ({
  weights: positions.map((p) => p * size),
}));
const registry = builtInRegistry([scaled]);
const resolve = (settings) => resolveSettings(statArbOptions, settings, registry, "statarb");

describe("resolveSettings", () => {
  it("routes text to the study and to the plugins that are chosen", () => {
    const { estimator, rule, corrWindow } = resolve({
      estimator: "rp-pca",
      gamma: "-1",
      openLong: "2",
      corrWindow: "90",
    });
    expect([estimator.name, estimator.options.gamma, rule.options.openLong, corrWindow]).toEqual(["rp-pca", -1, 2, 90]);
  });

  it("changes one option of a plugin that was given, and keeps the rest", () => {
    expect(resolve({ estimator: rpPca({ gamma: 3 }), factors: 2 }).estimator.options).toMatchObject({
      gamma: 3,
      factors: 2,
    });
  });

  it("never swaps a plugin for a built-in of the same name", () => {
    const own = defineEstimator("pca", z.object({ factors: z.int().default(1) }), () => ({}))();
    expect(resolve({ estimator: own }).estimator).toBe(own);
    expect(() => resolve({ estimator: own, factors: 2 })).toThrow(/factors/);
  });

  it("asks whose option it is when two plugins have it", () => {
    expect(() => resolve({ hedge: "scaled", size: 2 })).toThrow("Say which: thresholds.size or scaled.size");
    const { rule, hedge } = resolve({ hedge: "scaled", "rule.size": 2, "scaled.size": 3 });
    expect([rule.options.size, hedge.options.size]).toEqual([2, 3]);
  });

  it.each([
    [{ estimator: "rppca" }, 'No estimator is named "rppca". Did you mean "rp-pca"?'],
    [{ openlong: 1 }, 'statarb has no option "openlong". Did you mean "openLong"?'],
    [{ "rule.sise": 1 }, 'Did you mean "rule.size"?'],
    [{ gamma: 1 }, "gamma is an option of rp-pca and sparse, but estimator is eigenportfolios."],
    [{ openLong: "1,5" }, 'openLong is "1,5", but it must be a finite number'],
    [{ estimator: ["pca", "rp-pca"] }, "estimator is a list"],
    [{ estimator: scaled() }, "must be a plugin whose role is estimator"],
    [{ estimator: rpPca }, 'call the "rp-pca" factory'],
    [{ metrics: [7] }, "metrics.0 is 7"],
    [{ constructor: 1 }, 'no option "constructor"'],
  ])("refuses %j", (settings, message) => {
    expect(() => resolve(settings)).toThrow(message);
  });
});

it("refuses a second plugin of one role and name", () => {
  expect(() => builtInRegistry([defineRule("thresholds", sized, () => ({}))])).toThrow(/already registered/);
});

it("reads text as whatever the field takes", () => {
  const shape = { n: z.number(), s: z.string(), b: z.boolean(), ns: z.array(z.number()), ss: z.array(z.string()) };
  const [n, s, b, ns, ss] = fieldsOf(z.object(shape));
  expect([valueFor(n, "1e-3"), valueFor(s, "007"), valueFor(b, "false")]).toEqual([0.001, "007", false]);
  expect([valueFor(ns, "1, 2"), valueFor(ns, "[3]"), valueFor(ss, "7203,IBM")]).toEqual([[1, 2], [3], ["7203", "IBM"]]);
});

it("runs a study in which every role is an outsider's, chosen by name", async () => {
  const none = z.object({});
  const outsiders = builtInRegistry([
    defineEstimator("mean", none, ({ assets }) => ({ weights: assets.map(() => [1 / assets.length]) })),
    defineTransform("flip", none, ({ returns }) => ({
      returns: { ...returns, values: returns.values.map((r) => -r) },
    })),
    defineResidualModel("raw", none, ({ returns }, { loadings }) => ({
      residuals: returns,
      intercepts: returns.assets.map(() => 0),
      exposures: loadings,
    })),
    defineScorer("last", none, ({ residuals }) => ({ scores: rowOf(residuals, residuals.rows - 1) })),
    defineRule("sign", none, (_, { scores }) => ({ positions: scores.map(Math.sign) })),
    scaled,
    defineMetric("count", none, ({ returns }) => ({ periods: returns.length })),
  ]);
  const choices = { estimator: "mean", transform: "flip", residualModel: "raw", scorer: "last", rule: "sign" };
  const settings = { ...choices, hedge: "scaled", size: "3", metrics: "count", corrWindow: 60 };
  const { returns } = meanRevertingMarket({ periods: 70, assets: 6 });
  const { latest, metrics } = await statArb(returns, resolveSettings(statArbOptions, settings, outsiders, "statarb"));
  expect(Object.values(latest.weights)).toEqual([...rowOf(returns, 69)].map((r) => -3 * Math.sign(r)));
  expect(metrics).toEqual({ count: { periods: 11 } });
});

it("checks a config's fields", () => {
  expect(parseOptions(configSchema, { plugins: ["./a.ts", scaled] }, "config").plugins).toHaveLength(2);
  expect(() => parseOptions(configSchema, { plugin: [] }, "config")).toThrow('Did you mean "plugins"?');
  expect(() => parseOptions(configSchema, { plugins: [scaled()] }, "config")).toThrow(/has not been called/);
});

describe("options that a plugin's schema transforms", () => {
  const schema = z.object({
    loss: z
      .number()
      .default(10)
      .transform((value) => value / 100),
    skip: z
      .array(z.string())
      .default([])
      .transform((names) => new Set(names)),
  });
  const limits = defineRule("limits", schema, (_, { held }) => ({ positions: held }));

  it("are transformed once when another is changed", () => {
    const settings = { rule: limits({ loss: 5 }), skip: "AAPL" };
    const { rule } = resolveSettings(statArbOptions, settings, builtInRegistry([limits]), "statarb");
    expect(rule.options).toEqual({ loss: 0.05, skip: new Set(["AAPL"]) });
  });

  it("are listed as a user gives them", () => {
    const days = z.number().transform((months) => 21 * months);
    const fields = fieldsOf(z.object({ before: days.prefault(2), after: days.default(42) }));
    expect(fields).toMatchObject([
      { fallback: 2, isNumber: true },
      { fallback: undefined, isNumber: true },
    ]);
    expect(fieldsOf(schema)).toMatchObject([
      { fallback: 10, isNumber: true },
      { fallback: [], isList: true },
    ]);
  });
});
