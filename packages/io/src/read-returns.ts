import { returnsFromPrices, sliceRows, type Panel, type Warning } from "@eigenfolio/core";
import { nameOf, type Source } from "./containers/source.js";
import { adjustmentsOf } from "./layouts/adjustments.js";
import { chooseField, meaningOf } from "./layouts/headings.js";
import type { Table } from "./layouts/table.js";
import { quote } from "./messages.js";
import { panelOptions, returnsOptions, unitOf, type Input, type PanelOptions, type ReturnsOptions } from "./options.js";
import { rangeOf } from "./range.js";
import { checkedRead, readSource } from "./read-source.js";
import { inDecimals, valuesOf } from "./values.js";

/** A file's returns, and how they were come by. */
export interface Reading {
  /** Simple decimal returns, NaN where missing. */
  readonly returns: Panel;
  /** What the file held. */
  readonly input: Input;
  /** Whether the returns are known to be total, not excess: they came from prices, CRSP or French's portfolios. */
  readonly totalReturns: boolean;
  /** What was taken, in words: "prices from column "Adj Close" of one asset's table". */
  readonly description: string;
  /** What reading left out or assumed. `inspect` adds what looks wrong in the data. */
  readonly warnings: readonly Warning[];
  /** The prices behind the returns, with one more row at the start. */
  readonly prices?: Panel;
  /** The heading of the file's unadjusted closes, if the values that were read are not those. */
  readonly rawColumn?: string;
  /** The matching risk-free returns, for a `french:` source of total returns. */
  readonly riskFree?: Panel;
}

/** Reads returns from a file of prices, returns or percent, in any known layout and container. */
export function readReturns(source: Source, options: ReturnsOptions): Promise<Reading> {
  return checkedRead("readReturns", source, returnsOptions, options, async ({ input: given, from, to, ...request }) => {
    const table = await readSource(source, { ...request, wanted: unitOf(given) });
    const { panel, input, wereLogs } = valuesOf(table, given, nameOf(source));
    const all = input === "prices" ? returnsFromPrices(panel) : panel;
    const [start, end] = rangeOf(all.dates, { from, to });
    return Object.freeze({
      returns: sliceRows(all, start, end),
      input,
      totalReturns: holdsTotalReturns(table, input),
      description: `${wereLogs ? "log " : ""}${describe(table, input)}`,
      warnings: table.warnings,
      prices: input === "prices" ? sliceRows(panel, start, end + 1) : undefined,
      rawColumn: rawColumnOf(table),
    });
  });
}

/** Reads a file's values as they stand, except that 1.5% is 0.015. */
export function readPanel(source: Source, options?: PanelOptions): Promise<Panel> {
  return checkedRead("readPanel", source, panelOptions, options, async ({ from, to, ...request }) => {
    const { panel, hasPercentSigns } = await readSource(source, request);
    return sliceRows(inDecimals(panel, hasPercentSigns), ...rangeOf(panel.dates, { from, to }));
  });
}

/** French's factors are differences of returns already; his portfolios are not. */
export function holdsTotalReturns({ isFrench, panel, field, headings }: Table, input: Input): boolean {
  if (isFrench) return !panel.assets.some((name) => /^(Mkt-RF|SMB|HML|RMW|CMA|RF|Mom|WML|[SL]T_Rev)$/i.test(name));
  return input === "prices" || (meaningOf(field) === "returns" && headings.some((each) => /^l?permno$/i.test(each)));
}

function rawColumnOf({ field, headings }: Table): string | undefined {
  if (field === undefined) return undefined;
  const { splitColumn, payoutColumn } = adjustmentsOf(headings, field);
  if (meaningOf(field) === "close") return Math.max(splitColumn, payoutColumn) >= 0 ? field : undefined;
  const closes = headings.filter((heading) => meaningOf(heading) === "close");
  return closes.length > 0 ? chooseField(closes, { wanted: "prices", encoding: "utf-8" }) : undefined;
}

function describe({ layout, title, field }: Table, input: Input): string {
  const what = input === "percent" ? "returns in percent" : input;
  return `${what} from ${field ? `column ${quote(field)} of ` : ""}${layout}${title ? `, ${quote(title)}` : ""}`;
}
