import {
  createPanel,
  describeCell,
  indicesOf,
  listNames,
  selectColumns,
  sliceRows,
  type Panel,
} from "@eigenfolio/core/host";
import { nameOf, type Source } from "../containers/source.js";
import { refusal } from "../messages.js";
import { sideOptions, tableOptions, unitOf, type SideOptions, type TableOptions } from "../options.js";
import { holdsTotalReturns } from "../read-returns.js";
import { checkedRead, readSource } from "../read-source.js";
import { valuesOf } from "../values.js";
import { alignByPeriod, returnsByPeriod } from "./align.js";
import { excessReturns } from "./excess-returns.js";
import { withoutRate, type Calendar } from "./risk-free.js";

/**
 * Reads factors' returns over the reading's periods, NaN where unknown. An RF column is left out. `riskFree` is taken
 * off if the file is known to hold total returns, as the prices of funds do.
 */
export function readFactors(source: Source, calendar: Calendar, options: SideOptions, riskFree: Panel | number = 0) {
  return checkedRead("readFactors", source, sideOptions, options, async ({ input, ...request }) => {
    const table = withoutRate(await readSource(source, { ...request, wanted: unitOf(input) }));
    if (table.panel.columns === 0) throw refusal("It holds the risk-free rate, but no factor.");
    const values = valuesOf(table, input, nameOf(source));
    const rate = holdsTotalReturns(table, values.input) ? riskFree : 0;
    return excessReturns(alignedReturns(values, calendar), rate, undefined, calendar.periodsPerYear);
  });
}

/** Reads one column of returns over the reading's periods, NaN where unknown. SPY.csv gives a column named SPY. */
export function readBenchmark(source: Source, calendar: Calendar, options: SideOptions): Promise<Panel> {
  return checkedRead("readBenchmark", source, sideOptions, options, async ({ input, ...request }) => {
    const table = await readSource(source, { ...request, wanted: unitOf(input) });
    if (table.panel.columns === 1) return alignedReturns(valuesOf(table, input, nameOf(source)), calendar);
    throw refusal(`A benchmark is one series, but this has ${listNames(table.panel.assets)}. Name one.`, "column");
  });
}

/** Reads the shares traded in each of the reading's periods and assets, NaN where unknown. */
export function readVolume(source: Source, { returns, prices }: Calendar, options?: TableOptions): Promise<Panel> {
  return checkedRead("readVolume", source, tableOptions, options, async (request) => {
    const { panel } = await readSource(source, { ...request, wanted: "volume" });
    const columns = indicesOf(returns.assets, panel.assets);
    if (columns.every((column) => column < 0)) {
      throw refusal(`It has volume for ${listNames(panel.assets)}, but for none of the returns' assets.`);
    }
    const negative = panel.values.findIndex((value) => value < 0);
    if (negative >= 0) throw refusal(`${describeCell(panel, negative)}, but volume cannot be negative.`);
    const matched = selectColumns(panel, columns, returns.assets);
    const summed = alignByPeriod(matched, returns.dates, prices?.dates[0], (total, shares) => total + shares);
    return overlapping(summed, panel);
  });
}

/** A side file's returns over the reading's periods. */
export function alignedReturns({ panel, input }: ReturnType<typeof valuesOf>, { returns, prices }: Calendar): Panel {
  const align = input === "prices" ? returnsByPeriod : alignByPeriod;
  return overlapping(align(panel, returns.dates, prices?.dates[0]), panel);
}

/** The aligned values, unless the side file covers none of the periods. */
export function overlapping(aligned: Panel, side: Panel): Panel {
  if (!aligned.values.every(Number.isNaN)) return aligned;
  const span = ({ dates }: Panel) => `${dates[0]} to ${dates[dates.length - 1]}`;
  throw refusal(`It runs from ${span(side)}, and covers no period of the returns, ${span(aligned)}.`);
}

/** The columns of several files' factors, which are on the same dates. */
export function joinFactors(first: Panel, second: Panel): Panel {
  const twice = second.assets.filter((name) => first.assets.includes(name));
  if (twice.length > 0) throw refusal(`Two factor files have ${listNames(twice)}. Rename or drop one.`, "factorFile");
  const assets = [...first.assets, ...second.assets];
  const values = first.dates.map((_, row) =>
    [first, second].flatMap((each) => [...sliceRows(each, row, row + 1).values]),
  );
  return createPanel({ dates: first.dates, assets, values });
}
