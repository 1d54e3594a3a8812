import { dayMs, InputError, timeOf } from "@eigenfolio/core/host";
import { quote, refusal } from "../messages.js";
import { isCount, stampOf, type Stamp } from "./date-spellings.js";

/** A date's text, and the row in which it first stood. */
export interface DateCell {
  readonly text: string;
  readonly row: number;
}

type DateOrder = "dmy" | "mdy";

const midnight = "00:00:00";
const daysFrom1900To1970 = 25_569;
const daysFrom1904To1970 = 24_107;

/** A column of dates as ISO months, days or UTC times, or as periods' numbers. The whole column decides the form. */
export function readDates(
  cells: readonly DateCell[],
  dateOrder: DateOrder | undefined,
  is1904 = false,
  keepsTimes = false,
): string[] {
  if (cells.every(({ text }) => /^\d{1,7}$/.test(text)) && cells.some(({ text }) => Number(text) < 1000)) {
    return cells.map(({ text }) => String(Number(text)));
  }
  const areCounts = cells.every(({ text }) => isCount(text) && !stampOf(text));
  const written = cells.map((cell) => stampOf(areCounts ? countAsTime(cell.text, is1904) : cell.text) ?? refuse(cell));
  const stamps = isMonthFirst(written, cells, dateOrder) ? written.map(swapped) : written;
  for (const [index, stamp] of stamps.entries()) {
    if (!isOnCalendar(stamp)) refuse(cells[index]);
    if ((stamp.day === undefined) !== (stamps[0].day === undefined)) {
      throw new InputError(
        `${describe(cells[index])}, but row ${cells[0].row} has ${quote(cells[0].text)}. Use days or months throughout.`,
      );
    }
  }
  const shortYears = new Set(stamps.filter(({ shortYear }) => shortYear).map(({ year }) => year));
  if (shortYears.has(2049) && shortYears.has(1950)) {
    throw new InputError("The years have two digits, which leaves their century open. Save them with four.");
  }
  if (keepsTimes ? stamps.some(({ time }) => time !== midnight) : isIntraday(stamps))
    return stamps.map((stamp) => isoOf(timeOf(instantOf(stamp))));
  const isEve = eveTest(stamps);
  return stamps.map((stamp) => (isEve(stamp) ? isoOf(timeOf(dayOf(stamp)) + dayMs).slice(0, 10) : dayOf(stamp)));
}

/** The order of day and month in cells that were read as `dates`, if one of them shows it. */
export function orderShown(cells: readonly DateCell[], dates: readonly string[]): DateOrder | undefined {
  const stamp = stampOf(cells.find((_, index) => dates[index].slice(8, 10) > "12")?.text ?? "");
  if (!stamp?.swappable) return undefined;
  return stamp.month > 12 ? "mdy" : "dmy";
}

/**
 * Midnight east of Greenwich, written in UTC, falls on the day before. That shows in a week that runs from Sunday to
 * Thursday or, for London, in 23:00 beside 00:00.
 */
function eveTest(stamps: readonly Stamp[]): (stamp: Stamp) => boolean {
  const isLate = ({ time, offset }: Stamp) => /^(Z|\+00:00)$/.test(offset) && time >= "11" && /:[03]0:00$/.test(time);
  const late = stamps.filter(isLate);
  const weekdays = new Set(late.map((stamp) => new Date(timeOf(dayOf(stamp))).getUTCDay()));
  const isShifted = weekdays.has(0) && weekdays.has(1) && !weekdays.has(5) && !weekdays.has(6);
  const isLondon = late.every(({ time }) => time === "23:00:00") && stamps.some(({ time }) => time === midnight);
  return late.length > 0 && (isShifted || isLondon) ? isLate : () => false;
}

function isMonthFirst(stamps: readonly Stamp[], cells: readonly DateCell[], dateOrder: DateOrder | undefined): boolean {
  const open = stamps.filter(({ swappable }) => swappable);
  const dayFirst = stamps.findIndex(({ swappable, day = 0 }) => swappable && day > 12);
  const monthFirst = stamps.findIndex(({ swappable, month }) => swappable && month > 12);
  if (dayFirst >= 0 && monthFirst >= 0 && dayFirst !== monthFirst) {
    throw new InputError(
      `${describe(cells[dayFirst])}, day first, but row ${cells[monthFirst].row} has ${quote(cells[monthFirst].text)}, month first. Use one order.`,
    );
  }
  if (dayFirst >= 0 || monthFirst >= 0) return monthFirst >= 0;
  const doubtful = stamps.findIndex(({ swappable, day, month }) => swappable && day !== month);
  if (doubtful < 0 || dateOrder) return dateOrder === "mdy";
  if (open.every(({ swappable }) => swappable === ".")) return false;
  // Over years, a part that runs through all twelve while the other stays near the start is the month.
  const firsts = new Set(open.map(({ day = 0 }) => day));
  const seconds = new Set(open.map(({ month }) => month));
  if (open.length > 12 && firsts.size === 12 && Math.max(...seconds) <= 5) return true;
  if (open.length > 12 && seconds.size === 12 && Math.max(...firsts) <= 5) return false;
  throw refusal(
    `${describe(cells[doubtful])}, and no date shows whether the day or the month comes first.`,
    "dateOrder",
  );
}

/** Whether days hold several times. One that does among many that do not is a repeated day, not a finer clock. */
function isIntraday(stamps: readonly Stamp[]): boolean {
  if (stamps.every(({ time }) => time === stamps[0].time)) return false;
  const days = new Set(stamps.map(dayOf));
  const times = new Set(stamps.map((stamp) => dayOf(stamp) + stamp.time));
  return times.size > 1.1 * days.size;
}

function isOnCalendar(stamp: Stamp): boolean {
  const { month, day = 1, time } = stamp;
  const isPlain = time === midnight && month >= 1 && month <= 12 && day >= 1 && day <= 28;
  return isPlain || !Number.isNaN(timeOf(instantOf(stamp)));
}

function countAsTime(text: string, is1904: boolean): string {
  const count = Number(text);
  // Seconds, milliseconds, microseconds and nanoseconds lie far apart, and one file may change from one to another.
  if (count >= 1e14) return isoOf(Number(text.replace(/\..*/, "").slice(0, count >= 1e17 ? -6 : -3)));
  if (count >= 1e8) return isoOf(count >= 1e11 ? count : 1000 * count);
  return count < 80_000
    ? isoOf(1000 * Math.round((count - (is1904 ? daysFrom1904To1970 : daysFrom1900To1970)) * 86_400))
    : text;
}

function swapped(stamp: Stamp): Stamp {
  return stamp.swappable ? { ...stamp, day: stamp.month, month: stamp.day ?? 0 } : stamp;
}

function dayOf({ year, month, day }: Stamp): string {
  return `${year}-${twoDigits(month)}${day === undefined ? "" : `-${twoDigits(day)}`}`;
}

function twoDigits(number: number): string {
  return number < 10 ? `0${number}` : String(number);
}

function instantOf(stamp: Stamp): string {
  return `${dayOf(stamp)}T${stamp.time}${stamp.offset}`;
}

function isoOf(time: number): string {
  return new Date(time).toISOString().replace(".000Z", "Z");
}

function describe({ text, row }: DateCell): string {
  return `The date in row ${row} is ${quote(text)}`;
}

/** Refuses a cell that should be a date. */
export function refuse(cell: DateCell): never {
  if (cell.text === "")
    throw new InputError(`Row ${cell.row} has no date. Give every row its own, in cells that are not merged.`);
  throw new InputError(`${describe(cell)}, which is not a date. Write it as 2020-01-31 or 2020-01.`);
}
