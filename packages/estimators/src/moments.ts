import { checkFinite, checkReturns, InputError, type Panel } from "@eigenfolio/core/host";
import { columnMoments, scale, type ColumnMoments, type GramOptions } from "@eigenfolio/linalg";

/** Each asset's mean and sum of squares. Refuses a constant asset, which would pass for a riskless factor. */
export function momentsOf(returns: Panel): ColumnMoments {
  const { rows, columns, assets } = returns;
  if (rows < 2) throw new InputError(`A fit needs at least 2 periods, but there is ${rows}.`);
  const moments = columnMoments(returns);
  const { means, sumsOfSquares } = moments;
  for (let asset = 0; asset < columns; asset++) {
    if (sumsOfSquares[asset] > 1e-16 * rows * means[asset] * means[asset]) continue;
    throw new InputError(
      `${assets[asset]} is constant at ${means[asset]}, so it has no risk to explain. ` +
        "Remove it, or use factorStudy or walkForward, which leave such assets out.",
    );
  }
  return moments;
}

/** `momentsOf` for returns that come straight from a caller. */
export function checkedMomentsOf(returns: Panel): ColumnMoments {
  checkReturns(returns);
  checkFinite(returns);
  return momentsOf(returns);
}

/** Each asset's standard deviation, with this divisor for the variance. */
export function deviationsOf({ sumsOfSquares }: ColumnMoments, divisor: number): Float64Array {
  const deviations = new Float64Array(sumsOfSquares.length);
  for (let asset = 0; asset < deviations.length; asset++) deviations[asset] = Math.sqrt(sumsOfSquares[asset] / divisor);
  return deviations;
}

/** 1 over each value. */
export function reciprocals(values: Float64Array): Float64Array {
  const result = new Float64Array(values.length);
  for (let index = 0; index < result.length; index++) result[index] = 1 / values[index];
  return result;
}

/** The shift and scales that give each asset a mean of 0 and a variance of 1. */
export function standardizing(moments: ColumnMoments, periods: number): GramOptions & { scales: Float64Array } {
  return { shift: scale(moments.means, -1), scales: reciprocals(deviationsOf(moments, periods - 1)) };
}

/** Stretching the mean by √(1+γ) turns XᵀX/T + γ·x̄x̄ᵀ into a plain second-moment matrix. */
export function stretching({ means }: ColumnMoments, gamma: number, deviations?: Float64Array): GramOptions {
  return { shift: scale(means, Math.sqrt(1 + gamma) - 1), scales: deviations && reciprocals(deviations) };
}

/** The sum of the values. */
export function sumOf(values: Float64Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}
