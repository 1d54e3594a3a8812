import { sizeTargets, type Sizing, type Terms } from "@eigenfolio/backtest";
import {
  traitsOf,
  type Book,
  type Events,
  type Fund,
  type Plugin,
  type State,
  type Today,
} from "@eigenfolio/core/host";
import { rowOf, zeros } from "@eigenfolio/linalg";
import type { FundToday } from "@eigenfolio/signals";
import { dataOn, type Market } from "@eigenfolio/windowing";
import { holdable } from "./holdable.js";
import { createIsolator } from "./isolate.js";
import type { StatArbSettings } from "./options.js";
import { pick, place } from "./places.js";
import { noFactorPrice } from "./score-window.js";
import type { ScoredDate } from "./stages.js";

/** All that the rule and the hedge carry from one date to the next. */
export interface TraderState {
  /** One for each of the market's assets. */
  readonly positions: Float64Array;
  /** One for each of `holdable(market).names`. */
  readonly weights: Float64Array;
  readonly rule: State;
  readonly hedge: State;
}

/** A rule's answer, with the positions over the universe that it `held` before. */
type Ruling = ReturnType<StatArbSettings["rule"]["step"]> & { readonly held: Float64Array };

/** Follows the rule. `positions` changes in place. Runs can share it, as only the first call with a date decides. */
export function createRuleStage(market: Market, settings: StatArbSettings, saved?: TraderState, events?: Events) {
  const { rule } = settings;
  const { assets } = market.returns;
  const all = saved?.positions ?? new Float64Array(assets.length);
  const show = viewFor(rule, market, settings);
  let state = saved?.rule ?? new Map<string, unknown>();
  let last: { columns: Int32Array; positions: Float64Array } | undefined;
  const step = oncePerDate((scored, terms: Terms): Ruling => {
    const { columns } = scored.refit.universe;
    // While the universe stays the same, the last answer is what is held, unless the rule may write in it.
    const held = last?.columns === columns ? last.positions : pick(all, columns);
    const ruling = rule.step(state, show(scored, terms, held).today);
    keepStuck(ruling.positions, scored, all);
    const before = events && all.slice();
    place(ruling.positions, columns, all);
    state = ruling.state;
    if (events && before) announce(events, scored, assets, before, all);
    if (traitsOf(rule).readOnly) last = { columns, positions: ruling.positions };
    return { state, positions: ruling.positions, forecast: ruling.forecast, held };
  });
  return { positions: all, step };
}

/** Follows the hedge in the same way. `weights` changes in place. */
export function createHedgeStage(market: Market, settings: StatArbSettings, saved?: TraderState) {
  const { hedge } = settings;
  const { instruments, places, names } = holdable(market);
  const weights = saved?.weights ?? new Float64Array(names.length);
  const instrumentColumns = Int32Array.from(places);
  const benchmark = market.data.benchmark?.assets[0];
  const show = viewFor(hedge, market, settings);
  let state = saved?.hedge ?? new Map<string, unknown>();
  const step = oncePerDate((scored, terms: Terms, ruling: Ruling, fund?: Fund): Book & { state: State } => {
    const { columns } = scored.refit.universe;
    const { today, offered, costsAt } = show(scored, terms, ruling.held);
    const means = {
      positions: traitsOf(hedge).readOnly ? ruling.positions : ruling.positions.slice(),
      forecast: traitsOf(hedge).readOnly ? ruling.forecast : structuredClone(ruling.forecast),
      previousWeights: pick(weights, columns),
      model: offered.refit.model,
      marketBetas: offered.marketBetas,
      benchmark,
      instrumentCostBps: costsAt(instrumentColumns),
    };
    const book = hedge.step(state, Object.assign(today, means, fundToday(offered, instruments, settings, fund)));
    place(book.weights, columns, weights);
    for (const [instrument, weight] of book.instrumentWeights) weights[names.indexOf(instrument)] += weight;
    state = book.state;
    return book;
  });
  return { weights, step };
}

/** Sizes a hedge's weights in the same way. `targets` changes in place. */
export function createSizeStage(weights: Float64Array, sizing: Sizing, instruments: readonly number[]) {
  const targets = new Float64Array(weights.length);
  return { targets, step: oncePerDate(() => sizeTargets(weights, sizing, instruments, targets)) };
}

/** What the optimiser reads of a date. */
export function fundToday(
  scored: ScoredDate,
  instruments: readonly string[],
  { residualWindow }: StatArbSettings,
  fund?: Fund,
): FundToday {
  const { exposures, residualVariances, factorCovariance } = scored;
  const { assets } = scored.refit.universe;
  const instrumentExposures = zeros(instruments.length, exposures.columns);
  for (const each of scored.instruments) rowOf(instrumentExposures, instruments.indexOf(each.name)).set(each.exposures);
  return {
    assets,
    instruments,
    exposures,
    instrumentExposures,
    residualVariances,
    factorCovariance,
    residualWindow,
    fund,
  };
}

/** Makes what a plugin is shown of each date, as its traits allow. */
function viewFor(plugin: Plugin, market: Market, { periodsPerYear, lag }: StatArbSettings) {
  const traits = traitsOf(plugin);
  const isolate = traits.readOnly ? undefined : createIsolator();
  return (scored: ScoredDate, terms: Terms, held: Float64Array) => {
    const offered = isolate?.(scored) ?? scored;
    const { date, returns, scores, diagnostics, exposures, residualVariances } = offered;
    const { assets } = offered.refit.universe;
    const costsAt = (columns: Int32Array) =>
      traits.ignoresCosts ? new Float64Array(columns.length).fill(NaN) : pick(terms.costBps, columns);
    const { tradable, noCosts } = listsOf(offered);
    const today: Today = {
      date,
      assets,
      returns,
      scores,
      diagnostics,
      exposures,
      residualVariances,
      tradable,
      costBps: traits.ignoresCosts ? noCosts : costsAt(scored.refit.universe.columns),
      held: isolate ? held.slice() : held,
      lag,
      periodsPerYear,
      data: dataOn(market, traits, scored.row, assets),
    };
    return { today, offered, costsAt };
  };
}

const lists = new WeakMap<ScoredDate, { tradable: Uint8Array; noCosts: Float64Array }>();

/** The lists that are the same for every plugin that is shown this date. */
function listsOf(scored: ScoredDate) {
  const { returns } = scored;
  const made = lists.get(scored) ?? {
    tradable: hasPrice(returns),
    noCosts: new Float64Array(returns.length).fill(NaN),
  };
  lists.set(scored, made);
  return made;
}

/** Later calls with the same date get the first one's result, or its failure. */
function oncePerDate<Rest extends unknown[], Result>(step: (scored: ScoredDate, ...rest: Rest) => Result) {
  let last: { scored: ScoredDate; result: Result } | undefined;
  let failure: { error: unknown } | undefined;
  return (scored: ScoredDate, ...rest: Rest): Result => {
    if (failure) throw failure.error;
    try {
      return (last = last?.scored === scored ? last : { scored, result: step(scored, ...rest) }).result;
    } catch (error) {
      failure = { error };
      throw error;
    }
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
