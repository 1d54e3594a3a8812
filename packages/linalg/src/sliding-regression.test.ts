import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { noise } from "../test/fixtures.js";
import { columnMoments, createPool, regress } from "./index.js";

const rows = 24;
const windowOf = ({ columns, values }, first) => ({
  rows,
  columns,
  values: values.slice(first * columns, (first + rows) * columns),
});

/** Expects a pool's fits to be the fresh ones, to rounding in each series' own size. Gives how many differed at all. */
function expectFresh(y, x, firsts, tamper = () => undefined) {
  const pool = createPool();
  let moved = 0;
  for (const first of firsts) {
    const [series, regressors] = [windowOf(y, first), windowOf(x, first)];
    tamper(series, regressors, first);
    pool.reclaim();
    const [found, wanted] = [regress(series, regressors, pool), regress(series, regressors)];
    const limits = columnMoments(series).sumsOfSquares.map((squares) => 1e-12 * Math.sqrt(squares));
    const isClose = (of, seriesOf) =>
      of(found).every((value, i) => Math.abs(value - of(wanted)[i]) <= limits[seriesOf(i)]);
    expect(
      isClose(
        (fit) => fit.residuals.values,
        (i) => i % y.columns,
      ),
    ).toBe(true);
    expect(
      isClose(
        (fit) => fit.slopes.values,
        (i) => Math.floor(i / x.columns),
      ),
    ).toBe(true);
    expect(
      isClose(
        (fit) => fit.intercepts,
        (i) => i,
      ),
    ).toBe(true);
    if (found.intercepts.some((value, i) => value !== wanted.intercepts[i])) moved++;
    // A borrower may do as it likes with its loan.
    found.residuals.values.fill(NaN);
  }
  pool.release();
  return moved;
}

const upTo = (count) => [...Array(count).keys()];

describe("regress with a pool", () => {
  it("gives the fresh fit as windows roll, stand, jump and go back", () => {
    const steps = fc.array(fc.constantFrom(1, 1, 1, 1, 0, 2, -1), { minLength: 20, maxLength: 20 });
    const sizes = [fc.integer({ min: 1, max: 13 }), fc.integer({ min: 0, max: 9 })];
    fc.assert(
      fc.property(steps, ...sizes, fc.integer(), (moves, series, regressors, seed) => {
        let first = 20;
        const firsts = moves.map((move) => (first += move));
        expectFresh(noise(90, series, seed), noise(90, regressors, seed + 1), firsts);
      }),
      { numRuns: 25 },
    );
  });

  it("moves most fits on, over many times the window's length", () => {
    expect(expectFresh(noise(230, 11, 1), noise(230, 6, 2), upTo(200))).toBeGreaterThan(170);
  });

  it("forgets outliers once they have left, and gives exact zeros for a series that has gone flat", () => {
    const [y, x] = [noise(100, 5, 3), noise(100, 6, 4)];
    y.values[26 * 5] = 1e9;
    x.values[33 * 6 + 1] = 1e5;
    for (let row = 15; row < 60; row++) y.values[row * 5 + 2] = 0;
    expectFresh(y, x, upTo(70));
  });

  it("notices one changed value on either side", () => {
    expectFresh(noise(50, 7, 5), noise(50, 6, 6), upTo(20), (y, x, first) => {
      if (first === 5) y.values[30] += 1e-6;
      if (first === 12) x.values[30] += 1e-6;
    });
  });
});
