import type { Scree } from "@eigenfolio/pipeline";
import { dot, line, type ScaleOptions } from "@observablehq/plot";
import { colours } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import { logScale } from "../charts/log-scale.js";
import type { Markup } from "../markup.js";
import { columns, part } from "../page/section.js";

const palette = [colours.orange, colours.gold, colours.pink, colours.green, colours.blue, colours.ink];

/** The top eigenvalues for each γ: as they are, and as multiples of the first γ's. */
export function screePart(scree: Scree): Markup {
  const [base] = scree;
  // Past the returns' rank there is only rounding, which a log scale cannot show.
  const ranks = [...base.spectrum.keys()].filter((rank) => base.spectrum[rank] > 1e-12 * base.spectrum[0]);
  const keys = scree.map(({ gamma }, index) => ({
    label: gamma === -1 ? "PCA" : `γ = ${gamma}`,
    colour: palette[index % palette.length],
    shape: "line" as const,
  }));
  const chart = (title: string, y: ScaleOptions, valueOf: (spectrum: Float64Array, rank: number) => number) =>
    figure({
      title,
      legend: keys,
      plot: () => ({
        x: {
          label: "Rank of the eigenvalue",
          inset: 10,
          ticks: ranks.map((rank) => rank + 1),
          tickFormat: "d",
        },
        y: { inset: 6, ...y },
        marks: scree.map(({ spectrum }, index) => {
          const points = ranks.map((rank) => [rank + 1, valueOf(spectrum, rank)]);
          const { colour } = keys[index];
          return [line(points, { stroke: colour }), dot(points, { fill: colour, r: 2.5 })];
        }),
      }),
    });
  const charts = [
    chart(
      "Scree plot across γ",
      logScale("Eigenvalue", base.spectrum[ranks.length - 1], Math.max(...scree.map(({ spectrum }) => spectrum[0]))),
      (spectrum, rank) => spectrum[rank],
    ),
    chart(
      "How much γ lifts each eigenvalue",
      {
        label: "Multiple of PCA's eigenvalue",
        nice: true,
        tickFormat: (tick: number) => `${Number(tick.toPrecision(6))}×`,
      },
      (spectrum, rank) => spectrum[rank] / base.spectrum[rank],
    ),
  ];
  const note =
    "γ is the weight that RP-PCA puts on mean returns. An eigenvalue that rises with γ marks a factor with a high Sharpe ratio.";
  return part("The factors, in sample", note, columns(...charts));
}
