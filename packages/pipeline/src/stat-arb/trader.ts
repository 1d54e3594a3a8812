import { costsOf } from "@eigenfolio/backtest";
import { traitsOf, type Events, type SettledTraits, type State, type Today } from "@eigenfolio/core";
import { dataOn, type Market } from "@eigenfolio/windowing";
import { holdable } from "./holdable.js";
import { createIsolator } from "./isolate.js";
import type { StatArbSettings } from "./options.js";
import { pick, place } from "./places.js";
import { noFactorPrice } from "./score-window.js";
import type { ScoredDate } from "./stages.js";

/** All that the fold carries from one date to the next. Each step changes it in place. */
export interface TraderState {
  /** One for each of the market's assets. */
  readonly positions: Float64Array;
  /** One for each of `holdable(market).names`. */
  readonly weights: Float64Array;
  rule: State;
  hedge: State;
}

/** The fold's decisions: from each date's scores to positions, and on to hedged weights. */
export interface Trader {
  readonly state: TraderState;
  /** Runs that share a trader each call it with the same date. Only the first call decides. */
  step(scored: ScoredDate): void;
}

/** Makes a trader, flat or carrying on from `saved`. */
export function createTrader(market: Market, settings: StatArbSettings, events?: Events, saved?: TraderState): Trader {
  const { rule, hedge, periodsPerYear } = settings;
  const { assets: allAssets } = market.returns;
  const { instruments, places, names } = holdable(market);
  const benchmark = market.data.benchmark?.assets[0];
  const costs = costsOf(names, settings);
  const [ofRule, ofHedge] = [traitsOf(rule), traitsOf(hedge)];
  const costsFor = (traits: SettledTraits, columns: Int32Array) =>
    traits.ignoresCosts ? new Float64Array(columns.length).fill(NaN) : pick(costs, columns);
  const instrumentCostBps = costsFor(ofHedge, Int32Array.from(places));
  const state: TraderState = saved ?? {
    positions: new Float64Array(allAssets.length),
    weights: new Float64Array(names.length),
    rule: new Map(),
    hedge: new Map(),
  };
  const isolate = ofRule.readOnly && ofHedge.readOnly ? undefined : createIsolator();

  function step(scored: ScoredDate): void {
    const offered = isolate?.(scored) ?? scored;
    const { date, returns, scores, diagnostics, exposures, residualVariances, factorCovariance, marketBetas } = offered;
    const { model, universe } = offered.refit;
    const { assets } = universe;
    const { columns } = scored.refit.universe;
    const tradable = hasPrice(returns);
    const held = pick(state.positions, columns);
    const today: Today = {
      date,
      assets,
      returns,
      scores,
      diagnostics,
      exposures,
      residualVariances,
      tradable,
      costBps: costsFor(ofRule, columns),
      held,
      periodsPerYear,
      data: dataOn(market, ofRule, scored.row, assets),
    };

    const { positions, state: ruleState } = rule.step(state.rule, today);
    keepStuck(positions, scored, state.positions);
    const before = events && state.positions.slice();
    place(positions, columns, state.positions);

    const previousWeights = pick(state.weights, columns);
    const means = {
      positions,
      previousWeights,
      model,
      factorCovariance,
      marketBetas,
      benchmark,
      instruments,
      instrumentCostBps,
      costBps: costsFor(ofHedge, columns),
      data: dataOn(market, ofHedge, scored.row, assets),
    };
    const book = hedge.step(state.hedge, Object.assign(today, means));
    place(book.weights, columns, state.weights);
    for (const [instrument, weight] of book.instrumentWeights) state.weights[names.indexOf(instrument)] += weight;
    state.rule = ruleState;
    state.hedge = book.state;
    if (events && before) announce(events, scored, allAssets, before, state.positions);
  }

  return { state, step: oncePerDate(step) };
}

/** A failure is every caller's. */
function oncePerDate(step: (scored: ScoredDate) => void): (scored: ScoredDate) => void {
  let [last, failure]: [ScoredDate?, { error: unknown }?] = [];
  return (scored) => {
    try {
      if (scored !== last) step((last = scored));
    } catch (error) {
      failure = { error };
    }
    if (failure) throw failure.error;
  };
}

function hasPrice(returns: Float64Array): Uint8Array {
  const flags = new Uint8Array(returns.length);
  for (let asset = 0; asset < returns.length; asset++) flags[asset] = Number.isNaN(returns[asset]) ? 0 : 1;
  return flags;
}

/** Whatever the rule says, a position stays as it is while the asset or its factor has no price. */
function keepStuck(positions: Float64Array, { returns, rejections, refit }: ScoredDate, held: Float64Array): void {
  const { columns } = refit.universe;
  for (let asset = 0; asset < returns.length; asset++) {
    if (Number.isNaN(returns[asset]) || rejections[asset] === noFactorPrice) positions[asset] = held[columns[asset]];
  }
}

function announce(
  events: Events,
  scored: ScoredDate,
  assets: readonly string[],
  before: Float64Array,
  after: Float64Array,
): void {
  const { date, refit, scores, rejections } = scored;
  const { universe, model } = refit;
  if (refit.date === date)
    events.emit("refit", { date, assets: universe.assets.length, factors: model.factorNames.length });
  if (events.listenerCount("rejected") > 0) {
    rejections.forEach(
      (reason, asset) => reason && events.emit("rejected", { date, asset: universe.assets[asset], reason }),
    );
  }
  if (events.listenerCount("opened") + events.listenerCount("closed") === 0) return;
  const allScores = new Float64Array(assets.length);
  place(scores, universe.columns, allScores, NaN);
  assets.forEach((asset, column) => {
    if (Math.sign(before[column]) === Math.sign(after[column])) return;
    const score = Number.isNaN(allScores[column]) ? undefined : allScores[column];
    if (before[column] !== 0) events.emit("closed", { date, asset, position: before[column], score });
    if (after[column] !== 0) events.emit("opened", { date, asset, position: after[column], score });
  });
}
