import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { noise } from "../test/fixtures.js";
import { addScaled, correlationOf, crossProducts, fromRows, multiplyTransposed, scaleRows } from "./index.js";
import { toRows, transient, weightedCrossProducts } from "./index.js";

const near = (values) => Array.from(values, (value) => expect.closeTo(value, 9));
const [rows, columns] = [fc.oneof(fc.nat(9), fc.integer({ min: 250, max: 520 })), fc.nat(14)];

describe("cross products", () => {
  it("are those of the general product, at every shape", () => {
    const property = fc.property(rows, columns, (count, width) => {
      const m = noise(count, width, 1);
      expect([...crossProducts(m).values]).toEqual(near(multiplyTransposed(m, m).values));
    });
    fc.assert(property, { seed: 1 });
  });

  it("weigh matrices side by side, and do not read a row of no weight", () => {
    const property = fc.property(rows, columns, columns, (count, left, right) => {
      fc.pre(count > 0);
      const parts = [noise(count, left, 1), noise(count, right, 2)];
      const weights = noise(count, 1, 3).values.map((value) => Math.max(0, value));
      const others = toRows(parts[1]);
      const whole = fromRows(toRows(parts[0]).map((row, at) => [...row, ...others[at]]));
      const expected = multiplyTransposed(whole, scaleRows(whole, weights)).values;
      weights.forEach((weight, at) => weight === 0 && parts[0].values.fill(NaN, at * left, (at + 1) * left));
      expect([...weightedCrossProducts(parts, weights).values]).toEqual(near(expected));
    });
    fc.assert(property, { seed: 1 });
    expect(() => weightedCrossProducts([noise(3, 2, 1)], new Float64Array(4))).toThrow(RangeError);
  });
});

describe("work on two vectors", () => {
  it.each([0, 1, 8, 9, 10, 11])("adds a multiple of one to the other, at a length of %i", (length) => {
    const [x, y] = [1, 2].map((seed) => noise(length, 1, seed).values);
    const expected = x.map((value, at) => value - 3 * (y[at] + 0.5));
    expect(addScaled(x, -3, y, 0.5)).toEqual(expected);
    expect(transient(() => addScaled(x, -3, y, 0.5).slice())).toEqual(expected);
  });

  it.each([6, 7, 20, 21])("correlates the pairs that have no NaN, at a length of %i", (length) => {
    const [x, y] = [1, 2].map((seed) => noise(length, 1, seed).values);
    const [a, b] = [x, y].map((values) => {
      const known = values.slice(2);
      const mean = known.reduce((sum, value) => sum + value) / known.length;
      return known.map((value) => value - mean);
    });
    [x[0], y[1]] = [NaN, NaN];
    const expected = a.reduce((sum, value, at) => sum + value * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
    expect(correlationOf(x, y)).toEqual({ correlation: expect.closeTo(expected, 12), count: length - 2 });
  });
});
