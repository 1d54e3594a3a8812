import { areaY, dot, line, ruleY, type ScaleOptions } from "@observablehq/plot";
import type { Markup } from "../markup.js";
import { figure } from "./figure.js";
import { thin } from "./thin.js";
import { timeAxis } from "./time-axis.js";

/** One finite value for each date. */
interface Series {
  readonly label: string;
  readonly values: ArrayLike<number>;
  readonly colour: string;
  readonly shape?: "line" | "dashed" | "box";
}

interface TimeSeries {
  readonly title: string;
  readonly dates: readonly string[];
  /** The first is drawn on top. A box is filled down to zero. */
  readonly series: readonly Series[];
  readonly y: ScaleOptions;
  /** The level that gets a rule. */
  readonly baseline?: number;
  /** Levels that the axis must reach, so that a negligible series does not fill the chart. */
  readonly covering?: readonly number[];
  readonly wide?: boolean;
  readonly height?: number;
}

/** Lines over time. */
export function timeSeries({
  title,
  dates,
  series,
  y,
  baseline = 0,
  covering = [],
  wide,
  height = 230,
}: TimeSeries): Markup {
  const { scale, places } = timeAxis(dates);
  const marksOf = ({ values, colour, shape }: Series, width: number) => {
    const rows = thin(values, width / 2);
    const position = { x: (row: number) => places[row], y: (row: number) => values[row] };
    const strokeDasharray = shape === "dashed" ? "8 7" : undefined;
    return [
      shape === "box" ? areaY(rows, { ...position, fill: colour, fillOpacity: 0.2 }) : null,
      line(rows, { ...position, stroke: colour, strokeWidth: wide && shape !== "box" ? 1.7 : 1, strokeDasharray }),
      rows.length === 1 ? dot(rows, { ...position, fill: colour }) : null,
    ];
  };
  return figure({
    title,
    wide,
    legend: series.map((each) => ({ shape: "line", ...each })),
    plot: (width) => ({
      height,
      x: scale,
      y: { nice: true, ...y },
      marks: [
        ruleY(covering, { stroke: "none" }),
        ruleY([baseline], { strokeOpacity: 0.6 }),
        series.map((each) => marksOf(each, width)).reverse(),
      ],
    }),
  });
}
