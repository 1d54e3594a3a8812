import { addressOf, copyOut, doubles, filled, kernels, scoped, temporary, type Address } from "./heap.js";
import { checkLength, checkMatrix, zeros, type Matrix } from "./matrix.js";

/** A pivot under this share of its diagonal entry is rounding, whatever the scale of each variable. */
const SMALLEST_PIVOT = 1e-13;

/** The doubles that a factorisation takes: the triangles, and then the order of the variables. */
const lengthFor = (size: number) => size * (size + 1);

/** Runs `use` inside `scoped` with the Cholesky factorisation of `a`, if it has one. */
function withFactors<Result>(a: Matrix, use: (factors: Address) => Result): Result | undefined {
  checkMatrix(a);
  checkLength(a.columns, a.rows, "The number of columns of a symmetric matrix");
  const { rows: size } = a;
  return scoped(() => {
    const [given, factors, work] = [addressOf(a.values), temporary(lengthFor(size)), temporary(2 * size)];
    const order = factors + 8 * size * size;
    return kernels.cholesky(factors, order, given, size, SMALLEST_PIVOT, work) ? use(factors) : undefined;
  });
}

/** Solves in place for the `columns` right-hand sides at `x`, and copies them out. */
function solved(factors: Address, size: number, x: Address, columns: number): Float64Array {
  const work = temporary(size * columns);
  kernels.substitute(x, columns, factors, factors + 8 * size * size, size, work);
  return copyOut(x, size * columns);
}

function solvedFor(factors: Address, b: Float64Array): Float64Array {
  const x = temporary(b.length);
  doubles.set(b, x / 8);
  return solved(factors, b.length, x, 1);
}

/** Solves a·x = b for a small positive definite `a`. Gives undefined if `a` is numerically singular or not finite. */
export function solveSymmetric(a: Matrix, b: Float64Array): Float64Array | undefined {
  checkLength(b.length, a.rows, "The length of b in a·x = b");
  return withFactors(a, (factors) => solvedFor(factors, b));
}

/** A small positive definite matrix, ready for several solves. */
export interface SymmetricFactors {
  readonly logDeterminant: number;
  /** A square R for which a = R·Rᵀ. */
  root(): Matrix;
  /** The x for which a·x = b. */
  solve(b: Float64Array): Float64Array;
}

/** Factorises a small positive definite `a`. Gives undefined if `a` is numerically singular or not finite. */
export function factorSymmetric(a: Matrix): SymmetricFactors | undefined {
  const { rows: size } = a;
  const factors = withFactors(a, (address) => copyOut(address, lengthFor(size)));
  if (!factors) return undefined;
  let logDeterminant = 0;
  for (let step = 0; step < size; step++) logDeterminant += 2 * Math.log(factors[step * (size + 1)]);
  return {
    logDeterminant,
    root() {
      const root = zeros(size, size);
      for (let step = 0; step < size; step++) {
        const variable = factors[size * size + step];
        for (let p = 0; p <= step; p++) root.values[variable * size + p] = factors[step * size + p];
      }
      return root;
    },
    solve(b) {
      checkLength(b.length, size, "The length of b in a·x = b");
      return scoped(() => solvedFor(addressOf(factors), b));
    },
  };
}

/** The inverse of a small positive definite `a`. Gives undefined if `a` is numerically singular or not finite. */
export function invertSymmetric(a: Matrix): Matrix | undefined {
  const { rows: size } = a;
  return withFactors(a, (factors) => {
    const identity = filled(size * size, 0);
    for (let i = 0; i < size; i++) doubles[identity / 8 + i * (size + 1)] = 1;
    const values = solved(factors, size, identity, size);
    for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) values[j * size + i] = values[i * size + j];
    return { rows: size, columns: size, values };
  });
}
