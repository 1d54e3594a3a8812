import { barX, ruleX, type PlotOptions, type ScaleOptions } from "@observablehq/plot";
import type { Markup } from "../markup.js";
import { signColour } from "./colours.js";
import { figure } from "./figure.js";

/** Plot's options for a row a name, from the top down. Marks give a row by its place, so names may repeat. */
export function namedRows(names: readonly string[]): PlotOptions {
  return {
    height: 64 + 20 * names.length,
    y: { type: "band", domain: [...names.keys()], grid: false, tickFormat: (row: number) => names[row] },
  };
}

/** A bar for each named value. The bars lie down, which leaves room for every name. */
export function bars(title: string, rows: readonly { name: string; value: number }[], x: ScaleOptions): Markup {
  const values = rows.map(({ value }) => value);
  return figure({
    title,
    plot: () => ({
      ...namedRows(rows.map(({ name }) => name)),
      x: { grid: true, nice: true, ...x },
      marks: [barX(values, { x: Number, y: [...rows.keys()], fill: signColour }), ruleX([0])],
    }),
  });
}
