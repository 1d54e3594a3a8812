import fc from "fast-check";
import { Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { eigenvaluesOf, expectClose, expectEigenpairs, gramOf, noise, withSpectrum } from "../test/fixtures.js";
import {
  addToRows,
  columnMeans,
  eigenvaluesOfGram,
  fromRows,
  multiply,
  multiplyTransposed,
  scale,
  scaleColumns,
  topEigen,
  topEigenOfGram,
  zeros,
} from "./index.js";
import { fromMlMatrix, toMlMatrix } from "./ml-matrix.js";

const size = fc.integer({ min: 1, max: 45 });
const seed = fc.integer();
const power = fc.integer({ min: -8, max: 8 });
const runs = (count) => ({ numRuns: count });
const times = (m, factor) => ({ ...m, values: scale(m.values, factor) });
const decaying = (length, from) => Array.from({ length }, (_, i) => from * (1 - i / length));

describe("topEigenOfGram", () => {
  it("agrees with ml-matrix on any shape, shift and scale from 1e-8 to 1e8", () => {
    fc.assert(
      fc.property(size, size, fc.nat(), power, fc.boolean(), seed, (rows, columns, pick, exponent, adjusted, s) => {
        const x = times(noise(rows, columns, s), 10 ** exponent);
        const shift = scale(noise(1, columns, s + 1).values, 10 ** exponent);
        const options = adjusted ? { shift, scales: noise(1, columns, s + 2).values } : {};
        const k = 1 + (pick % Math.min(rows, columns));
        expectEigenpairs(topEigenOfGram(x, k, options), gramOf(x, options));
      }),
    );
  });

  it.each([
    [203, 151, 2],
    [151, 203, 1],
    [61, 203, 15],
    [203, 127, 15],
  ])("agrees with ml-matrix on %i × %i pure noise, for k = %i", (rows, columns, k) => {
    const x = noise(rows, columns, k);
    const options = { shift: scale(columnMeans(x), -1), scales: noise(1, columns, 9).values.map((v) => 4 + v) };
    expectEigenpairs(topEigenOfGram(x, k, options), gramOf(x, options));
  });

  it("finds every copy of a repeated eigenvalue", () => {
    const copies = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 });
    const gap = fc.constantFrom(0.02, 0.3, 10);
    fc.assert(
      fc.property(copies, gap, fc.nat(), fc.boolean(), seed, (counts, step, pick, wide, s) => {
        const repeated = counts.flatMap((count, i) => Array(count).fill(1 + step * (counts.length - i)));
        const spectrum = [...repeated, ...decaying(70, 1)];
        const x = wide ? withSpectrum(85, 97, spectrum, s) : withSpectrum(97, 85, spectrum, s);
        expectEigenpairs(topEigenOfGram(x, 1 + (pick % (repeated.length + 2))), gramOf(x), spectrum);
      }),
      runs(25),
    );
  });

  it("separates eigenvalues that nearly coincide", () => {
    fc.assert(
      fc.property(fc.integer({ min: 4, max: 16 }), fc.integer({ min: 1, max: 6 }), seed, (digits, k, s) => {
        const spectrum = [3, 2, 1, 0].map((i) => 2 + i * 10 ** -digits).concat(decaying(50, 1));
        const x = withSpectrum(70, 61, spectrum, s);
        expectEigenpairs(topEigenOfGram(x, k), gramOf(x), spectrum);
      }),
      runs(25),
    );
  });

  it("keeps the k-th pair accurate under an eigenvalue a million times larger", () => {
    const spectrum = [1e6, 30, 2, 1, ...decaying(60, 0.9)];
    for (const x of [withSpectrum(150, 140, spectrum, 1), withSpectrum(70, 150, spectrum, 2)]) {
      const { values, vectors } = topEigenOfGram(x, 4);
      const last = toMlMatrix(vectors).getColumnVector(3);
      expect(Math.abs(values[3] - 1)).toBeLessThan(1e-9);
      expect(gramOf(x).mmul(last).sub(last).norm()).toBeLessThan(2e-9);
    }
  });

  it("reports the rank, with zeros and orthonormal vectors past it", () => {
    fc.assert(
      fc.property(size, size, fc.integer({ min: 1, max: 5 }), power, seed, (tall, wide, rank, exponent, s) => {
        const spectrum = decaying(rank, 100 ** exponent);
        const x = withSpectrum(tall + 7, wide + 7, spectrum, s);
        const result = topEigenOfGram(x, 7);
        expect(result.rank).toBe(rank);
        expect([...result.values.subarray(rank)]).toEqual(Array(7 - rank).fill(0));
        expectEigenpairs(result, gramOf(x), spectrum);
      }),
      runs(50),
    );
  });

  it("reports the rank of a large matrix whose last direction is faint", () => {
    const spectrum = [1, 1, 0.5, 1e-9];
    const { values, rank } = topEigenOfGram(withSpectrum(600, 700, spectrum, 1), 9);
    expect(rank).toBe(4);
    expectClose(values, [...spectrum, 0, 0, 0, 0, 0], 1e-14);
  });

  it("sees the rank through a mean that dwarfs the spread", () => {
    const x = addToRows(withSpectrum(200, 190, [100], 3), new Float64Array(190).fill(1e5));
    expect(topEigenOfGram(x, 2, { shift: scale(columnMeans(x), -1) }).rank).toBe(1);
  });

  it("gives rank 0 for zeros, and for constant columns less their means", () => {
    expectEigenpairs(topEigenOfGram(zeros(5, 9), 3), Matrix.zeros(9, 9));
    expect(topEigenOfGram(zeros(300, 300), 2).rank).toBe(0);
    const constant = addToRows(zeros(7, 2), Float64Array.of(0.3, 0.6));
    expect(topEigenOfGram(constant, 2, { shift: Float64Array.of(-0.1 * 3, -0.1 * 6) }).rank).toBe(0);
  });

  it("gives the same bits every time, and leaves its input alone", () => {
    const x = noise(90, 70, 4);
    const first = topEigenOfGram(x, 4);
    expect(() => topEigenOfGram(times(noise(101, 99, 5), NaN), 3)).toThrow();
    expect(topEigenOfGram(x, 4)).toEqual(first);
    expect(x).toEqual(noise(90, 70, 4));
  });

  it.each([NaN, Infinity, 1e200])("refuses %f in any shape", (bad) => {
    for (const x of [noise(9, 5, 1), noise(5, 9, 1), noise(201, 203, 1)]) {
      x.values[x.values.length - 1] = bad;
      expect(() => topEigenOfGram(x, 1)).toThrow(/finite/);
      expect(() => eigenvaluesOfGram(x)).toThrow(/finite/);
    }
  });

  it("is right or refuses, however small the entries are", () => {
    for (const x of [noise(9, 5, 1), noise(5, 9, 1), noise(201, 203, 1)]) {
      const [largest] = topEigenOfGram(x, 1).values;
      for (const unit of [1e-100, 1e-128]) {
        expect(topEigenOfGram(times(x, unit), 1).values[0] / unit ** 2 / largest).toBeCloseTo(1, 10);
      }
      for (const unit of [1e-135, 1e-150, 1e-155, 1e-300]) {
        expect(() => topEigenOfGram(times(x, unit), 1)).toThrow(/Rescale/);
        expect(() => eigenvaluesOfGram(times(x, unit))).toThrow(/Rescale/);
      }
    }
    expect(() => topEigen(fromRows([[1e-290]]), 1)).toThrow(/Rescale/);
  });

  it("names a k or an option that does not fit", () => {
    for (const k of [0, 1.5, 4, NaN]) expect(() => topEigenOfGram(zeros(3, 5), k)).toThrow(/from 1 to 3/);
    expect(() => topEigenOfGram(zeros(3, 5), 1, { shift: new Float64Array(3) })).toThrow(/shift must be 5/);
  });
});

describe("an approximate topEigenOfGram of a large matrix", () => {
  /** The worst residual as a share of its eigenvalue, once the eigenvalues have proved to be the exact solver's. */
  function residualOf(x, k, options = {}) {
    const { values, vectors } = topEigenOfGram(x, k, { ...options, approximate: true });
    const exact = topEigenOfGram(x, k, options).values;
    expectClose(
      values.map((value, i) => value / exact[i]),
      Array(k).fill(1),
      1e-8,
    );
    const z = options.shift ? scaleColumns(addToRows(x, options.shift), options.scales) : x;
    const images = toMlMatrix(multiplyTransposed(z, multiply(z, vectors)));
    const residuals = images.divRowVector([...values]).sub(toMlMatrix(vectors));
    return Math.max(...[...values.keys()].map((i) => residuals.getColumnVector(i).norm()));
  }

  it("leaves residuals under 1e-8, in any shape and any units", () => {
    const side = fc.integer({ min: 365, max: 400 });
    const unit = fc.constantFrom(1, 1, 1e-21, 1e-40, 1e40);
    fc.assert(
      fc.property(side, side, fc.integer({ min: 1, max: 5 }), unit, seed, (rows, columns, k, factor, s) => {
        const x = times(noise(rows, columns, s), factor);
        const options = { shift: scale(columnMeans(x), 2), scales: noise(1, columns, s + 1).values };
        expect(residualOf(x, k, options)).toBeLessThan(1e-8);
      }),
      runs(15),
    );
  });

  it("finds repeated eigenvalues, and small ones under a huge one", () => {
    for (const top of [
      [3, 3, 3, 2],
      [2, 1.1, 1.1, 1.1],
      [1e6, 30, 2, 1.5],
    ]) {
      const spectrum = [...top, ...decaying(396, 1)];
      const x = zeros(400, 400);
      spectrum.forEach((value, i) => (x.values[401 * i] = Math.sqrt(value)));
      expect(residualOf(x, 4)).toBeLessThan(1e-8);
    }
  });
});

describe("topEigen", () => {
  it("agrees with ml-matrix on indefinite matrices", () => {
    fc.assert(
      fc.property(size, fc.nat(), power, seed, (n, pick, exponent, s) => {
        const half = toMlMatrix(noise(n, n, s)).mul(10 ** exponent);
        const symmetric = Matrix.add(half, half.transpose());
        expectEigenpairs(topEigen(fromMlMatrix(symmetric), 1 + (pick % n)), symmetric);
      }),
    );
  });

  it("handles diagonal matrices of a few small whole numbers", () => {
    const diagonals = fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 1, maxLength: 90, size: "max" });
    fc.assert(
      fc.property(diagonals, fc.nat(), (diagonal, pick) => {
        const symmetric = Matrix.diag(diagonal);
        const spectrum = diagonal.toSorted((a, b) => b - a);
        expectEigenpairs(topEigen(fromMlMatrix(symmetric), 1 + (pick % diagonal.length)), symmetric, spectrum);
      }),
    );
  });

  it("finds repeated zeros above negative eigenvalues", () => {
    const diagonal = [...decaying(30, -1), 0, -1e4, 0, 0];
    const spectrum = diagonal.toSorted((a, b) => b - a);
    for (const k of [2, 3, 4]) {
      expectEigenpairs(topEigen(fromMlMatrix(Matrix.diag(diagonal)), k), Matrix.diag(diagonal), spectrum);
    }
  });

  it("finds an eigenvector at right angles to a vector of ones", () => {
    const signs = Array.from({ length: 80 }, (_, i) => (-1) ** i);
    const symmetric = Matrix.columnVector(signs).mmul(Matrix.rowVector(signs)).add(0.5);
    expectClose(topEigen(fromMlMatrix(symmetric), 2).values, [80, 40], 1e-8);
  });

  it("solves 1 × 1, and refuses what is not square or not finite", () => {
    expectEigenpairs(topEigen(fromRows([[-3]]), 1), new Matrix([[-3]]));
    expect(() => topEigen(zeros(2, 3), 1)).toThrow(RangeError);
    expect(() => topEigen(fromRows([[NaN]]), 1)).toThrow(/finite/);
  });
});

describe("eigenvaluesOfGram", () => {
  it("gives all min(T, N) eigenvalues, and none below zero", () => {
    fc.assert(
      fc.property(size, size, power, seed, (rows, columns, exponent, s) => {
        const x = times(noise(rows, columns, s), 10 ** exponent);
        const options = { shift: scale(columnMeans(x), -1) };
        const expected = eigenvaluesOf(gramOf(x, options)).slice(0, Math.min(rows, columns));
        const values = eigenvaluesOfGram(x, options);
        expectClose(values, expected, 1e-13 * expected[0]);
        expect(values.filter((value) => value > 0).length).toBe(Math.min(rows - 1, columns));
        expect(Math.min(...values)).toBeGreaterThanOrEqual(0);
      }),
    );
  });
});
