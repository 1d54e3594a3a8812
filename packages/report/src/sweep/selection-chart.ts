import { deviationOf } from "@eigenfolio/metrics";
import { shortPercent, type SweepResult } from "@eigenfolio/pipeline";
import { colours } from "../charts/colours.js";
import { commonVolatility } from "../charts/common-volatility.js";
import { timeSeries } from "../charts/time-series.js";
import type { Markup } from "../markup.js";

/** What choosing from the past alone would have earned, beside what hindsight promises. */
export function selectionChart({ overfitting, anyLeverage, periodsPerYear }: SweepResult): Markup | false {
  const selection = overfitting?.selection;
  // A sum of returns would carry on past the loss of everything.
  if (!selection || selection.dates.length < 2 || selection.years.some(({ ruined }) => ruined)) return false;
  const common = anyLeverage ? commonVolatility(periodsPerYear ?? undefined) : undefined;
  const summed = (returns: Float64Array) => {
    const scale = common ? common.target / (deviationOf(returns) || 1) : 1;
    let total = 0;
    return returns.map((value) => (total += scale * value));
  };
  return timeSeries({
    title: `Cumulative excess return${common ? `, ${common.caption}` : ""}`,
    dates: selection.dates,
    series: [
      {
        label: "The winner in hindsight",
        values: summed(selection.winnerReturns),
        colour: colours.orange,
        shape: "dashed",
      },
      { label: "Chosen from the past", values: summed(selection.returns), colour: colours.blue },
    ],
    y: { label: "Sum of excess returns", tickFormat: shortPercent },
    wide: true,
    height: 280,
  });
}
