import { stepDoubts } from "./calendar.js";
import type { Doubt } from "./doubts.js";
import { jumpDoubts } from "./jumps.js";
import { lastRowDoubts } from "./last-row.js";
import type { LiveSettings } from "./options.js";
import type { Update } from "./update.js";

/** A week of daily rows. */
const recentRows = 5;

/**
 * The doubts about an update's new rows. With no earlier decision, all but the last few are history, which the backtest
 * has had too.
 */
export function updateDoubts(update: Update, live: LiveSettings, hasDecided: boolean): Doubt[] {
  const { given, newRows, market, newPeriods } = update;
  if (newRows === 0) return [];
  const stepped = hasDecided ? newRows : Math.min(newRows, recentRows);
  const steps = stepDoubts(given.returns.dates, given.returns.rows - stepped, live.corrWindow);
  const { rows } = market.returns;
  if (rows < live.corrWindow) return steps;
  const lately = (count: number) => rows - Math.min(newPeriods, count);
  // A move from before the residual window has left the scores.
  const span = hasDecided
    ? { first: lately(live.residualWindow), recent: lately(recentRows) }
    : { first: lately(recentRows), recent: rows - 1 };
  // Dates that are passed over say nothing of what is usual.
  const isPassedOver = market.returns.dates.at(-1) !== given.returns.dates.at(-1);
  return [...steps, ...lastRowDoubts(isPassedOver ? given : market), ...jumpDoubts(market, span, live)];
}
