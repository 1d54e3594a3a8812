import fc from "fast-check";
import { Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { expectClose, noise } from "../test/fixtures.js";
import * as linalg from "./index.js";
import { fromMlMatrix, toMlMatrix } from "./ml-matrix.js";

const { dot, fromRows, multiply, multiplyTransposed, multiplyTransposedVector, multiplyVector } = linalg;
const { rowSquares, scaleRows, toRows, transpose, zeros } = linalg;
const size = fc.oneof(fc.integer({ min: 1, max: 13 }), fc.integer({ min: 1, max: 140 }));

it("multiplies matrices and vectors of any size as ml-matrix does", () => {
  fc.assert(
    fc.property(size, size, size, fc.integer(), (rows, depth, columns, seed) => {
      const [a, b] = [noise(rows, depth, seed), noise(depth, columns, seed + 1)];
      const expected = toMlMatrix(a).mmul(toMlMatrix(b));
      expectClose(multiply(a, b).values, expected.to1DArray(), 1e-12);
      expectClose(multiplyTransposed(transpose(a), b).values, expected.to1DArray(), 1e-12);
      expectClose(multiplyVector(a, linalg.columnOf(b, 0)), expected.getColumn(0), 1e-12);
      expectClose(multiplyTransposedVector(b, linalg.rowOf(a, 0)), expected.getRow(0), 1e-12);
      expect(dot(linalg.rowOf(a, 0), linalg.columnOf(b, 0))).toBeCloseTo(expected.get(0, 0), 11);
    }),
  );
});

it("multiplies over a long inner dimension", () => {
  const a = noise(2501, 3, 1);
  expectClose(multiplyTransposed(a, a).values, toMlMatrix(a).transpose().mmul(toMlMatrix(a)).to1DArray(), 1e-10);
});

it("keeps a NaN to the row and column that it belongs to", () => {
  const a = fromRows([
    [1, 2, 3],
    [NaN, 0, 0],
  ]);
  expect(toRows(multiply(a, fromMlMatrix(Matrix.ones(3, 1))))).toEqual([[6], [NaN]]);
  expect([...multiplyVector(a, Float64Array.of(1, 1, 1))]).toEqual([6, NaN]);
  expect([...multiplyTransposedVector(a, Float64Array.of(1, 1))]).toEqual([NaN, 2, 3]);
});

it("handles empty dimensions", () => {
  expect(multiply(zeros(2, 0), zeros(0, 3))).toEqual(zeros(2, 3));
  expect(multiply(zeros(2, 3), zeros(3, 0))).toEqual(zeros(2, 0));
  expect(multiply(zeros(0, 3), zeros(3, 2))).toEqual(zeros(0, 2));
  expect([...multiplyVector(zeros(2, 0), new Float64Array(0))]).toEqual([0, 0]);
});

it("shifts and scales rows and columns", () => {
  const m = fromRows([
    [1, 2],
    [3, 4],
  ]);
  const vector = Float64Array.of(10, 100);
  expect([...linalg.addToRows(m, vector).values]).toEqual([11, 102, 13, 104]);
  expect([...linalg.scaleRows(m, vector).values]).toEqual([10, 20, 300, 400]);
  expect([...linalg.scaleColumns(m, vector).values]).toEqual([10, 200, 30, 400]);
  expect([...m.values]).toEqual([1, 2, 3, 4]);
});

it("refuses shapes that do not match", () => {
  expect(() => multiply(zeros(2, 3), zeros(2, 3))).toThrow(/must be 3, but is 2/);
  expect(() => multiply({ ...zeros(2, 2), rows: 3 }, zeros(2, 1))).toThrow(RangeError);
  expect(() => dot(new Float64Array(2), new Float64Array(3))).toThrow(RangeError);
  expect(() => fromRows([[1, 2], [3]])).toThrow(/row 1/);
  expect(() => linalg.rowOf(zeros(2, 2), 2)).toThrow(/no row 2/);
});

it("finds the first value that is not finite", () => {
  const bad = fc.constantFrom(NaN, Infinity, -Infinity);
  const length = fc.oneof(size, fc.integer({ min: 1, max: 40_000 }));
  fc.assert(
    fc.property(length, fc.nat(), bad, fc.constantFrom(1, Number.MAX_VALUE), (n, pick, value, finite) => {
      const values = new Float64Array(n).fill(finite);
      expect(linalg.firstNonFinite(values)).toBe(-1);
      values[n - 1] = values[pick % n] = value;
      expect(linalg.firstNonFinite(values)).toBe(pick % n);
    }),
  );
});

describe("rowSquares, and scaleRows with column scales", () => {
  it("follow their definitions at every shape", () => {
    const side = fc.integer({ min: 1, max: 11 });
    const property = fc.property(side, side, (rows, columns) => {
      const [m, left, right] = [noise(rows, columns, 1), noise(1, rows, 2).values, noise(1, columns, 3).values];
      const scaled = m.values.map((value, at) => value * left[Math.floor(at / columns)] * right[at % columns]);
      expect([...scaleRows(m, left, right).values]).toEqual([...scaled]);
      const squares = toRows(m).map((row) => row.reduce((sum, value) => sum + value * value, 0));
      expectClose(rowSquares(m), squares, 1e-13);
    });
    fc.assert(property, { seed: 1 });
  });
});
