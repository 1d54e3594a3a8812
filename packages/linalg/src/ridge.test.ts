import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { expectClose, gramOf, noise } from "../test/fixtures.js";
import { columnMeans, createGramCache, fromRows, scale, solveRidge, squaredNormOfGram } from "./index.js";

function expectRidge(x, b, penalties, options) {
  const gram = gramOf(x, options);
  solveRidge(x, b, penalties, options).forEach((solution, index) => {
    const exact = solve(Matrix.eye(x.columns).mul(penalties[index]).add(gram), Matrix.columnVector([...b]));
    expectClose(solution, exact.to1DArray(), 1e-7 * exact.norm());
  });
  expect(squaredNormOfGram(x, options) / gram.norm() ** 2).toBeCloseTo(1, 10);
}

describe("solveRidge and squaredNormOfGram", () => {
  it("agree with ml-matrix for any shape, shift and scales", () => {
    const size = fc.integer({ min: 1, max: 30 });
    const property = fc.property(size, size, fc.nat(), (rows, columns, seed) => {
      const [b, shift, scales] = [1, 2, 3].map((salt) => noise(1, columns, seed + salt).values);
      expectRidge(noise(rows, columns, seed), b, [10, 0.01, 1e4], { shift, scales });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("agree when the solve takes many steps and stores no Gram matrix", () => {
    expectRidge(noise(230, 220, 1), noise(1, 220, 2).values, [0.5], {});
  });

  it.each([1, 1e3, 1e-25])("agree where single precision is allowed, beside a common move of size %d", (common) => {
    const [own, market] = [noise(420, 320, 1), noise(420, 1, 2).values];
    const unit = Math.min(1, common);
    const x = {
      ...own,
      values: own.values.map((value, cell) => unit * value + common * market[Math.floor(cell / 320)]),
    };
    const [b, penalties] = [noise(1, 320, 3).values, [50 * unit ** 2]];
    const [[exact], [rough]] = [false, true].map((approximate) => solveRidge(x, b, penalties, { approximate }));
    expectClose(rough, exact, 1e-7 * Math.hypot(...exact));
  });

  it.each([
    [30, 50],
    [50, 20],
  ])("agree in a cached walk of %d × %d windows", (rows, columns) => {
    const [table, cache] = [noise(rows + 5, columns, 3), createGramCache()];
    for (let first = 0; first < 5; first++) {
      const x = { rows, columns, values: table.values.slice(first * columns, (first + rows) * columns) };
      cache.moveTo(x, first, 1);
      expectRidge(x, columnMeans(x), [0.3], { shift: scale(columnMeans(x), -1), cache });
    }
    cache.release();
  });

  it("solve for a b that is zero, or that the matrix ignores", () => {
    const x = fromRows([[1, 0, 0]]);
    expectClose(solveRidge(x, new Float64Array(3), [2])[0], [0, 0, 0], 0);
    expectClose(solveRidge(x, Float64Array.of(0, 4, 0), [2])[0], [0, 2, 0], 0);
  });

  it("refuses a penalty of zero, and NaN anywhere", () => {
    expect(() => solveRidge(noise(4, 2, 1), Float64Array.of(1, 1), [0])).toThrow(/above 0/);
    expect(() => solveRidge(noise(4, 2, 1), Float64Array.of(1, NaN), [1])).toThrow(/finite/);
    expect(() => solveRidge(fromRows([[1, NaN]]), Float64Array.of(1, 1), [1])).toThrow(/finite/);
  });
});
