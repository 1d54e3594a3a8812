import { InputError, type Matrix } from "@eigenfolio/core";
import { columnMoments, createScratch, multiplyVector, scale, type ColumnMoments } from "@eigenfolio/linalg";
import { deviationsOf, sumOf } from "./moments.js";

/** Fits each candidate's N weights to some of a window's rows, whose moments it is given. */
type Candidates = (training: Matrix, moments: ColumnMoments) => Float64Array[];

/** One candidate fitted without one block, and scaled to a volatility of 1 over the rows that it saw. */
interface Trial {
  readonly weights: Float64Array;
  /** Its returns over the block. */
  readonly earned: Float64Array;
}

/**
 * The index of the portfolio with the best Sharpe ratio when each block of dates is held out in turn from its fit,
 * after the cost of the trades that a rolling walk would make.
 */
export function bestHeldOut(
  returns: Matrix,
  { folds, costBps }: { readonly folds: number; readonly costBps: number },
  candidates: Candidates,
): number {
  const { rows } = returns;
  if (rows < 2 * folds) {
    throw new InputError(`${rows} periods are too few to hold out ${folds} blocks. Give at least ${2 * folds}.`, {
      options: ["window", "folds"],
    });
  }
  const edge = (fold: number) => Math.floor((fold * rows) / folds);
  const byFold = Array.from({ length: folds }, (_, fold) => holdOut(returns, edge(fold), edge(fold + 1), candidates));
  const deviations = deviationsOf(columnMoments(returns), rows - 1);
  const sharpes = byFold[0].map((_, candidate) => {
    const trials = byFold.map((each) => each[candidate]);
    const earned = new Float64Array(rows);
    trials.forEach((trial, fold) => earned.set(trial.earned, edge(fold)));
    const cost = costBps > 0 ? (costBps / 1e4) * turnoverOf(trials, deviations, rows) : 0;
    return (sumOf(earned) / rows - cost) / volatilityOf(earned) || 0;
  });
  // A tie within the solver's tolerance goes to the first listed, so that rounding never decides.
  const best = Math.max(...sharpes);
  return sharpes.findIndex((sharpe) => sharpe >= best - 1e-7);
}

function holdOut(returns: Matrix, start: number, end: number, candidates: Candidates): Trial[] {
  const { rows, columns, values } = returns;
  const scratch = createScratch();
  try {
    const training = scratch.matrix(rows - (end - start), columns);
    training.values.set(values.subarray(0, start * columns));
    training.values.set(values.subarray(end * columns), start * columns);
    const moments = columnMoments(training);
    if (sumOf(moments.sumsOfSquares) === 0) {
      throw new InputError("The returns vary in only one block, so it cannot be held out. Lengthen the window.", {
        options: ["window"],
      });
    }
    const block = { rows: end - start, columns, values: values.subarray(start * columns, end * columns) };
    return candidates(training, moments).map((fitted) => {
      const weights = scale(fitted, 1 / (volatilityOf(multiplyVector(training, fitted)) || Infinity));
      return { weights, earned: multiplyVector(block, weights) };
    });
  } finally {
    scratch.release();
  }
}

/**
 * Σ|trade| a period. Two folds' fits differ by swapping T/folds rows, and a walk swaps one a period, so its step is
 * √(T/folds) times smaller, and smaller again as its sample is longer. Prices also move each weight, independently.
 */
function turnoverOf(trials: readonly Trial[], deviations: Float64Array, periods: number): number {
  const folds = trials.length;
  const step = (1 - 1 / folds) / Math.sqrt(periods / folds);
  let traded = 0;
  trials.forEach(({ weights }, fold) => {
    const other = trials[(fold + 1) % folds].weights;
    for (let asset = 0; asset < weights.length; asset++) {
      const refit = step * (weights[asset] - other[asset]);
      const drift = Math.sqrt(2 / Math.PI) * deviations[asset] * weights[asset];
      traded += Math.sqrt(refit * refit + drift * drift);
    }
  });
  return traded / folds;
}

function volatilityOf(values: Float64Array): number {
  const rows = values.length;
  return deviationsOf(columnMoments({ rows, columns: 1, values }), rows - 1)[0];
}
