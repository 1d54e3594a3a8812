import type { FactorStudy, ModelComparison, Pricing } from "../../factors/index.js";

/** The main study's figures, with each other model's under `beside`. Series by date are left to `--out`. */
export function comparisonJson({ studies, comparisons, scree }: ModelComparison): object {
  const [main, ...others] = studies;
  const beside = others.map((study, index) => {
    const comparison = comparisons.find(({ against }) => against === index + 1);
    const sharpeComparison = comparison && { ...comparison, against: undefined };
    return [study.estimator.name, { ...studyJson(study), sharpeComparison }] as const;
  });
  return { ...studyJson(main), beside: Object.fromEntries(beside), scree };
}

/** The three headline figures of how well a model prices, and each asset's α and its t-statistic by name. */
export function pricingJson({
  rmsAlpha,
  idiosyncraticVariance,
  explainedVariation,
  assets,
  alphas,
  alphaTests,
}: Pricing) {
  return {
    rmsAlpha,
    idiosyncraticVariance,
    explainedVariation,
    assets: assets.length,
    alphas: Object.fromEntries(assets.map((asset, index) => [asset, alphas[index]])),
    alphaTStatistics: alphaTests && Object.fromEntries(alphaTests.map(({ asset, tStatistic }) => [asset, tStatistic])),
  };
}

function studyJson({ inSample, outOfSample, withoutSuspects: cleared, ...study }: FactorStudy) {
  const { estimator, window, windowYears, minWindow, minWindowYears, periodsPerYear } = study;
  const halfJson = (half: typeof inSample | typeof outOfSample) => {
    const { periods, maxSharpe, sharpeInterval, factorStatistics, pricing, excluded, factors } = half;
    return {
      periods,
      from: factors.dates[0],
      to: factors.dates.at(-1),
      factorNames: factors.assets,
      maxSharpe,
      annualisedSharpe: periodsPerYear && maxSharpe * Math.sqrt(periodsPerYear),
      sharpeInterval,
      factorStatistics,
      pricing: pricingJson(pricing),
      ...pricingJson(half),
      excluded,
    };
  };
  const { eigenvalues, details, sharpeWeights, testsHold, famaMacBeth, grs } = inSample;
  const { firstPeriod, metrics, swaps } = outOfSample;
  return {
    estimator,
    window,
    windowYears,
    minWindow,
    minWindowYears,
    periodsPerYear,
    inSample: { ...halfJson(inSample), eigenvalues, details, sharpeWeights, testsHold, famaMacBeth, grs },
    outOfSample: { ...halfJson(outOfSample), firstPeriod, metrics, swaps },
    withoutSuspects: cleared && {
      ...cleared,
      inSample: halfJson(cleared.inSample),
      outOfSample: halfJson(cleared.outOfSample),
    },
  };
}
