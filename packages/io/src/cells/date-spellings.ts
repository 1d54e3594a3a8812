/** A date as it was written. */
export interface Stamp {
  readonly year: number;
  readonly month: number;
  readonly day?: number;
  /** Set where the day and the month may be the other way round: to the mark between them. */
  readonly swappable?: string;
  readonly shortYear: boolean;
  /** "13:30:00", on the writer's clock. */
  readonly time: string;
  /** "Z" or "+09:00". */
  readonly offset: string;
}

const monthNames = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
];
const year = "(?<year>(?:1[6-9]|2[0-2])\\d\\d)";
const anyYear = "(?<year>\\d{4}|\\d\\d)";
const name = "(?<name>[a-z]{3,9})\\.?";
const clock =
  "(?:(?:T|,? +|:)(?<hour>\\d\\d?)(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d(?:\\.\\d+)?))?|(?=[- ]?[ap]m))" +
  "(?:[- ]?(?<half>[ap]m))?)?" +
  " ?(?:Z|UTC|GMT|(?<=:\\d\\d(?:\\.\\d+)? ?)(?<offsetHour>[+-]\\d\\d):?(?<offsetMinute>\\d\\d)?)?";

const patterns = [
  `${year}[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)${clock}`,
  `${year}(?<month>\\d\\d)(?:(?<day>\\d\\d)${clock})?(?:\\.0)?`,
  `${year}[-/m](?<month>\\d\\d?)`,
  `${year}[- ]?q(?<quarter>[1-4])`,
  `q(?<quarter>[1-4])[-/ ]${year}`,
  year,
  `(?<month>\\d\\d?)[-/.]${year}`,
  `(?<day>\\d\\d?)(?<swappable>[-/.])(?<month>\\d\\d?)\\k<swappable>${anyYear}${clock}`,
  `(?<day>\\d\\d?)\\.?[-/ ]?${name}[-/ ]?${anyYear}${clock}`,
  `${name}[- ](?<day>\\d\\d?)(?:,? |-)${anyYear}${clock}`,
  `${name}[-/ ]?${anyYear}`,
].map((pattern) => new RegExp(`^${pattern}$`, "i"));

/** The parts of a date in any known spelling, not yet checked against the calendar. A year stands for its December. */
export function stampOf(text: string): Stamp | undefined {
  if (text.length > 50 || !/\d/.test(text)) return undefined;
  if (/^(19|20)\d\d-\d\d-\d\d$/.test(text)) {
    const [year, month, day] = [Number(text.slice(0, 4)), Number(text.slice(5, 7)), Number(text.slice(8))];
    return { year, month, day, swappable: undefined, shortYear: false, time: "00:00:00", offset: "Z" };
  }
  // Dates that were copied from a web page have spaces that do not break.
  const spaced = text.replace(/[\u00a0\u202f]/g, " ");
  for (const pattern of patterns) {
    const parts: Partial<Record<string, string>> | undefined = pattern.exec(spaced)?.groups;
    if (parts) return stampOfParts(parts);
  }
  return undefined;
}

function stampOfParts(parts: Partial<Record<string, string>>): Stamp | undefined {
  const { year = "", name, quarter = "4", day, swappable, half, minute = "00", second = "00" } = parts;
  const named =
    name === undefined ? undefined : monthNames.findIndex((each) => each.startsWith(name.toLowerCase())) + 1;
  if (named === 0) return undefined;
  const shortYear = year.length === 2;
  const written = Number(parts.hour ?? 0);
  const hour = half ? (written % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : written;
  return {
    year: Number(year) + (shortYear ? (Number(year) < 50 ? 2000 : 1900) : 0),
    month: named ?? Number(parts.month ?? 3 * Number(quarter)),
    day: day === undefined ? undefined : Number(day),
    swappable,
    shortYear,
    time: `${String(hour).padStart(2, "0")}:${minute}:${second.replace(/\.0+$/, "")}`,
    offset: parts.offsetHour ? `${parts.offsetHour}:${parts.offsetMinute ?? "00"}` : "Z",
  };
}

/** Whether text counts time: in periods, in a spreadsheet's days, or in any unit from seconds to nanoseconds since 1970. */
export function isCount(text: string): boolean {
  return /^(\d{1,7}|\d{5}\.\d+|(\d{9,10}|\d{12,13}|\d{15,16}|\d{18,19})(\.\d+)?)$/.test(text);
}
