import { chargesOf, evaluate, priceOf, type Point } from "./dual.js";
import type { PriceRanges } from "./price-ranges.js";
import type { StandardForm } from "./standard-form.js";

const mostTrials = 80;

/** A search is over once the dual's slope has fallen to this share of what it was. */
const flatEnough = 0.25;

/**
 * Moves `to` along `step` from `from` until the dual is lower and nearly level. The whole step usually does. Where
 * assets start or stop trading on the way, Newton's method in one dimension finds the place, and bisection guards it.
 */
export function lineSearch(
  form: StandardForm,
  ranges: PriceRanges,
  from: Point,
  step: Float64Array,
  to: Point,
  curvatureAt: (point: Point) => number,
): void {
  const charges = chargesOf(form, step);
  const descent = -slopeAlong(step, from);
  const longest = longestLength(from.prices, step, ranges);
  let [short, long, length] = [0, Infinity, 1];
  for (let trial = 1; trial <= mostTrials; trial++) {
    movePrices(from.prices, step, length, ranges, to.prices);
    chargeGains(from, charges, priceOf(form, step, "gross"), length, to);
    evaluate(form, to);

    const slope = slopeAlong(step, to);
    const lower = slope <= 0 || to.value <= from.value - 1e-4 * length * descent + 1e-14 * from.valueScale;
    if (lower && Math.abs(slope) <= flatEnough * descent) return;
    if (slope <= 0 && length === longest) return;
    if (slope < 0) short = length;
    else long = length;

    const guess = length - slope / curvatureAt(to);
    if (long === Infinity) length = Math.min(longest, guess > length ? guess : Infinity, 16 * length);
    else length = guess > short && guess < long && trial % 4 !== 0 ? guess : (short + long) / 2;
  }
}

function slopeAlong(step: Float64Array, { gradient }: Point): number {
  let slope = 0;
  for (let place = 0; place < step.length; place++) slope += step[place] * gradient[place];
  return slope;
}

/** How many times over the step can be taken before a price leaves its range. */
function longestLength(prices: Float64Array, step: Float64Array, { floors, ceilings }: PriceRanges): number {
  let longest = Infinity;
  for (let place = 0; place < step.length; place++) {
    const change = step[place];
    if (change !== 0) longest = Math.min(longest, ((change < 0 ? floors : ceilings)[place] - prices[place]) / change);
  }
  return Math.max(1, longest);
}

/** A price that comes within rounding of an end of its range lands on it. */
function movePrices(from: Float64Array, step: Float64Array, length: number, ranges: PriceRanges, to: Float64Array) {
  for (let place = 0; place < step.length; place++) {
    const change = length * step[place];
    const end = change < 0 ? ranges.floors[place] : ranges.ceilings[place];
    const arrives = Math.abs(end - from[place]) <= (1 + 1e-14) * Math.abs(change);
    to[place] = arrives ? end : from[place] + change;
  }
}

function chargeGains(from: Point, charges: Float64Array, grossCharge: number, length: number, to: Point): void {
  const { longGains, shortGains } = to;
  for (let asset = 0; asset < charges.length; asset++) {
    longGains[asset] = from.longGains[asset] - length * (charges[asset] + grossCharge);
    shortGains[asset] = from.shortGains[asset] - length * (charges[asset] - grossCharge);
  }
}
