import { countWhile, dayMs, isNumbered, median, orderOf, periodsPerYearOf } from "@eigenfolio/core/host";
import { refusal } from "../messages.js";

type Frequency = "numbered" | "intraday" | "daily" | "weekly" | "monthly" | "quarterly" | "annual";

const frequencies = new Map<number, Frequency>([
  [365, "daily"],
  [252, "daily"],
  [52, "weekly"],
  [12, "monthly"],
  [4, "quarterly"],
  [1, "annual"],
]);
const longestClosureDays = 12;

/**
 * The periods that dates stand for, each after its `starts` and up to its `ends`. `perYear` is NaN if they are numbered.
 * A week, month, quarter or year is the calendar's, whichever of its days names
 * it; but with `asDated`, a period ends on its date unless that is its start. `opening` is the date of
 * the first price, for returns from prices, each of which reaches back to the row before however far that is.
 */
export function periodsOf(dates: readonly string[], opening?: string, asDated = false) {
  const all = opening === undefined ? dates : [opening, ...dates];
  const times = all.map(orderOf);
  const numbered = isNumbered(all[0]);
  const perYear = numbered ? NaN : (periodsPerYearOf(all) ?? (all[0].length === 7 ? 12 : 252));
  const frequency: Frequency = numbered ? "numbered" : (frequencies.get(perYear) ?? "intraday");
  const isCalendar = perYear <= 52 && (!asDated || namesStarts(times, frequency));
  const bounds = times.map((time): [number, number] => {
    if (isCalendar) return calendarPeriod(time, perYear);
    if (frequency === "numbered" || frequency === "intraday") return [time - 1, time];
    const day = Math.floor(time / dayMs) * dayMs;
    return [perYear >= 52 ? day - (frequency === "daily" ? 1 : 7) * dayMs : monthsBefore(day, 12 / perYear), day];
  });
  const ends = bounds.map(([, end]) => end);
  const starts = bounds.map(([start], row) => {
    if (row === 0) return start;
    const isNext =
      frequency === "intraday" || (!isCalendar && !numbered && start - ends[row - 1] <= longestClosureDays * dayMs);
    return opening !== undefined || isNext ? ends[row - 1] : start;
  });
  const skip = all.length - dates.length;
  return { frequency, perYear, starts: starts.slice(skip), ends: ends.slice(skip) };
}

/** Whether the dates are Mondays or the first days of months, which label the period that they begin. */
function namesStarts(times: readonly number[], frequency: Frequency): boolean {
  const dates = times.map((time) => new Date(time));
  if (frequency === "weekly") return median(dates.map((date) => date.getUTCDay())) === 1;
  return median(dates.map((date) => date.getUTCDate())) <= 5;
}

/** The same day some months earlier, where a month's last days stand for its end. */
function monthsBefore(time: number, months: number): number {
  const date = new Date(time);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() - months, date.getUTCDate()];
  return day >= 25 ? Date.UTC(year, month + 1, 0) : Date.UTC(year, month, day);
}

/** The last days of the period before and of this one. */
export function calendarPeriod(time: number, perYear: number): [number, number] {
  const date = new Date(time);
  if (perYear === 52) {
    const sunday = (Math.floor(time / dayMs) + ((7 - date.getUTCDay()) % 7)) * dayMs;
    return [sunday - 7 * dayMs, sunday];
  }
  const months = 12 / perYear;
  const first = date.getUTCMonth() - (date.getUTCMonth() % months);
  return [Date.UTC(date.getUTCFullYear(), first, 0), Date.UTC(date.getUTCFullYear(), first + months, 0)];
}

/** How many of the ascending `times` are at or before `time`. */
export function countUpTo(times: readonly number[], time: number): number {
  return countWhile(times.length, (index) => times[index] <= time);
}

/**
 * For each period of the returns, the side file's rows that fall in it, from `first` up to but not including `end`;
 * whether they reach its end; and whether they also cover the rest of it. Periods that do not fit inside are refused.
 */
export function spansOf(sideDates: readonly string[], dates: readonly string[], opening?: string) {
  const side = periodsOf(sideDates);
  const calendar = periodsOf(dates, opening);
  const isSame = side.frequency === calendar.frequency;
  const fits = isSame
    ? !(side.frequency === "intraday" && side.perYear < 0.7 * calendar.perYear)
    : ["daily", "monthly", "quarterly"].includes(side.frequency) && side.perYear > calendar.perYear;
  if (!fits) {
    const apart = isSame
      ? "further apart than those of the returns"
      : `${side.frequency}, but those of the returns are ${calendar.frequency}`;
    throw refusal(`Its dates are ${apart}. Use a file with the same periods as the returns.`);
  }
  const repeat = isSame ? side.ends.findIndex((end, row) => end === side.ends[row - 1]) : -1;
  if (repeat >= 0) {
    throw refusal(
      `${sideDates[repeat - 1]} and ${sideDates[repeat]} fall in one period of ${side.frequency} data. Remove one.`,
    );
  }
  const isDaily = side.frequency === "daily";
  const main = isDaily && !isSame ? periodsOf(dates, opening, true) : calendar;
  // A market may be shut at a period's edge; but where the file itself stops, only a long weekend is believed.
  const slack = (isFileEdge: boolean) => (isDaily ? (isFileEdge ? 3 : longestClosureDays) * dayMs : 0);
  return main.ends.map((time, row) => {
    const first = countUpTo(side.ends, main.starts[row]);
    const end = countUpTo(side.ends, time);
    const reachesEnd = end > first && time - side.ends[end - 1] <= (isSame ? 0 : slack(end === side.ends.length));
    let isWhole =
      reachesEnd && (side.frequency === "intraday" || side.starts[first] - main.starts[row] <= slack(first === 0));
    for (let next = first + 1; next < end; next++) isWhole &&= side.starts[next] === side.ends[next - 1];
    return { first, end, reachesEnd, isWhole };
  });
}
