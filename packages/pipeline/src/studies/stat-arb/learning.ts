import { rowOf } from "@eigenfolio/linalg";
import { count, fixed, percent, periodName, say, table, type Table } from "../../findings/index.js";
import type { Learning } from "../../stat-arb/learning.js";
import type { StatArbResult } from "../../stat-arb/stat-arb.js";
import { byDate } from "../by-date.js";
import type { Files } from "../study.js";
import { caveatOf, type Strategy } from "./verdicts.js";

/** With fewer, chance passes a t of 2 too often. */
const fewestDates = 30;

/** Whether a rule's forecasts came true or, for the paper's rule, where to find one that forecasts. */
export function learningVerdicts(result: StatArbResult, { rule, lag = 0 }: Strategy): string[] {
  const { learning, verdict, periodsPerYear } = result;
  if (!learning) {
    return rule.name === "thresholds" && !caveatOf({ verdict })
      ? ["This is the paper's rule. Set the strategy to \"learned\" to weigh a forecast against each trade's cost."]
      : [];
  }
  const { confidence, accuracy } = lastLearned(learning);
  const shown = (chance: number) =>
    chance > 0.99 ? "over 99%" : chance < 0.01 ? "under 1%" : say`${percent(chance, 0)}`;
  const belief = `Its own confidence, which scales every forecast, went from ${shown(learning.confidence[0])} to ${shown(confidence)}`;
  // One horizon is judged, the nearest that a fill can earn, since the best of several would flatter.
  const nearest = accuracy.find(({ horizon }) => horizon > lag);
  if (!nearest || nearest.tStatistic === null || learning.confidence.length < fewestDates) {
    return [`The forecaster's accuracy cannot be judged from this run. ${belief}.`];
  }
  const { horizon, mean, tStatistic } = nearest;
  const isFound = tStatistic > 2;
  const record = say`its forecasts had a mean correlation of ${fixed(mean, 3)} with the residual return ${count(horizon, periodName(periodsPerYear))} later (t = ${fixed(tStatistic, 1)})`;
  return [
    `The forecaster ${isFound ? "has found a signal" : "has not shown that there is a signal"}: ${record}. ${belief}${!isFound && confidence > 0.95 ? ", which that record does not bear out" : ""}.`,
  ];
}

/** What a rule that forecasts has learned, and how well it foretold. */
export function learningTables(learning: Learning | null, periodsPerYear: number): Table[] {
  if (!learning) return [];
  const { coefficients, accuracy } = lastLearned(learning);
  const unit = periodName(periodsPerYear);
  return [
    table(
      {
        id: "accuracy",
        title: "Accuracy by horizon",
        note: `The correlation across assets of each date's forecast with the residual return of one later ${unit}.`,
      },
      accuracy.map(({ horizon, mean, tStatistic }) => ({
        Horizon: `${unit} ${horizon}`,
        "Mean correlation": fixed(mean, 3),
        t: fixed(tStatistic, 1),
      })),
    ),
    table(
      {
        id: "coefficients",
        title: "What the forecaster learned",
        note: `The residual return, in deviations, that one unit of a feature foretells. Negative means reversal. move3to5 is the move over the third to the fifth latest ${unit}.`,
      },
      coefficients.map(({ feature, coefficient, error }, place) => ({
        Feature: feature,
        "At the start": fixed(learning.coefficients.values[place], 3),
        "At the end": fixed(coefficient, 3),
        "Standard error": fixed(error, 3),
      })),
    ),
  ];
}

/** What had been learned by the last date. */
export function lastLearned({ coefficients, errors, confidence, accuracy }: Learning) {
  const last = coefficients.rows - 1;
  return {
    confidence: confidence[last],
    coefficients: coefficients.assets.map((feature, place) => ({
      feature,
      coefficient: rowOf(coefficients, last)[place],
      error: rowOf(errors, last)[place],
    })),
    accuracy,
  };
}

/** What had been learned by each date. */
export function learningFiles({ coefficients, errors, confidence }: Learning): Files {
  return {
    "coefficients.csv": coefficients,
    "coefficient-errors.csv": errors,
    "confidence.csv": byDate(coefficients.dates, { confidence }),
  };
}
