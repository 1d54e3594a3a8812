import type { ScaleOptions } from "@observablehq/plot";

/** A log scale between two positive bounds, with ticks at 1, 2, 5, 10 or, over a wide range, powers of ten. A range too narrow for two of them gets a linear scale. */
export function logScale(label: string, lowest: number, highest: number): ScaleOptions {
  const [first, last] = [Math.floor(Math.log10(lowest)), Math.floor(Math.log10(highest))];
  const decades = Math.log10(highest / lowest);
  const multiples = decades > 4 ? [1] : decades > 2.5 ? [1, 3] : decades > 0.9 ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7];
  const ticks = [];
  for (let power = first; power <= last; power += Math.ceil(decades / 8) || 1) {
    ticks.push(...multiples.map((multiple) => Number(`${multiple}e${power}`)));
  }
  const within = ticks.filter((tick) => tick >= lowest && tick <= highest);
  if (within.length < 2) return { label };
  return {
    type: "log",
    label: `${label} (log scale)`,
    ticks: within,
    tickFormat: String,
    nice: false,
    inset: 8,
  };
}
