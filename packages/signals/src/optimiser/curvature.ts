import { weightedCrossProducts, zeros, type Matrix } from "@eigenfolio/linalg";
import type { Point } from "./dual.js";
import type { StandardForm } from "./standard-form.js";

/**
 * The dual's Hessian in the prices at `places`, which start with those of all the factors. Each asset adds the products
 * of what it uses of the priced things, times its response. The rest comes from ‖y‖²/2s.
 */
export function hessianOf(form: StandardForm, point: Point, places: readonly number[]): Matrix {
  const { prices, responses, aversion } = point;
  const [factors, size] = [form.betas.columns, places.length];
  const hessian = weightedCrossProducts([form.betas, usesOf(form, point, places)], responses);
  const { values } = hessian;
  const variance = places.findIndex(
    (place) => place >= factors && form.constraints[place - factors].kind === "variance",
  );
  for (let factor = 0; factor < factors; factor++) {
    values[factor * (size + 1)] += 1 / aversion;
    if (variance < 0) continue;
    values[variance * size + factor] = values[factor * size + variance] -= prices[factor] / aversion ** 2;
    values[variance * (size + 1)] += prices[factor] ** 2 / aversion ** 3;
  }
  return hessian;
}

/** What one more unit of each asset uses of each constraint at `places`. */
function usesOf(
  { betas, constraints, variances }: StandardForm,
  { weights }: Point,
  places: readonly number[],
): Matrix {
  const uses = zeros(weights.length, places.length - betas.columns);
  const { columns, values } = uses;
  for (let column = 0; column < columns; column++) {
    const { kind, sign, members } = constraints[places[betas.columns + column] - betas.columns];
    for (let at = 0; at < members.length; at++) values[members[at] * columns + column] += sign;
    for (let asset = 0; kind !== "net" && asset < weights.length; asset++) {
      // For gross it is the weight's sign, without a branch that would be guessed wrong half the time.
      const scale = kind === "variance" ? variances[asset] : 1 / (Math.abs(weights[asset]) + 1e-300);
      values[asset * columns + column] = scale * weights[asset];
    }
  }
  return uses;
}
