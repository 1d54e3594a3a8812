import { indicesOf, selectColumns, sliceRows, type Panel, type Warning } from "@eigenfolio/core/host";
import {
  asOf,
  datedIn,
  mapDated,
  mapReturns,
  returnsIn,
  universeOf,
  withoutEmptyColumns,
  type Market,
  type Universe,
} from "@eigenfolio/windowing";
import type { ScoredDate } from "../stat-arb/stages.js";
import { withoutZeros, type NamedValues } from "./named-values.js";

/** A date's hedged weights. */
export interface DatedWeights {
  readonly date: string;
  readonly weights: NamedValues;
  /** What they became, if that depended on the holdings: shares of equity, and the names that were left alone. */
  readonly placed?: {
    readonly targets: NamedValues;
    readonly kept: readonly string[];
    /** The sizing and limits that were then in force, by option. */
    readonly sizing: ReadonlyMap<string, number>;
    /** The limits that were out of reach. */
    readonly unmet: readonly string[];
  };
}

/** The last decision, and all that the next one takes from it. */
export interface Decision extends Pick<ScoredDate, "date" | "refit" | "scores" | "diagnostics" | "rejections"> {
  /** The decisions so far, which gives the phase of the refresh. */
  readonly count: number;
  readonly periodsPerYear: number;
  /** In a checkpoint, a digest of the members on `date`, as the list then had them. */
  readonly members?: string;
  readonly positions: NamedValues;
  /** The shares of equity that exact fills would have left, if decisions depend on them. */
  readonly holdings?: NamedValues;
  /** The weights of this date, and of those that `lag` still holds back, oldest first. */
  readonly recent: readonly DatedWeights[];
  /** The plugins' states, as `encodeState` writes them. */
  readonly ruleState: string;
  readonly hedgeState: string;
}

/** All that a session knows. An update makes a new one, so one that fails leaves the old as it was. */
export interface Memory {
  /** The last `corrWindow` periods at most, as they are traded. New assets are added after the others. */
  readonly window: Market;
  /** The window's rows as they came, before any screening, and a few earlier ones. It has the same columns. */
  readonly given: Market;
  /** Each asset's last price, if the last update came with prices. */
  readonly closes?: ReadonlyMap<string, number>;
  /** Absent until a window is full and has enough assets. */
  readonly decision?: Decision;
  /** Those of the last update. */
  readonly warnings: readonly Warning[];
}

/** The date of the last row that a session has taken. */
export function dateOf(memory: Memory | undefined): string | undefined {
  return memory?.given.returns.dates.at(-1);
}

/** One of a market's panels of returns. */
export function panelOf({ returns, data }: Market, name: string): Panel {
  return name === "returns" ? returns : data[name];
}

/** Each of a market's panels over its last few dates, as it was known on them. */
export function lastRowsOf(market: Market, rows: number): [string, Panel][] {
  const recent = windowTo(market, market.returns.rows, rows);
  const known = datedIn(market).map(([name, source]): [string, Panel] => [
    name,
    asOf(source, recent.returns.dates, source.assets),
  ]);
  return [...returnsIn(recent), ...known];
}

/** Whether a panel has a value in this column. The −1 of a name that it lacks has none. */
export function hasValue(panel: Panel, column: number): boolean {
  return column >= 0 && firstValueRow(panel, column) < panel.rows;
}

/** The first row in which a column has a value, or the number of rows. */
export function firstValueRow({ rows, columns, values }: Panel, column: number): number {
  let row = 0;
  while (row < rows && Number.isNaN(values[row * columns + column])) row++;
  return row;
}

/** The market's last `length` rows before `end`, sharing its memory. */
export function windowTo(market: Market, end: number, length: number): Market {
  return mapReturns(market, (panel) => sliceRows(panel, Math.max(0, end - length), end));
}

/** The universe of these members, which keep their order among all the assets. */
export function universeAmong(allAssets: readonly string[], members: readonly string[]): Universe {
  const status = Uint8Array.from(indicesOf(allAssets, members), (place) => Number(place < 0));
  return universeOf(allAssets, status);
}

/** A copy that holds on to no larger history, and forgets the names that have no data in the window and no part in the book. */
export function compacted({ window, given, closes: allCloses, decision, warnings }: Memory): Memory {
  const members = decision?.refit.universe.assets ?? [];
  const factors = decision?.refit.model.factorNames ?? [];
  const recent = (decision?.recent ?? []).map(({ date, weights, placed }) => ({
    date,
    weights: withoutZeros(weights),
    placed: placed && { ...placed, targets: withoutZeros(placed.targets) },
  }));
  const holdings = decision?.holdings && withoutZeros(decision.holdings);
  const books = [holdings, ...recent.flatMap(({ weights, placed }) => [weights, placed?.targets])];
  const needed = new Set([...members, ...factors, ...books.flatMap((book) => book?.names ?? [])]);
  const keptIn = (name: string, { assets }: Panel) => {
    const panel = panelOf(given, name);
    const kept = [...assets.keys()].filter((column) => needed.has(assets[column]) || hasValue(panel, column));
    // A panel has at least one column, and the benchmark must keep its name.
    return kept.length > 0 ? kept : [0];
  };
  const all = new Set(given.returns.assets);
  const copyOf = (market: Market) =>
    mapDated(
      mapReturns(market, (panel, name) => selectColumns(panel, keptIn(name, panel))),
      (source) => withoutEmptyColumns(source, all),
    );
  const copy = { window: copyOf(window), given: copyOf(given), warnings };
  const { assets } = copy.window.returns;
  const names = new Set(assets);
  const closes = allCloses && new Map([...allCloses].filter(([asset]) => names.has(asset)));
  if (!decision) return { ...copy, closes };
  const refit = { ...decision.refit, universe: universeAmong(assets, members) };
  return {
    ...copy,
    closes,
    decision: { ...decision, refit, recent, holdings, positions: withoutZeros(decision.positions) },
  };
}
