import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { fromRows, gappyOf, leastSquaresByRow, regressWithGaps, rowOf, transpose } from "./index.js";

const wave = (seed, rows, columns) =>
  Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) => Math.sin(seed + (i + 2) ** 2 * (j + 1))),
  );
const near = (values) => values.map((value) => expect.closeTo(value, 7));
const kept = fc.shuffledSubarray([...Array(30).keys()], { minLength: 8 });

describe("least squares with gaps", () => {
  it("regresses each column as if the rows that it lacks were not there", () => {
    fc.assert(
      fc.property(fc.nat(99), fc.array(kept, { minLength: 1, maxLength: 4 }), (seed, own) => {
        const x = wave(seed, 30, 3);
        const y = wave(seed + 0.5, 30, 7).map((row, t) => own.map((rows, i) => (rows.includes(t) ? row[i + 3] : NaN)));
        const { intercepts, slopes, totalSquares, explainedSquares } = regressWithGaps(
          gappyOf(fromRows(y)),
          fromRows(x),
        );
        own.forEach((rows, i) => {
          const expected = solve(new Matrix(rows.map((t) => [1, ...x[t]])), new Matrix(rows.map((t) => [y[t][i]])));
          expect([intercepts[i], ...rowOf(slopes, i)]).toEqual(near(expected.to1DArray()));
          const fitted = new Matrix(rows.map((t) => [1, ...x[t]])).mmul(expected);
          const squares = [Matrix.columnVector(rows.map((t) => y[t][i])), fitted].map(
            (m) => m.variance() * (rows.length - 1),
          );
          expect([totalSquares[i], explainedSquares[i]]).toEqual(near(squares));
        });
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("counts a gap as a zero of the given weight, after taking off the given values", () => {
    fc.assert(
      fc.property(fc.nat(99), fc.subarray([...Array(30).keys()]), (seed, own) => {
        const design = wave(seed, 30, 3);
        const [y, less] = [3, 4].map((j) => wave(seed, 30, 5).map((row) => row[j]));
        const gappy = gappyOf(fromRows([y.map((value, i) => (own.includes(i) ? value : NaN))]));
        const { values } = leastSquaresByRow(gappy, fromRows(design), {
          less: Float64Array.from(less),
          gapWeight: 0.04,
        });
        const weighted = design.map((row, i) => row.map((value) => (own.includes(i) ? value : 0.2 * value)));
        const target = y.map((value, i) => [own.includes(i) ? value - less[i] : 0]);
        expect([...values]).toEqual(near(solve(new Matrix(weighted), new Matrix(target)).to1DArray()));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("gives NaN for a series with too few values, and for that one alone", () => {
    const y = fromRows([
      [1, 2, 4, 3],
      [1, NaN, NaN, NaN],
    ]);
    const { intercepts } = regressWithGaps(gappyOf(transpose(y)), fromRows([[0], [1], [3], [2]]));
    expect([...intercepts]).toEqual([expect.closeTo(1, 12), NaN]);
  });
});
