import { createPanel } from "@eigenfolio/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  createMarket,
  createUniverseRule,
  createWindowCutter,
  eligibleSample,
  expanding,
  inBlocks,
  rolling,
} from "./index.js";

/** Rows whose first asset is always eligible, and whose others have gaps and constant runs. */
const tables = fc
  .array(fc.array(fc.constantFrom(NaN, 0, 0, 0.01, 0.01, 0.01, -0.02), { minLength: 4, maxLength: 4 }), {
    minLength: 8,
    maxLength: 120,
    size: "max",
  })
  .map((rows) => rows.map((row, period) => [Math.sin(period) / 100, ...row]));

function eligibleIn(rows, minCoverage) {
  return [...rows[0].keys()].filter((asset) => {
    const series = rows.map((row) => row[asset]);
    const coverage = series.filter(Number.isFinite).length / series.length;
    return coverage >= minCoverage && new Set(series.map((value) => value || 0)).size > 1;
  });
}

describe("schedules", () => {
  it("roll, or grow and then roll", () => {
    const bounds = (spans) => spans.map(({ start, end }) => `${start}-${end}`);
    expect(bounds(rolling(5, 3))).toEqual(["0-3", "1-4", "2-5"]);
    expect(bounds(expanding(5, 2, 4))).toEqual(["0-2", "0-3", "0-4", "1-5"]);
    expect(rolling(2, 3)).toEqual([]);
    expect(inBlocks([1, 2, 3, 4, 5], 2)).toEqual([[1, 2], [3, 4], [5]]);
  });
});

describe("the universe rule and the cutter", () => {
  it("give each window its own eligible assets, with gaps as zeros, in whatever order windows come", () => {
    fc.assert(
      fc.property(
        tables,
        fc.constantFrom(0.5, 0.8, 1),
        fc.boolean(),
        fc.boolean(),
        (rows, minCoverage, backwards, readOnly) => {
          const returns = createPanel({ values: rows });
          const [rule, cutter] = [
            createUniverseRule(returns, minCoverage),
            createWindowCutter(createMarket(returns), { readOnly }),
          ];
          const beside = createWindowCutter(createMarket(returns), { readOnly }, cutter);
          const spans = expanding(rows.length, 3, 7);
          for (const span of backwards ? spans.reverse() : spans) {
            const window = rows.slice(span.start, span.end);
            const expected = eligibleIn(window, minCoverage);
            const universe = rule(span);
            expect([...universe.columns]).toEqual(expected);
            const { values } = cutter.cut(span, universe).returns;
            const last = beside.cut({ ...span, start: span.end - 1 }, universe).returns.values;
            expect(last).toEqual(values.slice(-expected.length));
            expect([...values]).toEqual(window.flatMap((row) => expected.map((asset) => row[asset] || 0)));
            if (!readOnly) values.fill(9);
          }
          beside.release();
          cutter.release();
        },
      ),
    );
  });
});

describe("eligibleSample", () => {
  const values = Array.from({ length: 20 }, (_, t) => [t < 1 ? NaN : Math.sin(t), t < 2 ? NaN : Math.cos(t), 0.01]);
  const panel = createPanel({ assets: ["one gap", "two gaps", "cash"], values });

  it("keeps assets that are observed in 95% of periods, and says why the rest are out", () => {
    const { returns, excluded } = eligibleSample(panel);
    expect(returns.assets).toEqual(["one gap"]);
    expect(returns.values[0]).toBe(0);
    expect(excluded).toEqual([
      { asset: "two gaps", reason: "too few observations", from: "1", to: "20" },
      { asset: "cash", reason: "constant", from: "1", to: "20" },
    ]);
  });

  it("names the option to change when no asset is left", () => {
    expect(() => eligibleSample(panel, { minCoverage: 1 })).toThrow(/Lower minCoverage/);
  });

  it("refuses infinity", () => {
    expect(() => eligibleSample(createPanel({ values: values.with(5, [Infinity, 0, 0]) }))).toThrow(
      /asset1 on 6 is Infinity/,
    );
  });
});
