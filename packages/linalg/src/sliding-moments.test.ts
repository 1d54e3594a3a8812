import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectClose, noise } from "../test/fixtures.js";
import { columnMoments, createSlidingMoments, regressionSlopes } from "./index.js";

const rowsOf = ({ columns, values }, first, rows) => ({
  rows,
  columns,
  values: values.subarray(first * columns, (first + rows) * columns),
});

/** Checks each window of `rows` rows against a fresh calculation, to 1e-11 of each figure's own size. */
function expectWalk(table, series, rows) {
  const next = createSlidingMoments();
  for (let first = 0; first + rows <= table.rows; first++) {
    const [window, regressor] = [rowsOf(table, first, rows), rowsOf(series, first, rows)];
    const found = next(window, first > 0, regressor.values);
    const { means, sumsOfSquares } = columnMoments(window);
    const slopes = regressionSlopes(window, regressor).values;
    const [ofSeries] = columnMoments(regressor).sumsOfSquares;
    sumsOfSquares.forEach((squares, j) => {
      expectClose([found.sumsOfSquares[j]], [squares], 1e-11 * squares);
      expectClose([found.means[j]], [means[j]], 1e-11 * Math.sqrt(squares));
      expectClose([found.slopes[j]], [slopes[j]], 1e-11 * Math.sqrt(squares / ofSeries));
    });
  }
}

describe("sliding moments", () => {
  it("are those of each window", () => {
    const property = fc.property(fc.integer({ min: 4, max: 30 }), fc.integer({ min: 1, max: 9 }), (rows, columns) =>
      expectWalk(noise(rows + 60, columns, rows), noise(rows + 60, 1, 99), rows),
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("keep their digits when a huge value leaves a column or the series", () => {
    const [table, series] = [noise(60, 3, 1), noise(60, 1, 2)];
    table.values[3 * 15 + 1] = 1e9;
    series.values[30] = 1e9;
    expectWalk(table, series, 10);
  });

  it("are exactly zero once a column has stood still for a whole window", () => {
    const table = noise(40, 2, 1);
    for (let row = 12; row < 40; row++) table.values[2 * row] = 0;
    expectWalk(table, noise(40, 1, 2), 10);
  });

  it("give slopes of zero on a series that does not vary", () => {
    expect([...createSlidingMoments()(noise(5, 2, 1), false, new Float64Array(5).fill(3)).slopes]).toEqual([0, 0]);
  });
});
