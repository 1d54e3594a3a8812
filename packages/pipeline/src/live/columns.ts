import { indicesOf, listNames, sliceRows, type Panel, type Warning } from "@eigenfolio/core/host";
import { returnsIn, type Market } from "@eigenfolio/windowing";
import { hasValue, panelOf } from "./memory.js";

/** The names that have a value in one panel, and no column in another. */
function onlyIn(panel: Panel, other: Panel): string[] {
  const places = indicesOf(panel.assets, other.assets);
  return places.includes(-1) ? panel.assets.filter((_, column) => places[column] < 0 && hasValue(panel, column)) : [];
}

/** The names that a panel of the known market lacks, and for which the given one has a value. */
export function newcomers(known: Market, given: Market, name: string): readonly string[] {
  return onlyIn(panelOf(given, name), panelOf(known, name));
}

/** A panel's columns once the newcomers have joined. */
export function joinedColumns(known: Market, given: Market, name: string): string[] {
  return [...panelOf(known, name).assets, ...newcomers(known, given, name)];
}

/** Tells of names that join, and of those that had a price last time but now have no column, as a renamed one would. */
export function columnWarnings(known: Market, given: Market, date: string): Warning[] {
  const joined: string[] = [];
  const absent: string[] = [];
  for (const [name, before] of returnsIn(known)) {
    const now = panelOf(given, name);
    // A name that was delisted before the window is in every whole history, and is no news.
    joined.push(...onlyIn(sliceRows(now, Math.max(0, now.dates.indexOf(before.dates[0]))), before));
    absent.push(...onlyIn(sliceRows(before, before.rows - 1), now));
  }
  return [
    { code: "joined", assets: joined, message: `New on ${date}: ${listNames(joined)}.` },
    {
      code: "absent",
      assets: absent,
      message: `No data for ${listNames(absent)} from ${date}. Without a price, a holding cannot be traded.`,
    },
  ].flatMap((warning) => (warning.assets.length > 0 ? [{ ...warning, date }] : []));
}
