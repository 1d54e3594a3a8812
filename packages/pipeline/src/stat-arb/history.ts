import type { ByAssetKind, Journal } from "@eigenfolio/backtest";
import type { Panel } from "@eigenfolio/core";
import { rowOf, zeros } from "@eigenfolio/linalg";
import type { TraderState } from "./decisions.js";
import { place } from "./places.js";
import type { Setup } from "./prepare.js";
import type { ScoredDate } from "./stages.js";

/** What was decided on each date. With `history` off, the panels hold the last date alone. */
export interface History {
  /** NaN where there is no score. */
  readonly scores: Panel;
  readonly positions: Panel;
  /** Hedged weights before sizing, over the assets and then any hedge instruments. */
  readonly weights: Panel;
  /** The account's holdings, trades, gains and each kind of cost, over the same names. They are zero after ruin. */
  readonly byAsset: Readonly<Record<ByAssetKind, Panel>>;
  /** The scorer's figures by their names, such as `halfLife`. Empty without `scoreDetails`; `latest` always has them. */
  readonly diagnostics: Readonly<Record<string, Panel>>;
  /** Why each asset of the universe had no score, on each such date. Empty without `scoreDetails`. */
  readonly rejections: readonly { readonly date: string; readonly asset: string; readonly reason: string }[];
}

/** Fills a history, one date at a time. */
export function createHistory({ market, settings, holdable, firstRow: start }: Setup) {
  const { history, scoreDetails } = settings;
  const { assets, rows } = market.returns;
  const panelFrom = (firstRow: number, columns: readonly string[]): Panel => {
    const dates = market.returns.dates.slice(firstRow);
    return { dates, assets: columns, ...zeros(dates.length, columns.length) };
  };
  const first = history ? start : rows - 1;
  const [scores, positions, weights] = [assets, assets, holdable.assets].map((names) => panelFrom(first, names));
  const byAsset = eachKind(() => panelFrom(first, holdable.assets));
  const diagnostics = new Map<string, Panel>();
  const rejections: History["rejections"][number][] = [];

  function keepDetails({ date, row, refit: { universe }, ...scored }: ScoredDate): void {
    for (const [name, values] of Object.entries(scored.diagnostics)) {
      const panel = diagnostics.get(name) ?? panelFrom(start, assets);
      if (!diagnostics.has(name)) panel.values.fill(NaN);
      diagnostics.set(name, panel);
      place(values, universe.columns, rowOf(panel, row - start), NaN);
    }
    scored.rejections.forEach(
      (reason, asset) => reason && rejections.push({ date, asset: universe.assets[asset], reason }),
    );
  }

  return {
    /** Where the account writes a row of the market, if that is kept. */
    journal: (row: number): Journal | undefined =>
      row < first ? undefined : eachKind((kind) => rowOf(byAsset[kind], row - first)),
    step(scored: ScoredDate, state: TraderState) {
      if (scoreDetails) keepDetails(scored);
      if (scored.row < first) return;
      place(scored.scores, scored.refit.universe.columns, rowOf(scores, scored.row - first), NaN);
      rowOf(positions, scored.row - first).set(state.positions);
      rowOf(weights, scored.row - first).set(state.weights);
    },
    result: () => ({ scores, positions, weights, byAsset, diagnostics: Object.fromEntries(diagnostics), rejections }),
  };
}

function eachKind<Value>(make: (kind: ByAssetKind) => Value): Record<ByAssetKind, Value> {
  return {
    holdings: make("holdings"),
    trades: make("trades"),
    gains: make("gains"),
    linearCosts: make("linearCosts"),
    impactCosts: make("impactCosts"),
    borrowFees: make("borrowFees"),
  };
}
