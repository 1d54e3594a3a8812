import { dayMs, InputError, isNumbered, median, orderOf, periodsPerYearOf } from "@eigenfolio/core/host";
import type { Doubt } from "./doubts.js";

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
  return isWeekend || step <= 1.5 * median(stepsOf(dates));
}

/** Steps in which no fault is suspected: from a little under the shortest known, up to the longest that is explained. */
function plausibleSteps(known: readonly string[]): (step: number) => boolean {
  const steps = stepsOf(known).sort();
  const longWeekend = isNumbered(known[0]) ? 0 : 4 * dayMs;
  const longest = Math.max(steps[steps.length - 1], 1.5 * median(steps), longWeekend);
  return (step) => step >= 0.4 * steps[0] && step <= longest;
}

/** Doubts each date from row `first` on that lies much further from the one before, or much nearer, than any in the window. */
export function stepDoubts(dates: readonly string[], first: number, window: number): Doubt[] {
  const doubts: Doubt[] = [];
  for (let row = Math.max(3, first); row < dates.length; row++) {
    const [before, name] = [dates[row - 1], dates[row]];
    const step = orderOf(name) - orderOf(before);
    // A step that the last few rows have had spares reading all the dates.
    if (stepsOf(dates.slice(Math.max(0, row - 7), row)).includes(step)) continue;
    if (plausibleSteps(dates.slice(Math.max(0, row - window), row))(step)) continue;
    const message = `The data goes from ${before} straight to ${name}, unlike its other steps, and that would count as one period.`;
    doubts.push({ code: "odd-step", name, message });
  }
  return doubts;
}

/** Refuses to settle the periods in a year from dates that span too little to show the days of a week. */
export function checkShowsCalendar(dates: readonly string[]): void {
  if (isNumbered(dates[0]) || daysSpanned(dates) >= 8) return;
  throw new InputError(
    `The dates from ${dates[0]} to ${dates.at(-1)} are too few days to show the periods in a year. Set periodsPerYear.`,
    { options: ["periodsPerYear"] },
  );
}

/** Refuses a window of a month or more whose dates no longer give the periods in a year that the session took from them. */
export function checkSameCalendar(dates: readonly string[], settled: number): void {
  if (isNumbered(dates[0]) || daysSpanned(dates) < 28) return;
  const differs = (periods: number, by: number) => Math.abs(Math.log(periods / settled)) > by;
  // The mean spacing is quick, and nearly always enough.
  if (!differs((365.25 * (dates.length - 1)) / daysSpanned(dates), 0.1)) return;
  const shown = periodsPerYearOf(dates) ?? settled;
  if (!differs(shown, 0.2)) return;
  throw new InputError(
    `The dates up to ${dates.at(-1)} show ${shown} periods a year, but the session has ${settled}. ` +
      `Set periodsPerYear to ${settled} to carry on, or start a new session with it set to ${shown}.`,
    { options: ["periodsPerYear"] },
  );
}

function daysSpanned(dates: readonly string[]): number {
  return (orderOf(dates[dates.length - 1]) - orderOf(dates[0])) / dayMs;
}

function stepsOf(dates: readonly string[]): Float64Array {
  const moments = Float64Array.from(dates, orderOf);
  return moments.subarray(1).map((moment, row) => moment - moments[row]);
}
