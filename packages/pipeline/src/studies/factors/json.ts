import { factorLeverageOf } from "../../factors/factor-leverage.js";
import type { FactorStudy, HeldPortfolio, ModelComparison, Pricing, RiskJudgement } from "../../factors/index.js";
import { modelKeys } from "./names.js";

/** The main study's figures, with each other model's under `beside`. Series by date are left to `--out`. */
export function comparisonJson(all: ModelComparison): object {
  const { studies, comparisons, spanning, subperiods, nonTraded, risk, scree } = all;
  const [main, ...others] = studies;
  const keys = modelKeys(studies);
  const byModel = <Value>(values: readonly Value[]) =>
    Object.fromEntries(values.map((each, index) => [keys[index], each]));
  const beside = others.map((study, index) => {
    const comparison = comparisons.find(({ against }) => against === index + 1);
    const sharpeComparison = comparison && { ...comparison, against: undefined };
    return [keys[index + 1], { ...studyJson(study), sharpeComparison }] as const;
  });
  const premia = nonTraded?.map(({ series, estimate, ...rest }) => [series, { premium: estimate, ...rest }] as const);
  const figuresOf = ({ returns, ...figures }: RiskJudgement) => figures;
  return {
    ...studyJson(main),
    beside: Object.fromEntries(beside),
    spanning: spanning.map(({ portfolio, on, estimate, ...test }) => ({
      portfolio: keys[portfolio],
      on: keys[on],
      alpha: estimate,
      ...test,
    })),
    subperiods: subperiods.map((each) => ({
      ...each,
      sharpes: byModel(each.sharpes),
      netSharpes: byModel(each.netSharpes),
      comparisons: each.comparisons.map((test) => ({ ...test, against: keys[test.against] })),
    })),
    nonTraded: premia && Object.fromEntries(premia),
    risk: risk && { models: byModel(risk.models.map(figuresOf)), ledoitWolf: figuresOf(risk.ledoitWolf) },
    scree,
  };
}

/** The three headline figures of how well a model prices, and each asset's α and its t-statistic by name. */
export function pricingJson({
  rmsAlpha,
  idiosyncraticVariance,
  explainedVariation,
  assets,
  alphas,
  alphaTests,
  jointTest,
}: Pricing) {
  return {
    rmsAlpha,
    idiosyncraticVariance,
    explainedVariation,
    assets: assets.length,
    alphas: Object.fromEntries(assets.map((asset, index) => [asset, alphas[index]])),
    alphaTStatistics: alphaTests && Object.fromEntries(alphaTests.map(({ asset, tStatistic }) => [asset, tStatistic])),
    jointTest: jointTest && { ...jointTest, assets: jointTest.assets.length },
  };
}

function holdingJson({ dates, weights, grossReturns, netReturns, turnover, leverage, ...figures }: HeldPortfolio) {
  return figures;
}

function studyJson({ inSample, outOfSample, withoutSuspects: cleared, warnings, ...about }: FactorStudy) {
  const { periodsPerYear } = about;
  const halfJson = (half: typeof inSample | typeof outOfSample) => {
    const { periods, maxSharpe, sharpeInterval, factorStatistics, pricing, excluded, factors, testAssets } = half;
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
      testAssets: testAssets && pricingJson(testAssets),
      excluded,
    };
  };
  const { eigenvalues, details, table, sharpeWeights, testsHold, famaMacBeth, grs } = inSample;
  const { firstPeriod, metrics, swaps, holding } = outOfSample;
  return {
    ...about,
    factorLeverage: factorLeverageOf(inSample),
    inSample: {
      ...details,
      ...halfJson(inSample),
      eigenvalues,
      details,
      table,
      sharpeWeights,
      testsHold,
      famaMacBeth,
      grs,
    },
    outOfSample: { ...halfJson(outOfSample), firstPeriod, metrics, swaps, holding: holding && holdingJson(holding) },
    withoutSuspects: cleared && {
      ...cleared,
      inSample: halfJson(cleared.inSample),
      outOfSample: halfJson(cleared.outOfSample),
    },
  };
}
