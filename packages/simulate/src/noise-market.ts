import { parseOptions, z, type Panel } from "@eigenfolio/core/host";
import { businessDays, months } from "./calendar.js";
import { checkCells, numberedPanel, sizeOptions } from "./market.js";
import { createRandom, drawMatrix } from "./random.js";

/** The options of `noiseMarket`. */
const noiseMarketOptions = z.object({
  ...sizeOptions(650, 100),
  volatility: z.number().positive().default(0.01).describe("Each return's standard deviation"),
  calendar: z.enum(["monthly", "daily"]).default("monthly").describe("Months or weekdays"),
});

/** Independent normal returns with a mean of zero: no factors, and nothing to earn. */
export function noiseMarket(options?: z.input<typeof noiseMarketOptions>): { readonly returns: Panel } {
  const { seed, periods, assets, volatility, calendar } = parseOptions(noiseMarketOptions, options, "noiseMarket");
  checkCells(periods, assets);
  const { normal } = createRandom(seed);
  const values = drawMatrix(periods, assets, () => volatility * normal());
  return { returns: numberedPanel("N", calendar === "daily" ? businessDays(periods) : months(periods), values) };
}
