import { indicesOf, InputError, listNames, sliceRows, type Panel } from "@eigenfolio/core/host";
import { mapReturns, onDates, type Market } from "@eigenfolio/windowing";
import { followsAtOnce, isAfter, rowsUpTo } from "./calendar.js";
import { columnWarnings, joinedColumns } from "./columns.js";
import type { Doubt } from "./doubts.js";
import { gainsData } from "./known-data.js";
import { firstValueRow, hasValue, lastRowsOf, panelOf, type Memory } from "./memory.js";
import { changedCloses, restated, revisionOf } from "./revisions.js";

/** The session's rows and then the new ones, once it is checked that they carry on. Undefined if nothing is new. */
export function merge(
  { given: known, window, closes, decision }: Memory,
  given: Market,
  { prices, acceptRevisions }: { prices?: Panel; acceptRevisions: boolean },
) {
  checkReach(known.returns, given.returns, prices);
  const doubtful = prices && closes ? changedCloses(known.returns, closes, given.returns, prices) : [];
  if (doubtful.length > 0) {
    throw new InputError(
      `The last price of ${listNames(doubtful)} has changed since the session saw it. ` +
        "Give prices that start a period earlier, so that a correction can be told from a dividend's adjustment.",
    );
  }
  const inWindow = sliceRows(known.returns, known.returns.dates.indexOf(window.returns.dates[0]));
  const revision = revisionOf(inWindow, given.returns, prices);
  if (revision && !acceptRevisions) {
    throw new InputError(
      `The past has changed since the session saw it: ${revision.description}. ` +
        "Correct the data, redo the last run if that took wrong data, or accept the revisions, which keeps the positions.",
      { options: ["redo", "acceptRevisions"] },
    );
  }

  const [knownDates, givenDates] = [known.returns.dates, given.returns.dates];
  const last = knownDates[knownDates.length - 1];
  const seen = rowsUpTo(givenDates, last);
  const bringsRows = seen < givenDates.length;
  const doubts = decision && !bringsRows ? outdatedDoubts(known, given, revision !== undefined) : [];
  if (!bringsRows && !revision && doubts.length === 0 && !gainsData(known, given)) return undefined;
  const earlier = knownDates.filter((date) => isAfter(givenDates[0], date));
  const past = [...earlier, ...givenDates.slice(0, seen)].slice(-knownDates.length);
  const dates = [...past, ...givenDates.slice(seen)];
  const market = mapReturns(given, (panel, name) =>
    laidOver(panelOf(known, name), panel, dates, joinedColumns(known, given, name)),
  );

  const warnings = columnWarnings(known, given, givenDates.at(seen) ?? last);
  if (revision) {
    const message = `The past was revised, and earlier decisions stand: ${revision.description}.`;
    warnings.push({ code: "revised", message, assets: revision.assets });
  }
  return { market, doubts, warnings };
}

/** With no new row, the orders are those already decided, which is wrong if their own date's data has been corrected. */
function outdatedDoubts(known: Market, given: Market, isRevised: boolean): Doubt[] {
  const name = known.returns.dates[known.returns.rows - 1];
  const before = new Map(lastRowsOf(known, 2));
  return lastRowsOf(given, 2).flatMap(([source, panel]) => {
    const old = before.get(source);
    // Returns that are no revision differ by their prices' rounding at most.
    const changed = old && (source !== "returns" || isRevised) ? restated(old, panel) : [];
    if (changed.length === 0) return [];
    const message = `The ${source} of ${name} changed for ${listNames(changed)}, and only a redo would change the orders that were decided on the old.`;
    return { code: "outdated-decision", name, message };
  });
}

/** Refuses data that stops short of the session, or that starts so late that a return would be lost. */
function checkReach(known: Panel, given: Panel, prices: Panel | undefined): void {
  const [last, start, end] = [known.dates[known.rows - 1], (prices ?? given).dates[0], given.dates[given.rows - 1]];
  if (isAfter(last, end)) {
    throw new InputError(
      `The data ends on ${end}, but the session has reached ${last}. Give data up to then or later, or redo the last run if it took a wrong date.`,
      { options: ["redo"] },
    );
  }
  if (isAfter(start, last) && (prices || !followsAtOnce(known.dates, start))) {
    throw new InputError(
      `The session stopped on ${last} and the data starts on ${start}, so periods may be missing. ` +
        `Give data that starts on ${last} or earlier.`,
    );
  }
  if (!prices) return;
  const places = indicesOf(prices.assets, known.assets);
  const unanchored = prices.assets.filter((_, column) => {
    const firstPriced = prices.dates.at(firstValueRow(prices, column));
    return hasValue(known, places[column]) && firstPriced !== undefined && isAfter(firstPriced, last);
  });
  if (unanchored.length > 0) {
    throw new InputError(
      `There is no price on or before ${last} for ${listNames(unanchored)}, so the return since then is unknown. ` +
        "Give prices that go back to the last one before the gap.",
    );
  }
}

/** A panel of these dates and assets: each column is `newer`'s from its first value on, and `older`'s before that. */
function laidOver(older: Panel, newer: Panel, dates: readonly string[], assets: readonly string[]): Panel {
  const [laid, over] = [older, newer].map((panel) => onDates(panel, dates, assets));
  const starts = indicesOf(assets, newer.assets).map((place) => (place < 0 ? newer.rows : firstValueRow(newer, place)));
  indicesOf(dates, newer.dates).forEach((from, row) => {
    for (let column = 0, cell = row * assets.length; column < assets.length; column++, cell++) {
      if (from >= starts[column]) laid.values[cell] = over.values[cell];
    }
  });
  return laid;
}
