import { countWhile, indicesOf, InputError, isNumbered, listNames, timeOf, z, type Panel } from "@eigenfolio/core/host";
import { group } from "d3-array";

const date = z.string().refine((text) => /^\d+$/.test(text) || !Number.isNaN(timeOf(text)), {
  error: "it must be an ISO date such as 2020-01-31",
});

/** A point-in-time list: an entry for each spell of an asset's membership, both ends included and either left open. */
export const membersOption = z.array(z.object({ asset: z.string(), from: date.optional(), to: date.optional() }));

/** The same once checked. */
export type Members = z.output<typeof membersOption>;

/** Refuses a list that cannot be meant for these returns. */
export function checkMembers(members: Members, { assets, dates }: Panel): void {
  const options = ["members"];
  const listed = [...new Set(members.map(({ asset }) => asset))];
  if (indicesOf(listed, assets).every((column) => column < 0)) {
    const names = `members lists ${listNames(listed) || "no one"}, but the assets are ${listNames(assets)}`;
    throw new InputError(`${names}. Use the same names.`, { options });
  }
  for (const { asset, from, to } of members) {
    const misfit = [from, to].find((end) => end !== undefined && isNumbered(end) !== isNumbered(dates[0]));
    if (misfit !== undefined) {
      throw new InputError(`${asset} has the date ${misfit} in members, but the returns start at ${dates[0]}.`, {
        options,
      });
    }
    if (from !== undefined && to !== undefined && compare(from, to) > 0 && compare(to, from) < 0) {
      throw new InputError(`${asset} is a member from ${from} to ${to}, which is earlier.`, { options });
    }
  }
}

/** A spell's rows, from `start` up to but not including `end`. Each is Infinity until the dates reach it. */
type Spell = Members[number] & { start: number; end: number };

/** Lays a list of members over the returns, and over any dates that are added to them later. */
export function createMembership(members: Members, { assets, dates }: Panel) {
  const spells = members.map(({ asset, from, to }): Spell => ({ asset, from, to, start: Infinity, end: Infinity }));
  const byAsset = group(spells, ({ asset }) => asset);
  const byColumn = assets.map((asset) => byAsset.get(asset) ?? []);
  const covers = (own: readonly Spell[], row: number) => own.some(({ start, end }) => start <= row && row < end);
  const changes = new Set<number>();
  let covered = 0;

  function coverNewDates(): void {
    if (covered === dates.length) return;
    for (const spell of spells) {
      const { from, to, start, end } = spell;
      if (start === Infinity)
        spell.start = from === undefined ? 0 : firstRow(dates, (date) => compare(date, from) >= 0);
      if (end === Infinity && to !== undefined) spell.end = firstRow(dates, (date) => compare(date, to) > 0);
    }
    // Names without a column count too. Whether one has a column can depend on prices that come later.
    for (const own of byAsset.values()) {
      for (const { start, end } of own) {
        for (const row of [start, end]) {
          if (row >= covered && row < Infinity && covers(own, row) !== covers(own, row - 1)) changes.add(row);
        }
      }
    }
    covered = dates.length;
  }

  return {
    /** Whether a column is a member at a row's close. */
    at(row: number) {
      coverNewDates();
      return (column: number) => covers(byColumn[column], row);
    },
    /** Whether anyone's membership differs from the row before. */
    changesAt(row: number) {
      coverNewDates();
      return changes.has(row);
    },
  };
}

/** Compares a date with a bound at the bound's precision, so that a day covers its hours. A month counts as its end. */
function compare(date: string, bound: string): number {
  if (isNumbered(date)) return Number(date) - Number(bound);
  const moment = date.length === 7 ? new Date(Date.UTC(+date.slice(0, 4), +date.slice(5), 0)).toISOString() : date;
  const [left, right] = [moment.slice(0, bound.length), bound].map((text) => text.replace(" ", "T"));
  return Number(left > right) - Number(left < right);
}

/** The first row that passes a test which later rows pass too, or Infinity. */
function firstRow(dates: readonly string[], passes: (date: string) => boolean): number {
  return passes(dates[dates.length - 1]) ? countWhile(dates.length, (row) => !passes(dates[row])) : Infinity;
}
