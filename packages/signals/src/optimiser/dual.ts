// The Lagrangian dual. It has a price y for each factor, then a price λ ≥ 0 for each constraint. The price of variance
// adds to the risk aversion, making s. Since ½s‖Bᵀw‖² is the greatest y·Bᵀw − ‖y‖²/2s, the prices untie the assets:
//
//     dual(y, λ) = Σᵢ max over wᵢ of [its gain less its charges, residual risk and costs] + ‖y‖²/2s + Σ λ·level
//
// The dual is convex, and at its least the assets' own choices are the best book.
import { copyOf, multiplyTransposedVector, multiplyVector, zeroVector } from "@eigenfolio/linalg";
import { clamp, type Constraint, type StandardForm } from "./standard-form.js";

/** Some prices, the book that answers them, and the dual there. The solver writes over two of these in turn. */
export class Point {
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
  aversion = 0;
  value = 0;
  /** The size of the terms that make up `value`. */
  valueScale = 0;
  gross = 0;
  /** Σ d·w² */
  residualVariance = 0;
  /** How far rounding could move a sum of the weights. */
  rounding = 0;

  constructor({ betas, constraints, gains }: StandardForm) {
    this.prices = zeroVector(betas.columns + constraints.length);
    this.gradient = zeroVector(this.prices.length);
    this.weights = zeroVector(gains.length);
    this.responses = zeroVector(gains.length);
    this.longGains = copyOf(gains);
    this.shortGains = copyOf(gains);
  }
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

/** Fills in a point from its prices and gains. */
export function evaluate(form: StandardForm, point: Point): void {
  const { prices, gradient } = point;
  const aversion = (point.aversion = form.riskAversion + priceOf(form, prices, "variance"));
  chooseWeights(form, point);

  const exposures = multiplyTransposedVector(form.betas, point.weights);
  let factorVariance = 0;
  for (let factor = 0; factor < exposures.length; factor++) {
    const pricedExposure = prices[factor] / aversion;
    gradient[factor] = pricedExposure - exposures[factor];
    factorVariance += pricedExposure * pricedExposure;
  }
  point.value += (aversion * factorVariance) / 2;
  point.valueScale += (aversion * factorVariance) / 2;

  for (let place = exposures.length; place < prices.length; place++) {
    const constraint = form.constraints[place - exposures.length];
    gradient[place] = constraint.level - useOf(constraint, point, factorVariance);
    point.value += prices[place] * constraint.level;
    point.valueScale += prices[place] * Math.abs(constraint.level);
  }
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

function useOf({ kind, sign, members }: Constraint, point: Point, factorVariance: number): number {
  if (kind === "gross") return point.gross;
  if (kind === "variance") return (point.residualVariance + factorVariance) / 2;
  const { weights } = point;
  let net = 0;
  for (let at = 0; at < members.length; at++) net += weights[members[at]];
  return sign * net;
}

/** Each asset's own choice: long if it would be at a long's gain, short if it would be at a short's, or else flat. */
function chooseWeights({ variances, held, costs, impacts, lower, upper }: StandardForm, point: Point): void {
  const { aversion, longGains, shortGains, weights, responses } = point;
  let earned = 0;
  let paid = 0;
  let gross = 0;
  let residualVariance = 0;
  let earnedScale = 0;
  let weightScale = 0;
  for (let asset = 0; asset < held.length; asset++) {
    const from = held[asset];
    const stiffness = aversion * variances[asset];
    const cost = costs[asset];

    let gain = from > 0 ? longGains[asset] : shortGains[asset];
    let weight = from;
    let response = 0;
    // Most assets are inside their no-trade bands, and need no more thought.
    const stays =
      Math.abs(gain - stiffness * from) <= cost && from !== 0 && from >= lower[asset] && from <= upper[asset];
    if (!stays) {
      const impact = impacts[asset];
      gain = longGains[asset];
      let wanted = from + bestTrade(gain - stiffness * from, stiffness, cost, impact);
      let flat = false;
      if (shortGains[asset] !== gain && wanted <= 0) {
        gain = shortGains[asset];
        wanted = from + bestTrade(gain - stiffness * from, stiffness, cost, impact);
        flat = wanted >= 0;
      }
      weight = clamp(flat ? 0 : wanted, lower[asset], upper[asset]);
      if (weight !== from) {
        const size = Math.abs(weight - from);
        const root = impact > 0 ? Math.sqrt(size) : 1;
        if (weight === wanted) response = root / (stiffness * root + 0.75 * impact);
        paid += size * (cost + impact * root);
      }
    }
    weights[asset] = weight;
    responses[asset] = response;

    // A bound can put an asset on the side that it did not choose.
    const earning = weight * (weight > 0 ? longGains[asset] : shortGains[asset]);
    earned += earning;
    earnedScale += Math.abs(earning);
    gross += Math.abs(weight);
    residualVariance += variances[asset] * weight * weight;
    weightScale += Math.abs(from) + response * Math.abs(gain);
  }
  point.value = earned - paid - (aversion * residualVariance) / 2;
  point.valueScale = earnedScale + paid + (aversion * residualVariance) / 2;
  point.gross = gross;
  point.residualVariance = residualVariance;
  point.rounding = Number.EPSILON * (gross + weightScale);
}

/** The t that maximises pull·t − ½·stiffness·t² − cost·|t| − impact·|t|^1.5. Its condition is a quadratic in √|t|. */
function bestTrade(pull: number, stiffness: number, cost: number, impact: number): number {
  const surplus = Math.abs(pull) - cost;
  if (surplus <= 0) return 0;
  if (impact === 0) return (Math.sign(pull) * surplus) / stiffness;
  const root = surplus / (0.75 * impact + Math.sqrt(0.5625 * impact * impact + stiffness * surplus));
  return Math.sign(pull) * root * root;
}
