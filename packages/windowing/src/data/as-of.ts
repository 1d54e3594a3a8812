import {
  countWhile,
  dayMs,
  indicesOf,
  isNumbered,
  memoized,
  selectColumns,
  sliceRows,
  timeOf,
  type Panel,
} from "@eigenfolio/core/host";
import { always, type Source } from "./sources.js";

/** Rows fewer days apart than this are daily, and belong to their own period alone. */
const shortestSlowStep = 5;
/** The step that is taken to have led to a first row. */
const longestStep = 366;

/** When a date is over, in days since 1970 or in numbered periods: January's figure is not known until its last close. */
export function endOf(date: string): number {
  if (date === always) return -Infinity;
  if (isNumbered(date)) return Number(date);
  const start = new Date(timeOf(date));
  if (date.length === "2020-01".length) return start.setUTCMonth(start.getUTCMonth() + 1) / dayMs;
  return start.getTime() / dayMs + Number(!hasTime(date));
}

const hasTime = (date: string) => date.includes(":");

/** The last row of a source that is known at a date's close, or −1. */
export function lastKnownRow(source: Source, date: string): number {
  const end = endOf(date);
  return countWhile(source.rows, (row) => publishedAt(source, row, date) <= end) - 1;
}

/** A time of day may lie after that day's close, so a period that is dated by the day cannot use it until the next. */
function publishedAt(source: Source, row: number, date: string): number {
  const end = endsOf(source)[row];
  return (hasTime(source.dates[row]) && !hasTime(date) ? Math.floor(end) + 1.5 : end) + (source.delay ?? 0);
}

/**
 * Some columns of a source as they were known at the close of each date. No row depends on a later one.
 *
 * A value counts in the period in which it is published, and `before` is the date before the first. With a `maxAge`,
 * each column's last value then stands for that long, and a label until it changes. Otherwise a row stands, gaps and
 * all, until the next one, and at most half as long again as the step that led to it.
 */
export function asOf(
  source: Source,
  dates: readonly string[],
  assets: readonly string[],
  before?: string,
  maxAge = maxAgeOf(source),
): Panel {
  const lastSeen = maxAge === undefined ? undefined : lastSeenIn(source);
  const places = indicesOf(assets, source.assets);
  const columns = assets.length;
  const values = new Float64Array(dates.length * columns).fill(NaN);
  let old = before === undefined ? undefined : lastKnownRow(source, before);
  dates.forEach((date, row) => {
    const last = lastKnownRow(source, date);
    const [end, life] = [endOf(date), maxAge ?? usualLife(source, last, date)];
    const expired = countWhile(source.rows, (from) => end - publishedAt(source, from, date) > life);
    // The first row that still counts.
    const first = Math.min(old ?? last, expired - 1) + 1;
    old = last;
    if (first > last) return;
    for (let column = 0; column < columns; column++) {
      const place = places[column];
      const from = place < 0 ? -1 : (lastSeen?.[last * source.columns + place] ?? last);
      if (from >= first) values[row * columns + column] = source.values[from * source.columns + place];
    }
  });
  return { dates, assets, rows: dates.length, columns, values };
}

/** For how long each column's last value stands, if not only whole rows do. */
export function maxAgeOf({ maxAge, labels }: Source): number | undefined {
  return maxAge ?? (labels && Infinity);
}

function usualLife(source: Source, row: number, date: string): number {
  const ends = endsOf(source);
  const step = row > 0 ? ends[row] - ends[row - 1] : longestStep;
  if (step >= (isNumbered(date) ? 2 : shortestSlowStep)) return 1.5 * step;
  // Within the day, a daily figure stands through the next day that the market opens.
  return hasTime(date) && !hasTime(source.dates[row]) ? shortestSlowStep : 0;
}

/** Some columns of a source on exactly these dates, with NaN for what it lacks. */
export function onDates(source: Panel, dates: readonly string[], assets = source.assets): Panel {
  const places = indicesOf(assets, source.assets);
  const columns = assets.length;
  const first = Math.max(0, source.dates.indexOf(dates[0]));
  // From there the dates usually agree one by one.
  if (dates.every((date, row) => date === source.dates[first + row])) {
    return selectColumns(sliceRows(source, first, first + dates.length), places, assets);
  }
  const values = new Float64Array(dates.length * columns).fill(NaN);
  indicesOf(dates, source.dates.slice(first)).forEach((from, row) => {
    const start = (first + from) * source.columns;
    for (let column = 0; from >= 0 && column < columns; column++) {
      if (places[column] >= 0) values[row * columns + column] = source.values[start + places[column]];
    }
  });
  return { dates, assets, rows: dates.length, columns, values };
}

// A market's sources are its own objects, so nothing that is worked out for one outlives a run.
const endsOf = memoized(({ dates }: Panel) => Float64Array.from(dates, endOf), new WeakMap());

/** For each cell, the last row up to its own in which its column has a value, or −1. */
const lastSeenIn = memoized(({ columns, values }: Panel) => {
  const rows = new Int32Array(values.length);
  for (let cell = 0; cell < values.length; cell++) {
    const above = cell < columns ? -1 : rows[cell - columns];
    rows[cell] = Number.isNaN(values[cell]) ? above : Math.floor(cell / columns);
  }
  return rows;
}, new WeakMap());
