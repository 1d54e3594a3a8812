import { areEqual, fingerprintsOf } from "./fingerprints.js";
import { allocate, copy, free, kernels, type Address, type Block } from "./heap.js";

/** Residuals y − x·coefficients in the kernels' memory. */
export interface Explained {
  /** Rows × columns. */
  readonly y: Address;
  /** Rows × regressors. */
  readonly x: Address;
  /** Regressors × columns. */
  readonly coefficients: Address;
  /** Rows × columns, to be filled. */
  readonly residuals: Address;
}

/** The residuals of windows of one shape. While the coefficients stay and the window moves on, only its last row is new. */
export class SlidingResiduals {
  private readonly block: Block;
  /** A ring of rows, whose oldest is `first`. */
  private readonly ring: Address;
  private readonly x: Address;
  private readonly coefficients: Address;
  private readonly fingerprints: Address;
  private first = 0;
  private isKept = false;

  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly regressors: number,
  ) {
    this.block = allocate((rows + regressors) * columns + rows * (regressors + 1));
    this.ring = this.block.address;
    this.coefficients = this.ring + 8 * rows * columns;
    this.fingerprints = this.coefficients + 8 * regressors * columns;
    this.x = this.fingerprints + 8 * rows;
    kernels.fill(this.x, rows * regressors, NaN);
  }

  /** Fills the residuals of `next`, through `fillFrom` for the rows that are new. It checks each row that it reuses. */
  fill({ y, x, coefficients, residuals }: Explained, fillFrom: (row: number) => void): void {
    const { rows, columns, regressors, ring } = this;
    const isSameFit =
      areEqual(x, this.x + 8 * regressors, (rows - 1) * regressors) &&
      areEqual(coefficients, this.coefficients, regressors * columns);
    // A fit that changes on every date pays for no copy of its residuals.
    if (isSameFit) {
      const fingerprints = fingerprintsOf(y, rows, columns);
      if (this.isKept && areEqual(fingerprints, this.fingerprints + 8, rows - 1)) {
        fillFrom(rows - 1);
        copy(ring + 8 * this.first * columns, residuals + 8 * (rows - 1) * columns, columns);
        this.first = (this.first + 1) % rows;
        const wrapped = this.first * columns;
        copy(residuals, ring + 8 * wrapped, rows * columns - wrapped);
        copy(residuals + 8 * (rows * columns - wrapped), ring, wrapped);
      } else {
        fillFrom(0);
        copy(ring, residuals, rows * columns);
        this.first = 0;
      }
      copy(this.fingerprints, fingerprints, rows);
    } else {
      fillFrom(0);
      copy(this.coefficients, coefficients, regressors * columns);
    }
    this.isKept = isSameFit;
    copy(this.x, x, rows * regressors);
  }

  release(): void {
    free(this.block);
  }
}
