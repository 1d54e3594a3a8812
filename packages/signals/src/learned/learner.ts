import { indicesOf, type Matrix } from "@eigenfolio/core";
import { multiplyTransposed, multiplyTransposedVector, zeros } from "@eigenfolio/linalg";
import { noEvidence, type Evidence } from "./evidence.js";

/** All that the forecaster remembers. Rows follow `assets`, and columns `features`. */
export interface Learner {
  readonly features: readonly string[];
  readonly evidence: Evidence;
  readonly assets: readonly string[];
  /** The features of past dates, summed with weights that decay over the horizon. */
  readonly trace: Matrix;
  /** The features of the decisions that have not yet earned a return, oldest first. */
  readonly waiting: Matrix[];
  /** N × 1: the reciprocal of the deviation that was expected of the next residual, or zero. */
  precisions: Matrix;
}

/** A learner that has seen nothing. */
export function createLearner(features: readonly string[]): Learner {
  const evidence = noEvidence(features.length);
  return { features, evidence, assets: [], trace: zeros(0, features.length), waiting: [], precisions: zeros(0, 1) };
}

/** The learner over another universe. An asset that is new to it has no past. */
export function overAssets(learner: Learner, assets: readonly string[]): Learner {
  if (assets === learner.assets) return learner;
  const places = indicesOf(assets, learner.assets);
  const moved = ({ columns, values }: Matrix) => {
    const result = zeros(assets.length, columns);
    for (let asset = 0; asset < places.length; asset++) {
      if (places[asset] < 0) continue;
      for (let at = 0; at < columns; at++) result.values[asset * columns + at] = values[places[asset] * columns + at];
    }
    return result;
  };
  const { trace, waiting, precisions } = learner;
  return { ...learner, assets, trace: moved(trace), waiting: waiting.map(moved), precisions: moved(precisions) };
}

/**
 * Takes in one period's residuals, which the features `x` were the latest to earn. They are also evidence about every
 * earlier forecast, in proportion to its weight in the trace, so no forecast has to wait for its horizon to pass.
 */
export function learn(
  { evidence: { xx, xy, tt }, trace }: Learner,
  x: Matrix,
  outcomes: Float64Array,
  { horizon, memory }: { horizon: number; memory: number },
): void {
  const retention = 0.5 ** (1 / memory);
  accumulate(trace.values, 1 - 1 / horizon, x.values);
  accumulate(xx.values, retention, multiplyTransposed(x, x).values);
  accumulate(xy, retention, multiplyTransposedVector(trace, outcomes));
  accumulate(tt.values, retention ** 2, multiplyTransposed(trace, trace).values);
}

function accumulate(sums: Float64Array, decay: number, added: Float64Array): void {
  for (let at = 0; at < sums.length; at++) sums[at] = decay * sums[at] + added[at];
}
