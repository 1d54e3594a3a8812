import { zeroVector, type Matrix, type Scratch } from "@eigenfolio/linalg";
import type { Point } from "./dual.js";
import type { StandardForm } from "./standard-form.js";

/**
 * J, where JᵀJ is the dual's Hessian in the prices at `places`, which start with those of all the factors. An asset
 * that responds has a row: what one more unit of it uses of each priced thing, times the root of its response. Each
 * factor has a row too, from ‖y‖²/2s. It is valid until `scratch` is next used.
 */
export function curvatureRoot(form: StandardForm, point: Point, places: readonly number[], scratch: Scratch): Matrix {
  const { variances, constraints } = form;
  const { columns: factors, values: betas } = form.betas;
  const { prices, weights, responses, aversion } = point;
  const columns = places.length;
  const { values } = scratch.matrix(factors + weights.length, columns);
  const [grossColumn, varianceColumn] = ["gross", "variance"].map((kind) =>
    places.findIndex((place) => place >= factors && constraints[place - factors].kind === kind),
  );

  values.fill(0, 0, factors * columns);
  for (let factor = 0; factor < factors; factor++) {
    values[factor * columns + factor] = 1 / Math.sqrt(aversion);
    if (varianceColumn >= 0) values[factor * columns + varianceColumn] = -prices[factor] / aversion ** 1.5;
  }

  const rowStarts = zeroVector(columns > factors ? weights.length : 0);
  let end = factors * columns;
  for (let asset = 0; asset < weights.length; asset++) {
    if (responses[asset] === 0) continue;
    const root = Math.sqrt(responses[asset]);
    for (let factor = 0; factor < factors; factor++) values[end + factor] = root * betas[asset * factors + factor];
    if (columns > factors) {
      for (let column = factors; column < columns; column++) values[end + column] = 0;
      if (grossColumn >= 0) values[end + grossColumn] = weights[asset] < 0 ? -root : root;
      if (varianceColumn >= 0) values[end + varianceColumn] = root * variances[asset] * weights[asset];
      rowStarts[asset] = end;
    }
    end += columns;
  }

  for (let column = factors; column < columns; column++) {
    const { sign, members } = constraints[places[column] - factors];
    for (let at = 0; at < members.length; at++) {
      const asset = members[at];
      if (responses[asset] > 0) values[rowStarts[asset] + column] += sign * Math.sqrt(responses[asset]);
    }
  }
  return { rows: end / columns, columns, values: values.subarray(0, end) };
}
