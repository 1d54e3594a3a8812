import type { Balance, Terms } from "@eigenfolio/backtest";
import { memoized, traitsOf, type Events, type Forecast, type Placement } from "@eigenfolio/core/host";
import { limitBook } from "@eigenfolio/signals";
import type { Market } from "@eigenfolio/windowing";
import { createHedgeStage, createRuleStage, createSizeStage, fundToday, type TraderState } from "./decisions.js";
import { createFundKeeper } from "./fund.js";
import { holdable } from "./holdable.js";
import type { StatArbSettings } from "./options.js";
import { pick, place } from "./places.js";
import type { ScoredDate } from "./stages.js";
import { createTerms, createVolumes, type Volumes } from "./terms.js";

/** A date's decision. The next step changes its lists in place. */
export interface Decided extends TraderState {
  /** The share of equity to hold in each of `holdable(market).names`. */
  readonly targets: Float64Array;
  /** The same with NaN for each holding that is left alone. */
  readonly order: Float64Array;
  readonly terms: Terms;
  /** What the rule said of its positions, if they are forecasts. */
  readonly forecast?: Forecast;
  /** How the book stands to the limits, if it was fitted to them. */
  readonly placement?: Placement;
}

/** One run's way from each date's scores to positions, hedged weights, and an order within the limits. */
export type Trader = ReturnType<typeof createTrader>;

/** The stages that the traders of one market have in common, by what those depend on. */
export function createShared() {
  return {
    rules: new Map<string, ReturnType<typeof createRuleStage>>(),
    hedges: new Map<string, ReturnType<typeof createHedgeStage>>(),
    sizes: new Map<string, ReturnType<typeof createSizeStage>>(),
    terms: new Map<StatArbSettings["costModel"], Map<string, (row: number) => Terms>>(),
    volumes: new Map<number, Volumes>(),
  };
}

interface Context {
  readonly events?: Events;
  /** Where to carry on from, if not from flat. */
  readonly saved?: TraderState & Balance;
  readonly shared?: ReturnType<typeof createShared>;
  /** The same for traders that have the same plugins and lag. */
  readonly key?: string;
}

/** Makes a trader. Without limits, and with a hedge that ignores the holdings, it only sizes the weights. */
export function createTrader(market: Market, settings: StatArbSettings, context: Context = {}) {
  const { events, saved, shared = createShared(), key } = context;
  const { positionSize, maxLeverage, maxPosition, maxNet, maxGroupNet, maxParticipation, targetVolatility } = settings;
  const { names, instruments, places } = holdable(market);
  const costs = [settings.costBps, settings.assetCostBps, settings.aum, settings.liquidityWindow];
  const ruleKey = JSON.stringify([key, traitsOf(settings.rule).ignoresCosts || costs]);
  const seesFund = !traitsOf(settings.hedge).ignoresCosts;
  const rule = memoized(() => createRuleStage(market, settings, saved, events), shared.rules)(ruleKey);
  const makeHedge = () => createHedgeStage(market, settings, saved);
  const hedge = seesFund ? makeHedge() : memoized(makeHedge, shared.hedges)(ruleKey);
  const volumes = memoized(() => createVolumes(market, settings), shared.volumes)(settings.liquidityWindow);
  const quoted = memoized(() => new Map<string, (row: number) => Terms>(), shared.terms)(settings.costModel);
  const termsAt = memoized(
    () => createTerms(market, settings, volumes),
    quoted,
  )(JSON.stringify([costs, maxParticipation]));
  const isLimited = [maxPosition, maxNet, maxGroupNet, maxParticipation, targetVolatility].some(
    (each) => each !== undefined,
  );
  const keeper = seesFund || isLimited ? createFundKeeper(market, settings, saved) : undefined;
  const { weights } = hedge;
  const makeSize = () => createSizeStage(weights, { positionSize, maxLeverage }, places);
  const size = keeper ? makeSize() : memoized(makeSize, shared.sizes)(`${ruleKey} ${positionSize} ${maxLeverage}`);
  const { targets } = size;
  const order = keeper ? new Float64Array(names.length) : targets;

  /** `returns` covers all that a book can hold. */
  function step(scored: ScoredDate, returns: Float64Array): Decided {
    const terms = termsAt(scored.row);
    const ruling = rule.step(scored, terms);
    const { fund, columns } = keeper?.open(scored, { date: scored.date, returns, terms }) ?? {};
    const shown = !seesFund ? undefined : traitsOf(settings.hedge).readOnly ? fund : structuredClone(fund);
    const book = hedge.step(scored, terms, ruling, shown);
    const decided = {
      positions: rule.positions,
      forecast: ruling.forecast,
      weights,
      rule: ruling.state,
      hedge: book.state,
      targets,
      order,
      terms,
    };
    if (!fund || !columns) return (size.step(scored), decided);

    // A hedge around the optimiser may have changed its weights, which then need fitting like any others.
    const count = scored.refit.universe.columns.length;
    let { placement } = book;
    if (!placement || !standsFor(placement.targets, weights, positionSize, columns, count)) {
      size.step(scored);
      placement = isLimited
        ? limitBook(fundToday(scored, instruments, settings, fund), pick(targets, columns))
        : undefined;
    }
    if (placement) place(placement.targets, columns, targets);
    order.set(targets);
    leaveAlone(order, fund.holdings, columns);
    keeper?.close(order);
    return { ...decided, placement };
  }

  /** The shares of equity that the last date left, if decisions depend on them. */
  const shares = () => keeper?.shares();
  return { step, shares };
}

/** Whether the targets are these weights, sized. Past the universe's `count` names, a hedge need give no weight. */
function standsFor(
  targets: Float64Array,
  weights: Float64Array,
  positionSize: number,
  columns: Int32Array,
  count: number,
): boolean {
  for (let at = 0; at < targets.length; at++) {
    const weight = weights[columns[at]];
    if (!isNear(targets[at], positionSize * weight) && !(at >= count && weight === 0)) return false;
  }
  return targets.length === columns.length;
}

/** Marks each target that is already held as no trade. */
function leaveAlone(order: Float64Array, holdings: Float64Array, columns: Int32Array): void {
  for (let at = 0; at < columns.length; at++) {
    if (holdings[at] !== 0 && isNear(order[columns[at]], holdings[at])) order[columns[at]] = NaN;
  }
}

const isNear = (share: number, other: number) => Math.abs(share - other) <= 1e-13 * Math.abs(other);
