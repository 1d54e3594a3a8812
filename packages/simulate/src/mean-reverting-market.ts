import { parseOptions, z } from "@eigenfolio/core/host";
import { rowOf, zeros } from "@eigenfolio/linalg";
import { businessDays } from "./calendar.js";
import { punchGaps } from "./gaps.js";
import { checkCells, numberedPanel, sizeOptions, systematicReturn, type SimulatedMarket } from "./market.js";
import { createRandom, drawMatrix } from "./random.js";

const share = z.number().min(0).max(1);

/** The options of `meanRevertingMarket`. */
const meanRevertingMarketOptions = z.object({
  ...sizeOptions(1260, 100),
  factors: z.int().min(1).max(1000).default(5).describe("The number of factors, of which the first is the market"),
  reversion: share.default(0.5).describe("The share of residual variance that reverts; 0 leaves nothing to earn"),
  halfLife: z.number().positive().max(1e6).default(8).describe("The days in which half of a mispricing decays"),
  momentum: z
    .number()
    .min(0)
    .max(0.1)
    .default(0)
    .describe("The deviations that a residual gains a day for each deviation of its sum 61 to 126 days before"),
  gapRate: share.default(0).describe("The chance that an asset has no price on a day"),
  lateListings: share.default(0).describe("The share of assets that list during the first half of the sample"),
});

const marketVolatility = 0.01;
const marketMean = 0.0003;
/** Momentum comes from days that an S-score's window of 60 no longer holds. */
const [skippedDays, momentumDays] = [60, 66];

/**
 * Daily stock returns as Avellaneda and Lee (2009) model them: factors plus a residual, which is the change in an
 * Ornstein-Uhlenbeck mispricing plus white noise. A year's volatility is 16% for the market and 13% to 32% for residuals.
 */
export function meanRevertingMarket(options?: z.input<typeof meanRevertingMarketOptions>): SimulatedMarket {
  const settings = parseOptions(meanRevertingMarketOptions, options, "meanRevertingMarket");
  const { periods, assets, reversion } = settings;
  checkCells(periods, assets);
  const random = createRandom(settings.seed);
  const { normal, uniform } = random;
  const loadings = drawMatrix(assets, settings.factors, (factor) => (factor === 0 ? 1 + 0.3 * normal() : normal()));
  const volatilities = Float64Array.from({ length: assets }, () => 0.008 + 0.012 * uniform());

  // Scaled so that a mispricing's daily change has unit variance.
  const persistence = 0.5 ** (1 / settings.halfLife);
  const shock = Math.sqrt((1 + persistence) / 2);
  const mispricings = Float64Array.from({ length: assets }, () => normal() / Math.sqrt(2 * (1 - persistence)));

  const factors = zeros(periods, settings.factors);
  const returns = zeros(periods, assets);
  const [past, trends] = [zeros(skippedDays + momentumDays, assets), new Float64Array(assets)];
  for (let period = 0; period < periods; period++) {
    const today = rowOf(factors, period);
    today[0] = marketMean + marketVolatility * normal();
    for (let k = 1; k < today.length; k++) today[k] = ((0.45 * marketVolatility) / Math.sqrt(k)) * normal();
    const [oldest, entering] = [period, period + momentumDays].map((day) => rowOf(past, day % past.rows));
    for (let asset = 0; asset < assets; asset++) {
      const change = (persistence - 1) * mispricings[asset] + shock * normal();
      mispricings[asset] += change;
      const drift = (settings.momentum * trends[asset]) / Math.sqrt(momentumDays);
      const residual = Math.sqrt(reversion) * change + Math.sqrt(1 - reversion) * normal() + drift;
      trends[asset] += entering[asset] - oldest[asset];
      oldest[asset] = residual;
      returns.values[period * assets + asset] =
        systematicReturn(loadings, asset, today) + volatilities[asset] * residual;
    }
  }
  if (settings.gapRate > 0 || settings.lateListings > 0) punchGaps(returns, settings, random);
  const dates = businessDays(periods);
  return { returns: numberedPanel("S", dates, returns), factors: numberedPanel("True", dates, factors), loadings };
}
