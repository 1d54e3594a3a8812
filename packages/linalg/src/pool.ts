import type { Matrix } from "./matrix.js";
import { createScratch, type Scratch } from "./scratch.js";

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

/** What is kept from one window to the next of the same shape. */
interface Slider {
  readonly rows: number;
  readonly columns: number;
  readonly regressors: number;
  release(): void;
}

/** The pool as `regress` and `residualsAt` see it. */
export class ScratchPool implements Pool {
  private readonly scratches: Scratch[] = [];
  private lent = 0;
  private slider: Slider | undefined;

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

  /** The last slider, if it has this kind and shape, or a new one. Call outside `scoped`. */
  sliderOf<Kind extends Slider>(
    kind: new (rows: number, columns: number, regressors: number) => Kind,
    { rows, columns }: Matrix,
    regressors: number,
  ): Kind {
    const last = this.slider;
    if (last instanceof kind && last.rows === rows && last.columns === columns && last.regressors === regressors) {
      return last;
    }
    last?.release();
    return (this.slider = new kind(rows, columns, regressors));
  }
}

/** Creates an empty pool. Release it in a `finally` block. */
export function createPool(): Pool {
  return new ScratchPool();
}
