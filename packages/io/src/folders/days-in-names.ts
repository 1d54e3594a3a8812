import { timeOf } from "@eigenfolio/core/host";
import { stampOf } from "../cells/date-spellings.js";
import type { TableRequest } from "../options.js";

const spelledDay = /(?<!\d)(\d{4}([-_.]?)\d\d\2\d\d|\d\d?-?[a-z]{3}-?\d{4}|\d\d([-_.])\d\d\3\d{4})(?!\d)/i;
const bareDay = /(?<!\d)(\d\d)(\d\d)((?:19|20)?\d\d)(?!\d)/;

/** Stands for a day whose digits can be read in several orders. */
export const dayInDoubt = "?";

/** The day in each of a folder's names, if it has one. */
export function daysInNames(names: readonly string[], { dateOrder }: TableRequest): (string | undefined)[] {
  const spelled = names.map((name) => {
    const text = spelledDay.exec(name)?.[1].replaceAll("_", "-") ?? "";
    const stamp = stampOf(text);
    // 20032021 is no day of 2003.
    return stamp?.day !== undefined && (stamp.swappable || stamp.month <= 12) ? text : undefined;
  });
  const bare = names.map((name, index) => (spelled[index] ? null : bareDay.exec(name)));
  const readings = (["dmy", "mdy"] as const)
    .map((order) => ({ order, days: bare.map((digits) => (digits ? dayOf(digits, order) : undefined)) }))
    .filter(({ days }) => days.every((day) => day === undefined || !Number.isNaN(timeOf(day))));
  // Six digits may also start with the year, so they never show their own order.
  const isShown = readings.length === 1 && bare.every((digits) => digits?.[0].length !== 6);
  const days = readings.find(({ order }) => isShown || order === dateOrder)?.days;
  return spelled.map((day, index) => day ?? (days ? days[index] : readings.at(0)?.days[index] && dayInDoubt));
}

function dayOf([, first, second, year]: RegExpExecArray, order: "dmy" | "mdy"): string {
  const century = year.length === 4 ? "" : year < "50" ? "20" : "19";
  return `${century}${year}-${order === "dmy" ? `${second}-${first}` : `${first}-${second}`}`;
}
