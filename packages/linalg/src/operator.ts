import { paddedSize, type Adjusted, type Triangle } from "./gram.js";
import { copy, filled, kernels, temporary, type Address } from "./heap.js";

/** A symmetric matrix, known only by what it does to a vector. */
export interface Operator {
  readonly size: number;
  /** Roughly how many floating-point operations one product takes. */
  readonly cost: number;
  apply(out: Address, vector: Address): void;
  /** The same operator in single precision, where that is allowed and faster. It takes memory until the enclosing `scoped` ends. */
  readonly roughCopy?: (() => Operator) | undefined;
}

/** A stored symmetric matrix. */
export function storedOperator({ address, size, stride }: Triangle): Operator {
  return {
    size,
    cost: 2 * size * size,
    apply: (out, vector) => kernels.applySymmetric(out, address, size, stride, vector),
  };
}

/** Z·v, as a temporary. */
export function toRowSpace({ x, rows, columns, shift, scales }: Adjusted, v: Address): Address {
  const [scaled, result, ones] = [temporary(columns), temporary(rows), filled(rows, 1)];
  kernels.multiplyEach(scaled, v, scales, columns);
  kernels.dotRows(result, x, rows, columns, 8 * columns, scaled);
  kernels.addScaled(result, ones, rows, kernels.dot(shift, scaled, columns));
  return result;
}

/** ZᵀZ, by one pass over x for each product. */
export function matrixFreeOperator(z: Adjusted): Operator & { roughCopy(): Operator } {
  const { x, rows, columns, shift, scales } = z;
  const scaled = temporary(columns);
  return {
    size: columns,
    cost: 4 * rows * columns,
    apply(out, vector) {
      kernels.multiplyEach(scaled, vector, scales, columns);
      const sum = kernels.applyGram(out, x, rows, columns, scaled, kernels.dot(shift, scaled, columns));
      kernels.addScaled(out, shift, columns, sum);
      kernels.multiplyEach(out, out, scales, columns);
    },
    roughCopy: () => roughOperator(z),
  };
}

/** How many rows are summed in single precision before they join the doubles. */
const ROUGH_ROWS = 256;

/** ZᵀZ, by one pass over a copy of Z in single precision. */
function roughOperator({ x, rows, columns, shift, scales }: Adjusted): Operator {
  const [height, width] = [paddedSize(rows), paddedSize(columns)];
  const packed = temporary((height * width) / 2);
  const [packedVector, sums, product] = [temporary(width / 2), temporary(width / 2), temporary(width)];
  const [none, ones] = [filled(columns, 0), filled(columns, 1)];
  kernels.packSingles(packed, 4 * width, x, rows, columns, 8 * columns, shift, scales);
  kernels.fill(packed + 4 * rows * width, ((height - rows) * width) / 2, 0);
  return {
    size: columns,
    cost: 2 * rows * columns,
    apply(out, vector) {
      kernels.packSingles(packedVector, 0, vector, 1, columns, 0, none, ones);
      kernels.fill(product, width, 0);
      for (let row = 0; row < height; row += ROUGH_ROWS) {
        const count = Math.min(ROUGH_ROWS, height - row);
        kernels.addGramOfSingles(product, packed + 4 * row * width, count, 4 * width, packedVector, sums);
      }
      copy(out, product, columns);
    },
  };
}
