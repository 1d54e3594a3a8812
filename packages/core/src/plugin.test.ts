import { describe, expect, it } from "vitest";
import {
  createEvents,
  createPanel,
  createRegistry,
  defineEstimator,
  defineRule,
  defineTask,
  errorFromData,
  errorToData,
  fromPortable,
  inline,
  InputError,
  isInputError,
  parseOptions,
  pluginOption,
  toPortable,
  z,
} from "./host.js";

const returns = createPanel({
  dates: ["2020-01", "2020-02", "2020-03", "2020-04"],
  assets: ["A", "B"],
  values: [
    [0.01, 0.03],
    [-0.02, 0.02],
    [0.04, 0.02],
    [0.01, -0.03],
  ],
});
const market = [0.02, 0, 0.03, -0.01];
const closeTo = (values) => values.map((value) => expect.closeTo(value, 12));
const giving = (estimate) => defineEstimator("mine", z.object({}), () => estimate)();
const average = defineEstimator(
  "average",
  z.object({ size: z.number().min(-1).default(0.5) }),
  ({ assets }, { size }) => ({ weights: assets.map(() => [size]) }),
  "file:///average.js",
);

describe("an estimator", () => {
  it("gets loadings by regression when it gives only weights", () => {
    const model = average().fit(returns);
    expect([...model.factors.values]).toEqual(closeTo(market));
    expect([...model.loadings.values]).toEqual(closeTo([0.9, 1.1]));
  });

  it("gets Λ(ΛᵀΛ)⁻¹ as weights when it gives only loadings", () => {
    expect([...giving({ loadings: [[1], [2]] }).fit(returns).weights.values]).toEqual(closeTo([0.2, 0.4]));
  });

  it("has each factor's mean made positive", () => {
    expect([...average({ size: -0.5 }).fitTransform(returns).values]).toEqual(closeTo(market));
  });

  it("transforms later returns by name, not by position", () => {
    const model = giving({ weights: [[1], [0]] }).fit(returns);
    const later = createPanel({ assets: ["C", "B", "A"], values: [[NaN, 0.2, -0.1]] });
    expect([...model.transform(later).values]).toEqual([-0.1]);
  });

  it("matches observed factors by date", () => {
    const observedFactors = createPanel({
      dates: ["2019-12", ...returns.dates],
      assets: ["Mkt"],
      values: [9, ...market].map((value) => [value]),
    });
    const model = giving({ observed: ["Mkt"] }).fit(returns, { observedFactors });
    expect([...model.loadings.values]).toEqual(closeTo([0.9, 1.1]));
    expect(model.weights).toBeUndefined();
  });

  it.each([NaN, Infinity])("refuses %s, naming the date and the asset", (bad) => {
    const damaged = createPanel({ ...returns, values: returns.values.with(3, bad) });
    expect(() => average().fit(damaged)).toThrow(`B on 2020-02 is ${bad}`);
  });

  it("cannot damage the caller's panel", () => {
    const before = returns.values.slice();
    defineEstimator("careless", z.object({}), ({ values }) => {
      values.reverse();
      return { weights: [[1], [1]] };
    })().fit(returns);
    expect(returns.values).toEqual(before);
  });

  it("gives the factors of the real returns, even if it worked on its copy in place", () => {
    const inPlace = defineEstimator("in-place", z.object({}), ({ values }) => {
      values.forEach((value, index) => (values[index] = 3 * value + 1));
      return { weights: [[0.5], [0.5]] };
    });
    const model = inPlace().fit(returns);
    expect([...model.factors.values]).toEqual(closeTo(market));
    expect([...model.loadings.values]).toEqual(closeTo([0.9, 1.1]));
  });

  it.each([
    [undefined, /must return an object/],
    [Promise.resolve(), /returned a promise/],
    [{}, /no factors/],
    [{ weights: [[1]] }, /weights of 1 × 1, not 2 × K/],
    [{ loadings: [[1], [NaN]] }, /NaN in row 2, column 1 of loadings/],
  ])("is named, with the date, when it returns %j", (estimate, message) => {
    expect(() => giving(estimate).fit(returns)).toThrow(message);
    expect(() => giving(estimate).fit(returns)).toThrow(/^estimator "mine" on 2020-04: /);
  });

  it("has its warnings both emitted and kept", () => {
    const warning = { code: "odd", message: "Odd." };
    const heard = [];
    const warner = defineEstimator("warner", z.object({}), (_returns, _options, { warn }) => {
      warn(warning);
      return { weights: [[1], [1]] };
    });
    const model = warner().fit(returns, { events: createEvents().on("warning", (each) => heard.push(each)) });
    expect([heard, model.warnings]).toEqual([[warning], [warning]]);
  });
});

describe("options", () => {
  it.each([
    [{ size: -2 }, "average: size is -2, but it must be at least -1."],
    [{ size: NaN }, "average: size is NaN, but it must be a finite number."],
    [{ size: "1" }, 'average: size is "1", but it must be a finite number.'],
    [{ sise: 1 }, 'average has no option "sise". Did you mean "size"?'],
    [5, "average takes its options as an object, but got 5."],
  ])("say what is wrong with %j", (options, message) => {
    expect(() => average(options)).toThrow(message);
  });

  it("say when a factory was passed without being called", () => {
    const schema = z.object({ estimator: pluginOption("estimator") });
    expect(() => parseOptions(schema, { estimator: average }, "study")).toThrow(/call the "average" factory/);
  });
});

describe("a registry", () => {
  it("makes plugins by role and name, and offers the nearest name", () => {
    const registry = createRegistry([average]);
    expect(registry.create("estimator", "average", { size: 2 }).options).toEqual({ size: 2 });
    expect(() => registry.create("estimator", "avrage")).toThrow('Did you mean "average"?');
  });

  it("refuses a name twice within a role, and only there", () => {
    const registry = createRegistry([average, defineRule("average", z.object({}), () => ({ positions: [] }))]);
    expect(() => registry.register(average)).toThrow(/already registered/);
    expect(registry.list("rule")).toHaveLength(1);
  });
});

describe("travelling", () => {
  it("keeps nested plugins and their options", () => {
    const wrapper = defineEstimator(
      "wrapper",
      z.object({ inner: pluginOption("estimator") }),
      (window, { inner }, context) => inner.estimate(window, context),
    );
    const registry = createRegistry([average, wrapper]);
    const portable = toPortable({ estimator: wrapper({ inner: average({ size: 1 }) }) });
    const back = fromPortable(structuredClone(portable.value), ({ role, name, options }) =>
      registry.create(role, name, options),
    );
    expect(portable.references.map(({ module }) => module)).toEqual([undefined, "file:///average.js"]);
    expect([...back.estimator.fit(returns).weights.values]).toEqual([1, 1]);
  });

  it("does not pass off an altered plugin as the original", () => {
    expect(toPortable({ ...average(), estimate: () => undefined })).toBeUndefined();
  });

  it("keeps an error's kind and options", () => {
    const error = errorFromData(structuredClone(errorToData(new InputError("No.", { options: ["factors"] }))));
    expect([isInputError(error), error.message, error.options]).toEqual([true, "No.", ["factors"]]);
    expect(isInputError(errorFromData(errorToData(new TypeError("No."))))).toBe(false);
  });
});

describe("the inline executor", () => {
  it("stops at an abort", async () => {
    const controller = new AbortController();
    const outputs = [];
    const add = defineTask("add", (shared, input) => shared + input, import.meta.url);
    const run = async () => {
      for await (const output of inline.map(add, 10, [1, 2, 3], controller)) {
        if (outputs.push(output) === 2) controller.abort(new Error("Enough."));
      }
    };
    await expect(run()).rejects.toThrow("Enough.");
    expect(outputs).toEqual([11, 12]);
  });
});

describe("a plugin that is made again", () => {
  const percent = (value) => value / 100;
  const schema = z.object({
    loss: z.number().default(10).transform(percent),
    gain: z.number().transform(percent).default(0.3),
    fee: z.number().overwrite(percent).optional(),
    skip: z
      .array(z.string())
      .default([])
      .transform((names) => new Set(names)),
    days: z.int().default(5),
  });
  const limits = defineRule("limits", schema, (_, { held }) => ({ positions: held }));
  const remade = (plugin) =>
    fromPortable(structuredClone(toPortable(plugin).value), ({ options }) => limits.create(options));

  it.each([{}, { loss: 5 }, { gain: 5, fee: 2, skip: ["A"], days: 3 }])(
    "has each transform applied once, given %j",
    (given) => {
      expect(remade(limits(given)).options).toEqual(schema.parse(given));
    },
  );

  it("has an overwrite of all its options applied once, and never shows a default to a preprocessor", () => {
    const legs = z.preprocess((text) => text.split("+"), z.array(z.string())).default(["A", "B"]);
    const months = z.object({ age: z.number().default(2), legs }).overwrite((own) => ({ ...own, age: 21 * own.age }));
    const aged = defineRule("aged", months, (_, { held }) => ({ positions: held }));
    expect(aged.create(aged().reference.options).options).toEqual({ age: 42, legs: ["A", "B"] });
  });

  it("keeps the list that it was given, whatever becomes of that", () => {
    const skip = ["A"];
    const plugin = limits({ skip });
    skip.push("B");
    expect(remade(plugin).options.skip).toEqual(new Set(["A"]));
  });
});
