import { traitsOf, type Estimator, type FactorModel, type FitContext, type Panel } from "@eigenfolio/core/host";
import { dataOver } from "./data/cut-data.js";
import { eligibleSample } from "./eligible-sample.js";
import { fitWithGaps } from "./fit-with-gaps.js";
import { gapsOf } from "./gaps.js";
import type { Market } from "./market.js";
import { namingExclusions } from "./naming-exclusions.js";
import { createConditionalCutter } from "./walk-conditional.js";

/** Which returns take part in a fit, and how long a period is. */
export interface SampleSettings extends Pick<FitContext, "periodsPerYear"> {
  readonly minCoverage: number;
  readonly fromPrices: boolean;
}

/** Fits all the dates of a market, by the rules that a walk applies to each window. */
export function fitSample(estimator: Estimator, market: Market, settings: SampleSettings): FactorModel {
  const { minCoverage, fromPrices, periodsPerYear } = settings;
  const traits = traitsOf(estimator);
  if (traits.conditional) {
    const span = { start: 0, end: market.returns.rows };
    const cutter = createConditionalCutter(market, estimator, gapsOf(market.returns, fromPrices), [span]);
    const { returns, ...side } = cutter.cut(span);
    return estimator.fit(returns, { ...side, periodsPerYear });
  }
  const { withGaps: returns } = eligibleSample(market.returns, { minCoverage, fromPrices });
  const side = () => dataOver({ ...market, returns }, traits, { start: 0, end: returns.rows }, returns.assets);
  const fit = (filled: Panel, observed?: Uint8Array) => estimator.fit(filled, { ...side(), observed, periodsPerYear });
  return namingExclusions(returns.columns, market.returns.columns, () => fitWithGaps(returns, fit, market.data).fit);
}
