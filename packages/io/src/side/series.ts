import {
  describeCell,
  indicesOf,
  InputError,
  listNames,
  parseOptions,
  selectColumns,
  type Panel,
} from "@eigenfolio/core";
import { nameOf, type Source } from "../containers/source.js";
import { naming } from "../messages.js";
import { sideOptions, tableOptions, unitOf, type SideOptions, type TableOptions } from "../options.js";
import { holdsTotalReturns } from "../read-returns.js";
import { readSource } from "../read-source.js";
import { valuesOf, type Values } from "../values.js";
import { alignByPeriod, combineByPeriod, returnsByPeriod } from "./align.js";
import { excessReturns } from "./excess-returns.js";
import { isRiskFree, type Calendar } from "./risk-free.js";

/**
 * Reads factors' returns over the reading's periods, NaN where unknown. An RF column is left out. `riskFree` is taken
 * off if the file is known to hold total returns, as the prices of funds do.
 */
export async function readFactors(
  source: Source,
  calendar: Calendar,
  options: SideOptions,
  riskFree: Panel | number = 0,
): Promise<Panel> {
  const { input: given, ...request } = parseOptions(sideOptions, options, "readFactors");
  return naming(nameOf(source), async () => {
    const whole = await readSource(source, { ...request, wanted: unitOf(given) });
    const columns = [...whole.panel.assets.keys()].filter((column) => !isRiskFree(whole.panel.assets[column]));
    if (columns.length === 0) throw new InputError("It holds the risk-free rate, but no factor.");
    const table = { ...whole, panel: selectColumns(whole.panel, columns) };
    const values = valuesOf(table, given, nameOf(source));
    const factors = alignedReturns(values, calendar);
    return holdsTotalReturns(table, values.input)
      ? excessReturns(factors, riskFree, undefined, calendar.periodsPerYear)
      : factors;
  });
}

/** Reads one column of returns over the reading's periods, NaN where unknown. SPY.csv gives a column named SPY. */
export async function readBenchmark(source: Source, calendar: Calendar, options: SideOptions): Promise<Panel> {
  const { input, ...request } = parseOptions(sideOptions, options, "readBenchmark");
  return naming(nameOf(source), async () => {
    const table = await readSource(source, { ...request, wanted: unitOf(input) });
    if (table.panel.columns > 1) {
      throw new InputError(`A benchmark is one series, but this has ${listNames(table.panel.assets)}. Name one.`, {
        options: ["column"],
      });
    }
    return alignedReturns(valuesOf(table, input, nameOf(source)), calendar);
  });
}

/** Reads the shares traded in each of the reading's periods and assets, NaN where unknown. */
export async function readVolume(
  source: Source,
  { returns, prices }: Calendar,
  options?: TableOptions,
): Promise<Panel> {
  const request = parseOptions(tableOptions, options, "readVolume");
  return naming(nameOf(source), async () => {
    const { panel } = await readSource(source, { ...request, wanted: "volume" });
    const columns = indicesOf(returns.assets, panel.assets);
    if (columns.every((column) => column < 0)) {
      throw new InputError(`It has volume for ${listNames(panel.assets)}, but for none of the returns' assets.`);
    }
    const negative = panel.values.findIndex((value) => value < 0);
    if (negative >= 0) throw new InputError(`${describeCell(panel, negative)}, but volume cannot be negative.`);
    const matched = selectColumns(panel, columns, returns.assets);
    const summed = combineByPeriod(matched, returns.dates, prices?.dates[0], (total, shares) => total + shares);
    return overlapping(summed, panel);
  });
}

function alignedReturns({ panel, input }: Values, { returns, prices }: Calendar): Panel {
  const align = input === "prices" ? returnsByPeriod : alignByPeriod;
  return overlapping(align(panel, returns.dates, prices?.dates[0]), panel);
}

function overlapping(aligned: Panel, side: Panel): Panel {
  if (!aligned.values.every(Number.isNaN)) return aligned;
  const span = ({ dates }: Panel) => `${dates[0]} to ${dates[dates.length - 1]}`;
  throw new InputError(`It runs from ${span(side)}, and covers no period of the returns, ${span(aligned)}.`);
}
