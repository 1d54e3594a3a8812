import { sizeTargets } from "@eigenfolio/backtest";
import { indicesOf } from "@eigenfolio/core/host";
import type { Market } from "@eigenfolio/windowing";
import { holdable } from "../stat-arb/holdable.js";
import type { DatedWeights } from "./memory.js";
import { inOrder } from "./named-values.js";
import type { LiveSettings } from "./options.js";

const limitOptions = ["maxPosition", "maxNet", "maxGroupNet", "targetVolatility"] as const;
const sizingOptions = ["positionSize", "maxLeverage", ...limitOptions] as const;

/** The sizing and limits that are set, by option. */
export function sizingOf(settings: LiveSettings): Map<string, number> {
  return new Map(
    sizingOptions.flatMap((option) => (settings[option] === undefined ? [] : [[option, settings[option]]])),
  );
}

/**
 * A decision's targets as shares of equity, and its order, which has NaN for a holding that is left alone. Options
 * that have `changed` since reach the optimiser only at the next decision, so until then the targets are just scaled and cut.
 */
export function targetsOf(market: Market, settings: LiveSettings, decided: DatedWeights | undefined) {
  const { names, places } = holdable(market);
  const { placed, weights } = decided ?? {};
  const changed = placed
    ? sizingOptions.filter((option) => placed.sizing.get(option) !== settings[option])
    : limitOptions.filter((option) => decided && settings[option] !== undefined);
  const given = inOrder(names, placed?.targets ?? weights);
  const positionSize = settings.positionSize / (placed?.sizing.get("positionSize") ?? 1);
  const targets = placed && changed.length === 0 ? given : sizeTargets(given, { ...settings, positionSize }, places);
  const order = targets.slice();
  for (const place of indicesOf(placed?.kept ?? [], names)) if (targets[place] === given[place]) order[place] = NaN;
  return { targets, order, changed };
}
