import { combinationsFrom, type Combinations } from "./combinations.js";
import { gramOfColumns, paddedSize, temporaryTriangle, unadjusted, type Adjusted, type Triangle } from "./gram.js";
import { allocate, copy, doubles, filled, free, kernels, temporary, type Address, type Block } from "./heap.js";
import { diagonalEntry, MOST_CANCELLATION, type KeptProducts } from "./kept-products.js";
import type { Matrix } from "./matrix.js";

/** Rounding piles up in a sliding sum, so it starts again after this many windows' worth of rows. */
const LIFETIME = 4;

/** XᵀX and the column sums of a window, as sums to which rows are added and from which they are taken away. */
export class ColumnProducts implements KeptProducts {
  readonly kind = "columns";
  private readonly block: Block;
  private readonly products: Triangle;
  private readonly sums: Address;
  /** The largest that each column's sum of squares has been since the last rebuild. */
  private readonly peaks: Address;
  /** A ring that holds the window's rows, to take them away again. */
  private readonly ring: Address;
  /** How many rows have left since the last rebuild. */
  private left = 0;

  constructor(
    readonly capacity: number,
    readonly columns: number,
  ) {
    const side = paddedSize(columns);
    this.block = allocate(side * (side + 2) + capacity * columns);
    this.products = { address: this.block.address, size: columns, stride: 8 * side };
    this.sums = this.block.address + 8 * side * side;
    this.peaks = this.sums + 8 * side;
    this.ring = this.peaks + 8 * side;
  }

  private slotOf(row: number): Address {
    return this.ring + 8 * ((this.left + row) % this.capacity) * this.columns;
  }

  /** Raises the peaks, and tells whether a huge value has left rounding behind that swamps what remains. */
  private isSwamped(): boolean {
    let swamped = false;
    for (let j = 0, peaks = this.peaks / 8; j < this.columns; j++) {
      const squares = diagonalEntry(this.products, j);
      if (squares > doubles[peaks + j]) doubles[peaks + j] = squares;
      else if (!(doubles[peaks + j] <= MOST_CANCELLATION * squares)) swamped = true;
    }
    return swamped;
  }

  rebuild(z: Adjusted): void {
    const { x, rows, columns } = z;
    const ones = filled(rows, 1);
    gramOfColumns(unadjusted(z), this.products);
    kernels.fill(this.sums, columns, 0);
    kernels.addRows(this.sums, x, rows, columns, 8 * columns, ones, 1);
    copy(this.ring, x, rows * columns);
    this.left = 0;
    kernels.fill(this.peaks, columns, 0);
    this.isSwamped();
  }

  slide(z: Adjusted, dropped: number, kept: number): void {
    const { x, rows, columns } = z;
    const { address, stride } = this.products;
    const none = filled(columns, 0);
    const negated = temporary(columns);
    for (let i = 0; i < Math.max(dropped, rows - kept); i++) {
      const leaving = i < dropped ? this.slotOf(i) : none;
      const entering = kept + i < rows ? x + 8 * (kept + i) * columns : none;
      kernels.scale(negated, leaving, columns, -1);
      kernels.updateSymmetric(address, address, columns, stride, entering, entering, leaving, negated, 0);
      kernels.addScaled(negated, entering, columns, 1);
      kernels.addScaled(this.sums, negated, columns, 1);
    }
    this.left += dropped;
    for (let i = kept; i < rows; i++) copy(this.slotOf(i), x + 8 * i * columns, columns);
    if (this.isSwamped() || this.left > LIFETIME * rows) this.rebuild(z);
  }

  /** ZᵀZ = D·(XᵀX + u·shiftᵀ + shift·uᵀ)·D, where u = Xᵀ1 + T·shift/2 and D = diag(scales). */
  gramOf({ rows, columns, shift, scales }: Omit<Adjusted, "x">): Triangle | undefined {
    const u = temporary(columns);
    kernels.scale(u, shift, columns, rows / 2);
    kernels.addScaled(u, this.sums, columns, 1);
    for (let j = 0; j < columns; j++) {
      const shifted = diagonalEntry(this.products, j) + 2 * doubles[u / 8 + j] * doubles[shift / 8 + j];
      if (!(doubles[this.peaks / 8 + j] <= MOST_CANCELLATION * shifted)) return undefined;
    }
    const gram = temporaryTriangle(columns);
    kernels.updateSymmetric(gram.address, this.products.address, columns, gram.stride, u, shift, shift, u, scales);
    return gram;
  }

  /** Describes the window of `rows` rows times `weights`, unless that would lose digits. Call inside `scoped`. */
  combine(rows: number, weights: Matrix): Combinations | undefined {
    const { columns } = this;
    const [means, shift] = [temporary(columns), temporary(columns)];
    kernels.scale(means, this.sums, columns, 1 / rows);
    kernels.scale(shift, means, columns, -1);
    const centred = this.gramOf({ rows, columns, shift, scales: filled(columns, 1) });
    return centred && combinationsFrom(means, centred, rows, weights);
  }

  release(): void {
    free(this.block);
  }
}
