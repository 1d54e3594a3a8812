import { traitsOf, type Estimator, type FactorModel, type FitContext, type Panel } from "@eigenfolio/core";
import { dataOver } from "./data/cut-data.js";
import { eligibleSample } from "./eligible-sample.js";
import { fitWithGaps } from "./fit-with-gaps.js";
import { gapsOf, type Gaps } from "./gaps.js";
import type { Market } from "./market.js";
import { namingExclusions } from "./naming-exclusions.js";
import { createUniverseRule, type UniverseRule } from "./universe.js";
import { maskOf, openingOf } from "./walk-window.js";

/** Which returns take part in a fit, and how long a period is. */
export interface SampleSettings extends Pick<FitContext, "periodsPerYear"> {
  readonly minCoverage: number;
  readonly fromPrices: boolean;
}

/** The universe rule for an estimator. A conditional one needs no history of an asset, so takes any that has a return. */
export function universeRuleFor(
  estimator: Estimator,
  returns: Panel,
  settings: SampleSettings,
  gaps: Gaps,
): UniverseRule {
  return traitsOf(estimator).conditional
    ? createUniverseRule(returns, Number.MIN_VALUE)
    : createUniverseRule(returns, settings.minCoverage, gaps);
}

/** Fits all the dates of a market, by the rules that a walk applies to each window. */
export function fitSample(estimator: Estimator, market: Market, settings: SampleSettings): FactorModel {
  const { returns: all } = market;
  const { minCoverage, fromPrices, periodsPerYear } = settings;
  const [traits, span] = [traitsOf(estimator), { start: 0, end: all.rows }];
  const gaps = gapsOf(all, fromPrices);
  const returns = traits.conditional
    ? gaps.cut(span, universeRuleFor(estimator, all, settings, gaps)(span))
    : eligibleSample(all, { minCoverage, fromPrices }).withGaps;
  const fit = (filled: Panel, observed?: Uint8Array) =>
    estimator.fit(filled, {
      ...dataOver({ ...market, returns }, traits, { start: 0, end: returns.rows }, returns.assets),
      opening: openingOf(market, estimator, 0, returns.assets),
      observed,
      periodsPerYear,
    });
  return namingExclusions(returns.columns, all.columns, () =>
    traits.conditional
      ? fit({ ...returns, values: returns.values.map((value) => value || 0) }, maskOf(returns))
      : fitWithGaps(returns, fit, market.data).fit,
  );
}
