import { Matrix } from "ml-matrix";
import { expect, it } from "vitest";
import { expectClose, noise } from "../test/fixtures.js";
import { multiply, multiplyTransposed, orthonormalBasis } from "./index.js";

it("orthonormalBasis keeps the span, and gives nothing for collinear columns", () => {
  const m = noise(9, 4, 1);
  const q = orthonormalBasis(m);
  expectClose(multiplyTransposed(q, q).values, Matrix.eye(4).to1DArray(), 1e-14);
  expectClose(multiply(q, multiplyTransposed(q, m)).values, m.values, 1e-13);
  expect(orthonormalBasis(multiply(noise(9, 2, 2), noise(2, 3, 3)))).toBeUndefined();
});
