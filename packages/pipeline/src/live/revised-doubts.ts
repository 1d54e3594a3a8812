import { rowOf } from "@eigenfolio/linalg";
import { onDates, returnsIn, type Market } from "@eigenfolio/windowing";
import type { Doubt } from "./doubts.js";
import { jumpDoubts, percent } from "./jumps.js";
import { panelOf } from "./memory.js";
import type { LiveSettings } from "./options.js";
import type { Update } from "./update.js";

/** Dividends and rounding revise a return by less. An error of this size opens and closes positions. */
const leastCorrection = 0.05;
/** A jump that has changed by less is the one that the session has already taken. */
const leastChange = 0.01;

const sizeOf = (old: number, value: number) => Math.abs((value || 0) - (old || 0));

/**
 * The doubts about rows of the residual window that the session had as `known`. A return that is new to them may be a
 * jump like any other, and one that is corrected has already had decisions made on it.
 */
export function revisedDoubts(known: Market, update: Update, live: LiveSettings): Doubt[] {
  const { market, newRows, newPeriods, mendedFrom } = update;
  const { dates, rows } = market.returns;
  const first = Math.max(0, rows - live.residualWindow);
  const seen = dates.slice(first, rows - newPeriods);
  const panels = returnsIn(market).map(([source, now]) => {
    return { source, now, before: onDates(panelOf(known, source), seen, now.assets) };
  });

  const doubts: Doubt[] = [];
  for (let row = first; row < rows - newPeriods; row++) {
    const changed = panels.flatMap(({ source, now, before }) => {
      const [was, is] = [rowOf(before, row - first), rowOf(now, row)];
      return [...is.keys()]
        .filter((column) => sizeOf(was[column], is[column]) >= leastChange)
        .map((column) => ({ source, column, name: now.assets[column], old: was[column], value: is[column] }));
    });
    if (changed.length === 0) continue;
    const isNew = (source: string, column: number) =>
      changed.some((each) => each.source === source && each.column === column);
    doubts.push(...jumpDoubts(market, row, live, isNew));
    // With no new row, `merge` doubts any change to the last.
    if (newRows === 0 && row === rows - 1) continue;
    for (const { name, old, value } of changed) {
      const isMended = mendedFrom !== undefined && Number.isNaN(value);
      if (sizeOf(old, value) < leastCorrection || Number.isNaN(old) || isMended) continue;
      const message =
        `The positions were decided on a return of ${percent(old)} for ${name} on ${dates[row]}, which is now ` +
        `${Number.isNaN(value) ? "missing" : percent(value)}. Only a redo of the run that took it, or a new session, would decide them again.`;
      doubts.push({ code: "outdated-decision", name, message });
    }
  }
  return doubts;
}
