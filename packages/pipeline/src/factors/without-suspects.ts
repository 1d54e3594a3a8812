import {
  suspectReturns,
  withoutDominantSuspects,
  type Panel,
  type SuspectReturn,
  type Warning,
} from "@eigenfolio/core/host";
import type { PricingQuality, SharpeInterval } from "@eigenfolio/metrics";
import { suspectWarning } from "../stat-arb/suspects.js";
import type { InSample } from "./in-sample.js";
import type { OutOfSample } from "./out-of-sample.js";

interface Samples {
  readonly inSample: InSample;
  readonly outOfSample: OutOfSample;
}

/** What stands beside a result that was made again without the suspect returns. */
export interface WithoutSuspects {
  /** The largest first. */
  readonly suspects: readonly SuspectReturn[];
  /** Whether it leads to the same conclusions. If not, the study has no verdict. */
  readonly agrees: boolean;
}

/** A study made again without the suspect returns. */
export interface StudyWithoutSuspects extends Samples, WithoutSuspects {}

/** A date with this share of a window's variance is a leading factor by itself. */
const leastShare = 0.05;
/** The unexplained shares of variance disagree if they differ by this part of the second. */
const widestShift = 0.1;

/** The returns with no move in place of the suspect ones, if those are large enough to shape a window. */
export function clearedOfSuspects(returns: Panel, fromPrices?: boolean, window = returns.rows) {
  return withoutDominantSuspects(returns, suspectReturns(returns, { fromPrices }), { window, share: leastShare });
}

/** The second result as it stands beside the given one. If they do not agree, a warning says which returns to check. */
export function besideGiven<Result>(
  second: Result,
  { suspects }: Pick<WithoutSuspects, "suspects">,
  agrees: boolean,
  warn: (warning: Warning) => void,
): Result & WithoutSuspects {
  if (!agrees) warn(suspectWarning(suspects));
  return { ...second, suspects, agrees };
}

/** Whether two studies lead to the same conclusions. */
export function studiesAgree(given: Samples, cleared: Samples): boolean {
  return (
    sharpesAgree(given.outOfSample.sharpeInterval, cleared.outOfSample.sharpeInterval) &&
    pricingsAgree(given.inSample.pricing, cleared.inSample.pricing) &&
    pricingsAgree(given.outOfSample.pricing, cleared.outOfSample.pricing)
  );
}

/** Whether a ratio lies in the interval without the suspects, and both intervals say the same of zero. */
export function sharpesAgree(given: SharpeInterval, cleared: SharpeInterval): boolean {
  return (
    given.lower > 0 === cleared.lower > 0 &&
    given.upper < 0 === cleared.upper < 0 &&
    given.sharpe >= cleared.lower &&
    given.sharpe <= cleared.upper
  );
}

/** Whether about the same share of variance is left unexplained. */
export function pricingsAgree(given: PricingQuality, cleared: PricingQuality): boolean {
  const shift = Math.abs(given.explainedVariation - cleared.explainedVariation);
  return shift <= widestShift * Math.abs(1 - cleared.explainedVariation);
}
