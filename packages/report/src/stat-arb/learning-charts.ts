import { selectAssets, selectColumns } from "@eigenfolio/core";
import { shortPercent, type Learning, type StatArbResult } from "@eigenfolio/pipeline";
import { areaY, line, ruleY } from "@observablehq/plot";
import { colours } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import { thin } from "../charts/thin.js";
import { timeAxis } from "../charts/time-axis.js";
import { timeSeries } from "../charts/time-series.js";
import type { Markup } from "../markup.js";
import { columns, part } from "../page/section.js";

const mostCharts = 24;
const forecastSpan = 252;

/** The forecaster's confidence and each of its coefficients over time. */
export function learningPart({ coefficients, errors, confidence }: Learning): Markup {
  const { dates, assets: features } = coefficients;
  const { scale, places } = timeAxis(dates);
  const bands = features.slice(0, mostCharts).map((feature, place) => {
    const [estimates, spreads] = [coefficients, errors].map((panel) => selectColumns(panel, [place]).values);
    const end = (sign: number) => (row: number) => estimates[row] + 2 * sign * spreads[row];
    return { feature, estimates, rows: thin(estimates, 60), lower: end(-1), upper: end(1) };
  });
  const ends = bands.flatMap(({ rows, lower, upper }) => [...rows.map(lower), ...rows.map(upper)]);
  const x = (row: number) => places[row];
  const charts = bands.map(({ feature, estimates, rows, lower, upper }) =>
    figure({
      title: feature,
      plot: () => ({
        height: 175,
        x: scale,
        y: { domain: [Math.min(...ends), Math.max(...ends)], ticks: 4 },
        marks: [
          areaY(rows, { x, y1: lower, y2: upper, fill: colours.blue, fillOpacity: 0.2 }),
          ruleY([0], { strokeOpacity: 0.6 }),
          line(rows, { x, y: (row: number) => estimates[row], stroke: colours.blue, strokeWidth: 1.5 }),
        ],
      }),
    }),
  );
  const sureness = timeSeries({
    title: "Confidence",
    dates,
    series: [{ label: "The chance that the forecasts are more than noise", values: confidence, colour: colours.blue }],
    y: { tickFormat: shortPercent },
    covering: [0, 1],
    wide: true,
    height: 150,
  });
  const omitted = features.length > mostCharts ? ` Only the first ${mostCharts} features are drawn.` : "";
  const note = `Each date's estimate rests on earlier returns alone. The band is two standard errors either side.${omitted}`;
  return part("Coefficients over time", note, sureness, columns(...charts));
}

/** One asset's last 252 forecasts. */
export function forecastChart({ positions }: StatArbResult, asset: string): Markup {
  const { dates, values } = selectAssets(positions, [asset]);
  return timeSeries({
    title: `${asset}: the forecast of its residual return`,
    dates: dates.slice(-forecastSpan),
    series: [{ label: "Forecast", values: values.slice(-forecastSpan), colour: colours.blue, shape: "box" }],
    y: { label: "Basis points" },
    covering: [-1, 1],
    wide: true,
  });
}
