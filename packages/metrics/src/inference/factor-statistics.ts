import { checkReturns, type Panel } from "@eigenfolio/core/host";
import { columnOf } from "@eigenfolio/linalg";
import { definedOrNull, deviationOf, meanOf } from "../performance/moments.js";
import { twoSidedPValue } from "./distributions.js";

/** What one traded factor earned by itself, per period. Figures are null where its returns are too few, or constant. */
export interface FactorStatistics {
  readonly factor: string;
  readonly periods: number;
  /** A traded factor's premium is its own mean. */
  readonly mean: number | null;
  readonly volatility: number | null;
  readonly sharpe: number | null;
  /** `sharpe` × √`periods`. */
  readonly tStatistic: number | null;
  /** Two-sided. */
  readonly pValue: number | null;
}

/** The mean, volatility, Sharpe ratio and t-test of each column of excess returns, over the dates that it has. */
export function factorStatistics(factors: Panel): FactorStatistics[] {
  checkReturns(factors);
  return factors.assets.map((factor, column) => {
    const series = columnOf(factors, column).filter((value) => !Number.isNaN(value));
    const [periods, mean, volatility] = [series.length, meanOf(series), deviationOf(series)];
    const tStatistic = definedOrNull((mean / volatility) * Math.sqrt(periods));
    return {
      factor,
      periods,
      mean: definedOrNull(mean),
      volatility: definedOrNull(volatility),
      sharpe: definedOrNull(mean / volatility),
      tStatistic,
      pValue: tStatistic === null ? null : twoSidedPValue(tStatistic, periods - 1),
    };
  });
}
