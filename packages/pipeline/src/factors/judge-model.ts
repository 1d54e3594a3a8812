import {
  createWarningLog,
  InputError,
  listNames,
  parseOptions,
  periodsPerYearOf,
  selectAssets,
  type Events,
  type FactorModel,
  type Panel,
  type Warning,
  type z,
} from "@eigenfolio/core";
import { multiplyVector } from "@eigenfolio/linalg";
import {
  factorStatistics,
  sharpeInterval,
  sharpeWeights,
  type FactorStatistics,
  type SharpeInterval,
} from "@eigenfolio/metrics";
import { eligibleSample, factorsWithGaps } from "@eigenfolio/windowing";
import { checkCoverage } from "./check-coverage.js";
import { factorStudyOptions } from "./options.js";
import { pricingOf, type Pricing } from "./pricing.js";
import { usableReturns } from "./usable-returns.js";

/** The options of `judgeModel`. */
export const judgeModelOptions = factorStudyOptions.pick({
  minCoverage: true,
  fromPrices: true,
  keepTicks: true,
  observedFactors: true,
  periodsPerYear: true,
  level: true,
  lags: true,
});

/** How a fitted model fares on other returns, as plain data. Figures are per period. */
export interface ModelJudgement {
  readonly estimator: FactorModel["estimator"];
  /** Absent where the dates do not say. */
  readonly periodsPerYear?: number;
  /** The length of the sample that the model was fitted on, and the same in years if its dates say. */
  readonly window: number;
  readonly windowYears?: number;
  /** T × K factor returns on the judged dates. */
  readonly factors: Panel;
  readonly factorStatistics: readonly FactorStatistics[];
  /** The Sharpe ratio of those factors, held in the Sharpe weights of the fitted sample. */
  readonly sharpeInterval: SharpeInterval;
  /** From the errors x − Bf, with betas from the judged dates. */
  readonly pricing: Pricing;
  readonly warnings: readonly Warning[];
}

/** Applies a fitted or saved model to excess returns, whose assets are matched by name. Gaps are allowed. */
export function judgeModel(
  model: FactorModel,
  panel: Panel,
  options?: z.input<typeof judgeModelOptions> & { readonly events?: Events },
): ModelJudgement {
  const { events, ...own } = { ...options };
  const settings = parseOptions(judgeModelOptions, own, "judgeModel");
  const { minCoverage, fromPrices, observedFactors, level, lags } = settings;
  if (model.weights && observedFactors) {
    throw new InputError("The model makes its own factors, so observed ones cannot apply.", {
      options: ["observedFactors"],
    });
  }
  const { warnings, warn } = createWarningLog(events);
  const usable = usableReturns(selectAssets(panel, model.assets), settings, warn);
  const { withGaps: returns, excluded } = eligibleSample(usable, { minCoverage, fromPrices });
  if (excluded.length > 0) {
    const names = listNames(excluded.map(({ asset }) => asset));
    throw new InputError(`The model needs ${names}, whose returns here are constant or have too many gaps.`, {
      options: ["minCoverage", "from", "to"],
    });
  }
  const { dates } = returns;
  if (observedFactors) checkCoverage(dates, observedFactors, model.factorNames);
  const fitted = new Set(model.factors.dates);
  const seen = dates.filter((date) => fitted.has(date)).length;
  if (seen > 0) {
    const message = `The model was fitted on ${seen} of these ${dates.length} dates, which flatters it.`;
    warn({ code: "in-sample", message });
  }

  const factors = factorsWithGaps(model, returns, { observedFactors });
  const fittedPerYear = settings.periodsPerYear ?? periodsPerYearOf(model.factors.dates);
  return Object.freeze({
    estimator: model.estimator,
    periodsPerYear: settings.periodsPerYear ?? periodsPerYearOf(dates),
    window: model.factors.rows,
    windowYears: fittedPerYear && model.factors.rows / fittedPerYear,
    factors,
    factorStatistics: factorStatistics(factors),
    sharpeInterval: sharpeInterval(multiplyVector(factors, sharpeWeights(model.factors)), { level, lags }),
    pricing: pricingOf(returns, factors, { inference: true, lags }, warn),
    warnings,
  });
}
