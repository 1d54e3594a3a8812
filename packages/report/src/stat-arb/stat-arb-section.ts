import { count, periodName, statArbFindings, type StatArbResult, type Strategy } from "@eigenfolio/pipeline";
import type { Markup } from "../markup.js";
import { columns, findingsSection, part, type Section } from "../page/section.js";
import { capacityChart } from "./capacity-chart.js";
import { costChart } from "./cost-chart.js";
import { drawdownChart, equityChart } from "./equity-charts.js";
import { forecastChart, learningPart } from "./learning-charts.js";
import { reversionCharts } from "./reversion-charts.js";
import { riskCharts } from "./risk-charts.js";
import { mostTraded, scoreChart, scoreSpan } from "./score-chart.js";
import { yearsChart } from "./years-chart.js";

/** Draws the result of `statArb`. `strategy` is the run's options with their defaults, as `statArbOptions.parse` gives. */
export function statArbSection(result: StatArbResult, strategy: Strategy): Section {
  const { learning } = result;
  const section = findingsSection(statArbFindings(result, strategy), {
    headline: [part("Equity and drawdown", "", equityChart(result), drawdownChart(result))],
    performance: [costChart(result, strategy)],
    capacity: [capacityChart(result)],
    years: [yearsChart(result)],
    trading: [
      part(
        "Leverage, turnover and exposure",
        "What the account held after each date's trades.",
        columns(...riskCharts(result)),
      ),
      !learning && part("Speed of reversion", "", columns(...reversionCharts(result))),
      !learning && scoresPart(result, strategy),
    ],
    coefficients: learning ? [learningPart(learning)] : [],
  });
  const assets = mostTraded(result).map(({ asset }) => asset);
  const chart = (asset: string) => (learning ? forecastChart(result, asset) : scoreChart(result, strategy, asset));
  return { ...section, byAsset: { assets, chart } };
}

function scoresPart(result: StatArbResult, strategy: Strategy): Markup | false {
  const heading = "S-scores of the most traded assets";
  if (result.scores.rows < result.dates.length) return part(heading, "The run kept no history of its scores.");
  const leaders = mostTraded(result).filter(({ trips }, rank) => rank < 3 && trips > 0);
  return (
    leaders.length > 0 &&
    part(
      heading,
      `At most the last ${count(scoreSpan, periodName(result.periodsPerYear))} of each. Shading runs from the decision to open to the decision to close. A gap in the line is a date without a score, as when the fit was rejected.`,
      ...leaders.map(({ asset }) => scoreChart(result, strategy, asset)),
    )
  );
}
