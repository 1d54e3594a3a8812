import { median, joinNames, listNames } from "@eigenfolio/core/host";
import { fewestReliablePeriods, type SharpeInterval } from "@eigenfolio/metrics";
import type { ModelComparison } from "../../factors/compare-models.js";
import type { FactorStudy } from "../../factors/factor-study.js";
import type { Comparison } from "../../factors/subperiods.js";
import {
  fixed,
  noVerdict,
  percent,
  periodName,
  pValue,
  range,
  say,
  shortPercent,
  span,
  tooShort,
  withoutPhrase,
} from "../../findings/index.js";
import { lengthText } from "./names.js";

/** What a comparison shows, out of sample first. */
export function factorVerdicts(comparison: ModelComparison, names: readonly string[]): string[] {
  const { studies } = comparison;
  const [{ inSample, outOfSample, periodsPerYear, window, windowYears, minWindow, minWindowYears }] = studies;
  if (studies.some(({ withoutSuspects }) => withoutSuspects?.agrees === false)) {
    return [noVerdict, ...studies.flatMap((study, index) => suspectVerdicts(study, names[index]))];
  }
  const first = minWindow === window ? "" : `${lengthText(minWindow, minWindowYears, periodsPerYear)} to `;
  const errors = studies.map(
    (study, index) => say`${percent(study.outOfSample.pricing.rmsAlpha, 3)} for ${names[index]}`,
  );
  return [
    `Out of sample, ${sharpeVerdict(names[0], outOfSample.sharpeInterval, outOfSample.dates, periodsPerYear)} ` +
      `Each fit used the ${first}${lengthText(window, windowYears, periodsPerYear)} before it.`,
    ...studies.slice(1).map((_, rival) => contrast(comparison, names, rival + 1)),
    ...afterCosts(comparison, names),
    ...bySubperiod(comparison, names),
    say`In sample, ${names[0]} had ${fixed(inSample.maxSharpe, 3)}, but that fit has seen the returns that judge it.`,
    `The typical out-of-sample pricing error (RMS α) a ${periodName(periodsPerYear)} is ${joinNames(errors)}.`,
    ...choices(studies[0]),
    ...suspectVerdicts(studies[0], names[0]),
    ...takenAsReturns(comparison),
    ...nonTradedVerdicts(comparison),
  ];
}

function suspectVerdicts({ withoutSuspects, periodsPerYear }: FactorStudy, name: string): string[] {
  if (!withoutSuspects) return [];
  const { suspects, outOfSample } = withoutSuspects;
  const result = sharpeVerdict(name, outOfSample.sharpeInterval, outOfSample.dates, periodsPerYear);
  return [`${withoutPhrase(suspects)}, out of sample ${result}`];
}

/** A model's Sharpe ratio, and whether it can be told from zero. It follows an opening phrase. */
export function sharpeVerdict(
  name: string,
  interval: SharpeInterval,
  dates: readonly string[],
  periodsPerYear?: number,
): string {
  const { sharpe, lower, upper, level } = interval;
  const annual = periodsPerYear ? say` (${fixed(sharpe * Math.sqrt(periodsPerYear))} a year)` : "";
  const result = say`over ${span(dates, periodsPerYear)}, ${name} had a Sharpe ratio of ${fixed(sharpe, 3)} a ${periodName(periodsPerYear)}${annual}, before costs.`;
  if (dates.length < fewestReliablePeriods) return `${result} ${tooShort}`;
  const opening = say`${result} Its ${shortPercent(level)} interval, ${range(interval, 3)},`;
  if (lower > 0) return `${opening} lies above zero.`;
  if (upper < 0) return `${opening} lies below zero: it did worse than cash.`;
  return `${opening} includes zero, so ${sharpe > 0 ? "it may be luck" : "it shows no edge"}.`;
}

/** What is left of each portfolio after costs, so that no gross figure stands alone. */
function afterCosts({ studies }: ModelComparison, names: readonly string[]): string[] {
  const held = studies.flatMap(({ outOfSample: { holding } }, index) =>
    holding ? { ...holding, name: names[index] } : [],
  );
  const results = held.map(({ name, ruined, grossSharpe, netSharpe }) =>
    ruined
      ? `${name} lost everything`
      : say`${name} had ${fixed(netSharpe, 3)} (${fixed(grossSharpe, 3)} before costs)`,
  );
  return held
    .slice(0, 1)
    .map(({ costBps }) => `Held at a volatility target and after ${costBps} bp a trade, ${joinNames(results)}.`);
}

/** The main model in each subperiod, and the rivals that it cannot be told from there although it can overall. */
function bySubperiod({ subperiods, comparisons }: ModelComparison, names: readonly string[]): string[] {
  if (subperiods.length === 0) return [];
  const differs = (test: Comparison) => test.pValue < 1 - test.level;
  const overall = comparisons.filter(differs).map(({ against }) => against);
  const fades = subperiods.map(({ from, to, comparisons: tests }) => {
    const alike = tests.filter((test) => overall.includes(test.against) && !differs(test));
    const rivals = joinNames(
      alike.map(({ against }) => names[against]),
      "or",
    );
    return alike.length > 0 ? ` From ${from} to ${to} it cannot be told from ${rivals}.` : "";
  });
  const figures = subperiods.map(({ from, sharpes }) => say`${fixed(sharpes[0], 3)} from ${from}`);
  return [`By subperiod, ${names[0]} had ${joinNames(figures)}, before costs.${fades.join("")}`];
}

/** Nothing in a series shows whether it can be traded, so the reader is told what was assumed. */
function takenAsReturns({ studies }: ModelComparison): string[] {
  const factors = new Set(studies.flatMap(({ inSample }) => (inSample.testsHold ? inSample.factorNames : [])));
  if (factors.size === 0) return [];
  return [
    `The factor file is taken to hold excess returns of portfolios that can be traded (${listNames([...factors])}). ` +
      "For any other series, such as consumption growth, its Sharpe ratios and alphas mean nothing: give it as --non-traded.",
  ];
}

function nonTradedVerdicts({ nonTraded = [], studies: [{ periodsPerYear, outOfSample }] }: ModelComparison): string[] {
  return nonTraded.slice(0, 3).map(({ series, estimate, tStatistic, weakFactor }) => {
    const isWeak = !(weakFactor.pValue < 1 - outOfSample.sharpeInterval.level);
    const doubt = isWeak ? ", but it may be mere noise, as it has no clear exposure to the returns" : "";
    return say`${series} is not a return, so it has no Sharpe ratio. Its premium is ${Number(estimate.toPrecision(3))} a ${periodName(periodsPerYear)} (t = ${fixed(tStatistic)})${doubt}.`;
  });
}

function contrast({ studies, comparisons }: ModelComparison, names: readonly string[], rival: number): string {
  const [own, other] = [0, rival].map((index) => studies[index].outOfSample.maxSharpe);
  const outcome = own.toFixed(3) === other.toFixed(3) ? "the same" : other < own ? "worse" : "better";
  const opening = say`${names[rival]} did ${outcome}, with ${fixed(other, 3)}`;
  if (outcome === "the same") return `${opening}.`;
  const test = comparisons.find(({ against }) => against === rival);
  if (!test) return `${opening}. The difference was not tested.`;
  const judgement = test.pValue < 1 - test.level ? "and the difference is" : "but the difference is not";
  return say`${opening}, ${judgement} statistically significant (p-value ${pValue(test.pValue)}).`;
}

/** What the estimator chose for itself, such as γ. */
function choices({ inSample, outOfSample }: FactorStudy): string[] {
  return Object.entries(inSample.details).map(([name, value]) => {
    const values = Float64Array.from(outOfSample.details, (details) => details[name])
      .filter(Number.isFinite)
      .sort();
    const [whole, least, middle, most] = [value, values[0], median(values), values.at(-1)].map((figure) =>
      Number(figure?.toPrecision(4)),
    );
    const spread =
      least === most ? `${least} in every window` : `from ${least} to ${most} in the windows (median ${middle})`;
    return `The model's ${name} is ${whole} in sample${values.length > 0 ? `, and ${spread}` : ""}.`;
  });
}
