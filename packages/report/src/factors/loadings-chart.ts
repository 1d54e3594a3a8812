import type { FactorFit } from "@eigenfolio/core";
import { count } from "@eigenfolio/pipeline";
import { geo } from "@observablehq/plot";
import { signColour } from "../charts/colours.js";
import { evenly } from "../charts/evenly.js";
import { figure } from "../charts/figure.js";
import { rampLegend } from "../charts/legend.js";
import { clipped } from "../charts/clipped.js";
import type { Markup } from "../markup.js";

const mostAssets = 500;
const mostFactors = 10;
const mostLabels = 16;
const fullColour = 2.5;
const steps = 20;

/** A heat map of a fit's loadings, with assets in the data's order. Of very many, evenly spaced ones are drawn. */
export function loadingsChart(name: string, { assets, factorNames, loadings }: FactorFit): Markup {
  const shown = evenly([...assets.keys()], mostAssets);
  const factors = [...factorNames.keys()].slice(0, mostFactors);
  // All cells of one shade make one shape, as thousands of elements would be slow to draw.
  const cellsByShade = new Map<number, number[][][][]>();
  for (const factor of factors) {
    const values = shown.map((asset) => loadings.values[asset * loadings.columns + factor]);
    const rms = Math.hypot(...values) / Math.sqrt(values.length) || 1;
    values.forEach((value, column) => {
      const shade = Math.round(steps * Math.max(-1, Math.min(1, value / rms / fullColour))) / steps;
      const cells = cellsByShade.get(shade) ?? [];
      cells.push(cellAt(column, factor));
      cellsByShade.set(shade, cells);
    });
  }
  const limits = [
    ...(shown.length < assets.length ? [`${shown.length} of ${count(assets.length, "asset")}`] : []),
    ...(factors.length < factorNames.length ? [`${factors.length} of ${count(factorNames.length, "factor")}`] : []),
  ];
  return figure({
    title: [`Loadings of ${name}`, ...limits].join("; "),
    legend: rampLegend(`−${fullColour} or less`, `${fullColour} or more`),
    plot: () => ({
      height: 100 + Math.max(60, 30 * factors.length),
      marginTop: 6,
      marginBottom: 94,
      projection: null,
      x: {
        domain: [-0.5, shown.length - 0.5],
        ticks: evenly([...shown.keys()], mostLabels),
        tickRotate: -60,
        tickSize: 3,
        tickFormat: (column: number) => clipped(assets[shown[column]], 12),
      },
      y: {
        domain: [factors.length - 0.5, -0.5],
        ticks: factors,
        grid: false,
        tickFormat: (factor: number) => clipped(factorNames[factor], 7),
      },
      marks: [...cellsByShade].map(([shade, coordinates]) =>
        geo(
          { type: "MultiPolygon", coordinates },
          { fill: signColour(shade), fillOpacity: Math.abs(shade), shapeRendering: "crispEdges" },
        ),
      ),
    }),
  });
}

function cellAt(x: number, y: number): number[][][] {
  const [left, right, top, bottom] = [x - 0.5, x + 0.5, y - 0.46, y + 0.46];
  // prettier-ignore
  return [[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]];
}
