import { InputError, parseOptions, ratePerPeriod, z } from "@eigenfolio/core/host";
import { drawdownsOf } from "./drawdowns.js";
import { definedOrNull, deviationOf, meanOf, shortfallOf } from "./moments.js";
import { sharpeOf } from "./sharpe-of.js";

const performanceOptions = z.object({
  periodsPerYear: z.number().positive().describe("Periods in a year"),
  riskFreeRate: z.number().gt(-1).lt(1).default(0).describe("The risk-free rate, as a fraction a year (0.03 is 3%)"),
});

/** How returns are annualised, and what they are measured against. */
export type PerformanceOptions = z.input<typeof performanceOptions>;

/** One simple return a period and, for a backtest, one turnover. */
export interface ReturnSeries {
  readonly returns: ArrayLike<number>;
  readonly turnover?: ArrayLike<number>;
}

/** What a series of returns came to. Figures are fractions, and one that is undefined is null. */
export interface Performance {
  readonly periods: number;
  readonly totalReturn: number;
  /** Compound annual growth. */
  readonly cagr: number | null;
  /** Annualised standard deviation. */
  readonly volatility: number | null;
  /** Annualised mean excess return over its standard deviation. Null after ruin, which no mean makes up for. */
  readonly sharpe: number | null;
  /** Annualised mean excess return over the root mean square of shortfalls, taken over all periods. Null after ruin. */
  readonly sortino: number | null;
  /** The largest share of a peak that was lost, counting from the starting equity. */
  readonly maxDrawdown: number;
  /** `cagr` over `maxDrawdown`. */
  readonly calmar: number | null;
  /** Value traded over equity, a period. */
  readonly meanTurnover: number | null;
}

/** The return and risk of a series of simple returns. A loss of everything is final: later returns are left out. */
export function performanceOf(series: ReturnSeries, options: PerformanceOptions): Performance {
  const { periodsPerYear, riskFreeRate } = parseOptions(performanceOptions, options, "performanceOf");
  const returns = untilRuin(series.returns);
  const periods = returns.length;
  const riskFree = ratePerPeriod(riskFreeRate, periodsPerYear);
  const logGrowth = meanOf(returns.map(Math.log1p));
  const excess = returns.map((value) => value - riskFree);
  const cagr = Math.expm1(logGrowth * periodsPerYear);
  const maxDrawdown = drawdownsOf({ returns }).at(0)?.depth ?? 0;
  const annual = Math.sqrt(periodsPerYear);
  const isRuined = returns.at(-1) === -1;
  return {
    periods,
    totalReturn: periods > 0 ? Math.expm1(logGrowth * periods) : 0,
    cagr: definedOrNull(cagr),
    volatility: definedOrNull(deviationOf(returns) * annual),
    sharpe: isRuined ? null : sharpeOf(excess, periodsPerYear),
    sortino: isRuined ? null : definedOrNull((meanOf(excess) / shortfallOf(excess)) * annual),
    maxDrawdown,
    calmar: definedOrNull(cagr / maxDrawdown),
    meanTurnover: definedOrNull(meanOf(Float64Array.from(series.turnover ?? []).subarray(0, periods))),
  };
}

function untilRuin(given: ArrayLike<number>): Float64Array {
  const returns = Float64Array.from(given);
  const fault = returns.findIndex((value) => !Number.isFinite(value));
  if (fault >= 0) throw new InputError(`Return number ${fault + 1} is ${returns[fault]}, but each must be finite.`);
  const ruin = returns.findIndex((value) => value <= -1);
  return ruin < 0 ? returns : returns.subarray(0, ruin + 1).fill(-1, ruin);
}
