import { dot, zeroVector } from "@eigenfolio/linalg";
import { hessianOf } from "./curvature.js";
import { pointAt, precisions, toleranceOf, type Point } from "./dual.js";
import { lineSearch } from "./line-search.js";
import { newtonStep } from "./newton-step.js";
import { openRanges, priceRanges, type PriceRanges } from "./price-ranges.js";
import { clamp, type StandardForm } from "./standard-form.js";

const stepsInZigzag = 13;

/** Newton's method on the dual, from prices of zero. It throws rather than return a book that is not the best. */
export function minimiseDual(form: StandardForm): { point: Point; steps: number } {
  let point = pointAt(form, zeroVector(form.betas.columns + form.constraints.length), form.gains, form.gains);
  const open = openRanges(form);
  let ranges = open;
  let landmark = point.prices;
  // At worst, as when no asset has residual risk, a step settles one asset or one constraint.
  const mostSteps = 1000 + 20 * (form.held.length + point.prices.length);
  for (let steps = 0; steps < mostSteps; steps++) {
    const places = pricesInPlay(form, point, ranges);
    // Ceilings take a pass over the assets, and are needed only once a constraint has a price.
    if (ranges === open && places.length > form.betas.columns) ranges = priceRanges(form, form.held, form.riskAversion);
    const precision = steps < 100 ? precisions.sought : precisions.accepted;
    if (places.every((place) => Math.abs(point.gradient[place]) <= toleranceOf(form, point, place, precision))) {
      const higher = higherFines(form, point, ranges);
      if (!higher) return { point, steps };
      ranges = higher;
      continue;
    }
    let step: Float64Array | undefined;
    if (steps % stepsInZigzag === 0) {
      if (steps > 2 * stepsInZigzag) step = drift(landmark, point, places, ranges);
      landmark = point.prices;
    }
    step ??= newtonStep(hessianOf(form, point, places), places, point, ranges, steps > stepsInZigzag);
    point = lineSearch(form, ranges, point, step, places);
  }
  throw new Error(`The optimiser did not converge in ${mostSteps} steps, so it gives no book.`);
}

/**
 * All the prices but those that the gradient presses against an end of their range. A net limit has a price at only
 * one of its ends at a time, since two would cancel and drift.
 */
function pricesInPlay({ betas, constraints }: StandardForm, point: Point, ranges: PriceRanges): number[] {
  const { prices, gradient } = point;
  const places: number[] = [];
  for (let factor = 0; factor < betas.columns; factor++) places.push(factor);
  constraints.forEach(({ opposite }, index) => {
    const place = betas.columns + index;
    if (opposite !== undefined && prices[betas.columns + opposite] > 0) return;
    const end = gradient[place] < 0 ? ranges.ceilings[place] : 0;
    if (prices[place] !== end) places.push(place);
  });
  return places;
}

/** Limits that conflict make a narrow valley, down which steps zigzag. The last few together point along it. */
function drift(landmark: Float64Array, point: Point, places: readonly number[], ranges: PriceRanges) {
  const { prices, gradient } = point;
  const step = zeroVector(prices.length);
  for (const place of places) {
    step[place] =
      clamp(2 * prices[place] - landmark[place], ranges.floors[place], ranges.ceilings[place]) - prices[place];
  }
  return dot(step, gradient) < 0 ? step : undefined;
}

/** New ranges, if a fine is being paid that this book shows to have been set too low. */
function higherFines(form: StandardForm, point: Point, ranges: PriceRanges): PriceRanges | undefined {
  if (!point.prices.some((price, place) => price === ranges.ceilings[place])) return undefined;
  const wanted = priceRanges(form, point.weights, point.aversion);
  const tooLow = (ceiling: number, place: number) =>
    point.prices[place] === ceiling && wanted.ceilings[place] > 4 * ceiling;
  if (!ranges.ceilings.some(tooLow)) return undefined;
  return { ...wanted, ceilings: wanted.ceilings.map((ceiling, place) => Math.max(ceiling, ranges.ceilings[place])) };
}
