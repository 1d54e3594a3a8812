import { MOST_CANCELLATION } from "./kept-products.js";
import { checkLength, rowOf, type Matrix } from "./matrix.js";
import { columnMoments, type ColumnMoments } from "./moments.js";
import { multiplyTransposedVector } from "./multiply.js";

/** One value a column. The lists last until the next window. */
export interface WindowMoments extends ColumnMoments {
  /** The slopes on the series, with a constant. They are 0 if it does not vary, and the list is empty without one. */
  readonly slopes: Float64Array;
}

/** What is known of the last window. `products` are sums about the means, with the series. */
interface Kept extends WindowMoments {
  readonly products: Float64Array;
  /** The largest that each sum of squares has been since the last pass over a whole window. */
  readonly peaks: Float64Array;
  readonly firstRow: Float64Array;
  firstOfSeries: number;
  peakOfSeries: number;
}

/**
 * Makes `columnMoments` for window after window, with slopes on a `series` of one value a row. `hasMovedOn` promises
 * that both have only lost their first row and gained a last one, and then no other row is read.
 */
export function createSlidingMoments(): (window: Matrix, hasMovedOn: boolean, series?: Float64Array) => WindowMoments {
  let kept: Kept | undefined;
  return (window, hasMovedOn, series) => {
    if (series) checkLength(series.length, window.rows, "The length of the series");
    const own = series && columnMoments({ rows: series.length, columns: 1, values: series });
    const [mean, squares] = [own?.means[0] ?? 0, own?.sumsOfSquares[0] ?? 0];
    const canSlide = kept && hasMovedOn && kept.peakOfSeries <= MOST_CANCELLATION * squares;
    if (!kept || !canSlide || !slide(kept, window, kept.firstOfSeries - mean, (series?.at(-1) ?? 0) - mean)) {
      kept = afresh(
        window,
        series?.map((value) => value - mean),
      );
    }
    kept.firstRow.set(rowOf(window, 0));
    kept.firstOfSeries = series?.[0] ?? 0;
    kept.peakOfSeries = Math.max(kept.peakOfSeries, squares);
    const { slopes, products } = kept;
    for (let j = 0; j < slopes.length; j++) slopes[j] = squares > 0 ? products[j] / squares : 0;
    return kept;
  };
}

function afresh(window: Matrix, centred: Float64Array | undefined): Kept {
  const { means, sumsOfSquares } = columnMoments(window);
  return {
    means,
    sumsOfSquares,
    products: centred ? multiplyTransposedVector(window, centred) : new Float64Array(0),
    slopes: new Float64Array(centred ? window.columns : 0),
    peaks: sumsOfSquares.slice(),
    firstRow: new Float64Array(window.columns),
    firstOfSeries: 0,
    peakOfSeries: 0,
  };
}

/** Welford's update, for one row out and one in. It fails if a huge value has left, whose rounding would swamp the rest. */
function slide(kept: Kept, window: Matrix, seriesOut: number, seriesIn: number): boolean {
  const { means, sumsOfSquares, products, peaks, firstRow } = kept;
  const lastRow = rowOf(window, window.rows - 1);
  const share = 1 / window.rows;
  for (let j = 0; j < means.length; j++) {
    const leaving = firstRow[j] - means[j];
    const entering = lastRow[j] - means[j];
    const step = (entering - leaving) * share;
    means[j] += step;
    const squares = (sumsOfSquares[j] += (entering - leaving) * (entering + leaving - step));
    if (j < products.length) products[j] += entering * seriesIn - leaving * seriesOut;
    if (squares > peaks[j]) peaks[j] = squares;
    else if (!(peaks[j] <= MOST_CANCELLATION * squares)) return false;
  }
  return true;
}
