import { indicesOf } from "@eigenfolio/core/host";
import { returnsIn, type Market } from "@eigenfolio/windowing";
import type { Doubt } from "./doubts.js";
import { jumpDoubts, percent } from "./jumps.js";
import { panelOf } from "./memory.js";
import type { LiveSettings } from "./options.js";
import type { Update } from "./update.js";

/** Dividends and rounding revise a return by less. An error of this size opens and closes positions. */
const leastCorrection = 0.05;
/** A jump that has changed by less is the one that the session has already taken. */
const leastChange = 0.01;

/**
 * The doubts about rows of the residual window that the session had as `known`. A return that is new to them may be a
 * jump like any other, and one that is corrected has already had decisions made on it.
 */
export function revisedDoubts(known: Market, update: Update, live: LiveSettings): Doubt[] {
  const { market, newRows, newPeriods, mendedFrom } = update;
  const { dates, rows } = market.returns;
  const knownRows = indicesOf(dates, known.returns.dates);
  const places = new Map(
    returnsIn(known).map(([source, panel]) => [source, indicesOf(panelOf(market, source).assets, panel.assets)]),
  );
  const before = (source: string, row: number, column: number) => {
    const place = places.get(source)?.[column] ?? -1;
    if (place < 0 || knownRows[row] < 0) return NaN;
    const { columns, values } = panelOf(known, source);
    return values[knownRows[row] * columns + place];
  };
  const now = (source: string, row: number, column: number) => {
    const { columns, values } = panelOf(market, source);
    return values[row * columns + column];
  };

  const doubts: Doubt[] = [];
  for (let row = Math.max(0, rows - live.residualWindow); row < rows - newPeriods; row++) {
    const changed = returnsIn(market).flatMap(([source, { assets }]) => {
      const change = (column: number) => (now(source, row, column) || 0) - (before(source, row, column) || 0);
      const columns = [...assets.keys()].filter((column) => Math.abs(change(column)) >= leastChange);
      return columns.map((column) => ({ source, column, name: assets[column], size: Math.abs(change(column)) }));
    });
    if (changed.length === 0) continue;
    const isNew = (source: string, column: number) =>
      changed.some((each) => each.source === source && each.column === column);
    doubts.push(...jumpDoubts(market, row, live, isNew));
    // With no new row, `merge` doubts any change to the last.
    if (newRows === 0 && row === rows - 1) continue;
    for (const { source, column, name, size } of changed) {
      const [old, value] = [before(source, row, column), now(source, row, column)];
      const isMended = mendedFrom !== undefined && Number.isNaN(value);
      if (size < leastCorrection || Number.isNaN(old) || isMended) continue;
      const message =
        `The positions were decided on a return of ${percent(old)} for ${name} on ${dates[row]}, which is now ` +
        `${Number.isNaN(value) ? "missing" : percent(value)}. Only a redo of the run that took it, or a new session, would decide them again.`;
      doubts.push({ code: "outdated-decision", name, message });
    }
  }
  return doubts;
}
