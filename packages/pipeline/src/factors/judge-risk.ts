import { inline, type Estimator, type Panel, type RunOptions } from "@eigenfolio/core";
import { deviationOf, meanErrorTests, meanOf } from "@eigenfolio/metrics";
import { createMarket, expanding, forPlugins, inBlocks } from "@eigenfolio/windowing";
import type { FactorStudySettings } from "./options.js";
import { riskBlock, type RiskStep } from "./risk-block.js";

/** A covariance matrix judged by its fully invested portfolio of least variance, out of sample. Figures are per period. */
export interface RiskJudgement {
  readonly returns: Float64Array;
  /** The deviation of `returns`. Lower is better. */
  readonly volatility: number;
  /** The root mean square of what each window's matrix predicted. */
  readonly predictedVolatility: number;
  readonly meanLeverage: number;
}

/** The models' risk models beside Ledoit and Wolf's shrinkage, on the same windows and assets. */
export interface RiskComparison {
  /** One for each study. `pValue` tests that its variance equals Ledoit and Wolf's, by Newey-West on the squared returns. */
  readonly models: readonly (RiskJudgement & { readonly pValue: number | null })[];
  readonly ledoitWolf: RiskJudgement;
}

const datesPerBlock = 32;

/** Walks each estimator's risk model forward over a study's returns. */
export async function judgeRisk(
  returns: Panel,
  estimators: readonly Estimator[],
  settings: FactorStudySettings,
  { executor = inline, signal, events }: RunOptions,
): Promise<RiskComparison> {
  const { window, minWindow = window, minCoverage, fromPrices, periodsPerYear, lags } = settings;
  const market = forPlugins(createMarket(returns, settings), estimators);
  const job = { market, estimators, minCoverage, fromPrices, periodsPerYear };
  const blocks = inBlocks(expanding(returns.rows - 1, minWindow, window), datesPerBlock);
  const dates = returns.dates.slice(minWindow);
  const steps: RiskStep[][] = [];
  for await (const block of executor.map(riskBlock, job, blocks, { signal })) {
    steps.push(...block);
    events?.emit("progress", { stage: "Judging the risk models", done: steps.length, total: dates.length });
  }
  const judged = (place: number): RiskJudgement => {
    const series = (pick: (step: RiskStep) => number) => Float64Array.from(steps, (row) => pick(row[place]));
    const earned = series((step) => step.earned);
    return {
      returns: earned,
      volatility: deviationOf(earned),
      predictedVolatility: Math.sqrt(meanOf(series(({ predicted }) => predicted ** 2))),
      meanLeverage: meanOf(series(({ leverage }) => leverage)),
    };
  };
  const ledoitWolf = judged(estimators.length);
  const models = estimators.map((_, place) => {
    const model = judged(place);
    return { ...model, pValue: equalVariancePValue(dates, model.returns, ledoitWolf.returns, lags) };
  });
  return { models, ledoitWolf };
}

/** Two series have the same variance if the mean difference of their squared deviations is zero. */
export function equalVariancePValue(dates: readonly string[], a: Float64Array, b: Float64Array, lags?: number) {
  const [first, second] = [a, b].map(meanOf);
  const scale = deviationOf(a) * deviationOf(b) * 100;
  // Scaled to the size of returns, which is what the test takes.
  const values = a.map((each, row) => ((each - first) ** 2 - (b[row] - second) ** 2) / scale);
  return meanErrorTests({ dates, assets: ["difference"], rows: dates.length, columns: 1, values }, { lags })[0].pValue;
}
