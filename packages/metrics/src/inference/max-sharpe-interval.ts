import { parseOptions, type Panel, type z } from "@eigenfolio/core/host";
import { maxSharpe } from "../pricing/max-sharpe.js";
import { noncentralFCdf } from "./distributions.js";
import { intervalOptions, type Interval } from "./interval.js";
import { whereItFallsTo } from "./where-it-falls-to.js";

/**
 * An interval for the best Sharpe ratio that these factors truly offer, exact for independent normal returns: it
 * inverts Hotelling's T², and so allows for the hindsight in `maxSharpe`, which may even lie above it. It takes the
 * factors as given, and is too high for factors fitted to the same sample's means, such as RP-PCA's.
 */
export function maxSharpeInterval(factors: Panel, options?: z.input<typeof intervalOptions>): Interval {
  const { level, periodsPerYear } = parseOptions(intervalOptions, options, "maxSharpeInterval");
  const sharpe = maxSharpe(factors);
  const { rows: periods, columns: count } = factors;
  const statistic = (periods * sharpe ** 2 * (periods - count)) / (count * (periods - 1));
  const cdf = noncentralFCdf(statistic, count, periods - count);
  const bound = (probability: number) =>
    Math.sqrt(periodsPerYear) * whereItFallsTo((truth) => cdf(periods * truth ** 2), probability, sharpe + 1 / periods);
  return { lower: bound((1 + level) / 2), upper: bound((1 - level) / 2), level };
}
