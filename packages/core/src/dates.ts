import { median } from "./faults/typical-size.js";
import { InputError } from "./errors.js";

const isoDate = /^(\d{4}-\d{2})(?:(-\d{2})(?:[T ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?)(Z|[+-]\d{2}:\d{2})?)?)?$/;

/** The milliseconds in a day. */
export const dayMs = 86_400_000;

/**
 * Milliseconds since 1970 of an ISO month, day or time, where a time without an offset is UTC.
 * NaN for anything else, such as a period's number.
 */
export function timeOf(date: string): number {
  const match = isoDate.exec(date);
  if (!match) return NaN;
  const [, month, day = "-01", time = "00:00", offset = "Z"] = match;
  // Date.parse rolls 30 February over into March.
  if (day > "-28" && new Date(`${month}${day}T00:00Z`).getUTCDate() !== Number(day.slice(1))) return NaN;
  return Date.parse(`${month}${day}T${time}${offset}`);
}

/** Whether a panel's date is only the number of a period. */
export function isNumbered(date: string): boolean {
  return !date.includes("-");
}

/** A date's place in time, also for numbered periods. */
export function orderOf(date: string): number {
  return isNumbered(date) ? Number(date) : timeOf(date);
}

/** Refuses dates that are not all ISO or all whole numbers, or that do not strictly ascend. */
export function checkDates(dates: readonly string[]): void {
  const numbered = dates.every((date) => /^\d+$/.test(date));
  let previous = -Infinity;
  for (const [row, date] of dates.entries()) {
    const time = numbered ? Number(date) : timeOf(date);
    if (Number.isNaN(time)) {
      throw new InputError(`The date "${date}" in row ${row + 1} is not an ISO date such as 2020-01-31 or 2020-01.`);
    }
    if (time === previous) throw new InputError(`The date ${date} appears twice, in rows ${row} and ${row + 1}.`);
    if (time < previous) {
      throw new InputError(`${date} in row ${row + 1} comes after ${dates[row - 1]}. Sort the rows oldest first.`);
    }
    previous = time;
  }
}

/**
 * The periods in a year that the dates imply: 252, 365, 52, 12, 4 or 1 for daily data or slower, and
 * periods a day × days a year for faster data. Undefined for numbered periods, or a single one.
 */
export function periodsPerYearOf(dates: readonly string[]): number | undefined {
  if (dates.length < 2 || Number.isNaN(timeOf(dates[0]))) return undefined;
  const times = dates.map(timeOf);
  const typicalDays = median(times.slice(1).map((time, row) => (time - times[row]) / dayMs));
  if (typicalDays > 4.5) {
    const misfit = (periods: number) => Math.abs(Math.log((periods * typicalDays) / 365.25));
    return [52, 12, 4, 1].reduce((best, periods) => (misfit(periods) < misfit(best) ? periods : best));
  }
  const periodsByDay = new Map<number, number>();
  for (const time of times) {
    const day = Math.floor(time / dayMs);
    periodsByDay.set(day, (periodsByDay.get(day) ?? 0) + 1);
  }
  const days = [...periodsByDay.keys()];
  // A five-day market, whichever days it opens, skips a day about once in five steps.
  const skips = days.filter((day, index) => index > 0 && day - days[index - 1] > 1).length;
  const daysPerYear = days.length > 7 && skips < 0.07 * days.length ? 365 : 252;
  return daysPerYear * (typicalDays < 0.75 ? Math.ceil(median([...periodsByDay.values()])) : 1);
}
