import { factorReturns, sliceRows, traitsOf } from "@eigenfolio/core/host";
import type { Decomposition, FactorFit, Panel, ResidualModel, Window } from "@eigenfolio/core";
import { columnMoments, createScratch, createSlidingMoments, multiplyVector, type Matrix } from "@eigenfolio/linalg";
import type { ColumnMoments, WindowMoments } from "@eigenfolio/linalg";
import { withoutGaps } from "./instruments.js";

/** A residual window, split into factors and residuals. Its lists last until the next window is split. */
export interface SplitWindow extends Decomposition {
  readonly factors: Panel;
  /** The benchmark's returns or, without one, those of the equal-weighted universe. */
  readonly market: Float64Array;
  /** With the slopes on `market`. */
  readonly ofReturns: WindowMoments;
  readonly ofResiduals: ColumnMoments;
}

/** Splits residual windows in date order. While the fit stays, it works on the new row alone wherever it can. */
export function createWindowSplitter(residualModel: ResidualModel) {
  const { lookback, readOnly } = traitsOf(residualModel);
  const rowwise = lookback === 0;
  const [keptFactors, keptMarket, keptResiduals] = [createKeptRows(), createKeptRows(), createKeptRows()];
  const [returnMoments, residualMoments] = [createSlidingMoments(), createSlidingMoments()];
  let last: { row: number; fit: FactorFit; assets: readonly string[] } | undefined;
  return {
    /** `window` ends at the market's `row`, and `cutLastRow` gives the window of that row alone. */
    split(row: number, window: Window, fit: FactorFit, cutLastRow: () => Window): SplitWindow {
      const { returns, benchmark } = window;
      const { rows, columns } = returns;
      const hasMovedOn = last?.row === row - 1 && last.assets === returns.assets;
      const isSameFit = hasMovedOn && last?.fit === fit;
      last = { row, fit, assets: returns.assets };
      const newRows = (isOnlyLast: boolean) => (isOnlyLast ? sliceRows(returns, -1) : returns);

      const market = benchmark
        ? withoutGaps(benchmark).values
        : keptMarket.add(rowMeans(newRows(hasMovedOn)), rows).values;
      const ofReturns = returnMoments(returns, hasMovedOn, market);
      const observedFactors = window.observedFactors && withoutGaps(window.observedFactors);
      const added = factorReturns(fit, newRows(isSameFit), { observedFactors });
      const factors = { ...added, dates: returns.dates, ...keptFactors.add(added, rows) };

      const isOneRow = rowwise && isSameFit;
      const shown = isOneRow ? added : readOnly ? factors : { ...factors, values: factors.values.slice() };
      const parts = residualModel.decompose(isOneRow ? cutLastRow() : window, { ...fit, factors: shown });
      const { values } = rowwise ? keptResiduals.add(parts.residuals, rows) : parts.residuals;
      const residuals = { dates: returns.dates, assets: returns.assets, rows, columns, values };
      const ofResiduals = rowwise ? residualMoments(residuals, isOneRow) : columnMoments(residuals);
      return { ...parts, residuals, factors, market, ofReturns, ofResiduals };
    },
    release() {
      for (const each of [keptFactors, keptMarket, keptResiduals]) each.release();
    },
  };
}

function rowMeans(returns: Matrix): Matrix {
  const values = multiplyVector(returns, new Float64Array(returns.columns).fill(1 / returns.columns));
  return { rows: returns.rows, columns: 1, values };
}

const spareRows = 32;

/** Keeps the last rows that were added, where the kernels read them in place. */
function createKeptRows() {
  const scratch = createScratch();
  let buffer: Float64Array = new Float64Array(0);
  let end = 0;
  return {
    /** The last `rows` rows, after adding either one or that many. */
    add({ rows: count, columns, values }: Matrix, rows: number): Matrix {
      if (count === rows) [buffer, end] = [scratch.matrix(rows + spareRows, columns).values, 0];
      else if (end === buffer.length) {
        buffer.copyWithin(0, spareRows * columns);
        end = rows * columns;
      }
      buffer.set(values, end);
      end += values.length;
      return { rows, columns, values: buffer.subarray(end - rows * columns, end) };
    },
    release: () => scratch.release(),
  };
}
