import { addRoughProducts, gramOfRows, paddedSize, temporaryTriangle, type Adjusted, type Triangle } from "./gram.js";
import { allocate, doubles, filled, free, kernels, temporary, type Address, type Block } from "./heap.js";
import { diagonalEntry, MOST_CANCELLATION, type KeptProducts } from "./kept-products.js";

/** The products start again once the weights as a whole have moved by this factor. */
const MOST_GAIN = 4;

/**
 * X·W·Xᵀ for a wide window, where W holds the squared scales times a gain. The product of two rows is worked out once, when the
 * later one enters. "scaled rows" also follow changes of W, which are small enough to add in single precision.
 */
export class RowProducts implements KeptProducts {
  private readonly block: Block;
  private readonly side: number;
  private readonly weights: Address;
  private gain = 1;

  constructor(
    readonly kind: "rows" | "scaled rows",
    readonly capacity: number,
    readonly columns: number,
  ) {
    this.side = paddedSize(capacity);
    this.block = allocate(this.side * this.side + columns);
    this.weights = this.block.address + 8 * this.side * this.side;
  }

  private triangle(size: number): Triangle {
    return { address: this.block.address, size, stride: 8 * this.side };
  }

  rebuild(z: Adjusted): void {
    gramOfRows({ ...z, shift: filled(z.columns, 0) }, this.triangle(z.rows));
    this.weigh(z, 1);
  }

  private weigh({ scales, columns }: Adjusted, gain: number): void {
    this.gain = gain;
    kernels.multiplyEach(this.weights, scales, scales, columns);
    kernels.scale(this.weights, this.weights, columns, gain);
  }

  /** Moves the `kept` rows to the scales of `z`, unless a weight has changed too much for that to be accurate. */
  private reweigh(z: Adjusted, kept: number): boolean {
    const { columns, scales } = z;
    const changes = temporary(columns);
    const [memory, first] = [doubles, changes / 8];
    let sum = 0;
    for (let j = 0; j < columns; j++) {
      sum += memory[first + j] = memory[this.weights / 8 + j] / memory[scales / 8 + j] ** 2;
    }
    // What all the weights have in common, as after a crash, goes into the gain, where it costs no digits.
    const gain = sum / columns;
    for (let j = 0; j < columns; j++) memory[first + j] = gain - memory[first + j];
    if (!(gain > 1 / MOST_GAIN && gain < MOST_GAIN)) return false;
    addRoughProducts(this.triangle(kept), z, changes);
    this.weigh(z, gain);
    return true;
  }

  slide(z: Adjusted, dropped: number, kept: number): void {
    const { x, rows, columns } = z;
    const { address, stride } = this.triangle(rows);
    if (dropped > 0) kernels.copyTriangle(address, address + dropped * (stride + 8), kept, stride);
    if (this.kind === "scaled rows" && !this.reweigh(z, kept)) {
      this.rebuild(z);
      return;
    }
    const weighted = temporary(columns);
    for (let i = kept; i < rows; i++) {
      kernels.multiplyEach(weighted, x + 8 * i * columns, this.weights, columns);
      kernels.dotRows(address + i * stride, x, i + 1, columns, 8 * columns, weighted);
    }
  }

  /** gain·ZZᵀ = X·W·Xᵀ + u·1ᵀ + 1·uᵀ, where u = X·W·shift + shiftᵀ·W·shift/2. */
  gramOf({ x, rows, columns, shift }: Adjusted): Triangle | undefined {
    const raw = this.triangle(rows);
    const gram = temporaryTriangle(rows, this.side);
    const ones = filled(rows, 1);
    const u = temporary(rows);
    const weighted = temporary(columns);
    kernels.multiplyEach(weighted, shift, this.weights, columns);
    kernels.dotRows(u, x, rows, columns, 8 * columns, weighted);
    kernels.addScaled(u, ones, rows, kernels.dot(shift, weighted, columns) / 2);
    const shrink = this.gain === 1 ? 0 : filled(rows, this.gain ** -0.5);
    kernels.updateSymmetric(gram.address, raw.address, rows, raw.stride, u, ones, ones, u, shrink);
    for (let i = 0; i < rows; i++) {
      const squares = diagonalEntry(gram, i);
      if (!(diagonalEntry(raw, i) <= MOST_CANCELLATION * squares && squares < Infinity)) return undefined;
    }
    return gram;
  }

  release(): void {
    free(this.block);
  }
}
