import type { Panel, Warning } from "@eigenfolio/core";
import {
  alphaTests,
  pricingQuality,
  type AlphaTest,
  type JointAlphaTest,
  type PricingQuality,
} from "@eigenfolio/metrics";
import { ifDefined } from "./if-defined.js";

/** The joint test's statistic for estimated factors, and why it has no p-value. */
export interface JointStatistic extends Pick<JointAlphaTest, "statistic" | "assets" | "untested"> {
  readonly pValue: null;
  readonly reason: string;
}

/** Noise in an estimated factor shrinks its betas, and the premium that they then miss passes for α. */
export function withoutPValue({ statistic, assets, untested }: JointAlphaTest): JointStatistic {
  const reason = "the factors are estimated, and their noise leaves alphas that would reject a true model too often";
  return { statistic, assets, untested, pValue: null, reason };
}

/** How well a model prices, and each asset's test. */
export interface Pricing extends PricingQuality {
  /** Absent when `inference` is off, or if a warning says why. */
  readonly alphaTests?: readonly AlphaTest[];
  /**
   * That every intercept on the factors is zero, for any N. In sample it is for observed factors only. Out of sample it
   * runs on request, with constant betas on the out-of-sample factors, and only observed ones get a p-value.
   */
  readonly jointTest?: JointAlphaTest | JointStatistic;
}

/** The figures of the errors x − Bf, where B is each asset's betas over the dates that it has in this same sample. */
export function pricingOf(
  returns: Panel,
  factors: Panel,
  { inference, lags }: { readonly inference: boolean; readonly lags?: number },
  warn: (warning: Warning) => void,
): Pricing {
  const quality = pricingQuality(returns, factors);
  if (!inference) return quality;
  return { ...quality, alphaTests: ifDefined("no-alpha-tests", warn, () => alphaTests(returns, factors, { lags })) };
}
