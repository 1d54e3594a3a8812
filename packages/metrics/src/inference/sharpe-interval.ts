import { parseOptions, type z } from "@eigenfolio/core/host";
import { criticalValue } from "./distributions.js";
import { intervalOptions, type Interval } from "./interval.js";
import { lagsFor, lagsOption, varianceOfSum } from "./newey-west.js";
import { sharpeInfluence } from "./sharpe-influence.js";

const sharpeIntervalOptions = intervalOptions.extend({ lags: lagsOption });

/** A Sharpe ratio with its sampling error, all per period unless annualised. */
export interface SharpeInterval extends Interval {
  readonly sharpe: number;
  readonly standardError: number;
}

/**
 * The Sharpe ratio of excess returns, with an interval that allows for skew, fat tails and serial correlation
 * (the delta method with a Newey-West variance, as in Lo 2002). Constant returns, or fewer than 2, are an error.
 */
export function sharpeInterval(
  returns: ArrayLike<number>,
  options?: z.input<typeof sharpeIntervalOptions>,
): SharpeInterval {
  const { level, periodsPerYear, lags } = parseOptions(sharpeIntervalOptions, options, "sharpeInterval");
  const { sharpe: perPeriod, influence } = sharpeInfluence(returns);
  const periods = influence.length;
  const annualise = Math.sqrt(periodsPerYear);
  const sharpe = perPeriod * annualise;
  // A Newey-West variance is too small by (lags + 1)/T, and is as noisy as one with 1.5·T/(lags + 1) degrees of freedom.
  const bandwidth = lagsFor(periods, lags) + 1;
  const variance = varianceOfSum(influence, bandwidth - 1) / ((periods - 1) * (periods - bandwidth));
  const standardError = annualise * Math.sqrt(variance);
  const margin = criticalValue(level, Math.min(periods - 1, (1.5 * periods) / bandwidth)) * standardError;
  return { sharpe, standardError, lower: sharpe - margin, upper: sharpe + margin, level };
}
