import { Matrix, solve } from "ml-matrix";
import { expect, it } from "vitest";
import { expectClose, gramOf, noise } from "../test/fixtures.js";
import { fromRows, rowOf, solveEach } from "./index.js";

it.each([1, 2, 5, 12])("solveEach solves systems of size %d, and gives NaN for a singular one alone", (n) => {
  const systems = [
    gramOf(noise(n + 3, n, 1)),
    n > 1 ? gramOf(noise(n - 1, n, 2)) : Matrix.zeros(1, 1),
    gramOf(noise(n + 3, n, 3)),
  ];
  const b = noise(3, n, 4);
  const x = solveEach(fromRows(systems.map((a) => a.to2DArray().flatMap((row, i) => row.slice(0, i + 1)))), b);
  for (const row of [0, 2])
    expectClose(rowOf(x, row), solve(systems[row], Matrix.columnVector([...rowOf(b, row)])).to1DArray(), 1e-11);
  expect(rowOf(x, 1).every(Number.isNaN)).toBe(true);
});
