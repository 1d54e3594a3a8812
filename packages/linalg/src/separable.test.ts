import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { noise } from "../test/fixtures.js";
import { maximiseEach } from "./index.js";

const curvature = 1.5;
const sum = (values) => values.reduce((total, value) => total + value, 0);

function problemOf(length, seed) {
  const drawn = (salt, change = (value) => value) => noise(length, 1, 16 * seed + salt).values.map(change);
  const oftenZero = (value) => Math.max(0, value);
  const terms = {
    curvatures: drawn(1, Math.exp),
    origins: drawn(2, (value) => (Math.abs(value) < 0.3 ? 0 : value)),
    linear: drawn(3, oftenZero),
    power: drawn(4, oftenZero),
    lower: drawn(5, (value) => (value < 0 ? -Infinity : 0.2 - value)),
    upper: drawn(6, (value) => (value < 0 ? Infinity : 0.2 + value)),
  };
  const above = drawn(7, (value) => 3 * value);
  const below = drawn(8, (value, at) => above[at] + 2 * oftenZero(value));
  const valueOf = (x, at) => {
    const move = Math.abs(x - terms.origins[at]);
    const penalty = terms.linear[at] * move + terms.power[at] * move ** 1.5;
    return (x > 0 ? above : below)[at] * x - (curvature * terms.curvatures[at] * x * x) / 2 - penalty;
  };
  return { terms, above, below, valueOf };
}

const forProblems = (check) =>
  fc.assert(
    fc.property(fc.nat(11), fc.nat(1000), (length, seed) => check(problemOf(length, seed))),
    { seed: 1 },
  );

describe("maximising functions of one variable", () => {
  it("finds values that no neighbour within the bounds beats, and sums them up", () =>
    forProblems(({ terms, above, below, valueOf }) => {
      const { values, total, absoluteSum, sumOfSquares } = maximiseEach(terms, above, below, curvature);
      values.forEach((x, at) => {
        const within = (other) => Math.min(terms.upper[at], Math.max(terms.lower[at], other));
        expect(within(x)).toBe(x);
        for (const step of [-1e-5, 1e-5]) expect(valueOf(within(x + step), at)).toBeLessThanOrEqual(valueOf(x, at));
      });
      expect(total).toBeCloseTo(sum(values.map(valueOf)), 9);
      expect(absoluteSum).toBeCloseTo(sum(values.map(Math.abs)), 9);
      expect(sumOfSquares).toBeCloseTo(sum(values.map((x, at) => terms.curvatures[at] * x * x)), 9);
    }));

  it("gives each value's response to its slope", () =>
    forProblems(({ terms, above, below }) => {
      const raised = (by) =>
        maximiseEach(terms, ...[above, below].map((slopes) => slopes.map((x) => x + by)), curvature);
      const [low, middle, high] = [-1e-7, 0, 1e-7].map(raised);
      middle.responses.forEach((response, at) => {
        expect(response).toBeCloseTo((high.values[at] - low.values[at]) / 2e-7, 5);
      });
    }));

  it("refuses lists of unequal length", () => {
    const { terms, above } = problemOf(4, 1);
    expect(() => maximiseEach(terms, above, above.slice(1), 1)).toThrow(RangeError);
  });
});
