import type { Account, BacktestResult } from "@eigenfolio/backtest";
import { joinNames, listNames, type Warning } from "@eigenfolio/core/host";
import type { StatArbSettings } from "./options.js";
import type { Decided } from "./trader.js";

/** Each option that sets a limit, by the optimiser's name for that. */
const optionOf = {
  gross: "maxLeverage",
  position: "maxPosition",
  net: "maxNet",
  group: "maxGroupNet",
  trade: "maxParticipation",
  volatility: "targetVolatility",
} as const;

/** How one limit fared. */
export interface LimitUse {
  readonly option: (typeof optionOf)[keyof typeof optionOf];
  readonly level: number;
  /** The share of decisions that it held back. */
  readonly bound: number;
  /** The share that could not reach it, as holdings could not be traded, or not fast enough. */
  readonly unmet: number;
}

/** How far the holdings went, as shares of equity after trading, and what held them. */
export interface LimitRecord {
  /** Of several that are equal, as at `maxPosition`, the first. Null if nothing was held. */
  readonly largestPosition: { readonly asset: string; readonly date: string; readonly share: number } | null;
  readonly netExposure: { readonly min: number; readonly max: number };
  /** One for each limit that is set. */
  readonly uses: readonly LimitUse[];
}

/** A run whose volatility is under this share of its target has missed it. */
const nearTarget = 0.75;

/** By more than rounding. */
const isLarger = (one: number, other: number) => Math.abs(one) > Math.abs(other) * (1 + 1e-12);

/** Follows an account that holds `names`, after each of its steps. */
export function createLimitLog(account: Account, names: readonly string[], settings: StatArbSettings) {
  const [bound, unmet] = [new Map<string, number>(), new Map<string, number>()];
  const missed = new Set<string>();
  let largestPosition: LimitRecord["largestPosition"] = null;
  let [decisions, firstMiss] = [0, ""];
  const count = (counts: Map<string, number>, limits: readonly string[]) => {
    const kinds = new Set(limits.map((limit) => (limit.startsWith("net of ") ? "group" : limit)));
    for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  };

  function step(date: string, { targets, placement }: Decided): void {
    const { holdings } = account;
    let [gross, largest] = [0, 0];
    for (let asset = 0; asset < holdings.length; asset++) {
      gross += Math.abs(targets[asset]);
      if (isLarger(holdings[asset], holdings[largest])) largest = asset;
    }
    const share = holdings[largest] / account.capital();
    if (isLarger(share, largestPosition?.share ?? 0)) largestPosition = { asset: names[largest], date, share };
    const misses = placement?.unmet.map(({ limit }) => limit) ?? [];
    count(bound, placement?.binding ?? (gross > settings.maxLeverage * (1 - 1e-9) ? ["gross"] : []));
    count(unmet, misses);
    for (const limit of misses) if (limit.startsWith("net of ")) missed.add(limit.slice("net of ".length));
    if (misses.length > 0) firstMiss ||= date;
    decisions++;
  }

  function result(
    { netExposure }: BacktestResult,
    volatility: number | null,
  ): { limits: LimitRecord; warnings: Warning[] } {
    const uses = Object.entries(optionOf).flatMap(([kind, option]): LimitUse[] => {
      const [level, shareOf] = [settings[option], (counts: Map<string, number>) => (counts.get(kind) ?? 0) / decisions];
      return level === undefined ? [] : [{ option, level, bound: shareOf(bound), unmet: shareOf(unmet) }];
    });
    const net = netExposure.toSorted();
    const limits = { largestPosition, netExposure: { min: net[0], max: net[net.length - 1] }, uses };
    const warnings: Warning[] = [];
    const misses = uses
      .filter((use) => use.unmet > 0)
      .map(({ option, unmet: share }) => {
        const groups = option === "maxGroupNet" ? ` (${listNames([...missed], 3)})` : "";
        return `${option}${groups} on ${Math.round(share * decisions)}`;
      });
    if (misses.length > 0) {
      const cause = settings.maxParticipation === undefined ? "" : ", or maxParticipation let too little be traded";
      const message = `The limits could not all be met: ${joinNames(misses)} of ${decisions} dates, first on ${firstMiss}. Holdings had no price or volume${cause}, so the book went as near as it could.`;
      warnings.push({ code: "unmet-limits", message, date: firstMiss });
    }
    const holders = uses
      .filter((use) => use.option !== "targetVolatility" && use.bound > 0.5)
      .map(({ option }) => option);
    if (holders.length > 0 && volatility !== null && volatility < nearTarget * (settings.targetVolatility ?? 0)) {
      const message = `targetVolatility is ${settings.targetVolatility}, but the book's was ${volatility.toFixed(3)}, and ${joinNames(holders)} bound on most dates. Limits come first, and an optimiser also holds less as costs rise.`;
      warnings.push({ code: "unmet-limits", message });
    }
    return { limits, warnings };
  }

  return { step, result };
}
