import { dot, multiplyTransposed, multiplyVector, type Scratch } from "@eigenfolio/linalg";
import { curvatureRoot } from "./curvature.js";
import { evaluate, Point, toleranceOf } from "./dual.js";
import { lineSearch } from "./line-search.js";
import { newtonStep } from "./newton-step.js";
import { priceRanges, type PriceRanges } from "./price-ranges.js";
import type { StandardForm } from "./standard-form.js";

/** Newton's method on the dual, from prices of zero. It throws rather than return a book that is not the best. */
export function minimiseDual(form: StandardForm, scratch: Scratch): { point: Point; steps: number } {
  let [point, next] = [new Point(form), new Point(form)];
  let ranges = priceRanges(form, form.held, form.riskAversion);
  evaluate(form, point);
  // At worst, as when no asset has residual risk, a step settles one asset or one constraint.
  const mostSteps = 1000 + 20 * (form.held.length + point.prices.length);
  for (let steps = 0; steps < mostSteps; steps++) {
    const places = pricesInPlay(point, ranges);
    if (places.every((place) => Math.abs(point.gradient[place]) <= toleranceOf(form, point, place))) {
      const higher = higherFines(form, point, ranges);
      if (!higher) return { point, steps };
      ranges = higher;
      continue;
    }
    const root = curvatureRoot(form, point, places, scratch);
    const step = newtonStep(multiplyTransposed(root, root), places, point, ranges);
    lineSearch(form, ranges, point, step, next, (trial) => {
      const along = Float64Array.from(places, (place) => step[place]);
      const changes = multiplyVector(curvatureRoot(form, trial, places, scratch), along);
      return dot(changes, changes);
    });
    [point, next] = [next, point];
  }
  throw new Error(`The optimiser did not converge in ${mostSteps} steps, so it gives no book.`);
}

/** All the prices but those that the gradient presses against an end of their range. */
function pricesInPlay({ prices, gradient }: Point, { floors, ceilings }: PriceRanges): number[] {
  const places: number[] = [];
  prices.forEach((price, place) => {
    const pressed =
      (price === floors[place] && gradient[place] >= 0) || (price === ceilings[place] && gradient[place] <= 0);
    if (!pressed) places.push(place);
  });
  return places;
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
