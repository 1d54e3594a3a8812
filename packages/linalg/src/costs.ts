// Rough times of the ways to reach k eigenpairs of a Gram matrix, in operations of a matrix product at full speed.
// They depend on shapes alone, so the same input always takes the same way.
import { expectedSteps } from "./lanczos.js";

/** The shape of a request for k eigenpairs. */
export interface Problem {
  readonly rows: number;
  readonly columns: number;
  readonly k: number;
}

function lanczosCost({ rows, columns, k }: Problem, size: number, productCost: number): number {
  const steps = Math.min(rows, columns, expectedSteps(k));
  const returnToColumns = size === columns ? 0 : 2 * k * rows * columns;
  return steps * (productCost + 2.7 * steps * size) + returnToColumns;
}

function storedCost(problem: Problem, size: number): number {
  return lanczosCost(problem, size, 2.7 * size * size);
}

/** A pass over the data for every Lanczos step. */
export function matrixFreeCost(problem: Problem): number {
  return lanczosCost(problem, problem.columns, 5.5 * problem.rows * problem.columns);
}

/** Building the smaller Gram matrix from nothing. */
export function freshGramCost(problem: Problem): number {
  const size = Math.min(problem.rows, problem.columns);
  return problem.rows * problem.columns * size + storedCost(problem, size);
}

/** Keeping XᵀX while `moved` rows enter or leave at each end. */
export function columnProductsCost(problem: Problem, moved: number): number {
  const { rows, columns } = problem;
  return 3 * rows * columns + 4 * (moved + 1) * columns * columns + storedCost(problem, columns);
}

/** Keeping XXᵀ while `moved` rows enter. */
export function rowProductsCost(problem: Problem, moved: number): number {
  const { rows, columns } = problem;
  return 3 * (moved + 2) * rows * columns + 6 * rows * rows + storedCost(problem, rows);
}

/** Keeping ZZᵀ while `moved` rows enter and the scales change. */
export function scaledRowProductsCost(problem: Problem, moved: number): number {
  const { rows, columns } = problem;
  return rowProductsCost(problem, moved) + (0.5 * (rows - moved) ** 2 + 6 * rows) * columns;
}
