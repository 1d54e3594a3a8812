import type { YearPerformance } from "@eigenfolio/metrics";
import { shortPercent, type StatArbResult } from "@eigenfolio/pipeline";
import { barY, ruleY } from "@observablehq/plot";
import { colours, signColour } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import type { Markup } from "../markup.js";

const widestBar = 140;

/** Each calendar year's result. */
export function yearsChart({ years }: StatArbResult): Markup | false {
  if (years.every(({ totalReturn }) => totalReturn === 0)) return false;
  return figure({
    wide: true,
    title: "Return by year",
    legend: [
      { label: "Gain", colour: colours.blue, shape: "box" },
      { label: "Loss", colour: colours.orange, shape: "box" },
    ],
    plot: (width) => ({
      height: 220,
      x: {
        type: "band",
        tickFormat: "d",
        padding: 0.25,
        inset: Math.max(0, (width - 90 - widestBar * years.length) / 2),
      },
      y: { label: "Return after costs", tickFormat: shortPercent, nice: true },
      marks: [
        barY(years, { x: "year", y: "totalReturn", fill: (each: YearPerformance) => signColour(each.totalReturn) }),
        ruleY([0]),
      ],
    }),
  });
}
