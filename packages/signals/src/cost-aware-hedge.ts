import { defineHedge, indicesOf, standardBetas, z, type HedgeToday, type Matrix } from "@eigenfolio/core/host";
import { rowOf, transient, zeros, zeroVector } from "@eigenfolio/linalg";
import { believedVariances, fundOf, varianceInflation } from "./optimiser/fund-risk.js";
import { scaleFor } from "./optimiser/limit-book.js";
import { optimiseBook } from "./optimiser/optimise-book.js";

const options = z
  .object({
    tradeGain: z
      .number()
      .positive()
      .default(0.25)
      .describe("A round trip's expected gain, in one-period residual deviations; less means less trading"),
    maxBand: z
      .number()
      .min(0)
      .lt(1)
      .default(0.5)
      .describe("The widest no-trade band, as a share of a position, so that the book always follows the rule"),
  })
  .describe("Trades only where the risk removed is worth the cost, and hedges by resizing the rule's own trades");

/**
 * Minimises factor variance, plus the residual variance of straying from the rule's positions, plus the cost of
 * trading. Each asset gets a no-trade band, and the hedge is mostly made for free out of trades that the rule makes
 * anyway. Betas are the model's loadings, which come from the longer window and so change less.
 */
export const costAwareHedge = defineHedge(
  "cost-aware",
  options,
  (_, today, { tradeGain, maxBand }) =>
    transient(() => {
      const { positions, model } = today;
      const { names, positionSize, limits } = fundOf(today);
      const { variances, typical } = believedVariances(today);
      const aims = zeroVector(names.length);
      let [open, gross, variance] = [0, 0, 0];
      for (let asset = 0; asset < positions.length; asset++) {
        if (positions[asset] === 0) continue;
        aims[asset] = positionSize * positions[asset];
        open++;
        gross += Math.abs(aims[asset]);
        variance += aims[asset] ** 2 * variances[asset] * varianceInflation(today, asset);
      }
      if (open === 0 || typical === 0) return { weights: positions };

      const scale = scaleFor(limits, aims, Math.sqrt(variance));
      const size = (scale * gross) / open;
      const instruments = model.weights ? [] : model.factorNames;
      const places = indicesOf(instruments, names);
      const maxCosts = variances.map((each) => maxBand * size * each);
      for (const place of places) maxCosts[place] = Infinity;
      return optimiseBook(today, {
        gains: aims.map((aim, place) => scale * aim * variances[place]),
        risk: { betas: betasOf(today, names.length, places), residualVariances: variances },
        // A position is worth holding for its gain, which fixes how much variance a round trip's cost is worth.
        costMultiple: (2 * size * Math.sqrt(typical)) / tradeGain,
        maxCosts,
        instruments,
      });
    }),
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

/** The loadings, with each observed factor at its place, restated on uncorrelated factors of unit variance. */
function betasOf({ model: { loadings }, factorCovariance }: HedgeToday, rows: number, places: Int32Array): Matrix {
  const betas = zeros(rows, loadings.columns);
  betas.values.set(loadings.values);
  places.forEach((place, factor) => (rowOf(betas, place).fill(0)[factor] = 1));
  return standardBetas(betas, factorCovariance);
}
