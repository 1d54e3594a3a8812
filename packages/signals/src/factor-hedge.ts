import { defineHedge, z, type Matrix } from "@eigenfolio/core";
import { multiplyTransposedVector, multiplyVector } from "@eigenfolio/linalg";

const options = z.object({}).describe("Sells the book's exposure to every factor, on every date");

/** Leaves the book with no exposure to any factor. Observed factors are sold as instruments of their own. */
export const factorHedge = defineHedge(
  "factor",
  options,
  (_, { positions, exposures, model }) => {
    if (model.weights) return { weights: factorNeutral(positions, exposures, model.weights) };
    const exposure = multiplyTransposedVector(exposures, positions);
    const instrumentWeights = new Map(model.factorNames.map((name, factor) => [name, -exposure[factor]]));
    return { weights: positions, instrumentWeights };
  },
  import.meta.url,
  { needs: {}, readOnly: true, ignoresCosts: true, version: 1 },
);

/** w = p − Q·βᵀp, so that βᵀw = 0. */
export function factorNeutral(positions: Float64Array, exposures: Matrix, factorWeights: Matrix): Float64Array {
  const weights = multiplyVector(factorWeights, multiplyTransposedVector(exposures, positions));
  for (let asset = 0; asset < weights.length; asset++) weights[asset] = positions[asset] - weights[asset];
  return weights;
}
