// When a window moves on by a row, its regression changes by a matrix of rank two. With D the new design, the old
// coefficients leave errors Ẽ: the kept rows' residuals, then ẽ for the new row. The old residuals were at right angles to
// the old design, so DᵀẼ = d_new·ẽᵀ − d_old·e_oldᵀ, and the regression of Ẽ on D needs only those two rows.
import { areEqual, fingerprintsOf } from "./fingerprints.js";
import { allocate, copy, doubles, filled, free, kernels, temporary, type Address, type Block } from "./heap.js";
import { MOST_CANCELLATION } from "./kept-products.js";
import { backSubstitute, type Qr } from "./qr.js";

/** A regression in the kernels' memory: `y` is rows × columns, and `x` has `qr.size` − 1 columns. */
export interface Regressed {
  readonly y: Address;
  readonly x: Address;
  readonly qr: Qr;
  /** `qr.size` × columns, to be filled. */
  readonly coefficients: Address;
  /** Rows × columns, to be filled. */
  readonly residuals: Address;
}

/** Fits windows of one shape, and moves the last fit on if only one row is new. It checks each row that it reuses. */
export class SlidingRegression {
  private readonly block: Block;
  private readonly x: Address;
  private readonly fingerprints: Address;
  private readonly coefficients: Address;
  /** Each series' sum of squares, and the largest that it has been since the last fresh fit. */
  private readonly squares: Address;
  private readonly peaks: Address;
  /** With room for one more row. */
  private readonly residuals: Address;
  /** Rounding piles up, so a fit moves on by no more than a window's length. */
  private slidesLeft = 0;

  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly regressors: number,
  ) {
    this.block = allocate((rows + regressors + 4) * columns + rows * (regressors + 1));
    this.residuals = this.block.address;
    this.coefficients = this.residuals + 8 * (rows + 1) * columns;
    this.squares = this.coefficients + 8 * (regressors + 1) * columns;
    this.peaks = this.squares + 8 * columns;
    this.fingerprints = this.peaks + 8 * columns;
    this.x = this.fingerprints + 8 * rows;
    kernels.fill(this.x, rows * regressors, NaN);
  }

  /** Fills the coefficients and residuals of `next`, through `fitAfresh` unless the last fit can move on. */
  fit(next: Regressed, fitAfresh: () => void): void {
    const { rows, columns, regressors } = this;
    // Regressors that change all over, as with daily refits, cost no more than this test and their copy.
    if (areEqual(next.x, this.x + 8 * regressors, (rows - 1) * regressors)) {
      const fingerprints = fingerprintsOf(next.y, rows, columns);
      if (this.slidesLeft-- > 0 && areEqual(fingerprints, this.fingerprints + 8, rows - 1) && this.slide(next)) {
        copy(next.coefficients, this.coefficients, (regressors + 1) * columns);
        copy(next.residuals, this.residuals, rows * columns);
      } else {
        fitAfresh();
        this.keep(next);
      }
      copy(this.fingerprints, fingerprints, rows);
    } else {
      this.slidesLeft = 0;
      fitAfresh();
    }
    copy(this.x, next.x, rows * regressors);
  }

  private keep({ y, coefficients, residuals }: Regressed): void {
    const { rows, columns, regressors } = this;
    const [sums, origin] = [temporary(columns), filled(columns, 0)];
    const squares = temporary(columns);
    kernels.sumDeviations(sums, squares, y, rows, columns, origin);
    copy(this.squares, squares, columns);
    copy(this.peaks, squares, columns);
    copy(this.coefficients, coefficients, (regressors + 1) * columns);
    copy(this.residuals, residuals, rows * columns);
    this.slidesLeft = rows;
  }

  /** A row of the design: a 1, then a row of regressors. */
  private designRow(x: Address): Address {
    const row = filled(this.regressors + 1, 1);
    copy(row + 8, x, this.regressors);
    return row;
  }

  /** Whether a huge value has left a series, whose rounding would swamp what remains. */
  private isSwamped(leaving: Address, entering: Address): boolean {
    for (let j = 0, memory = doubles; j < this.columns; j++) {
      const squares = (memory[this.squares / 8 + j] += memory[entering / 8 + j] ** 2 - memory[leaving / 8 + j] ** 2);
      if (squares > memory[this.peaks / 8 + j]) memory[this.peaks / 8 + j] = squares;
      else if (!(memory[this.peaks / 8 + j] <= MOST_CANCELLATION ** 2 * squares)) return true;
    }
    return false;
  }

  /** Moves the kept fit on to `next`, unless that would lose digits. */
  private slide({ x, y, qr }: Regressed): boolean {
    const { rows, columns, regressors, coefficients, residuals } = this;
    const width = 8 * columns;
    const [oldRow, newRow] = [this.designRow(this.x), this.designRow(x + 8 * (rows - 1) * regressors)];
    const [oldErrors, newErrors, leaving] = [temporary(columns), residuals + rows * width, temporary(columns)];
    const entering = y + (rows - 1) * width;
    copy(oldErrors, residuals, columns);
    copy(leaving, residuals, columns);
    kernels.addRows(leaving, coefficients, qr.size, columns, width, oldRow, 1);
    copy(newErrors, entering, columns);
    kernels.addRows(newErrors, coefficients, qr.size, columns, width, newRow, -1);
    const [fromOld, fromNew] = [influenceOf(qr, rows, oldRow, -1), influenceOf(qr, rows, newRow, 1)];
    // A row that stands far from all the others makes a large change, most of which cancels.
    const isOrdinary = fromOld.leverage <= MOST_CANCELLATION && fromNew.leverage <= 1 - 1 / MOST_CANCELLATION;
    if (!isOrdinary || this.isSwamped(leaving, entering)) return false;
    const update = (out: Address, from: Address, count: number, part: "onCoefficients" | "onResiduals") =>
      kernels.addTwoOuterProducts(out, from, count, columns, fromOld[part], oldErrors, fromNew[part], newErrors);
    update(coefficients, coefficients, qr.size, "onCoefficients");
    update(residuals, residuals + width, rows, "onResiduals");
    return true;
  }

  release(): void {
    free(this.block);
  }
}

/** For d = sign·`row`: (DᵀD)⁻¹·d, −D·(DᵀD)⁻¹·d and dᵀ·(DᵀD)⁻¹·d, where D = Q·R has `rows` rows. */
function influenceOf(qr: Qr, rows: number, row: Address, sign: number) {
  const { size, q, r } = qr;
  const solved = temporary(size);
  const onResiduals = filled(rows, 0);
  kernels.scale(solved, row, size, sign);
  for (let i = 0; i < size; i++) {
    const diagonal = r + 8 * (i * size + i);
    const entry = (doubles[solved / 8 + i] /= doubles[diagonal / 8]);
    kernels.addScaled(solved + 8 * (i + 1), diagonal + 8, size - 1 - i, -entry);
  }
  const leverage = kernels.dot(solved, solved, size);
  kernels.addRows(onResiduals, q, size, rows, 8 * rows, solved, -1);
  backSubstitute(qr, 0, solved, 1);
  return { onCoefficients: solved, onResiduals, leverage };
}
