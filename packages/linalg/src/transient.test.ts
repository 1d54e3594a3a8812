import { describe, expect, it } from "vitest";
import { noise } from "../test/fixtures.js";
import {
  createScratch,
  isResident,
  lasting,
  multiply,
  rowSquares,
  scaleRows,
  transient,
  zeros,
  zeroVector,
} from "./index.js";

const [a, b] = [noise(9, 7, 1), noise(7, 5, 2)];

describe("transient work", () => {
  it("gives the same results in borrowed memory, and owned ones again afterwards, even after an error", () => {
    const product = transient(() => multiply(a, b));
    expect(isResident(product.values)).toBe(true);
    expect(() => transient(() => multiply(a, a))).toThrow(RangeError);
    const owned = multiply(a, b);
    expect(isResident(owned.values)).toBe(false);
    expect(transient(() => [...multiply(a, b).values])).toEqual([...owned.values]);
  });

  it("keeps every result apart, through nested work and past its own room", () => {
    transient(() => {
      const vectors = Array.from({ length: 40 }, (_, index) => transient(() => zeroVector(50_000).fill(index)));
      expect(vectors.map((vector) => [vector[0], vector.at(-1)])).toEqual(vectors.map((_, index) => [index, index]));
    });
  });

  it("steps aside for lasting work, which may be transient in turn", () => {
    const owned = transient(() => {
      const before = zeroVector(100).fill(1);
      const made = lasting(() => {
        transient(() => zeroVector(100).fill(2));
        return zeroVector(100).fill(3);
      });
      expect([before[0], isResident(zeroVector(100))]).toEqual([1, true]);
      return made;
    });
    transient(() => zeroVector(1000).fill(4));
    expect([...owned]).toEqual(Array(100).fill(3));
  });

  it("starts each vector at zero", () => {
    transient(() => zeroVector(100).fill(1));
    expect(transient(() => [...zeroVector(100)])).toEqual(Array(100).fill(0));
  });

  it("keeps its results when the kernels move to a larger memory in the middle of a call", () => {
    const wide = zeros(7, 1_000_000);
    wide.values.fill(1);
    const sums = transient(() => multiply(scaleRows(a, new Float64Array(9).fill(2)), wide));
    expect(sums.values.at(-1)).toBeCloseTo(2 * a.values.subarray(-7).reduce((sum, value) => sum + value), 12);
  });

  it("leaves scratch memory alone", () => {
    const scratch = createScratch();
    const { values } = scratch.matrix(10, 10);
    values.fill(5);
    transient(() => rowSquares(zeros(1000, 1000)));
    expect(new Set(values)).toEqual(new Set([5]));
    scratch.release();
  });
});
