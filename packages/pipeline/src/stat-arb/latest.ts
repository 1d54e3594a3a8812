import type { Market } from "@eigenfolio/windowing";
import { delistingsIn, holdable } from "./holdable.js";
import type { ScoredDate } from "./stages.js";
import type { Decided } from "./trader.js";

/** Figures by asset name. It has no prototype, so any name is just a name. */
export type ByAsset<Value = number> = Readonly<Record<string, Value>>;

/** The last date's decision: what to hold over the next period. A delisted asset has no position, weight or target. */
export interface Latest {
  readonly date: string;
  /** Only the assets that have a score. */
  readonly sScores: ByAsset;
  /** Why the rest of the universe has none. */
  readonly rejections: ByAsset<string>;
  /** The scorer's figures by their names, such as `halfLife`. */
  readonly diagnostics: Readonly<Record<string, ByAsset>>;
  /** The rule's signed positions, over the universe. */
  readonly positions: ByAsset;
  /** Hedged weights before sizing, over the universe and the instruments in use. */
  readonly weights: ByAsset;
  /** The shares of equity to hold, within the limits. */
  readonly targets: ByAsset;
}

/** Names the figures of the market's last date, which the trader has just taken. */
export function latestOf(
  market: Market,
  scored: Pick<ScoredDate, "date" | "refit" | "scores" | "diagnostics" | "rejections">,
  state: Pick<Decided, "positions" | "weights" | "targets">,
): Latest {
  const { assets, status } = scored.refit.universe;
  const { names } = holdable(market);
  const known = (values: Float64Array) => byAsset(assets, values, (asset) => !Number.isNaN(values[asset]));
  const delisted = new Set(delistingsIn(market).map(({ asset }) => asset));
  const inBook = (values: Float64Array) =>
    byAsset(names, values, (column) => (status[column] === 0 || values[column] !== 0) && !delisted.has(names[column]));
  const reasons = scored.rejections.map((reason) => reason ?? "");
  return {
    date: scored.date,
    sScores: known(scored.scores),
    rejections: byAsset(assets, reasons, (asset) => reasons[asset] !== ""),
    diagnostics: Object.fromEntries(Object.entries(scored.diagnostics).map(([name, values]) => [name, known(values)])),
    positions: inBook(state.positions),
    weights: inBook(state.weights),
    targets: inBook(state.targets),
  };
}

function byAsset<Value>(
  names: readonly string[],
  values: ArrayLike<Value>,
  keep: (index: number) => boolean,
): ByAsset<Value> {
  const record: Record<string, Value> = {};
  Object.setPrototypeOf(record, null);
  for (let index = 0; index < values.length; index++) if (keep(index)) record[names[index]] = values[index];
  return record;
}
