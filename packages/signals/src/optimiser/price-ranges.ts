// A limit that cannot be reached would drive its price to infinity, so each price has a ceiling. That is the same as
// letting the book pass the limit for a fine. A fine far above anything that a trade could earn is never paid while
// the limit can be met, and otherwise brings the book as near as it can get (an exact penalty).
import { zeroVector } from "@eigenfolio/linalg";
import { volatilityOf } from "./risk.js";
import { clamp, type StandardForm } from "./standard-form.js";

/** For each price, the range that it must stay in and the size of a bold step. */
export interface PriceRanges {
  readonly floors: Float64Array;
  readonly ceilings: Float64Array;
  readonly strides: Float64Array;
}

/** Fines, as multiples of what is at stake. Where not all can be met, gross comes first, then nets, then volatility. */
const fines = { gross: 1e4, net: 1e3, variance: 1e3 };

/** Ranges without ceilings. */
export function openRanges({ betas, constraints }: StandardForm): PriceRanges {
  const filled = (value: number) => zeroVector(betas.columns + constraints.length).fill(value);
  return { floors: filled(-Infinity).fill(0, betas.columns), ceilings: filled(Infinity), strides: filled(Infinity) };
}

/** Ranges that suit books like `weights`, at this aversion to risk. */
export function priceRanges(form: StandardForm, weights: Float64Array, aversion: number): PriceRanges {
  const { betas, constraints, largestDeviation } = form;
  const { floors, ceilings, strides } = openRanges(form);
  const forced = Math.max(0, ...constraints.map(({ level }) => -level));
  const { largestStake, sharpeRatio, leastVolatility } = stakes(form, weights, forced);
  const volatility = volatilityOf({ betas: form.betas, residualVariances: form.variances }, weights);
  const marginalRisk = aversion * largestDeviation * (volatility + largestDeviation * forced);
  const unitStake = largestStake + marginalRisk || aversion * largestDeviation ** 2;
  constraints.forEach(({ kind, level }, index) => {
    const place = betas.columns + index;
    const stake = kind === "variance" ? sharpeRatio / Math.max(Math.sqrt(2 * level), leastVolatility) : unitStake;
    ceilings[place] = fines[kind] * stake;
    strides[place] = kind === "variance" ? 10 * aversion : stake;
  });
  return { floors, ceilings, strides };
}

/** Bounds on what gains and costs make a change of weights worth, by unit of weight and by unit of volatility. */
function stakes(form: StandardForm, weights: Float64Array, forced: number) {
  const { gains, held, costs, impacts, variances, lower, upper } = form;
  let [largestStake, squaredSharpe, leastVariance] = [0, 0, 0];
  for (let asset = 0; asset < held.length; asset++) {
    leastVariance += variances[asset] * clamp(0, lower[asset], upper[asset]) ** 2;
    if (lower[asset] === upper[asset]) continue;
    const trade = Math.abs(held[asset]) + Math.abs(weights[asset]) + forced;
    const stake = Math.abs(gains[asset]) + costs[asset] + 1.5 * impacts[asset] * Math.sqrt(trade);
    largestStake = Math.max(largestStake, stake);
    squaredSharpe += (stake * stake) / variances[asset];
  }
  return { largestStake, sharpeRatio: Math.sqrt(squaredSharpe), leastVolatility: Math.sqrt(leastVariance) };
}
