import { InputError, parseOptions, z } from "@eigenfolio/core/host";
import { intervalOptions, normalCdf, sharpeInterval } from "../inference/index.js";
import { sharpeOf } from "../performance/index.js";
import { checkTrials } from "./check-trials.js";
import { expectedMaximum, independentTrials } from "./expected-maximum.js";

const deflatedSharpeOptions = intervalOptions.extend({
  winner: z.int().min(0).optional().describe("The index of the trial to judge; by default, the best"),
});

/** How far to trust the best of many trials. Sharpe ratios are per period unless annualised. */
export interface DeflatedSharpe {
  /** The index of the trial that is judged. */
  readonly winner: number;
  readonly sharpe: number;
  readonly standardError: number;
  readonly trials: number;
  /** The number of independent trials that would be as lucky as these correlated ones. */
  readonly effectiveTrials: number;
  /** The Sharpe ratio that the best trial is expected to show if none has an edge. */
  readonly luckySharpe: number;
  /** The deflated Sharpe ratio: Φ((sharpe − luckySharpe) / standardError), from 0 to 1. */
  readonly probability: number;
  readonly level: number;
  /** Whether `probability` reaches `level`. */
  readonly significant: boolean;
}

/**
 * The deflated Sharpe ratio of Bailey and López de Prado (2014), for trials' excess returns over the same dates.
 * The paper takes the luck of the search from the spread of the trials' Sharpe ratios, which mistakes real differences,
 * such as costs, for luck, and needs a count of independent trials. Here it comes from the trials' correlations.
 */
export function deflatedSharpe(
  trials: readonly ArrayLike<number>[],
  options?: z.input<typeof deflatedSharpeOptions>,
): DeflatedSharpe {
  const { level, periodsPerYear, winner: chosen } = parseOptions(deflatedSharpeOptions, options, "deflatedSharpe");
  const periods = trials.at(0)?.length ?? 0;
  const series = checkTrials(trials, periods, periods);
  const sharpes = series.map((returns) => sharpeOf(returns) ?? -Infinity);
  const winner = chosen ?? sharpes.indexOf(sharpes.reduce((best, sharpe) => Math.max(best, sharpe), -Infinity));
  if (!Number.isFinite(sharpes[winner])) {
    throw new InputError("There is no Sharpe ratio to deflate: the winner needs at least 2 returns that differ.");
  }

  const { sharpe, standardError: estimated } = sharpeInterval(series[winner], { periodsPerYear });
  // A few lucky trades look like skew, which shrinks the estimate, so it is never taken below its value with no edge.
  const standardError = Math.max(estimated, Math.sqrt(periodsPerYear / (periods - 1)));
  const maximum = expectedMaximum(series.filter((_, trial) => Number.isFinite(sharpes[trial])));
  const luckySharpe = maximum * standardError;
  const probability = normalCdf((sharpe - luckySharpe) / standardError);
  return {
    winner,
    sharpe,
    standardError,
    trials: trials.length,
    effectiveTrials: independentTrials(maximum, trials.length),
    luckySharpe,
    probability,
    level,
    significant: probability >= level,
  };
}
