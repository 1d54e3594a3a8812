import { addScaled, copyOf, dot, multiplyVector, zeroVector } from "@eigenfolio/linalg";
import { hessianOf } from "./curvature.js";
import { chargesOf, pointAt, priceOf, type Point } from "./dual.js";
import type { PriceRanges } from "./price-ranges.js";
import type { StandardForm } from "./standard-form.js";

const mostTrials = 80;

/** A search is over once the dual's slope has fallen to this share of what it was. */
const flatEnough = 0.25;

/**
 * Goes along `step`, which moves the prices at `places`, until the dual is lower and nearly level. The whole step
 * usually does. Where assets start or stop trading on the way, Newton's method in one dimension finds the place, and
 * bisection guards it.
 */
export function lineSearch(
  form: StandardForm,
  ranges: PriceRanges,
  from: Point,
  step: Float64Array,
  places: readonly number[],
): Point {
  const [charges, grossCharge] = [chargesOf(form, step), priceOf(form, step, "gross")];
  const descent = -slopeAlong(step, from);
  const longest = longestLength(from.prices, step, ranges);
  let [short, long, length] = [0, Infinity, 1];
  for (let trial = 1; ; trial++) {
    const longGains = addScaled(from.longGains, -length, charges, grossCharge);
    const shortGains = addScaled(from.shortGains, -length, charges, -grossCharge);
    const to = pointAt(form, movedPrices(from.prices, step, length, ranges), longGains, shortGains);

    const slope = slopeAlong(step, to);
    const lower = slope <= 0 || to.value <= from.value - 1e-4 * length * descent + 1e-14 * from.valueScale;
    if (lower && Math.abs(slope) <= flatEnough * descent) return to;
    if ((slope <= 0 && length === longest) || trial === mostTrials) return to;
    if (slope < 0) short = length;
    else long = length;

    const changes = copyOf(places.map((place) => step[place]));
    const guess = length - slope / Math.abs(dot(changes, multiplyVector(hessianOf(form, to, places), changes)));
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
function movedPrices(from: Float64Array, step: Float64Array, length: number, ranges: PriceRanges): Float64Array {
  const to = zeroVector(step.length);
  for (let place = 0; place < step.length; place++) {
    const change = length * step[place];
    const end = change < 0 ? ranges.floors[place] : ranges.ceilings[place];
    const arrives = Math.abs(end - from[place]) <= (1 + 1e-14) * Math.abs(change);
    to[place] = arrives ? end : from[place] + change;
  }
  return to;
}
