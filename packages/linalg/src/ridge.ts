// Ridge systems by Lanczos steps from b. The Krylov space is the same whatever the penalty, so one run serves them all.
import { smallerGram, type Adjusted } from "./gram.js";
import { addressOf, copy, copyOut, doubles, filled, kernels, temporary, type Address } from "./heap.js";
import { checkLength, type Matrix } from "./matrix.js";
import { toRowSpace, type Operator } from "./operator.js";
import { checkOptions, gramOperator, withGram, type LeadingOptions, type TopEigenOptions } from "./with-gram.js";

/** The residual, as a share of b: as a rule, and for an operator that offers single precision. */
const TOLERANCE = 1e-10;
const ROUGH_TOLERANCE = 1e-8;
/** Steps from this residual on weigh so little in the solution that they can be rough (Simoncini and Szyld 2003). */
const ROUGH_BELOW = 0.01;
/** A solve takes about as many products as this many eigenpairs. A range of penalties reaches small, slow ones. */
const LIKE_EIGENPAIRS = { one: 3, range: 12 };

/** Orthonormal rows, of which the first is b/`length`, in which an operator is tridiagonal. */
interface Reduction {
  readonly length: number;
  readonly vectors: Address;
  readonly diagonal: readonly number[];
  readonly below: readonly number[];
}

function checkFinite(value: number): void {
  if (Number.isFinite(value)) return;
  throw new RangeError(
    "A ridge solve needs finite numbers, but the input holds NaN, infinity or values that overflow.",
  );
}

/** Takes steps until the residual for the `least` penalty, which is the last to settle, is within the tolerance. */
function reduce(operator: Operator, b: Address, least: number): Reduction {
  const { size, roughCopy } = operator;
  const tolerance = roughCopy ? ROUGH_TOLERANCE : TOLERANCE;
  let rough: Operator | undefined;
  const overlaps = temporary(2 * size);
  let room = 64;
  let vectors = temporary(room * size);
  checkFinite(kernels.dot(b, b, size));
  copy(vectors, b, size);
  const length = kernels.orthonormalize(vectors, 0, size, 8 * size, overlaps);
  const diagonal: number[] = [];
  const below: number[] = [];
  for (let step = 0, link = 0, pivot = 1, residual = length; residual > tolerance * length; step++) {
    if (step + 1 === room) {
      const full = vectors;
      vectors = temporary((room *= 2) * size);
      copy(vectors, full, (step + 1) * size);
    }
    const vector = vectors + 8 * step * size;
    const next = vector + 8 * size;
    if (residual < ROUGH_BELOW * length) rough ??= roughCopy?.();
    (rough ?? operator).apply(next, vector);
    if (step > 0) kernels.addScaled(next, vector - 8 * size, size, -link);
    diagonal[step] = kernels.dot(vector, next, size);
    kernels.addScaled(next, vector, size, -diagonal[step]);
    pivot = diagonal[step] + least - link * (link / pivot);
    link = below[step] = step + 1 < size ? kernels.orthonormalize(vectors, step + 1, size, 8 * size, overlaps) : 0;
    residual *= link / Math.abs(pivot);
  }
  checkFinite(diagonal.at(-1) ?? 0);
  return { length, vectors, diagonal, below };
}

/** The solution's coordinates in the reduction's rows, by elimination down the tridiagonal matrix and back. */
function coordinatesOf({ length, diagonal, below }: Reduction, penalty: number): Address {
  const steps = diagonal.length;
  const [address, pivots] = [temporary(steps), temporary(steps) / 8];
  const y = address / 8;
  for (let i = 0; i < steps; i++) {
    doubles[pivots + i] = diagonal[i] + penalty - (i > 0 ? below[i - 1] * (below[i - 1] / doubles[pivots + i - 1]) : 0);
    doubles[y + i] = (i > 0 ? -below[i - 1] * doubles[y + i - 1] : length) / doubles[pivots + i];
  }
  for (let i = steps - 2; i >= 0; i--) doubles[y + i] -= (below[i] / doubles[pivots + i]) * doubles[y + i + 1];
  return address;
}

/** (ZᵀZ + p·I)⁻¹b = (b − Zᵀu)/p, where u = (ZZᵀ + p·I)⁻¹Zb. */
function fromRowSpace({ x, rows, columns, shift, scales }: Adjusted, b: Address, u: Address, penalty: number): Address {
  const [result, ones] = [filled(columns, 0), filled(rows, 1)];
  kernels.addRows(result, x, rows, columns, 8 * columns, u, -1);
  kernels.addScaled(result, shift, columns, -kernels.dot(u, ones, rows));
  kernels.multiplyEach(result, result, scales, columns);
  kernels.addScaled(result, b, columns, 1);
  kernels.scale(result, result, columns, 1 / penalty);
  return result;
}

/** Whether a solution that was found in part in single precision holds in double. */
function holds(operator: Operator, b: Address, penalty: number, solution: Float64Array): boolean {
  const { size } = operator;
  const [residual, x] = [temporary(size), addressOf(solution)];
  operator.apply(residual, x);
  kernels.addScaled(residual, x, size, penalty);
  kernels.addScaled(residual, b, size, -1);
  return kernels.dot(residual, residual, size) <= (3 * ROUGH_TOLERANCE) ** 2 * kernels.dot(b, b, size);
}

/**
 * (ZᵀZ + p·I)⁻¹b for each penalty p above 0, with Z as in `topEigenOfGram` and one value of `b` a column.
 * Several penalties cost little more than the smallest alone.
 */
export function solveRidge(
  x: Matrix,
  b: Float64Array,
  penalties: readonly number[],
  options: LeadingOptions = {},
): Float64Array[] {
  checkOptions(x, options);
  checkLength(b.length, x.columns, "The length of b in a ridge solve");
  if (!penalties.every((penalty) => penalty > 0 && penalty < Infinity)) {
    throw new RangeError(`Ridge penalties must be finite and above 0, but are ${penalties.join(", ")}.`);
  }
  const found = withGram(x, LIKE_EIGENPAIRS[penalties.length > 1 ? "range" : "one"], options, (z, stored) => {
    const operator = gramOperator(z, stored, options.approximate);
    const { size } = operator;
    const target = addressOf(b);
    const reduction = reduce(operator, size === z.columns ? target : toRowSpace(z, target), Math.min(...penalties));
    const solutions = penalties.map((penalty) => {
      const [solution, coordinates] = [filled(size, 0), coordinatesOf(reduction, penalty)];
      kernels.addRows(solution, reduction.vectors, reduction.diagonal.length, size, 8 * size, coordinates, 1);
      return copyOut(size === z.columns ? solution : fromRowSpace(z, target, solution, penalty), z.columns);
    });
    const isSound = !operator.roughCopy || solutions.every((each, at) => holds(operator, target, penalties[at], each));
    return isSound ? solutions : undefined;
  });
  return found ?? solveRidge(x, b, penalties, { ...options, approximate: false, cache: undefined });
}

/** The sum of the squared entries of ZᵀZ, with Z as in `topEigenOfGram`. */
export function squaredNormOfGram(x: Matrix, options: TopEigenOptions = {}): number {
  checkOptions(x, options);
  return withGram(x, LIKE_EIGENPAIRS.one, options, (z, stored) => {
    const { address, size, stride } = stored ?? smallerGram(z);
    let sum = 0;
    for (let i = 0, row = address; i < size; i++, row += stride) {
      sum += 2 * kernels.dot(row, row, i) + doubles[row / 8 + i] ** 2;
    }
    return sum;
  });
}
