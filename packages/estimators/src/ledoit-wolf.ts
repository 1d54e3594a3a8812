import { checkFinite, checkReturns, InputError, type FitContext, type Matrix, type Panel } from "@eigenfolio/core/host";
import { scale, solveRidge, squaredNormOfGram } from "@eigenfolio/linalg";
import { momentsOf, sumOf } from "./moments.js";
import { fullyInvested, type MinimumVariance } from "./risk-model.js";

/** The minimum-variance portfolio of a shrunk covariance matrix. */
export interface LedoitWolf extends MinimumVariance {
  /** δ, from 0 for the sample covariance to 1 for a multiple of the identity. */
  readonly intensity: number;
}

/**
 * The minimum-variance portfolio of (1 − δ)·S + δ·m·I (Ledoit and Wolf 2004), where S is the sample covariance with
 * divisor T and m its mean variance. The returns must have no gaps. With a walk's `cache`, windows share work.
 */
export function ledoitWolf(returns: Panel, { cache }: Pick<FitContext, "cache"> = {}): LedoitWolf {
  checkReturns(returns);
  checkFinite(returns);
  const { rows: periods, columns: count, assets } = returns;
  if (periods < 3) throw new InputError(`Shrinking a covariance needs at least 3 periods, but there are ${periods}.`);
  const { means, sumsOfSquares } = momentsOf(returns);
  const centred = { shift: scale(means, -1), cache };

  // The paper's m, then d² and b² times N: how far S is from m·I, and how much of that is sampling error.
  const m = sumOf(sumsOfSquares) / (periods * count);
  const squaredNorm = squaredNormOfGram(returns, centred) / periods ** 2;
  const distance = squaredNorm - count * m ** 2;
  const error = (fourthPowers(returns, means) / periods - squaredNorm) / periods;
  const intensity = error < distance && count > 1 ? Math.max(error / distance, 1e-9) : 1;

  const ones = new Float64Array(count).fill(1);
  if (intensity === 1) return { ...fullyInvested(assets, scale(ones, 1 / m)), intensity };
  const toGram = periods / (1 - intensity);
  const [solution] = solveRidge(returns, scale(ones, toGram), [toGram * intensity * m], centred);
  return { ...fullyInvested(assets, solution), intensity };
}

/** Σ‖xₜ − x̄‖⁴ */
function fourthPowers({ rows, columns, values }: Matrix, means: Float64Array): number {
  let sum = 0;
  for (let row = 0, at = 0; row < rows; row++) {
    let squares = 0;
    for (let asset = 0; asset < columns; asset++) squares += (values[at++] - means[asset]) ** 2;
    sum += squares * squares;
  }
  return sum;
}
