import { selectColumns, sliceRows } from "@eigenfolio/core";
import { rowOf } from "@eigenfolio/linalg";
import { endOf, lastKnownRow, maxAgeOf, onDates } from "./as-of.js";
import type { Source } from "./sources.js";

/** One source from two: `newer`, after the rows of `older` that come before it. */
export function appended(older: Source, newer: Source): Source {
  const start = endOf(newer.dates[0]);
  const kept = sliceRows(older, 0, older.dates.findLastIndex((date) => endOf(date) < start) + 1);
  if (kept.rows === 0) return newer;
  const assets = [...new Set([...older.assets, ...newer.assets])];
  const labels = newer.labels && [...new Set([...(older.labels ?? []), ...newer.labels])];
  const codes = newer.labels?.map((label) => labels?.indexOf(label) ?? NaN);
  const added = onDates(newer, newer.dates, assets).values;
  const dates = [...kept.dates, ...newer.dates];
  const values = new Float64Array(dates.length * assets.length);
  values.set((assets.length === kept.columns ? kept : onDates(kept, kept.dates, assets)).values);
  values.set(codes ? added.map((code) => codes[code] ?? NaN) : added, kept.rows * assets.length);
  return { ...newer, dates, assets, rows: dates.length, columns: assets.length, values, labels };
}

/** A source without the rows that no date from this one on can read. It may share the source's memory. */
export function neededFrom(source: Source, date: string): Source {
  // The row before the one in force says how long that stands.
  let first = Math.max(0, lastKnownRow(source, date) - 1);
  const maxAge = maxAgeOf(source);
  if (maxAge !== undefined) {
    const unseen = new Set(source.assets.keys());
    const oldest = endOf(date) - maxAge - (source.delay ?? 0) - 1;
    for (let row = first; row >= 0 && unseen.size > 0 && endOf(source.dates[row]) >= oldest; row--) {
      const values = rowOf(source, row);
      for (const column of unseen) if (!Number.isNaN(values[column]) && unseen.delete(column)) first = row;
    }
  }
  return first === 0 ? source : { ...source, ...sliceRows(source, first) };
}

/** A copy of a source without the columns that have no value and are not among `assets`. */
export function withoutEmptyColumns(source: Source, assets: ReadonlySet<string>): Source {
  const hasValue = new Uint8Array(source.columns);
  source.values.forEach((value, cell) => (hasValue[cell % source.columns] ||= Number(!Number.isNaN(value))));
  const kept = [...hasValue.keys()].filter((column) => hasValue[column] || assets.has(source.assets[column]));
  return { ...source, ...selectColumns(source, kept.length > 0 ? kept : [...hasValue.keys()]) };
}
