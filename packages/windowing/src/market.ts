import { checkNoInfinity, checkReturns, indicesOf, InputError, type Panel } from "@eigenfolio/core/host";
import { onDates } from "./data/as-of.js";
import { meaningOf, sourcesOf, withTiming, type SideDataOptions, type Source, type Sources } from "./data/sources.js";

/** The whole history that windows are cut from. Series of returns have the returns' rows; other data keeps its own dates. */
export interface Market {
  readonly returns: Panel;
  readonly data: Sources;
}

/** Checks returns, which may have gaps, and the named data that goes with them. */
export function createMarket(returns: Panel, side: SideDataOptions = {}): Market {
  checkReturns(returns);
  checkNoInfinity(returns);
  const data = withTiming(sourcesOf(side), side);
  if (data.benchmark && data.benchmark.columns !== 1) {
    throw new InputError(`benchmark has ${data.benchmark.columns} columns, but it must have one.`, {
      options: ["benchmark"],
    });
  }
  for (const [name, source] of Object.entries(data)) {
    if (name !== "prices") checkNoInfinity(source);
    if (!meaningOf(name) || indicesOf(returns.dates, source.dates).some((row) => row >= 0)) continue;
    throw new InputError(
      `${name} shares no date with the returns: it starts at ${source.dates[0]}, and they at ${returns.dates[0]}.`,
      { options: [name] },
    );
  }
  return mapReturns({ returns, data }, (panel) => (panel === returns ? panel : onDates(panel, returns.dates)));
}

/** A market's panels of returns by name, its own first. A book can hold any of their columns. */
export function returnsIn({ returns, data }: Market): [string, Panel][] {
  return [["returns", returns], ...Object.entries(data).filter(([name]) => meaningOf(name) === "returns")];
}

/** A market in which each panel of returns has been changed. */
export function mapReturns(market: Market, change: (returns: Panel, name: string) => Panel): Market {
  const { returns, ...series } = Object.fromEntries(
    returnsIn(market).map(([name, each]) => [name, change(each, name)]),
  );
  return { returns, data: { ...market.data, ...series } };
}

/** A market in which each entry that keeps its own dates has been changed. */
export function mapDated(market: Market, change: (source: Source, name: string) => Source): Market {
  const changed = datedIn(market).map(([name, source]) => [name, change(source, name)] as const);
  return { ...market, data: { ...market.data, ...Object.fromEntries(changed) } };
}

/** The entries that keep their own dates, by name. */
export function datedIn({ data }: Market): [string, Source][] {
  return Object.entries(data).filter(([name]) => meaningOf(name) !== "returns");
}
