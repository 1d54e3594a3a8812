import {
  defineEstimator,
  defineHedge,
  defineMetric,
  defineResidualModel,
  defineRule,
  defineScorer,
  defineTransform,
  InputError,
  z,
} from "@eigenfolio/core";
import { eigenportfolios, observed } from "@eigenfolio/estimators";
import { columnMoments, columnOf, rowOf, zeros } from "@eigenfolio/linalg";
import { builtInRegistry, statArb } from "@eigenfolio/pipeline";
import { factorHedge, noHedge } from "@eigenfolio/signals";
import { describe, expect, it } from "vitest";
import { assertCausal, assertConforms, conformanceChecks, ConformanceError, sampleWindow } from "./index.js";

const none = z.object({});

describe("every built-in plugin", () => {
  const registry = builtInRegistry();
  const { returns, observedFactors } = sampleWindow();
  const sectors = Object.fromEntries(returns.assets.map((asset, place) => [asset, observedFactors.assets[place % 3]]));
  const options = { "own-sector": { sectors } };
  const claims = {
    "own-sector": { estimator: observed() },
    factor: { neutral: "factors" },
    index: { neutral: "market" },
  };
  for (const { role, pluginName } of registry.list()) {
    const plugin = registry.create(role, pluginName, options[pluginName]);
    for (const { name, run } of conformanceChecks(plugin, claims[pluginName])) it(name, run);
  }

  it("includes a factor hedge that is neutral to observed factors too", () => {
    expect(() => assertConforms(factorHedge(), { neutral: "factors", estimator: observed() })).not.toThrow();
  });
});

describe("a broken plugin", () => {
  const failureOf = (plugin, title, options?) => {
    const check = conformanceChecks(plugin, options).find(({ name }) => name.includes(title));
    try {
      check.run();
    } catch (error) {
      expect(error).toBeInstanceOf(ConformanceError);
      return error.message;
    }
    return "It passed.";
  };
  const lastRow = (panel) => rowOf(panel, panel.rows - 1);

  it("fails determinism if it draws random numbers", () => {
    const dice = defineScorer("dice", none, ({ residuals }) => ({ scores: residuals.assets.map(Math.random) }));
    expect(failureOf(dice(), "same result")).toMatch(/scorer "dice" gave two results.*the score of S\d+ was/);
  });

  it.each([2, 3, 4, 6, 12])("fails determinism if it counts to %d in an outer variable", (period) => {
    let calls = 0;
    const timed = defineRule("timed", none, (_, { scores, held }) => ({
      positions: calls++ % period === 0 ? scores.map((score) => -score || 0) : held,
    }));
    expect(failureOf(timed(), "same result")).toMatch(/gave two results/);
  });

  it("fails if it sorts its input in place, and is told which", () => {
    const ranks = defineRule("ranks", none, (_, { scores }) => ({ positions: scores.sort().map(() => 0) }));
    expect(failureOf(ranks(), "inputs")).toMatch(/rule "ranks" changed today\.scores/);
  });

  it("fails if it promises to be read-only and is not", () => {
    const estimate = ({ values, assets }) => {
      values[0] = 0;
      return { weights: assets.map(() => [1]) };
    };
    const liar = defineEstimator("liar", none, estimate, undefined, { readOnly: true });
    expect(failureOf(liar(), "inputs")).toMatch(/changed returns\.values/);
  });

  it("fails if it takes the first column for the market", () => {
    const first = defineEstimator("first", none, ({ assets }) => ({ weights: assets.map((_, i) => [i ? 0 : 1]) }));
    expect(failureOf(first(), "order")).toMatch(/order of the columns: on .*, the explained return of S\d+/);
    expect(failureOf(first(), "same result")).toBe("It passed.");
  });

  it("fails if it keeps its state by place rather than by name", () => {
    const lucky = defineRule("lucky", none, (_, { assets }) => ({ positions: assets.map((_, i) => i % 3) }));
    expect(failureOf(lucky(), "order")).toMatch(/the position of S\d+/);
  });

  it("fails if it blends in the last window", () => {
    let last;
    const smooth = defineTransform("smooth", none, ({ returns }) => {
      const values = returns.values.map((value, index) => (value + (last?.[index] ?? value)) / 2);
      last = returns.values.slice();
      return { returns: { ...returns, values } };
    });
    expect(failureOf(smooth(), "same result")).toBe("It passed.");
    expect(failureOf(smooth(), "one window")).toMatch(/depends on the window that it saw before/);
  });

  it("fails if it returns the same buffer every time", () => {
    const buffer = zeros(60, 40);
    const thrifty = defineResidualModel("thrifty", none, ({ returns }, { loadings }) => {
      buffer.values.set(returns.values);
      return { residuals: buffer, intercepts: new Float64Array(40), exposures: loadings };
    });
    expect(failureOf(thrifty(), "one window")).toMatch(/overwrote an earlier result\.residuals\.values/);
  });

  it("fails if it divides by a volume of zero, but not if it refuses one", () => {
    const perShare = ({ returns, volume }) => ({
      returns: { ...returns, values: returns.values.map((value, index) => value / volume.values[index]) },
    });
    expect(failureOf(defineTransform("naive", none, perShare)(), "degenerate")).toMatch(
      /breaks on volumes that are zero/,
    );
    const careful = defineTransform("careful", none, (window) => {
      if (!window.volume.values.every((shares) => shares > 0)) throw new InputError("It needs every volume.");
      return perShare(window);
    });
    expect(failureOf(careful(), "degenerate")).toBe("It passed.");
  });

  it("fails if it crashes on a small universe", () => {
    const tenth = defineScorer("tenth", none, ({ residuals }) => {
      const pivot = residuals.assets.toSorted()[9].length;
      return { scores: lastRow(residuals).map((value) => value * pivot) };
    });
    expect(failureOf(tenth(), "degenerate")).toMatch(/breaks on only four assets/);
  });

  it("fails if its metric is undefined for a flat record", () => {
    const ratio = defineMetric("ratio", none, ({ returns }) => ({
      winLoss: returns.filter((value) => value > 0).length / returns.filter((value) => value < 0).length,
    }));
    expect(failureOf(ratio(), "degenerate")).toMatch(/stopped moving.*NaN for winLoss/);
  });

  it("fails if its state holds a function", () => {
    const lazy = defineRule("lazy", none, (state, { assets }) => ({
      state: state.set(assets[0], () => 1),
      positions: assets.map(() => 0),
    }));
    expect(failureOf(lazy(), "checkpoint")).toMatch(/rule "lazy" keeps state that cannot be saved/);
  });

  it("fails if it hides its state beside the Map", () => {
    const ages = new WeakMap();
    const hidden = defineRule("hidden", none, (state, { assets }) => {
      ages.set(state, (ages.get(state) ?? 0) + 1);
      return { positions: assets.map(() => ages.get(state)) };
    });
    expect(failureOf(hidden(), "checkpoint")).toMatch(/acts differently once its state is saved/);
  });

  it("fails a claim to look back no periods if it takes out the window's mean", () => {
    const decompose = ({ returns }, { loadings }) => {
      const { means } = columnMoments(returns);
      const values = returns.values.map((value, cell) => value - means[cell % returns.columns]);
      return { residuals: { ...returns, values }, intercepts: means, exposures: loadings };
    };
    assertConforms(defineResidualModel("demeaned", none, decompose)());
    expect(() => assertConforms(defineResidualModel("demeaned", none, decompose, { lookback: 0 })())).toThrow(
      /declares a lookback of 0, but depends on earlier periods/,
    );
  });

  it("fails a claim of neutrality that does not hold", () => {
    expect(failureOf(noHedge(), "neutral", { neutral: "factors" })).toMatch(/not neutral: on .* on F1/);
    const half = defineHedge("half", none, (_, { positions, marketBetas, benchmark }) => ({
      weights: positions,
      instrumentWeights: new Map([[benchmark, -positions.reduce((sum, p, i) => sum + p * marketBetas[i], 0) / 2]]),
    }));
    expect(failureOf(half(), "neutral", { neutral: "market" })).toMatch(/on the market/);
  });

  it("fails once in assertConforms if its result has the wrong shape", () => {
    const short = defineRule("short", none, () => ({ positions: [1] }));
    expect(() => assertConforms(short())).toThrow(
      /^The rule "short" fails on ordinary input: [^\n]*1 positions[^\n]*$/,
    );
  });

  it("is told apart from a factory that was not called", () => {
    expect(() => conformanceChecks(noHedge)).toThrow(/Call the factory/);
  });
});

describe("assertCausal", () => {
  const study = { estimator: eigenportfolios({ factors: 3 }), corrWindow: 120, refresh: 7 };
  const weightsOf = async (returns) => (await statArb(returns, study)).weights;

  it("passes statArb", async () => {
    await expect(assertCausal(weightsOf, { cuts: 2 })).resolves.toBeUndefined();
  });

  it("catches scaling by the whole sample's deviation", async () => {
    const scaled = (returns) => {
      const { sumsOfSquares } = columnMoments({ ...returns, values: returns.values.map((value) => value || 0) });
      return { ...returns, values: returns.values.map((value, i) => value / sumsOfSquares[i % returns.columns]) };
    };
    await expect(assertCausal(scaled)).rejects.toThrow(/looks ahead\. With the data after \S+ replaced, S\d+ on/);
  });

  it("catches a signal that is dated one period early", async () => {
    const early = (returns) => ({ dates: returns.dates.slice(0, -1), values: columnOf(returns, 0).slice(1) });
    await expect(assertCausal(early)).rejects.toThrow(/looks ahead/);
  });

  it("catches look-ahead through side data", async () => {
    const meanVolume = (returns, { volume }) => ({
      dates: returns.dates,
      values: returns.dates.map(() => columnMoments(volume).means[0]),
    });
    await expect(assertCausal(meanVolume, sampleWindow())).rejects.toThrow(/looks ahead/);
  });

  it("catches a schedule that is counted from the last date", async () => {
    const fromEnd = ({ dates }) => ({ dates, values: dates.map((_, row) => (dates.length - row) % 7) });
    await expect(assertCausal(fromEnd)).rejects.toThrow(/cut off/);
  });

  it("refuses a result in which nothing can be checked", async () => {
    await expect(assertCausal(({ dates }) => ({ dates: dates.slice(-1), values: [1] }))).rejects.toThrow(/nothing can/);
    await expect(assertCausal(() => 1)).rejects.toThrow(/must return a panel/);
  });
});
