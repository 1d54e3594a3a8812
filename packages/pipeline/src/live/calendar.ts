import { InputError, isNumbered, orderOf, periodsPerYearOf, type Warning } from "@eigenfolio/core";

const dayMs = 86_400_000;

/** Whether `date` comes after `other`. Both are ISO dates, or both the numbers of periods. */
export function isAfter(date: string, other: string): boolean {
  if (isNumbered(date) !== isNumbered(other)) {
    throw new InputError(`The session's periods are dated like ${other}, but the data's like ${date}.`);
  }
  return orderOf(date) > orderOf(other);
}

/** How many of the dates are on or before this one. */
export function rowsUpTo(dates: readonly string[], date: string): number {
  return dates.findLastIndex((each) => !isAfter(each, date)) + 1;
}

/** Whether no period can lie between the last of `dates` and `next`, to judge by their spacing. */
export function followsAtOnce(dates: readonly string[], next: string): boolean {
  const last = orderOf(dates[dates.length - 1]);
  const step = orderOf(next) - last;
  const isWeekend = step === 3 * dayMs && new Date(last).getUTCDay() === 5 && periodsPerYearOf(dates) === 252;
  return isWeekend || step <= 1.5 * usualStep(dates);
}

/** Tells of a step from row `first` on that is longer than holidays explain, and than any before it. */
export function skipWarnings(dates: readonly string[], first: number): Warning[] {
  const explained = isNumbered(dates[0]) ? 0 : 4 * dayMs;
  if (first < 3 || stepsOf(dates.slice(first - 1)).every((step) => step <= explained)) return [];
  const steps = stepsOf(dates);
  const usual = usualStep(dates.slice(0, first));
  const longest = steps.slice(0, first - 1).reduce((most, step) => Math.max(most, step));
  const row = 1 + steps.findIndex((step) => step > Math.max(longest, 1.5 * usual, explained));
  if (row === 0) return [];
  const message = `The data goes from ${dates[row - 1]} straight to ${dates[row]}, which counts as one period.`;
  return [{ code: "skipped-periods", date: dates[row], message }];
}

function usualStep(dates: readonly string[]): number {
  return stepsOf(dates).sort()[(dates.length - 2) >> 1];
}

function stepsOf(dates: readonly string[]): Float64Array {
  const moments = Float64Array.from(dates, orderOf);
  return moments.subarray(1).map((moment, row) => moment - moments[row]);
}
