import type { Overfitting, SweepResult } from "@eigenfolio/pipeline";
import { fewestReturns } from "../fewest-returns.js";
import { percent, shortPercent } from "../format.js";

/** Whether the runs share too few dates to judge a winner. */
export function isTooShort({ dates }: SweepResult): boolean {
  return dates.length < fewestReturns;
}

/** Whether following the past's best run lost everything. A Sharpe ratio over that means nothing. */
export function selectionWasRuined({ selection }: Overfitting): boolean {
  return selection.years.some(({ ruined }) => ruined);
}

/** The deflated Sharpe ratio, which is a probability. Rounding lifts it neither to certainty nor to the bar. */
export function deflatedText({ deflatedSharpe: { probability, level, significant } }: Overfitting): string {
  if (!significant && percent(probability) === percent(level)) return `< ${shortPercent(level)}`;
  return probability > 0.999 ? "> 99.9%" : percent(probability);
}
