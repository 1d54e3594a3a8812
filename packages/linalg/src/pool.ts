import type { Matrix } from "./matrix.js";
import { createScratch, type Scratch } from "./scratch.js";
import { SlidingRegression } from "./sliding-regression.js";

/** Lends matrices that the kernels read and write in place, and that leave no garbage. */
export interface Lender {
  /** A matrix to fill, apart from all others on loan. It starts with arbitrary values. */
  matrix(rows: number, columns: number): Matrix;
}

/** A lender as its owner sees it. */
export interface Pool extends Lender {
  /** Ends every loan, so that the memory can be lent again. */
  reclaim(): void;
  /** Ends every loan, and gives the memory back. */
  release(): void;
}

/** The pool as `regress` sees it. */
export class ScratchPool implements Pool {
  private readonly scratches: Scratch[] = [];
  private lent = 0;
  private slider: SlidingRegression | undefined;

  readonly matrix: Pool["matrix"] = (rows, columns) =>
    (this.scratches[this.lent++] ??= createScratch()).matrix(rows, columns);

  readonly reclaim = (): void => {
    this.lent = 0;
  };

  readonly release = (): void => {
    for (const scratch of this.scratches) scratch.release();
    this.slider?.release();
    this.slider = undefined;
    this.lent = 0;
  };

  /** The last sliding regression, if it has this shape, or a new one. Call outside `scoped`. */
  slidingRegression({ rows, columns }: Matrix, regressors: number): SlidingRegression {
    const last = this.slider;
    if (last?.rows === rows && last.columns === columns && last.regressors === regressors) return last;
    last?.release();
    return (this.slider = new SlidingRegression(rows, columns, regressors));
  }
}

/** Creates an empty pool. Release it in a `finally` block. */
export function createPool(): Pool {
  return new ScratchPool();
}
