import {
  createWarningLog,
  InputError,
  listNames,
  parseOptions,
  periodsPerYearOf,
  selectAssets,
  selectRows,
  type Events,
  type FactorModel,
  type Panel,
  type Warning,
  type z,
} from "@eigenfolio/core/host";
import { multiplyVector } from "@eigenfolio/linalg";
import {
  fewestReliablePeriods,
  factorStatistics,
  sharpeInterval,
  sharpeWeights,
  type FactorStatistics,
  type SharpeInterval,
} from "@eigenfolio/metrics";
import { eligibleSample, factorsWithGaps } from "@eigenfolio/windowing";
import { checkCoverage } from "./check-coverage.js";
import { factorLeverageOf } from "./factor-leverage.js";
import { ifDefined } from "./if-defined.js";
import { factorStudyOptions } from "./options.js";
import { pricingOf, type Pricing } from "./pricing.js";
import { usableReturns } from "./usable-returns.js";
import {
  besideGiven,
  clearedOfSuspects,
  pricingsAgree,
  sharpesAgree,
  type WithoutSuspects,
} from "./without-suspects.js";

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

/** How a fitted model fares on some dates. Figures are per period. */
export interface Judged {
  /** T × K factor returns on those dates. */
  readonly factors: Panel;
  readonly factorStatistics: readonly FactorStatistics[];
  /** The Sharpe ratio of those factors, held in the Sharpe weights of the fitted sample. */
  readonly sharpeInterval: SharpeInterval;
  /** From the errors x − Bf, with betas from those dates. */
  readonly pricing: Pricing;
}

/** How a fitted model fares on all the dates that it was given, as plain data. */
export interface ModelJudgement extends Judged {
  readonly estimator: FactorModel["estimator"];
  /** Absent where the dates do not say. */
  readonly periodsPerYear?: number;
  /** The length of the sample that the model was fitted on, and the same in years if its dates say. */
  readonly window: number;
  readonly windowYears?: number;
  /** If it was fitted on some of the dates, and 24 or more are left: the figures of those alone. Judge it by these. */
  readonly unseen?: Judged;
  /** The figures of `unseen`, or else of all the dates, again. Only if suspect returns there are large enough to shape them. */
  readonly withoutSuspects?: Judged & WithoutSuspects;
  /** What the factors are divided by in files. It is 1 unless they are highly levered. */
  readonly factorLeverage: number;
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
  const judge = (sample: Panel): Judged => {
    const factors = factorsWithGaps(model, sample, { observedFactors });
    return {
      factors,
      factorStatistics: factorStatistics(factors),
      sharpeInterval: sharpeInterval(multiplyVector(factors, sharpeWeights(model.factors)), { level, lags }),
      pricing: pricingOf(sample, factors, { inference: true, lags }, warn),
    };
  };
  const fitted = new Set(model.factors.dates);
  const fresh = [...dates.keys()].filter((row) => !fitted.has(dates[row]));
  const seen = dates.length - fresh.length;
  const canSplit = seen > 0 && fresh.length >= fewestReliablePeriods;
  const unseen = canSplit ? ifDefined("no-unseen", warn, () => judge(selectRows(returns, fresh))) : undefined;
  if (seen > 0) {
    const advice = unseen ? ` Judge it by the other ${fresh.length}.` : "";
    const message = `The model was fitted on ${seen} of these ${dates.length} dates, which flatters it.${advice}`;
    warn({ code: "in-sample", message });
  }

  const applied = judge(returns);
  const given = unseen ?? applied;
  const cleared = clearedOfSuspects(unseen ? selectRows(returns, fresh) : returns, fromPrices);
  const second = cleared && judge(cleared.returns);
  const agreesWith = ({ sharpeInterval, pricing }: Judged) =>
    sharpesAgree(given.sharpeInterval, sharpeInterval) && pricingsAgree(given.pricing, pricing);

  const fittedPerYear = settings.periodsPerYear ?? periodsPerYearOf(model.factors.dates);
  return Object.freeze({
    estimator: model.estimator,
    periodsPerYear: settings.periodsPerYear ?? periodsPerYearOf(dates),
    window: model.factors.rows,
    windowYears: fittedPerYear && model.factors.rows / fittedPerYear,
    ...applied,
    unseen,
    ...(second && { withoutSuspects: besideGiven(second, cleared, agreesWith(second), warn) }),
    factorLeverage: factorLeverageOf(model),
    warnings,
  });
}
