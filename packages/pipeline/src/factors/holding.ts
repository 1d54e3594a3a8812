import { backtest, backtestOptions } from "@eigenfolio/backtest";
import { sliceRows, z, type Panel } from "@eigenfolio/core";
import { scale } from "@eigenfolio/linalg";
import { deviationOf, meanOf, sharpeOf } from "@eigenfolio/metrics";

/** The options that turn a model's out-of-sample portfolio into one that could be held. */
export const holdingOptions = z.object({
  targetVolatility: z
    .number()
    .positive()
    .lt(1, { error: "it must be a fraction a year, under 1: write 0.1 for 10%" })
    .default(0.1)
    .describe("The annual volatility at which each portfolio is held, as measured in the window before"),
  costBps: backtestOptions.shape.costBps
    .unwrap()
    .default(10)
    .describe("The cost of a trade, in basis points of its value"),
  maxLeverage: z
    .number()
    .positive()
    .optional()
    .describe("A limit on each portfolio's gross value, as a multiple of equity"),
});

/** A model's out-of-sample portfolio in an account, rebalanced every period. Figures are per period. */
export interface HeldPortfolio {
  /** They stop at the date of ruin, if there is one. */
  readonly dates: readonly string[];
  /** The target shares of equity by asset, dated by the close at which they are traded, before any `maxLeverage`. */
  readonly weights: Panel;
  /** What each period earned, before and after the cost of the trades that opened it. */
  readonly grossReturns: Float64Array;
  readonly netReturns: Float64Array;
  /** Value traded to open each period, and long plus short value, over equity. */
  readonly turnover: Float64Array;
  readonly leverage: Float64Array;
  readonly costBps: number;
  /** The deviation that was aimed at, and the one that `grossReturns` had. */
  readonly targetVolatility: number;
  readonly volatility: number;
  /** Absent after ruin. */
  readonly grossSharpe?: number;
  readonly netSharpe?: number;
  /** The cost that would take all the mean return. Absent if there is none to take. */
  readonly breakEvenCostBps?: number;
  readonly meanTurnover: number;
  readonly meanLeverage: number;
  readonly ruined: boolean;
}

/** The target for one period. Periods without dates are taken for months. */
export function targetPerPeriod(settings: {
  readonly targetVolatility: number;
  readonly periodsPerYear?: number;
}): number {
  return settings.targetVolatility / Math.sqrt(settings.periodsPerYear ?? 12);
}

/** Backtests a walk's `unitWeights`, whose dates are the last of these returns. */
export function holdingOf(
  returns: Panel,
  unitWeights: Panel,
  settings: z.output<typeof holdingOptions> & { readonly periodsPerYear?: number },
): HeldPortfolio {
  const { costBps, maxLeverage = Number.MAX_VALUE } = settings;
  const targetVolatility = targetPerPeriod(settings);
  const traded = sliceRows(returns, -unitWeights.rows - 1);
  const weights = {
    ...unitWeights,
    dates: traded.dates.slice(0, -1),
    values: scale(unitWeights.values, targetVolatility),
  };
  // The study has already screened the returns for ticks.
  const account = backtest(traded, weights, { positionSize: 1, maxLeverage, costBps, keepTicks: true });

  // The account charges a trade to the period that it closes. Here it goes with the period that it opens.
  const [turnover, leverage] = [account.turnover.slice(0, -1), account.leverage.slice(0, -1)];
  const costs = scale(turnover, costBps / 1e4);
  const grossReturns = costs.map((cost, row) => account.grossReturns[row + 1] * (1 - cost));
  const netReturns = grossReturns.map((earned, row) => earned - costs[row]);
  const { ruined } = account;
  const [meanGross, meanTurnover] = [grossReturns, turnover].map(meanOf);
  return {
    dates: account.dates.slice(1),
    weights,
    grossReturns,
    netReturns,
    turnover,
    leverage,
    costBps,
    targetVolatility,
    volatility: deviationOf(grossReturns),
    grossSharpe: ruined ? undefined : (sharpeOf(grossReturns) ?? undefined),
    netSharpe: ruined ? undefined : (sharpeOf(netReturns) ?? undefined),
    breakEvenCostBps: !ruined && meanGross > 0 ? (1e4 * meanGross) / meanTurnover : undefined,
    meanTurnover,
    meanLeverage: meanOf(leverage),
    ruined,
  };
}
