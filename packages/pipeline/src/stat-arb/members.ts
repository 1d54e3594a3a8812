import { indicesOf, InputError, isNumbered, listNames, timeOf, z, type Panel } from "@eigenfolio/core";
import { fewestAssets, firstWithEnough, type Needs } from "./enough-assets.js";

const date = z.string().refine((text) => /^\d+$/.test(text) || !Number.isNaN(timeOf(text)), {
  error: "it must be an ISO date such as 2020-01-31",
});

/** A point-in-time list: an entry for each spell of an asset's membership, both ends included and either left open. */
export const membersOption = z.array(z.object({ asset: z.string(), from: date.optional(), to: date.optional() }));

type Members = z.output<typeof membersOption>;

/** A list of members, by the rows and columns of the returns. */
export interface Membership {
  /** Whether a column is a member at a row's close. */
  at(row: number): (column: number) => boolean;
  /** Whether anyone's membership differs from the row before. */
  changesAt(row: number): boolean;
  /** The first row, from this one on, at which a member has a price. */
  firstFrom(row: number): number | undefined;
}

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
export function createMembership(members: Members, { assets, dates, columns, values }: Panel): Membership {
  const spells = members.map(({ asset, from, to }): Spell => ({ asset, from, to, start: Infinity, end: Infinity }));
  const byAsset = new Map<string, Spell[]>();
  for (const spell of spells) byAsset.set(spell.asset, [...(byAsset.get(spell.asset) ?? []), spell]);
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
    at(row) {
      coverNewDates();
      return (column) => covers(byColumn[column], row);
    },
    changesAt(row) {
      coverNewDates();
      return changes.has(row);
    },
    firstFrom(row) {
      coverNewDates();
      let first = dates.length;
      byColumn.forEach((own, column) => {
        for (const { start, end } of own) {
          for (let at = Math.max(row, start); at < Math.min(end, first); at++) {
            if (!Number.isNaN(values[at * columns + column])) first = at;
          }
        }
      });
      return first < dates.length ? first : undefined;
    },
  };
}

type Start = Needs & { readonly members?: Members };

/**
 * The row of a run's first decision: the first that ends a full window with enough assets, once a member has had a
 * price. If none has enough, it is the first that could have had, where the fit will say what is lacking.
 */
export function firstDecisionRow(returns: Panel, settings: Start): number {
  const { earliest = settings.corrWindow - 1, first = earliest } = startOf(returns, settings);
  return first;
}

/** Whether the returns reach a first decision. With too few columns ever to have enough, they do, so that the fit refuses. */
export function reachesDecision(returns: Panel, settings: Start): boolean {
  if (returns.rows < settings.corrWindow) return false;
  const { earliest, first } = startOf(returns, settings);
  return (returns.columns < fewestAssets(settings.estimator) ? earliest : first) !== undefined;
}

function startOf(returns: Panel, settings: Start): { earliest?: number; first?: number } {
  const membership = settings.members && createMembership(settings.members, returns);
  const earliest = membership ? membership.firstFrom(settings.corrWindow - 1) : settings.corrWindow - 1;
  return earliest === undefined ? {} : { earliest, first: firstWithEnough(returns, earliest, settings, membership) };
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
  let [low, high] = [0, dates.length - 1];
  if (!passes(dates[high])) return Infinity;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(dates[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
