import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectClose, expectEigenpairs, gramOf, noise, withSpectrum } from "../test/fixtures.js";
import {
  columnMoments,
  covariance,
  createGramCache,
  createScratch,
  multiply,
  regressionSlopes,
  scale,
  topEigenOfGram,
} from "./index.js";
import { toMlMatrix } from "./ml-matrix.js";

/** Walks `table` through [first, end) windows, and checks each cached answer against ml-matrix. */
function expectWalk(table, windows, { k = 3, scaled = false, stretch = -1, tamper = () => undefined } = {}) {
  const scratch = createScratch();
  const cache = createGramCache();
  try {
    windows.forEach(([first, end], step) => {
      const x = scratch.matrix(end - first, table.columns);
      x.values.set(table.values.subarray(first * table.columns, end * table.columns));
      cache.moveTo(x, first, 1);
      tamper(x, step);
      const { means, sumsOfSquares } = columnMoments(x);
      const options = {
        shift: scale(means, stretch),
        scales: scaled ? sumsOfSquares.map((s) => s ** -0.5) : undefined,
      };
      expectEigenpairs(topEigenOfGram(x, k, { ...options, cache }), gramOf(x, options));
    });
  } finally {
    cache.release();
    scratch.release();
  }
}

const rolling = (length, count) => Array.from({ length: count }, (_, first) => [first, first + length]);
const shapes = [
  { name: "tall", rows: 60, columns: 9, scaled: false },
  { name: "tall and scaled", rows: 60, columns: 11, scaled: true },
  { name: "wide", rows: 25, columns: 61, scaled: false },
  { name: "wide and scaled", rows: 25, columns: 31, scaled: true },
];

describe.each(shapes)("a cache over $name windows", ({ rows, columns, scaled }) => {
  it("stays within the tolerance as windows roll, expand, shrink, jump and go back", () => {
    const move = fc.constantFrom([1, 1], [1, 1], [0, 1], [0, 3], [2, 2], [2, 0], [0, 0], [-1, -1], [30, 30]);
    const moves = fc.array(move, { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(moves, fc.constantFrom(-1, 2.3), fc.integer(), (steps, stretch, seed) => {
        let [first, end] = [8, 8 + rows];
        const windows = steps.map(([top, bottom]) => [(first += top), (end += bottom)]);
        expectWalk(noise(rows + 250, columns, seed), windows, { scaled, stretch });
      }),
      { numRuns: 6 },
    );
  });

  it("forgets a huge outlier once it has left", () => {
    const table = noise(rows + 10, columns, 1);
    table.values[4 * columns + 2] = 1e9;
    for (const k of [1, 3]) expectWalk(table, rolling(rows, 9), { k, scaled });
  });

  it("stays accurate when the means dwarf the spread", () => {
    const table = noise(rows + 10, columns, 2);
    expectWalk({ ...table, values: table.values.map((value) => value + 1e4) }, rolling(rows, 5), { scaled });
  });

  it("notices one changed value", () => {
    const tamper = (x, step) => void (x.values[7 * columns + 3] += step === 3 ? 1e-3 : 0);
    expectWalk(noise(rows + 10, columns, 3), rolling(rows, 7), { scaled, tamper });
  });

  it("recovers after a window with NaN", () => {
    const table = noise(rows + 10, columns, 4);
    const cache = createGramCache();
    for (const [first, end] of rolling(rows, 6)) {
      const x = { rows, columns, values: table.values.slice(first * columns, end * columns) };
      cache.moveTo(x, first, 1);
      if (first === 3) x.values[x.values.length - 1] = NaN;
      if (first === 3) expect(() => topEigenOfGram(x, 2, { cache })).toThrow(/finite/);
      else expectEigenpairs(topEigenOfGram(x, 2, { cache }), gramOf(x));
    }
    cache.release();
  });
});

describe("an approximate cache over wide windows whose scales change", () => {
  /** The most that an entry of an exact vector lies outside the approximate vectors' span, on each date. */
  function errorsOver(table, rows, k) {
    const cache = createGramCache();
    const errors = rolling(rows, table.rows - rows).map(([first, end]) => {
      const { columns } = table;
      const x = { rows, columns, values: table.values.slice(first * columns, end * columns) };
      const { means, sumsOfSquares } = columnMoments(x);
      const options = { shift: scale(means, -1), scales: sumsOfSquares.map((s) => s ** -0.5) };
      cache.moveTo(x, first, 1);
      const rough = topEigenOfGram(x, k, { ...options, cache, approximate: true });
      const exact = topEigenOfGram(x, k, options);
      expect(rough.rank).toBe(exact.rank);
      const [found, wanted] = [rough, exact].map(({ vectors }) => toMlMatrix(vectors));
      return found.mmul(found.transpose().mmul(wanted)).sub(wanted).norm();
    });
    cache.release();
    return errors;
  }

  it("spans the exact space to 1e-6, at any width and in any units", () => {
    const widths = fc.constantFrom(201, 258, 515, 1024);
    fc.assert(
      fc.property(widths, fc.integer({ min: 61, max: 64 }), fc.constantFrom(1e-30, 1, 1e30), (width, rows, unit) => {
        const table = noise(rows + 12, width, rows);
        const errors = errorsOver({ ...table, values: scale(table.values, unit) }, rows, 8);
        expect(Math.max(...errors)).toBeLessThan(1e-6);
        // Single precision really was in use.
        expect(Math.max(...errors)).toBeGreaterThan(2e-9);
      }),
      { numRuns: 6 },
    );
  });

  it("does not drift over many times the window's length", () => {
    expect(Math.max(...errorsOver(noise(400, 150, 1), 40, 6))).toBeLessThan(1e-6);
  });

  it.each([30, 1e4, 1e9])("follows an outlier of %f, and a date of them, in and out", (size) => {
    const table = noise(110, 150, 2);
    table.values[43 * 150 + 2] = size;
    for (let column = 0; column < 150; column += 2) table.values[50 * 150 + column] *= size;
    expect(Math.max(...errorsOver(table, 40, 6))).toBeLessThan(1e-6);
  });

  it("takes no error for a direction that the data lacks", () => {
    errorsOver(withSpectrum(50, 150, [3, 2, 1], 3), 40, 6);
  });
});

it("stays accurate over many times the window's length", () => {
  expectWalk(noise(400, 5, 5), rolling(40, 350), { scaled: true });
});

it("ignores a cache that was told of another matrix", () => {
  const cache = createGramCache();
  const x = noise(40, 9, 6);
  for (const first of [0, 1, 2]) {
    cache.moveTo(noise(40, 9, first), first, 1);
    expect(topEigenOfGram(x, 2, { cache })).toEqual(topEigenOfGram(x, 2));
  }
});

describe("a cache's description of a window times weights", () => {
  /** Calls `check` with each tall window of the table, just after a solver has used the cache for it. */
  function walk(table, windows, check) {
    const cache = createGramCache();
    for (const [first, end] of windows) {
      const { columns } = table;
      const x = { rows: end - first, columns, values: table.values.slice(first * columns, end * columns) };
      cache.moveTo(x, first, 1);
      expect(cache.combine(x, noise(columns, 2, 1))).toBeUndefined();
      topEigenOfGram(x, 2, { cache });
      check(x, cache);
    }
    cache.release();
  }

  it("agrees with regressing on the product, as windows grow and roll", () => {
    const property = fc.property(fc.integer({ min: 8, max: 17 }), fc.nat(), (columns, seed) => {
      const windows = Array.from({ length: 30 }, (_, step) => [Math.max(0, step - 15), 50 + step]);
      walk(noise(80, columns, seed), windows, (x, cache) => {
        const weights = noise(columns, 2, seed + x.rows);
        const [found, factors] = [cache.combine(x, weights), multiply(x, weights)];
        expectClose(found.means, columnMoments(factors).means, 1e-13);
        expectClose(found.covariance.values, covariance(factors).values, 1e-12);
        expectClose(found.slopes.values, regressionSlopes(x, factors).values, 1e-10);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it("declines where the combinations nearly repeat each other, or nearly cancel", () => {
    const table = noise(80, 4, 1);
    for (let row = 0; row < 80; row++) table.values[4 * row + 1] = table.values[4 * row] + 1e-6 * Math.sin(row);
    const weightsOf = (...values) => ({ rows: 4, columns: values.length / 4, values: Float64Array.from(values) });
    walk(table, rolling(60, 3), (x, cache) => {
      expect(cache.combine(x, weightsOf(1, 0, 1, 0))).toBeDefined();
      expect(cache.combine(x, weightsOf(1, -1, 0, 0))).toBeUndefined();
      expect(cache.combine(x, weightsOf(0, 0, 0, 0, 1, 1, 0, 1e-5))).toBeUndefined();
    });
  });
});
