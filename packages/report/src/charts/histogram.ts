import { median } from "@eigenfolio/core/host";
import { cellText, fixed, say } from "@eigenfolio/pipeline";
import { binX, rectY, ruleX, ruleY } from "@observablehq/plot";
import type { Markup } from "../markup.js";
import { colours } from "./colours.js";
import { figure } from "./figure.js";

/** How some positive values are spread, with their median. The top hundredth is gathered in the last bar. */
export function histogram(title: string, values: readonly number[], labels: { x: string; y: string }): Markup | false {
  if (values.length === 0) return false;
  const sorted = Float64Array.from(values).sort();
  const middle = median(sorted);
  const cap = sorted[Math.ceil(0.99 * (sorted.length - 1))];
  const step = Math.max(1, Math.ceil(cap / 30));
  const isCapped = sorted[sorted.length - 1] >= step * (Math.floor(cap / step) + 1);
  const bars = { x: (value: number) => Math.min(value, cap), fill: colours.blue };
  return figure({
    title,
    legend: [{ label: say`Median ${fixed(middle, 1)}`, colour: colours.ink, shape: "dashed" }],
    plot: () => ({
      height: 240,
      x: { label: isCapped ? `${labels.x}; the last bar holds all longer ones` : labels.x, zero: true },
      y: {
        label: labels.y,
        nice: true,
        tickFormat: (tick: number) => (Number.isInteger(tick) ? cellText(fixed(tick, 0)) : ""),
      },
      marks: [
        rectY(sorted, binX({ y: "count" }, { ...bars, interval: step })),
        ruleY([0]),
        ruleX([middle], { stroke: colours.ink, strokeDasharray: "4 3", strokeWidth: 1.5 }),
      ],
    }),
  });
}
