import { defineHedge, median, standardBetas, z, type HedgeToday, type Matrix, type State } from "@eigenfolio/core";
import { zeros } from "@eigenfolio/linalg";
import { cheapestBook } from "./cheapest-book.js";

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

/** As shares of the median residual variance: the least that an asset is believed to have, and an instrument's. */
const [leastVariance, instrumentVariance] = [1 / 4, 1 / 100];

/**
 * Minimises factor variance, plus the residual variance of straying from the rule's positions, plus the cost of
 * trading. Each asset gets a no-trade band, and the hedge is mostly made for free out of trades that the rule makes
 * anyway. Betas are the model's loadings, which come from the longer window and so change less.
 * Its state is the weight in each observed factor.
 */
export const costAwareHedge = defineHedge(
  "cost-aware",
  options,
  (state: State<number>, today, { tradeGain, maxBand }) => {
    const { assets, positions, model } = today;
    const open = positions.filter((position) => position !== 0);
    const typicalVariance = median(today.residualVariances.filter((variance) => variance > 0));
    if (open.length === 0 || Number.isNaN(typicalVariance)) return { weights: positions, state: new Map() };
    const size = open.reduce((sum, position) => sum + Math.abs(position), 0) / open.length;
    // A position is worth holding for its gain, which fixes how much variance a basis point of cost is worth.
    const bandOf = (costBps: number, variance: number) =>
      ((2 * costBps) / 1e4 / tradeGain) * (Math.sqrt(typicalVariance) / variance);

    const instruments = model.weights ? [] : model.factorNames;
    const blank = () => new Float64Array(assets.length + instruments.length);
    const [variances, aims, held, bands] = [blank(), blank(), blank(), blank()];
    aims.set(positions);
    assets.forEach((name, asset) => {
      variances[asset] = Math.max(today.residualVariances[asset], leastVariance * typicalVariance);
      held[asset] = (today.previousWeights[asset] - (state.get(name) ?? 0)) * (1 + (today.returns[asset] || 0));
      const band = Math.min(maxBand, bandOf(today.costBps[asset], variances[asset]));
      bands[asset] = today.tradable[asset] ? size * band : Infinity;
    });
    instruments.forEach((name, factor) => {
      const place = assets.length + factor;
      variances[place] = instrumentVariance * typicalVariance;
      held[place] = state.get(name) ?? 0;
      bands[place] = size * bandOf(today.instrumentCostBps[today.instruments.indexOf(name)], variances[place]);
    });

    const book = cheapestBook({ betas: betasOf(today, instruments.length), variances, aims, held, bands });
    const instrumentWeights = new Map(instruments.map((name, factor) => [name, book[assets.length + factor]]));
    return { weights: book.subarray(0, assets.length), instrumentWeights, state: instrumentWeights };
  },
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

/** The loadings, then a row for each instrument, restated on uncorrelated factors of unit variance. */
function betasOf({ model: { loadings }, factorCovariance }: HedgeToday, instruments: number): Matrix {
  const factors = loadings.columns;
  const betas = zeros(loadings.rows + instruments, factors);
  betas.values.set(loadings.values);
  for (let factor = 0; factor < instruments; factor++) betas.values[(loadings.rows + factor) * factors + factor] = 1;
  return standardBetas(betas, factorCovariance);
}
