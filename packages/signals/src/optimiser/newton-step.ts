import { dot, solveSymmetric, zeroVector, type Matrix } from "@eigenfolio/linalg";
import type { Point } from "./dual.js";
import type { PriceRanges } from "./price-ranges.js";

/**
 * The change of prices that lowers the dual's quadratic model, whose `hessian` covers the prices at `places`. It is damped
 * if it would go too far, or if the search `isCautious`.
 */
export function newtonStep(
  hessian: Matrix,
  places: readonly number[],
  point: Point,
  ranges: PriceRanges,
  isCautious: boolean,
): Float64Array {
  const { prices, gradient } = point;
  const { rows: size, values } = hessian;
  const strideOf = (place: number) => ranges.strides[place] + 4 * Math.abs(prices[place]);
  for (let at = 0; at < values.length; at += size + 1) values[at] *= 1 + 1e-12;
  if (!isCautious && places.every((_, row) => values[row * (size + 1)] > 0)) {
    const step = stepWithin(hessian, places, point, ranges);
    const isModest = places.every((place) => Math.abs(step[place]) <= strideOf(place));
    if (isModest && dot(step, gradient) < 0) return step;
  }
  // The dual is flat in a price that no asset responds to. Damping (Levenberg's) makes such a step a stride.
  places.forEach((place, row) => (values[row * (size + 1)] += Math.abs(gradient[place]) / strideOf(place)));
  return stepWithin(hessian, places, point, ranges);
}

/** A price that meets an end of its range on the way stays there, and the rest go on without it. */
function stepWithin(hessian: Matrix, places: readonly number[], point: Point, ranges: PriceRanges): Float64Array {
  const { prices, gradient } = point;
  const { rows: size, values } = hessian;
  const step = zeroVector(prices.length);
  let moving: number[] = [];
  for (let row = 0; row < size; row++) if (values[row * (size + 1)] > 0) moving.push(row);
  for (let isUnderWay = false; ; isUnderWay = true) {
    const downhill = zeroVector(moving.length);
    moving.forEach((row, at) => {
      downhill[at] = -gradient[places[row]];
      if (!isUnderWay) return;
      for (let column = 0; column < size; column++) downhill[at] -= values[row * size + column] * step[places[column]];
    });
    const rest = solveSymmetric(submatrix(hessian, moving), downhill);
    if (!rest) return step;

    let [share, blocked, end] = [1, -1, 0];
    moving.forEach((row, at) => {
      const place = places[row];
      const toEnd = (rest[at] < 0 ? ranges.floors[place] : ranges.ceilings[place]) - prices[place];
      const room = Math.abs((toEnd - step[place]) / rest[at]);
      if (room < share) [share, blocked, end] = [room, row, toEnd];
    });
    moving.forEach((row, at) => (step[places[row]] += share * rest[at]));
    if (blocked < 0) return step;
    step[places[blocked]] = end;
    moving = moving.filter((row) => row !== blocked);
  }
}

function submatrix(square: Matrix, kept: readonly number[]): Matrix {
  if (kept.length === square.rows) return square;
  const values = zeroVector(kept.length * kept.length);
  let at = 0;
  for (const row of kept) for (const column of kept) values[at++] = square.values[row * square.columns + column];
  return { rows: kept.length, columns: kept.length, values };
}
