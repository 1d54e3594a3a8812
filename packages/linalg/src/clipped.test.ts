import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clippedSquares, clippedSums, columnOf, createPool, factorSymmetric, fromRows, residualsAt } from "./index.js";

const vector = (length, seed) => Float64Array.from({ length }, (_, at) => 3 * Math.sin(seed + at * at));
const matrix = (rows, columns, seed) => ({ rows, columns, values: vector(rows * columns, seed) });
const size = fc.integer({ min: 1, max: 13 });
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe("sums of clipped entries", () => {
  it("follow their definitions at every shape", () => {
    const property = fc.property(size, size, (rows, columns) => {
      const [m, bounds, weights] = [matrix(rows, columns, 1), vector(columns, 2).map(Math.abs), vector(rows, 3)];
      const ranges = [
        [rows >> 1, rows],
        [0, 0],
        [0, rows],
        [0, 1, 3],
      ];
      const [sums, squares] = [clippedSums(m, bounds, ranges), clippedSquares(m, bounds, weights)];
      expect(() => clippedSums(m, bounds, [[0, rows + 1]])).toThrow(RangeError);
      bounds.forEach((bound, j) => {
        const clipped = columnOf(m, j).map((value) => Math.max(-bound, Math.min(bound, value)));
        ranges.forEach(([start, end, multiple = 1], at) => {
          const cut = columnOf(m, j).map((value) => Math.max(-multiple * bound, Math.min(multiple * bound, value)));
          expect(columnOf(sums, j)[at]).toBeCloseTo(sum(cut.slice(start, end)), 12);
        });
        expect(squares[j]).toBeCloseTo(sum(clipped.map((value, i) => weights[i] * value ** 2)), 11);
      });
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("residuals at given slopes", () => {
  it("follow their definition at every shape, lent or owned", () => {
    const property = fc.property(size, size, fc.nat(5), fc.boolean(), (rows, columns, depth, isLent) => {
      const [y, x, slopes] = [matrix(rows, columns, 1), matrix(rows, depth, 2), matrix(columns, depth, 3)];
      const pool = createPool();
      residualsAt(y, x, slopes, isLent ? pool : undefined).values.forEach((value, at) => {
        const [i, j] = [Math.floor(at / columns), at % columns];
        const fitted = sum(vector(depth, 0).map((_, k) => x.values[i * depth + k] * slopes.values[j * depth + k]));
        expect(value).toBeCloseTo(y.values[at] - fitted, 11);
      });
      pool.release();
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a factorised symmetric matrix", () => {
  it("has the logarithm of its determinant", () => {
    const a = fromRows([
      [4, 2, 0],
      [2, 3, 1],
      [0, 1, 5],
    ]);
    expect(factorSymmetric(a).logDeterminant).toBeCloseTo(Math.log(36), 12);
  });
});
