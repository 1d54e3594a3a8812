import { indicesOf, InputError, listNames, type Warning } from "@eigenfolio/core";
import { rowOf } from "@eigenfolio/linalg";
import type { Market } from "@eigenfolio/windowing";
import { hasValue, panelNames, sharingColumns } from "./memory.js";

/** Refuses side data that comes or goes, and another benchmark. */
export function checkSideData(known: Market, given: Market): void {
  for (const name of panelNames) {
    const [before, now] = [known[name], given[name]].map((panel) =>
      panel ? `with ${name}${name === "benchmark" ? ` ${panel.assets[0]}` : ""}` : `without ${name}`,
    );
    if (before === now) continue;
    throw new InputError(`The session was started ${before}, but is now ${now}. Go back, or start a new session.`, {
      options: [name],
    });
  }
}

/** The names that a panel of the known market lacks, and for which the given one has a value. */
export function newcomers(known: Market, given: Market, name: keyof Market): readonly string[] {
  const panels = sharingColumns(given, name);
  const names = given[name]?.assets ?? [];
  const places = indicesOf(names, known[name]?.assets ?? []);
  return names.filter((_, column) => places[column] < 0 && hasValue(panels, column));
}

/** A panel's columns once the newcomers have joined. */
export function joinedColumns(known: Market, given: Market, name: keyof Market): string[] {
  return [...(known[name]?.assets ?? []), ...newcomers(known, given, name)];
}

/** Tells of names that join, and of those that had a price last time but now have no column, as a renamed one would. */
export function columnWarnings(known: Market, given: Market, date: string): Warning[] {
  const joined: string[] = [];
  const absent: string[] = [];
  for (const name of ["returns", "observedFactors"] as const) {
    const [before, now] = [known[name], given[name]];
    if (!before || !now) continue;
    const unmatched = rowOf(before, before.rows - 1).slice();
    for (const place of indicesOf(now.assets, before.assets)) if (place >= 0) unmatched[place] = NaN;
    joined.push(...newcomers(known, given, name));
    absent.push(...before.assets.filter((_, column) => !Number.isNaN(unmatched[column])));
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
