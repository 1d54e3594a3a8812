import type { SweepResult, SweepRun } from "@eigenfolio/pipeline";
import { fixed, percent, periodName } from "../format.js";
import { markup, type Markup } from "../markup.js";
import { part, type Section } from "../page/section.js";
import { longTable } from "../page/table.js";
import { sweepFindings } from "./findings.js";
import { gridChart, sharpeText } from "./grid-chart.js";
import { headline } from "./headline.js";
import { selectionPart } from "./selection-part.js";

const mostRows = 500;

/** Draws the result of `sweep`. */
export function sweepSection(result: SweepResult): Section {
  const { overfitting, study } = result;
  const unit = result.periodsPerYear === null ? "a period" : "a year";
  const measure = study === "statarb" ? "after costs" : "out of sample and before costs";
  const parts = [
    overfitting !== null && headline(result, overfitting, unit),
    part(
      "The grid",
      `Sharpe ratios are ${measure}, over the dates that all runs share. Trust a broad plateau more than a lone peak.`,
      gridChart(result, unit),
    ),
    overfitting !== null && selectionPart(result, overfitting),
    part("The runs", "Figures other than the Sharpe ratio cover each run's own dates.", runsTable(result)),
  ];
  const title = `Sweep of ${study === "statarb" ? "statistical arbitrage" : "the factor study"}`;
  return { title, findings: sweepFindings(result, unit), body: markup`${parts}` };
}

function runsTable({ runs, axes, study, periodsPerYear }: SweepResult): Markup {
  const ranked = runs.toSorted((a, b) => (a.rank ?? runs.length + 1) - (b.rank ?? runs.length + 1));
  const figuresOf = ({ performance, outOfSample, windowYears }: SweepRun) =>
    study === "statarb"
      ? [performance?.totalReturn, performance?.maxDrawdown, performance?.meanTurnover].map((figure) => percent(figure))
      : [
          percent(outOfSample?.pricing?.rmsAlpha, 3),
          percent(outOfSample?.pricing?.explainedVariation),
          fixed(windowYears),
        ];
  const period = periodName(periodsPerYear ?? undefined);
  const headings =
    study === "statarb"
      ? ["Total return", "Drawdown", `Turnover a ${period}`]
      : [`RMS α a ${period}`, "Explained variance", "Window, years"];
  return longTable(
    runs.length > mostRows ? `The best ${mostRows} of ${fixed(runs.length, 0)}` : "Best first",
    ["Rank", ...axes.map(({ name }) => name), "Sharpe", ...headings],
    ranked
      .slice(0, mostRows)
      .map((run) => [
        fixed(run.rank, 0),
        ...axes.map(({ name }) => String(run.parameters[name])),
        sharpeText(run),
        ...figuresOf(run),
      ]),
    10,
  );
}
