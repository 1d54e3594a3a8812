import { deviationOf } from "@eigenfolio/metrics";
import type { Overfitting, SweepResult } from "@eigenfolio/pipeline";
import { colours } from "../charts/colours.js";
import { commonVolatility } from "../charts/common-volatility.js";
import { timeSeries } from "../charts/time-series.js";
import { fixed, shortPercent } from "../format.js";
import type { Markup } from "../markup.js";
import { part } from "../page/section.js";
import { longTable } from "../page/table.js";
import { selectionWasRuined } from "./verdict.js";

/** What choosing from the past alone would have earned, beside what hindsight promises. */
export function selectionPart(result: SweepResult, overfitting: Overfitting): Markup | false {
  const { runs, axes } = result;
  const { dates, years } = overfitting.selection;
  if (dates.length < 2) return false;
  return part(
    "Choosing without hindsight",
    "Each year follows the run that was best before it began. The gap to the winner is what hindsight adds.",
    // A sum of returns would carry on past the loss of everything.
    !selectionWasRuined(overfitting) && selectionChart(result, overfitting),
    longTable(
      "Each year's choice",
      ["From", ...axes.map(({ name }) => name), "Sharpe before", "Sharpe that year"],
      years.map((year) => [
        year.from,
        ...axes.map(({ name }) => (year.chosen === null ? "none" : String(runs[year.chosen].parameters[name]))),
        fixed(year.pastSharpe),
        year.ruined ? "ruined" : fixed(year.sharpe),
      ]),
      10,
    ),
  );
}

function selectionChart({ study, periodsPerYear }: SweepResult, { selection }: Overfitting): Markup {
  const common = study === "factors" ? commonVolatility(periodsPerYear ?? undefined) : undefined;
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
