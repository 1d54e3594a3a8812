import { InputError, isPanel, selectColumns, type Panel, type SideData } from "@eigenfolio/core/host";
import { columnOf } from "@eigenfolio/linalg";
import { meaningOf, sideDataOf, type Market } from "@eigenfolio/windowing";
import { holdable, sourcesOf } from "./holdable.js";

/** How many of two series' largest differences are left out when they are compared. */
const oddDates = 2;

/** The same panel with its gaps as zeros. */
export function withoutGaps(panel: Panel): Panel {
  return { ...panel, values: panel.values.map((value) => value || 0) };
}

/**
 * A fit's side data under the universe rule: an observed factor with too many gaps, such as an ETF that is not yet
 * listed, is left out, and other gaps count as zeros. A benchmark has no stand-in, so too many gaps are an error.
 */
export function eligibleSideData({ data = {} }: SideData, minCoverage: number): SideData {
  const covered = (panel: Panel, option: string) => {
    const columns = [...panel.assets.keys()].filter(
      (column) => columnOf(panel, column).filter((value) => !Number.isNaN(value)).length / panel.rows >= minCoverage,
    );
    if (columns.length > 0) return withoutGaps(selectColumns(panel, columns));
    throw new InputError(
      `${option} has returns for under ${100 * minCoverage}% of the periods from ${panel.dates[0]} to ` +
        `${panel.dates[panel.rows - 1]}. Give a longer history of it, or cut the returns to the dates that it covers.`,
      { options: [option] },
    );
  };
  const entries = Object.entries(data).map(
    ([name, each]) => [name, meaningOf(name) === "returns" && isPanel(each) ? covered(each, name) : each] as const,
  );
  return sideDataOf(Object.fromEntries(entries));
}

/** A book holds things by name, so an instrument that shares a name with another series must be that series. */
export function checkInstrumentNames(market: Market): void {
  for (const name of holdable(market).instruments) {
    const sources = sourcesOf(market, name);
    sources.slice(1).forEach(({ source, returns }, place) => {
      const earlier = sources[place];
      if (areAlike(earlier.returns, returns)) return;
      const first = earlier.source === "returns" ? "the returns" : earlier.source;
      const message = `"${name}" names different series in ${first} and ${source}. Rename one of them.`;
      throw new InputError(message, { options: [source] });
    });
  }
}

/** Two sources for one security differ a little by rounding, and more on the odd date, as by a dividend. */
function areAlike(first: Float64Array, second: Float64Array): boolean {
  const rows = [...first.keys()].filter((row) => !Number.isNaN(first[row] + second[row]));
  const differences = Float64Array.from(rows, (row) => Math.abs(first[row] - second[row])).sort();
  const difference = differences.subarray(0, -oddDates).reduce((sum, each) => sum + each, 0);
  return difference <= 0.2 * rows.reduce((sum, row) => sum + Math.abs(first[row]), 0);
}
