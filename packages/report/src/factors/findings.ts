import { joinNames } from "@eigenfolio/core";
import { sharpeOf } from "@eigenfolio/metrics";
import type { ModelComparison, OutOfSample } from "@eigenfolio/pipeline";
import { fewestReturns, tooShort } from "../fewest-returns.js";
import { fixed, percent, periodName, range, shortPercent, span } from "../format.js";
import { windowText } from "./window-text.js";

/** What a comparison shows, out of sample first. */
export function factorFindings(comparison: ModelComparison, names: readonly string[]): string[] {
  const { studies } = comparison;
  const [{ inSample, outOfSample, periodsPerYear }] = studies;
  const period = periodName(periodsPerYear);
  const annual = periodsPerYear ? ` (${fixed(outOfSample.maxSharpe * Math.sqrt(periodsPerYear))} a year)` : "";
  const errors = studies.map((study, index) => `${percent(study.outOfSample.pricing.rmsAlpha, 3)} for ${names[index]}`);
  return [
    `Out of sample, over ${span(outOfSample.dates, periodsPerYear)}, ${names[0]} had a Sharpe ratio of ` +
      `${fixed(outOfSample.maxSharpe, 3)} a ${period}${annual}, before costs. ${verdict(comparison)} Each fit used the ${windowText(studies[0])} before it.`,
    ...studies.slice(1).map((_, rival) => contrast(comparison, names, rival + 1)),
    `In sample, ${names[0]} had ${fixed(inSample.maxSharpe, 3)}, but that fit has seen the returns that judge it.${halves(outOfSample)}`,
    `The typical out-of-sample pricing error (RMS α) a ${period} is ${joinNames(errors)}.`,
  ];
}

function verdict({ studies: [{ outOfSample }] }: ModelComparison): string {
  if (outOfSample.periods < fewestReturns) return tooShort;
  const interval = outOfSample.sharpeInterval;
  const opening = `Its ${shortPercent(interval.level)} interval, ${range(interval, 3)},`;
  if (interval.lower > 0) return `${opening} lies above zero.`;
  if (interval.upper < 0) return `${opening} lies below zero: it did worse than cash.`;
  return `${opening} includes zero, so ${interval.sharpe > 0 ? "it may be luck" : "it shows no edge"}.`;
}

function halves({ portfolioReturns, periods }: OutOfSample): string {
  if (periods < 2 * fewestReturns) return "";
  const [first, second] = [portfolioReturns.subarray(0, periods >> 1), portfolioReturns.subarray(periods >> 1)].map(
    (half) => fixed(sharpeOf(half), 3),
  );
  return ` Out of sample it had ${first} in the first half and ${second} in the second.`;
}

function contrast({ studies, comparisons }: ModelComparison, names: readonly string[], rival: number): string {
  const [own, other] = [0, rival].map((index) => studies[index].outOfSample.maxSharpe);
  if (fixed(own, 3) === fixed(other, 3)) return `${names[rival]} did the same, with ${fixed(other, 3)}.`;
  const opening = `${names[rival]} did ${other < own ? "worse" : "better"}, with ${fixed(other, 3)}`;
  const test = comparisons.find(({ against }) => against === rival);
  if (!test) return `${opening}. The difference was not tested.`;
  const pValue = test.pValue < 0.001 ? "p < 0.001" : `p = ${fixed(test.pValue, 3)}`;
  return test.pValue < 1 - test.level
    ? `${opening}, and the difference is statistically significant (${pValue}).`
    : `${opening}, but the difference is not statistically significant (${pValue}).`;
}
