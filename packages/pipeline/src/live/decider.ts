import { listNames, type Events, type Warning } from "@eigenfolio/core";
import type { Market } from "@eigenfolio/windowing";
import { holdable } from "../stat-arb/holdable.js";
import { latestOf, type Latest } from "../stat-arb/latest.js";
import type { StatArbSettings } from "../stat-arb/options.js";
import type { ScoredDate, Stages } from "../stat-arb/stages.js";
import { createTrader } from "../stat-arb/trader.js";
import { isAfter } from "./calendar.js";
import type { Decision } from "./memory.js";
import { membersDigest } from "./members-digest.js";
import { inOrder } from "./named-values.js";
import type { LiveSettings } from "./options.js";
import { decisionsKept } from "./orders.js";
import { decodeState, encodeState } from "./plugin-state.js";

/** The batch's trader, taken up from a session's last decision. */
export interface Decider {
  /** Scores the row that comes next, after a refit if one is due or the last saw a tick that is now mended. */
  score(stages: Stages, row: number, mendedFrom?: string): ScoredDate;
  step(scored: ScoredDate): void;
  /** The decision of the last step. */
  decision(): Decision | undefined;
}

/** Makes a decider for a market whose first assets are those that `previous` knew. It leaves `previous` unchanged. */
export function createDecider(
  market: Market,
  settings: StatArbSettings,
  previous: Decision | undefined,
  { events, warn }: { events: Events | undefined; warn: (warning: Warning) => void },
): Decider {
  const { names } = holdable(market);
  const trader = createTrader(market, previous ? withoutIdleCosts(settings, names, warn) : settings, events, {
    ...bookOf(market, previous),
    rule: decodeState(previous?.ruleState),
    hedge: decodeState(previous?.hedgeState),
  });
  let recent = previous?.recent ?? [];
  let count = previous?.count ?? 0;
  let last: ScoredDate | undefined;
  const isListAmended = previous?.members !== undefined && previous.members !== membersDigest(settings, previous.date);

  return {
    score(stages, row, mendedFrom) {
      const inForce = (last ?? previous)?.refit;
      const isDue = count % settings.refresh === 0 || stages.membersChange(row) || (isListAmended && !last);
      const sawTick = inForce && mendedFrom !== undefined && !isAfter(mendedFrom, inForce.date);
      return stages.score(row, inForce && !isDue && !sawTick ? inForce : stages.fit(row));
    },
    step(scored) {
      trader.step(scored);
      const weights = { names, values: trader.state.weights.slice() };
      recent = [...recent, { date: scored.date, weights }].slice(-decisionsKept(settings));
      count++;
      last = scored;
    },
    decision() {
      if (!last) return previous;
      const { date, refit, scores, diagnostics, rejections } = last;
      return {
        date,
        refit,
        scores,
        diagnostics,
        rejections,
        count,
        periodsPerYear: settings.periodsPerYear,
        positions: { names: market.returns.assets, values: trader.state.positions.slice() },
        recent,
        ruleState: encodeState(settings.rule, date, trader.state.rule),
        hedgeState: encodeState(settings.hedge, date, trader.state.hedge),
      };
    },
  };
}

/** A decision's figures by name, as the batch gives them. */
export function latestOfDecision(market: Market, settings: LiveSettings, decision: Decision): Latest {
  return latestOf(market, settings, decision, bookOf(market, decision));
}

/** Costs for none of the assets are refused at the start. Later they may be those of assets that have since delisted. */
function withoutIdleCosts(
  settings: StatArbSettings,
  names: readonly string[],
  warn: (warning: Warning) => void,
): StatArbSettings {
  const { assetCostBps = {}, costBps } = settings;
  const listed = Object.keys(assetCostBps);
  if (listed.length === 0 || names.some((name) => Object.hasOwn(assetCostBps, name))) return settings;
  const message = `Costs are given only for ${listNames(listed)}, with no data in the window. Every asset costs ${costBps} basis points.`;
  warn({ code: "unused-costs", message, assets: listed });
  return { ...settings, assetCostBps: undefined };
}

function bookOf(market: Market, decision: Decision | undefined) {
  return {
    positions: inOrder(market.returns.assets, decision?.positions),
    weights: inOrder(holdable(market).names, decision?.recent.at(-1)?.weights),
  };
}
