import { parseOptions, z } from "@eigenfolio/core/host";
import { rowOf, zeros } from "@eigenfolio/linalg";
import { months } from "./calendar.js";
import { checkCells, numberedPanel, sizeOptions, systematicReturn, type SimulatedMarket } from "./market.js";
import { createRandom, drawMatrix } from "./random.js";

/** The options of `weakFactorMarket`. */
const weakFactorMarketOptions = z
  .object({
    ...sizeOptions(650, 370),
    variances: z
      .array(z.number().positive())
      .min(1)
      .default([5, 0.3, 0.1, 0.03])
      .describe("Each factor's variance, as a multiple of the noise's"),
    sharpeRatios: z.array(z.number()).default([0.12, 0.1, 0.3, 0.5]).describe("Each factor's Sharpe ratio a month"),
    band: z
      .int()
      .min(0)
      .max(100)
      .default(13)
      .describe("The neighbours whose shocks each asset shares; 0 is independent noise"),
    noiseVolatility: z
      .number()
      .positive()
      .default(0.01)
      .describe("The noise's monthly deviation, which sets the scale"),
  })
  .refine(({ variances, sharpeRatios }) => variances.length === sharpeRatios.length, {
    error: "variances and sharpeRatios must each have one entry for each factor.",
  });

/** A `SimulatedMarket` whose best attainable Sharpe ratio is known. */
export interface WeakFactorMarket extends SimulatedMarket {
  /** The population Sharpe ratio, a month, of the true factors' tangency portfolio. */
  readonly maxSharpe: number;
}

/**
 * The monthly simulation of Lettau and Pelger (2020, section 6): independent normal factors, standard normal loadings,
 * and noise with their band-diagonal correlations. By default the fourth factor has a high Sharpe ratio, and so little
 * variance that the correlated noise hides it from PCA. The paper's unit is 1%.
 */
export function weakFactorMarket(options?: z.input<typeof weakFactorMarketOptions>): WeakFactorMarket {
  const { seed, periods, assets, variances, sharpeRatios, band, noiseVolatility } = parseOptions(
    weakFactorMarketOptions,
    options,
    "weakFactorMarket",
  );
  checkCells(periods, assets);
  const { normal } = createRandom(seed);
  const loadings = drawMatrix(assets, variances.length, normal);
  const factors = zeros(periods, variances.length);
  const returns = zeros(periods, assets);
  for (let period = 0; period < periods; period++) {
    const today = rowOf(factors, period);
    today.set(variances.map((variance, k) => noiseVolatility * Math.sqrt(variance) * (sharpeRatios[k] + normal())));
    const noise = bandedNoise(assets, band, normal);
    for (let asset = 0; asset < assets; asset++) {
      returns.values[period * assets + asset] =
        systematicReturn(loadings, asset, today) + noiseVolatility * noise[asset];
    }
  }
  const dates = months(periods);
  return {
    returns: numberedPanel("P", dates, returns),
    factors: numberedPanel("True", dates, factors),
    loadings,
    maxSharpe: Math.hypot(...sharpeRatios),
  };
}

const neighbourWeight = 0.7;

/** Unit-variance noise C·z, where C has ones on its diagonal and 0.7 on the `band` diagonals next to it. */
function bandedNoise(assets: number, band: number, normal: () => number): Float64Array {
  const shocks = new Float64Array(assets + band).map(normal);
  const deviation = Math.sqrt(1 + band * neighbourWeight ** 2);
  return shocks.subarray(0, assets).map((own, asset) => {
    let shared = 0;
    for (let step = 1; step <= band; step++) shared += shocks[asset + step];
    return (own + neighbourWeight * shared) / deviation;
  });
}
