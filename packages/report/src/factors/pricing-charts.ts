import { count, percent, periodName, say, shortPercent, type FactorStudy } from "@eigenfolio/pipeline";
import { dot, line } from "@observablehq/plot";
import { colours, seriesColour } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import type { Markup } from "../markup.js";
import { svgProse } from "../prose.js";

const mostDots = 1000;

/** Predicted against realised mean returns: a chart for each model, all on one scale. */
export function pricingCharts(
  studies: readonly FactorStudy[],
  names: readonly string[],
  sample: "inSample" | "outOfSample",
): Markup[] {
  const means = studies.flatMap(({ [sample]: { pricing } }) => [...pricing.meanReturns, ...pricing.predictedReturns]);
  const [low, high] = [means.reduce((a, b) => Math.min(a, b)), means.reduce((a, b) => Math.max(a, b))];
  const scale = { domain: [low, high], inset: 8, ticks: 5, grid: true, tickFormat: shortPercent };
  const period = periodName(studies[0].periodsPerYear);
  return studies.map(({ [sample]: { pricing } }, index) => {
    const { assets, alphas, meanReturns, predictedReturns, rmsAlpha } = pricing;
    const byError = [...assets.keys()].sort((a, b) => Math.abs(alphas[b]) - Math.abs(alphas[a]));
    const step = Math.ceil(assets.length / mostDots);
    const shown = byError.filter((_, rank) => rank < mostDots / 10 || rank % step === 0);
    const label = `${step > 1 ? `${shown.length} of ` : ""}${count(assets.length, "asset")}`;
    const colour = seriesColour(index);
    return figure({
      title: say`${names[index]}, ${sample === "inSample" ? "in" : "out of"} sample: RMS α ${percent(rmsAlpha, 3)}`,
      legend: [
        { label, colour, shape: "○" },
        { label: "No pricing error", colour: colours.grey, shape: "dashed" },
      ],
      plot: () => ({
        height: 310,
        x: { ...scale, label: `Predicted mean return a ${period}` },
        y: { ...scale, label: `Realised mean return a ${period}` },
        marks: [
          line([low, high], { x: Number, y: Number, stroke: colours.grey, strokeDasharray: "5 3" }),
          dot(shown, {
            x: (asset: number) => predictedReturns[asset],
            y: (asset: number) => meanReturns[asset],
            title: (asset: number) => say`${svgProse(assets[asset])}: α ${percent(alphas[asset], 3)}`,
            r: shown.length > 100 ? 2.6 : 4,
            stroke: colour,
            strokeWidth: 0.9,
            fill: colour,
            fillOpacity: 0.25,
          }),
        ],
      }),
    });
  });
}
