import { suspectReturns, withoutDominantSuspects, type Panel, type SuspectReturn } from "@eigenfolio/core";
import type { InSample } from "./in-sample.js";
import type { FactorStudySettings } from "./options.js";
import type { OutOfSample } from "./out-of-sample.js";

interface Samples {
  readonly inSample: InSample;
  readonly outOfSample: OutOfSample;
}

/** A study made again without the suspect returns. */
export interface StudyWithoutSuspects extends Samples {
  /** The largest first. */
  readonly suspects: readonly SuspectReturn[];
  /** Whether it leads to the same conclusions. If not, the study has no verdict. */
  readonly agrees: boolean;
}

/** A date with this share of a window's variance is a leading factor by itself. */
const leastShare = 0.05;
/** The unexplained shares of variance disagree if they differ by this part of the second. */
const widestShift = 0.1;

/** Makes a study `again` without the suspect returns, if they are large enough to shape its fits. */
export async function studyWithoutSuspects(
  returns: Panel,
  { window, fromPrices }: Pick<FactorStudySettings, "window" | "fromPrices">,
  given: Samples,
  again: (returns: Panel) => Promise<Samples>,
): Promise<StudyWithoutSuspects | undefined> {
  const cleared = withoutDominantSuspects(returns, suspectReturns(returns, { fromPrices }), {
    window,
    share: leastShare,
  });
  if (!cleared) return undefined;
  const second = await again(cleared.returns);
  return { ...second, suspects: cleared.suspects, agrees: agree(given, second) };
}

function agree(given: Samples, cleared: Samples): boolean {
  const [first, second] = [given.outOfSample.sharpeInterval, cleared.outOfSample.sharpeInterval];
  const isAlike = (sample: keyof Samples) => {
    const [one, other] = [given, cleared].map((each) => 1 - each[sample].pricing.explainedVariation);
    return Math.abs(one - other) <= widestShift * Math.abs(other);
  };
  return (
    first.lower > 0 === second.lower > 0 &&
    first.upper < 0 === second.upper < 0 &&
    first.sharpe >= second.lower &&
    first.sharpe <= second.upper &&
    isAlike("inSample") &&
    isAlike("outOfSample")
  );
}
