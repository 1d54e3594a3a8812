import { indicesOf, type Matrix } from "@eigenfolio/core/host";
import { crossProducts, multiplyTransposedVector, zeros, zeroVector } from "@eigenfolio/linalg";
import { clip } from "./clip.js";
import { accumulate, addEvidence, noEvidence, type Evidence } from "./evidence.js";
import { offFactors, projectionOn, type Projection } from "./projection.js";

/** The most deviations that one residual counts for. */
const largestOutcome = 6;

/** All that the forecaster remembers. Rows follow `assets`, and columns `features`. */
export interface Learner {
  readonly features: readonly string[];
  readonly evidence: Evidence;
  readonly assets: readonly string[];
  /** The features of past dates, summed with weights that decay over the horizon. */
  readonly trace: Matrix;
  /** The features of the decisions that have not yet earned a return, oldest first. */
  readonly waiting: Matrix[];
  /** What was expected of the next period: the betas, and N × 1 reciprocals of the deviations, or zeros. */
  expected?: { readonly projection: Projection; readonly precisions: Matrix };
}

/** A learner that has seen nothing. */
export function createLearner(features: readonly string[]): Learner {
  return { features, evidence: noEvidence(features.length), assets: [], trace: zeros(0, features.length), waiting: [] };
}

/** The learner over another universe. An asset that is new to it has no past. */
export function overAssets(learner: Learner, assets: readonly string[]): Learner {
  if (assets === learner.assets) return learner;
  const places = indicesOf(assets, learner.assets);
  const moved = ({ columns, values }: Matrix) => {
    const result = zeros(places.length, columns);
    for (let asset = 0; asset < places.length; asset++) {
      if (places[asset] < 0) continue;
      for (let at = 0; at < columns; at++) result.values[asset * columns + at] = values[places[asset] * columns + at];
    }
    return result;
  };
  const { trace, waiting, expected: last } = learner;
  const expected = last && {
    projection: projectionOn(moved(last.projection.betas)),
    precisions: moved(last.precisions),
  };
  return { ...learner, assets, trace: moved(trace), waiting: waiting.map(moved), expected };
}

/** A period's residuals, at the betas and in the deviations known beforehand. Today's have been fitted to its returns. */
function outcomesOf({ projection, precisions }: NonNullable<Learner["expected"]>, returns: Float64Array): Float64Array {
  const standard = zeroVector(returns.length);
  for (let asset = 0; asset < returns.length; asset++) standard[asset] = returns[asset] * precisions.values[asset] || 0;
  const outcomes = offFactors(projection, standard);
  for (let asset = 0; asset < returns.length; asset++) {
    outcomes[asset] = Number.isNaN(returns[asset]) ? 0 : clip(outcomes[asset], largestOutcome);
  }
  return outcomes;
}

/**
 * Takes in one period's returns, once the oldest waiting features have earned them. They are also evidence about every
 * earlier forecast, in proportion to its weight in the trace, so no forecast has to wait for its horizon to pass.
 * Gives those features, which are then spent.
 */
export function learn(
  { evidence, trace, waiting, expected }: Learner,
  returns: Float64Array,
  { lag, horizon, memory }: { lag: number; horizon: number; memory: number },
): Matrix | undefined {
  const x = waiting.length > lag ? waiting.shift() : undefined;
  if (!x || !expected) return x;
  const traced = { ...trace, values: accumulate(trace.values, 1 - 1 / horizon, x.values) };
  const xy = multiplyTransposedVector(traced, outcomesOf(expected, returns));
  addEvidence(evidence, crossProducts(x), xy, 0.5 ** (1 / memory));
  return x;
}

/** Keeps a copy of a date's features `x`, and of what is expected of the next period, in memory that is `spent` if it can. */
export function remember(
  learner: Learner,
  x: Matrix,
  { betas, inverse }: Projection,
  precisions: Float64Array,
  spent?: Matrix,
): void {
  const last = learner.expected;
  learner.waiting.push(copied(x, spent));
  learner.expected = {
    projection: { betas: copied(betas, last?.projection.betas), inverse: copied(inverse, last?.projection.inverse) },
    precisions: copied({ rows: precisions.length, columns: 1, values: precisions }, last?.precisions),
  };
}

function copied(matrix: Matrix, spent: Matrix | undefined): Matrix {
  const values = spent?.values.length === matrix.values.length ? spent.values : new Float64Array(matrix.values.length);
  values.set(matrix.values);
  return { ...matrix, values };
}
