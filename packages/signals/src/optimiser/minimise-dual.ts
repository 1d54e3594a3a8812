import { copyOf, dot, multiplyTransposed, multiplyVector, zeroVector, type Scratch } from "@eigenfolio/linalg";
import { curvatureRoot } from "./curvature.js";
import { evaluate, Point, precisions, toleranceOf } from "./dual.js";
import { lineSearch } from "./line-search.js";
import { newtonStep } from "./newton-step.js";
import { priceRanges, type PriceRanges } from "./price-ranges.js";
import { clamp, type StandardForm } from "./standard-form.js";

const stepsInZigzag = 13;

/** Newton's method on the dual, from prices of zero. It throws rather than return a book that is not the best. */
export function minimiseDual(form: StandardForm, scratch: Scratch): { point: Point; steps: number } {
  let [point, next] = [new Point(form), new Point(form)];
  let ranges = priceRanges(form, form.held, form.riskAversion);
  const landmark = copyOf(point.prices);
  evaluate(form, point);
  // At worst, as when no asset has residual risk, a step settles one asset or one constraint.
  const mostSteps = 1000 + 20 * (form.held.length + point.prices.length);
  for (let steps = 0; steps < mostSteps; steps++) {
    const places = pricesInPlay(form, point, ranges);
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
      landmark.set(point.prices);
    }
    if (!step) {
      const root = curvatureRoot(form, point, places, scratch);
      step = newtonStep(multiplyTransposed(root, root), places, point, ranges);
    }
    const along = step;
    lineSearch(form, ranges, point, step, next, (trial) => {
      const root = curvatureRoot(form, trial, places, scratch);
      const changes = multiplyVector(root, copyOf(places.map((place) => along[place])));
      return dot(changes, changes);
    });
    [point, next] = [next, point];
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
