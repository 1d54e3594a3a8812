import { caveatOf, sizeText, type StatArbResult } from "@eigenfolio/pipeline";
import { dot, line, ruleX, ruleY } from "@observablehq/plot";
import { colours } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import type { Key } from "../charts/legend.js";
import { logScale } from "../charts/log-scale.js";
import type { Markup } from "../markup.js";

/** The net Sharpe ratio at each size that was run. None without two to compare, or if the findings withhold them. */
export function capacityChart(result: StatArbResult): Markup | false {
  const { sizes = [], profitEndsAt } = result.capacity ?? {};
  const points = sizes.flatMap(({ aum, performance: { sharpe } }) => (sharpe === null ? [] : { aum, sharpe }));
  if (points.length < 2 || caveatOf(result)) return false;
  const ends = profitEndsAt ? [Number(profitEndsAt.toPrecision(2))] : [];
  const span = [...points.map(({ aum }) => aum), ...ends];
  return figure({
    title: "Sharpe ratio after costs, by the size of the fund",
    wide: true,
    legend: ends.map((size): Key => ({
      label: `Profit ends: ${sizeText(size)}`,
      colour: colours.orange,
      shape: "dashed",
    })),
    plot: () => ({
      x: { ...logScale("Size", Math.min(...span), Math.max(...span)), tickFormat: sizeText },
      y: { label: "Sharpe ratio a year", nice: true },
      marks: [
        ruleY([0], { strokeOpacity: 0.6 }),
        ruleX(ends, { stroke: colours.orange, strokeDasharray: "5 3", strokeWidth: 1.5 }),
        line(points, { x: "aum", y: "sharpe", stroke: colours.blue, strokeWidth: 2 }),
        dot(points, { x: "aum", y: "sharpe", fill: colours.blue, r: 3.5 }),
      ],
    }),
  });
}
