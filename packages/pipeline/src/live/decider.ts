import { idleCosts } from "@eigenfolio/backtest";
import { listNames, type Events, type Warning } from "@eigenfolio/core/host";
import type { Market } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import { latestOf, type Latest } from "../stat-arb/latest.js";
import type { StatArbSettings } from "../stat-arb/options.js";
import type { ScoredDate, Start } from "../stat-arb/stages.js";
import { createTrader, type Decided } from "../stat-arb/trader.js";
import { isAfter } from "./calendar.js";
import type { Decision } from "./memory.js";
import { membersDigest } from "./members-digest.js";
import { inOrder } from "./named-values.js";
import type { LiveSettings } from "./options.js";
import { decisionsKept } from "./orders.js";
import { decodeState, encodeState } from "./plugin-state.js";
import { sizingOf, targetsOf } from "./targets.js";

/** The batch's trader, taken up from a session's last decision. */
export type Decider = ReturnType<typeof createDecider>;

/** Makes a decider for a market whose first assets are those that `previous` knew. It leaves `previous` unchanged. */
export function createDecider(
  market: Market,
  settings: StatArbSettings,
  previous: Decision | undefined,
  { events, warn }: { events: Events | undefined; warn: (warning: Warning) => void },
) {
  const { names } = holdable(market);
  // Costs for none of the assets are refused at the start. Later they may be those of assets that have since delisted.
  const idle = idleCosts(names, settings);
  const message = `Costs are given only for ${listNames(idle)}, with no data in the window. Every asset costs ${settings.costBps} basis points.`;
  if (idle.length > 0) warn({ code: "unused-costs", message, assets: idle });
  let recent = previous?.recent ?? [];
  const earlier = recent.map((each) => targetsOf(market, settings, each));
  // A session that kept no holdings takes them to be its oldest targets.
  const oldest = earlier.length === decisionsKept(settings) ? earlier[0].targets : undefined;
  const saved = {
    ...bookOf(market, previous),
    rule: decodeState(previous?.ruleState),
    hedge: decodeState(previous?.hedgeState),
    holdings: previous?.holdings || !oldest ? inOrder(names, previous?.holdings) : oldest,
    waiting: settings.lag > 0 ? earlier.map(({ order }) => order) : [],
  };
  const trader = createTrader(market, settings, { events, saved });
  const returnsAt = holdableReturns(market);
  let count = previous?.count ?? 0;
  let last: (ScoredDate & { decided: Decided }) | undefined;
  const isListAmended = previous?.members !== undefined && previous.members !== membersDigest(settings, previous.date);

  return {
    /** How the next row starts: with the fit in force, unless that saw a tick that is now mended or a list since amended. */
    startAt(row: number, mendedFrom?: string): Start {
      const refit = (last ?? previous)?.refit;
      const sawTick = refit && mendedFrom !== undefined && !isAfter(mendedFrom, refit.date);
      return { row, count, refit: sawTick || (isListAmended && !last) ? undefined : refit };
    },
    step: (scored: ScoredDate) => {
      const decided = trader.step(scored, returnsAt(scored.row));
      const { targets, order, placement } = decided;
      const weights = { names, values: decided.weights.slice() };
      const placed =
        order === targets
          ? undefined
          : {
              targets: { names, values: targets.slice() },
              kept: names.filter((_, place) => Number.isNaN(order[place])),
              sizing: sizingOf(settings),
              unmet: placement?.unmet.map(({ limit }) => limit) ?? [],
            };
      recent = [...recent, { date: scored.date, weights, placed }].slice(-decisionsKept(settings));
      count++;
      last = { ...scored, decided };
    },
    /** The decision of the last step. */
    decision(): Decision | undefined {
      if (!last) return previous;
      const { date, refit, scores, diagnostics, rejections, decided } = last;
      const shares = trader.shares();
      return {
        date,
        refit,
        scores,
        diagnostics,
        rejections,
        count,
        periodsPerYear: settings.periodsPerYear,
        positions: { names: market.returns.assets, values: decided.positions.slice() },
        holdings: shares && { names, values: shares },
        recent,
        ruleState: encodeState(settings.rule, date, decided.rule),
        hedgeState: encodeState(settings.hedge, date, decided.hedge),
      };
    },
  };
}

/** A decision's figures by name, as the batch gives them. */
export function latestOfDecision(market: Market, settings: LiveSettings, decision: Decision): Latest {
  const { targets } = targetsOf(market, settings, decision.recent.at(-1));
  return latestOf(market, decision, { ...bookOf(market, decision), targets });
}

function bookOf(market: Market, decision: Decision | undefined) {
  return {
    positions: inOrder(market.returns.assets, decision?.positions),
    weights: inOrder(holdable(market).names, decision?.recent.at(-1)?.weights),
  };
}
