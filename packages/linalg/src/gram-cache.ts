import { ColumnProducts } from "./column-products.js";
import type { Combinations } from "./combinations.js";
import {
  columnProductsCost,
  freshGramCost,
  matrixFreeCost,
  rowProductsCost,
  scaledRowProductsCost,
  type Problem,
} from "./costs.js";
import { MOST_DRIFT } from "./drift.js";
import { areEqual, fingerprintsOf } from "./fingerprints.js";
import type { Adjusted, Triangle } from "./gram.js";
import { allocate, copy, free, scoped, type Block } from "./heap.js";
import type { KeptProducts } from "./kept-products.js";
import type { Precedent } from "./lanczos.js";
import { checkLength, type Matrix } from "./matrix.js";
import { RowProducts } from "./row-products.js";

/** Lets `topEigenOfGram` share work between overlapping windows of one table. */
export interface GramCache {
  /** Says that `matrix` now holds the table's rows from `firstRow` on, in the column set named by `columnsKey`. */
  moveTo(matrix: Matrix, firstRow: number, columnsKey: number): void;
  /**
   * Describes `matrix` times `weights` (N × K) without reading it. Gives undefined unless the cache is at that matrix, and
   * a solver has just brought the products of its columns up to date, as it does for a tall one.
   */
  combine(matrix: Matrix, weights: Matrix): Combinations | undefined;
  /** Gives the memory back. */
  release(): void;
}

interface Window {
  readonly matrix: Matrix;
  readonly firstRow: number;
  readonly columnsKey: number;
}

/** How a window follows the last one: `dropped` rows have left at the top, and `kept` rows are in both. */
export interface Overlap {
  readonly dropped: number;
  readonly kept: number;
}

function overlapOf(last: Window | undefined, next: Window): Overlap | undefined {
  if (last?.columnsKey !== next.columnsKey || last.matrix.columns !== next.matrix.columns) return undefined;
  const dropped = next.firstRow - last.firstRow;
  const kept = last.matrix.rows - dropped;
  return Number.isInteger(dropped) && dropped >= 0 && kept > 0 && kept <= next.matrix.rows
    ? { dropped, kept }
    : undefined;
}

/** Before any window has moved, a step of one row is assumed, as long as being wrong would cost little. */
function expectedOverlap(problem: Problem): Overlap | undefined {
  return freshGramCost(problem) <= 2 * matrixFreeCost(problem) ? { dropped: 1, kept: problem.rows - 1 } : undefined;
}

/** The products of rows that suit a request, if any do. */
type RowKind = RowProducts["kind"] | undefined;

/** Which products are worth keeping if windows go on moving as this one did. */
function chooseKind(problem: Problem, { dropped, kept }: Overlap, rowKind: RowKind): KeptProducts["kind"] | undefined {
  const byColumns = columnProductsCost(problem, Math.max(dropped, problem.rows - kept));
  const rowCost = rowKind === "rows" ? rowProductsCost : scaledRowProductsCost;
  const byRows = rowKind && problem.rows < problem.columns ? rowCost(problem, problem.rows - kept) : Infinity;
  if (Math.min(byColumns, byRows) >= Math.min(matrixFreeCost(problem), freshGramCost(problem))) return undefined;
  return byRows < byColumns ? rowKind : "columns";
}

/** The cache as the eigensolver sees it. It trusts `moveTo` only as a hint, and checks every row that it reuses. */
export class SlidingGram implements GramCache {
  /** How the solver fared on the last window. */
  precedent: Precedent | undefined;
  /** Whether the Gram matrix of the latest window came from products that single precision keeps up. */
  isApproximate = false;
  private isRebuilt = false;
  private announced: Window | undefined;
  private last: Window | undefined;
  private products: KeptProducts | undefined;
  /** One for each row that `products` covers. */
  private fingerprints: Block | undefined;
  private covered = 0;

  moveTo({ rows, columns, values }: Matrix, firstRow: number, columnsKey: number): void {
    this.announced = { matrix: { rows, columns, values }, firstRow, columnsKey };
  }

  combine(matrix: Matrix, weights: Matrix): Combinations | undefined {
    const { products, covered } = this;
    const isCurrent = this.holds(matrix) && this.last === this.announced && covered > 0;
    if (!isCurrent || !(products instanceof ColumnProducts)) return undefined;
    checkLength(weights.rows, products.columns, "The number of rows of the weights");
    return scoped(() => products.combine(covered, weights));
  }

  release(): void {
    this.dropProducts();
    this.announced = this.last = this.precedent = undefined;
  }

  private dropProducts(): void {
    this.products?.release();
    free(this.fingerprints);
    this.products = this.fingerprints = undefined;
    this.covered = 0;
  }

  /** Whether a result with this drift will do. Well before one would not, the products start again, exactly. */
  accepts(drift: number): boolean {
    if (!(drift <= MOST_DRIFT / 2)) this.covered = 0;
    return this.isRebuilt || drift <= MOST_DRIFT;
  }

  /** Whether `x` is the matrix that was announced. */
  holds(x: Matrix): boolean {
    const matrix = this.announced?.matrix;
    return matrix?.values === x.values && matrix.rows === x.rows;
  }

  /** Steps to the announced window and reserves memory. Gives the overlap, if sharing pays. Call outside `scoped`. */
  advance(problem: Problem, rowKind: RowKind): Overlap | undefined {
    const { rows, columns } = problem;
    const overlap = this.announced && (this.last ? overlapOf(this.last, this.announced) : expectedOverlap(problem));
    const kind = overlap && chooseKind(problem, overlap, rowKind);
    const { products } = this;
    this.last = this.announced;
    this.isApproximate = false;
    if (products && (products.kind !== kind || products.capacity < rows)) this.dropProducts();
    if (!overlap || !kind) return undefined;
    if (!this.products) {
      const capacity = rows > overlap.dropped + overlap.kept ? Math.ceil(1.25 * rows) : rows;
      this.fingerprints = allocate(capacity);
      this.products =
        kind === "columns" ? new ColumnProducts(capacity, columns) : new RowProducts(kind, capacity, columns);
    }
    return overlap;
  }

  /** A temporary Gram matrix of Z, unless the kept products cannot give an accurate one. */
  gramOf(z: Adjusted, { dropped, kept }: Overlap): Triangle | undefined {
    const { products, fingerprints } = this;
    if (!products || !fingerprints) return undefined;
    const latest = fingerprintsOf(z.x, z.rows, z.columns);
    const isUnchanged = this.covered === dropped + kept && areEqual(latest, fingerprints.address + 8 * dropped, kept);
    this.covered = 0;
    if (isUnchanged) products.slide(z, dropped, kept);
    else products.rebuild(z);
    copy(fingerprints.address, latest, z.rows);
    this.covered = z.rows;
    const gram = products.gramOf(z);
    this.isRebuilt = !isUnchanged;
    this.isApproximate = gram !== undefined && products.kind === "scaled rows";
    return gram;
  }
}

/** Creates an empty cache. Release it in a `finally` block. */
export function createGramCache(): GramCache {
  return new SlidingGram();
}
