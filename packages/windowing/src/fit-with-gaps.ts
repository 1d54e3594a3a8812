import { factorReturns, InputError, type Estimator, type FactorFit, type Panel, type SideData } from "@eigenfolio/core";
import {
  addToRows,
  columnMeans,
  createScratch,
  firstNonFinite,
  gappyOf,
  leastSquaresByRow,
  multiplyVector,
  regressWithGaps,
  scale,
  type Gappy,
  type Matrix,
} from "@eigenfolio/linalg";

/** A fit of returns that may have gaps. */
export interface FilledFit<Fit extends FactorFit> {
  readonly fit: Fit;
  /** T × K: the factors' returns, from the returns with the model's own values in their gaps. */
  readonly factors: Panel;
  /** N × K: each asset's slopes on a constant and the factors, over the dates that it has. Only if there were gaps. */
  readonly betas?: Matrix;
}

/** The fit has settled when its fills move by under this share of their assets' deviations, as a root mean square. */
const settledBelow = 0.01;
const mostFits = 30;

/**
 * In a date's regression on the loadings, a gap counts as an ordinary return with this weight. That changes little, but
 * keeps the factors of a date with hardly any returns defined, and tame.
 */
const gapWeight = 0.01;

/**
 * Fits any estimator to returns with NaN in their gaps, by Stock and Watson's (2002) EM: fill the gaps from the model,
 * fit again, and stop when the fills stand still. Without gaps it is one call of `fit`.
 *
 * `fit` must neither change nor keep the returns that it gets. `observed` is 0 for each of their cells that is a fill.
 */
export function fitWithGaps<Fit extends FactorFit>(
  returns: Panel,
  fit: (filled: Panel, observed?: Uint8Array) => Fit,
  side: SideData = {},
): FilledFit<Fit> {
  if (firstNonFinite(returns.values) < 0) {
    const only = fit(returns);
    return { fit: only, factors: factorReturns(only, returns, side) };
  }
  const { rows, columns } = returns;
  const scratches = [createScratch(), createScratch()];
  try {
    const [known, working] = scratches.map((scratch) => scratch.matrix(rows, columns));
    const gappy = gappyOf(returns, known);
    const filled = { ...returns, values: working.values };
    const observed = new Uint8Array(rows * columns).fill(1);
    filled.values.set(known.values);
    // Zeros would be a poorer start than each date's mean: assets that list together would seem to share a factor.
    const sums = multiplyVector(known, new Float64Array(columns).fill(1));
    for (const [row, gaps] of gappy.byRow) {
      for (const column of gaps) {
        filled.values[row * columns + column] = sums[row] / Math.max(1, columns - gaps.length);
        observed[row * columns + column] = 0;
      }
    }
    const limit = limiterOf(gappy);
    for (let fits = 1, lastMove = Infinity; ; fits++) {
      const latest = fit(filled, observed);
      const factors = factorReturns(latest, filled, side);
      const { betas, move } = refill(filled, gappy, limit, factors, latest.weights);
      // A criterion that wavers between two numbers of factors never settles, but either is a sound fit.
      const isStuck = (fits > 3 && move >= lastMove) || fits === mostFits;
      if (move < settledBelow || isStuck) return { fit: latest, factors, betas };
      lastMove = move;
    }
  } finally {
    for (const scratch of scratches) scratch.release();
  }
}

/** The returns with an estimator's own values in their gaps. Without gaps it fits nothing. */
export function fillGaps(returns: Panel, estimator: Estimator): Panel {
  if (firstNonFinite(returns.values) < 0) return returns;
  const values = new Float64Array(returns.values.length);
  fitWithGaps(returns, (filled, observed) => {
    values.set(filled.values);
    return estimator.estimate(filled, { warn: () => undefined, observed });
  });
  return { ...returns, values };
}

/**
 * Puts the model's value in each gap, and says how far that moved them. Both regressions leave the gaps out, so the
 * fills owe little to the last ones, and settle in a few fits.
 */
function refill(
  filled: Panel,
  gappy: Gappy,
  limit: Limiter,
  factors: Panel,
  weights?: Matrix,
): { betas: Matrix; move: number } {
  const { rows, columns, values } = filled;
  const centred = addToRows(factors, scale(columnMeans(factors), -1));
  const { intercepts: means, slopes: betas, totalSquares, explainedSquares } = regressWithGaps(gappy, centred);
  if (means.every(Number.isNaN)) throw collinearLoadings(filled);
  if (means.some(Number.isNaN)) throw tooFewReturns(filled, means.findIndex(Number.isNaN), factors.columns);
  const surprises = weights ? leastSquaresByRow(gappy, betas, { less: means, gapWeight }) : centred;
  if (surprises.values.some(Number.isNaN)) throw collinearLoadings(filled);

  const trust = explainedSquares.map((explained, asset) =>
    weights ? trustOf(explained / totalSquares[asset], product(weights, asset, betas, asset)) : 1,
  );
  let [squares, count] = [0, 0];
  for (const [row, gaps] of gappy.byRow) {
    for (const column of gaps) {
      const modelled = means[column] + trust[column] * product(betas, column, surprises, row);
      const fill = limit(modelled, row, column);
      squares += (fill - values[row * columns + column]) ** 2 / totalSquares[column];
      values[row * columns + column] = fill;
      count++;
    }
  }
  return { betas, move: Math.sqrt((squares * rows) / count) };
}

type Limiter = (fill: number, row: number, column: number) => number;

/**
 * The most that a fill may be is its asset's largest absolute return, plus its date's mean one, which lets it follow a
 * crash. On the date of one asset's outlier, another's beta from ordinary dates would extrapolate wildly.
 */
function limiterOf({ known: { rows, columns, values }, byRow }: Gappy): Limiter {
  // Nearly every fill is below one of its asset's first few returns, so each is read only as far as it must be.
  const [read, ofAsset] = [new Int32Array(columns), new Float64Array(columns)];
  const ofDate: number[] = [];
  const meanOn = (row: number) =>
    values.subarray(row * columns, (row + 1) * columns).reduce((sum, value) => sum + Math.abs(value), 0) /
    Math.max(1, columns - (byRow.get(row)?.length ?? 0));
  return (fill, row, column) => {
    const size = Math.abs(fill);
    while (ofAsset[column] < size && read[column] < rows) {
      ofAsset[column] = Math.max(ofAsset[column], Math.abs(values[read[column]++ * columns + column]));
    }
    if (size <= ofAsset[column]) return fill;
    return Math.sign(fill) * Math.min(size, (ofDate[row] ??= meanOn(row)) + ofAsset[column]);
  };
}

/**
 * An asset's slope on what the other assets predict of it, given its R² and the weight of its own return in its fitted
 * value. It is near 1, except for an asset that makes up much of a factor and so explains itself. Filled in full, such
 * an asset would draw the factor towards its fills, and they would grow with every fit.
 */
function trustOf(explained: number, ownWeight: number): number {
  const slope = ((explained - ownWeight) * (1 - ownWeight)) / (explained * (1 - 2 * ownWeight) + ownWeight ** 2);
  return slope > 0 && ownWeight < 1 - 1e-6 ? Math.min(1, slope) : 0;
}

/**
 * A fit's factor returns on dates that it has not seen, whose columns are its assets. A gap takes what the loadings make
 * of that date's other returns, and no past mean, so each factor stays a portfolio of the assets that have a return.
 */
export function factorsWithGaps(fit: FactorFit, returns: Panel, side: SideData = {}): Panel {
  if (!fit.weights || firstNonFinite(returns.values) < 0) return factorReturns(fit, returns, side);
  const gappy = gappyOf(returns);
  const slopes = leastSquaresByRow(gappy, fit.loadings, { gapWeight });
  if (slopes.values.some(Number.isNaN)) throw collinearLoadings(returns);
  const { columns, values } = gappy.known;
  for (const [row, gaps] of gappy.byRow) {
    for (const column of gaps) values[row * columns + column] = product(fit.loadings, column, slopes, row);
  }
  return factorReturns(fit, { ...returns, values }, side);
}

/** The dot product of a row of each. */
function product(a: Matrix, rowOfA: number, b: Matrix, rowOfB: number): number {
  let sum = 0;
  for (let k = 0; k < a.columns; k++) sum += a.values[rowOfA * a.columns + k] * b.values[rowOfB * b.columns + k];
  return sum;
}

function collinearLoadings({ dates }: Panel): InputError {
  return new InputError(
    `The factors cannot be told apart up to ${dates[dates.length - 1]}, so they can fill no gaps. Lower factors.`,
    { options: ["factors"] },
  );
}

function tooFewReturns({ assets, dates, rows }: Panel, column: number, factors: number): InputError {
  return new InputError(
    `The returns that ${assets[column]} has in the ${rows} periods up to ${dates[rows - 1]} cannot tell ${factors} ` +
      "factors apart. Raise minCoverage, or lower factors.",
    { options: ["minCoverage", "factors"] },
  );
}
