import type { Overfitting, SweepResult, SweepRun } from "@eigenfolio/pipeline";
import { fewestReturns, tooShort } from "../fewest-returns.js";
import { count, fixed, shortPercent, span } from "../format.js";
import { deflatedText, isTooShort, selectionWasRuined } from "./verdict.js";

/** "openLong = 1.5, costBps = 5" */
function parametersText({ parameters }: SweepRun): string {
  return Object.entries(parameters)
    .map(([name, value]) => `${name} = ${String(value)}`)
    .join(", ");
}

/** Which run won, and how much of that is luck. */
export function sweepFindings(result: SweepResult, unit: string): string[] {
  const { runs, dates, periodsPerYear, overfitting } = result;
  const failed = runs.filter(({ error }) => error !== undefined).length;
  const ruined = runs.filter((run) => run.ruined).length;
  const casualties = [
    ...(failed > 0 ? [`${count(failed, "run")} failed, and so took no part in the ranking.`] : []),
    ...(ruined > 0 ? [`${count(ruined, "run")} lost everything, and so took no part in the ranking.`] : []),
  ];
  if (!overfitting) return ["No run has a Sharpe ratio, so there is no winner.", ...casualties];
  const { withoutSuspects } = overfitting;
  const { winner, sharpe } = overfitting.deflatedSharpe;
  return [
    `Of ${count(runs.length, "run")} over ${span(dates, periodsPerYear ?? undefined)}, the best was ${parametersText(runs[winner])}, with a Sharpe ratio of ${fixed(sharpe)} ${unit}.`,
    ...(isTooShort(result) ? [tooShort] : [luckFinding(overfitting), selectionFinding(overfitting)]),
    ...(withoutSuspects
      ? [`Without the suspect returns, the best run's Sharpe ratio is ${fixed(withoutSuspects.sharpe)}.`]
      : []),
    ...casualties,
  ];
}

function luckFinding(overfitting: Overfitting): string {
  const { sharpe, luckySharpe, level, significant } = overfitting.deflatedSharpe;
  if (!overfitting.verdict) return "The results with and without the suspect returns disagree, so there is no verdict.";
  if (sharpe <= 0) return "Even the best run had no edge.";
  const opening = `With no edge at all, the best of these runs would be expected to show ${fixed(luckySharpe)}. The deflated Sharpe ratio is ${deflatedText(overfitting)}`;
  return significant
    ? `${opening}, which passes the ${shortPercent(level)} bar: the search alone does not explain the winner.`
    : `${opening}, short of the ${shortPercent(level)} bar: the winner may be luck.`;
}

function selectionFinding(overfitting: Overfitting): string {
  const { sharpe, winnerSharpe, dates } = overfitting.selection;
  const opening = "Choosing each year's options from earlier years alone";
  if (selectionWasRuined(overfitting)) return `${opening} lost everything.`;
  if (dates.length < fewestReturns) return "The history is too short to test choosing the options from the past alone.";
  if (sharpe === null) return `${opening} gave returns that do not vary, and so no Sharpe ratio.`;
  return `${opening} gave a Sharpe ratio of ${fixed(sharpe)}, against ${fixed(winnerSharpe)} for the winner in hindsight over the same dates.`;
}
