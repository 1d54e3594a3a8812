import { solveSymmetric, zeroVector, type Matrix } from "@eigenfolio/linalg";
import type { Point } from "./dual.js";
import type { PriceRanges } from "./price-ranges.js";

/**
 * The change of prices that lowers the dual's quadratic model, whose `hessian` covers the prices at `places`. A price
 * that meets an end of its range on the way stays there, and the rest go on without it.
 */
export function newtonStep(
  hessian: Matrix,
  places: readonly number[],
  point: Point,
  ranges: PriceRanges,
): Float64Array {
  const { prices, gradient } = point;
  const { rows: size, values } = hessian;
  // The dual is flat in a price that no asset responds to. Damping (Levenberg's) makes such a step a stride, and it
  // fades with the gradient, so the last steps are Newton's own.
  places.forEach((place, row) => {
    const stride = ranges.strides[place] + 4 * Math.abs(prices[place]);
    const diagonal = row * (size + 1);
    values[diagonal] += 1e-12 * values[diagonal] + Math.abs(gradient[place]) / stride;
  });

  const step = zeroVector(prices.length);
  let moving = places.map((_, row) => row).filter((row) => values[row * (size + 1)] > 0);
  for (;;) {
    const downhill = zeroVector(moving.length);
    moving.forEach((row, at) => {
      downhill[at] = -gradient[places[row]];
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
