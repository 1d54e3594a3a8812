import { InputError, z, type Matrix } from "@eigenfolio/core";
import { columnMoments, createScratch, multiplyVector, scale, type ColumnMoments } from "@eigenfolio/linalg";
import { deviationsOf, sumOf } from "./moments.js";

/** The options of a choice by held-out blocks. */
export const heldOutOptions = z.object({
  folds: z.int().min(2).max(100).default(3).describe("The blocks of each window that are held out in turn"),
  weighCostBps: z
    .number()
    .min(0)
    .default(0)
    .describe("The cost of a trade that the choice within a window weighs, in bp"),
});

/** Fits each candidate's N weights to some of a window's rows, whose moments it is given. */
type Candidates = (training: Matrix, moments: ColumnMoments) => Float64Array[];

/** One candidate's N weights, fitted without one block. */
export interface HeldOutTrial {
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
  { folds, weighCostBps }: z.output<typeof heldOutOptions>,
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
  return bestOfTrials(byFold, deviationsOf(columnMoments(returns), rows - 1), weighCostBps);
}

/** The index of the best candidate after costs, from each fold's trials in the order of their blocks, and the N assets' deviations. */
export function bestOfTrials(
  byFold: readonly (readonly HeldOutTrial[])[],
  deviations: Float64Array,
  costBps: number,
): number {
  const sharpes = byFold[0].map((_, candidate) => {
    const trials = byFold.map((each) => each[candidate]);
    const earned = new Float64Array(trials.flatMap((trial) => [...trial.earned]));
    const cost = costBps > 0 ? (costBps / 1e4) * turnoverOf(trials, deviations, earned.length) : 0;
    return (sumOf(earned) / earned.length - cost) / volatilityOf(earned) || 0;
  });
  // A tie within the solver's tolerance goes to the first listed, so that rounding never decides.
  const best = Math.max(...sharpes);
  return sharpes.findIndex((sharpe) => sharpe >= best - 1e-7);
}

/** Each candidate is scaled to a volatility of 1 over the rows that it saw. */
function holdOut(returns: Matrix, start: number, end: number, candidates: Candidates): HeldOutTrial[] {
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
function turnoverOf(trials: readonly HeldOutTrial[], deviations: Float64Array, periods: number): number {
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
