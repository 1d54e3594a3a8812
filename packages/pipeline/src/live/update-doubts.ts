import { recentRows } from "@eigenfolio/core/host";
import { range } from "d3-array";
import { stepDoubts } from "./calendar.js";
import type { Doubt } from "./doubts.js";
import { jumpDoubts } from "./jumps.js";
import { lastRowDoubts } from "./last-row.js";
import type { LiveSettings } from "./options.js";
import { revisedDoubts } from "./revised-doubts.js";
import type { Update } from "./update.js";

/**
 * The doubts about what is new in an update. With no earlier decision, all but the last few rows are history, which
 * the backtest has had too.
 */
export function updateDoubts(update: Update, live: LiveSettings, hasDecided: boolean): Doubt[] {
  const { given, newRows, market, newPeriods, known } = update;
  const revised = known && hasDecided ? revisedDoubts(known, update, live) : [];
  if (newRows === 0) return revised;
  const stepped = hasDecided ? newRows : Math.min(newRows, recentRows);
  const steps = stepDoubts(given.returns.dates, given.returns.rows - stepped, live.corrWindow);
  const { rows } = market.returns;
  if (rows < live.corrWindow) return steps;
  // A move from before the residual window has left the scores.
  const first = rows - Math.min(newPeriods, hasDecided ? live.residualWindow : recentRows);
  const jumps = range(first, rows).flatMap((row) => jumpDoubts(market, row, live));
  // Dates that are passed over say nothing of what is usual.
  const isPassedOver = market.returns.dates.at(-1) !== given.returns.dates.at(-1);
  return [...steps, ...lastRowDoubts(isPassedOver ? given : market), ...revised, ...jumps];
}
