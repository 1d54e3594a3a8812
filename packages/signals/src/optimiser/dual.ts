// The Lagrangian dual. It has a price y for each factor, then a price λ ≥ 0 for each constraint. The price of variance
// adds to the risk aversion, making s. Since ½s‖Bᵀw‖² is the greatest y·Bᵀw − ‖y‖²/2s, the prices untie the assets:
//
//     dual(y, λ) = Σᵢ max over wᵢ of [its gain less its charges, residual risk and costs] + ‖y‖²/2s + Σ λ·level
//
// The dual is convex, and at its least the assets' own choices are the best book.
import { maximiseEach, multiplyTransposedVector, multiplyVector, zeroVector, type Maxima } from "@eigenfolio/linalg";
import type { Constraint, StandardForm } from "./standard-form.js";

/** Some prices, the book that answers them, and the dual there. */
export interface Point {
  readonly prices: Float64Array;
  /** Of the dual. For a constraint, it is the room left under its level. */
  readonly gradient: Float64Array;
  /**
   * Each asset's gain less its charges, if it is long and if it is short. These are carried from point to point: large
   * prices can nearly cancel, and summing them afresh would round away the last small steps.
   */
  readonly longGains: Float64Array;
  readonly shortGains: Float64Array;
  readonly weights: Float64Array;
  /** The slope of each weight in its gain. It is zero in a no-trade band or on a bound. */
  readonly responses: Float64Array;
  /** s */
  readonly aversion: number;
  readonly value: number;
  /** The size of the terms that make up `value`. */
  readonly valueScale: number;
  readonly gross: number;
  /** How far rounding could move a sum of the weights. */
  readonly rounding: number;
}

/** The entry of `prices` for the one constraint of this kind, or zero if there is none. */
export function priceOf(form: StandardForm, prices: Float64Array, kind: "gross" | "variance"): number {
  const place = form.constraints.findIndex((constraint) => constraint.kind === kind);
  return place < 0 ? 0 : prices[form.betas.columns + place];
}

/** What these prices charge a unit of each asset for its betas and for the groups that it is in. */
export function chargesOf({ betas, constraints }: StandardForm, prices: Float64Array): Float64Array {
  const charges = multiplyVector(betas, prices.subarray(0, betas.columns));
  constraints.forEach(({ sign, members }, place) => {
    const charge = sign * prices[betas.columns + place];
    if (charge !== 0) for (let at = 0; at < members.length; at++) charges[members[at]] += charge;
  });
  return charges;
}

/** The point at these prices, and at the gains that they leave. */
export function pointAt(
  form: StandardForm,
  prices: Float64Array,
  longGains: Float64Array,
  shortGains: Float64Array,
): Point {
  const aversion = form.riskAversion + priceOf(form, prices, "variance");
  const { variances: curvatures, held: origins, costs: linear, impacts: power, lower, upper } = form;
  const choices = maximiseEach({ curvatures, origins, linear, power, lower, upper }, longGains, shortGains, aversion);
  const { values: weights, responses, absoluteSum: gross, rounding } = choices;

  const gradient = zeroVector(prices.length);
  const exposures = multiplyTransposedVector(form.betas, weights);
  let factorVariance = 0;
  for (let factor = 0; factor < exposures.length; factor++) {
    const pricedExposure = prices[factor] / aversion;
    gradient[factor] = pricedExposure - exposures[factor];
    factorVariance += pricedExposure * pricedExposure;
  }
  let value = choices.total + (aversion * factorVariance) / 2;
  let valueScale = choices.totalScale + (aversion * factorVariance) / 2;

  for (let place = exposures.length; place < prices.length; place++) {
    const constraint = form.constraints[place - exposures.length];
    gradient[place] = constraint.level - useOf(constraint, choices, factorVariance);
    value += prices[place] * constraint.level;
    valueScale += prices[place] * Math.abs(constraint.level);
  }
  return { prices, gradient, longGains, shortGains, weights, responses, aversion, value, valueScale, gross, rounding };
}

/** Errors in the weights, as shares of the book: what the solver aims at, and what it accepts if rounding stalls it. */
export const precisions = { sought: 1e-12, accepted: 1e-9 };

/** The size of gradient that counts as zero, being what an error of this precision would cause. */
export function toleranceOf(form: StandardForm, point: Point, place: number, precision: number): number {
  const error = precision * (point.gross + 0.01) + 4 * point.rounding;
  if (place < form.betas.columns) return error * form.largestDeviation;
  const { kind, level } = form.constraints[place - form.betas.columns];
  return kind === "variance" ? error * form.largestDeviation * Math.sqrt(2 * level) : error;
}

function useOf({ kind, sign, members }: Constraint, choices: Maxima, factorVariance: number): number {
  if (kind === "gross") return choices.absoluteSum;
  if (kind === "variance") return (choices.sumOfSquares + factorVariance) / 2;
  const { values } = choices;
  let net = 0;
  for (let at = 0; at < members.length; at++) net += values[members[at]];
  return sign * net;
}
