import { InputError, isNumbered, timeOf } from "@eigenfolio/core/host";

/** The rows from `from` to `to`, inclusive, as a start and an end. Each bound takes in its whole year, month or day. */
export function rangeOf(dates: readonly string[], { from, to }: { from?: string; to?: string }): [number, number] {
  if (from === undefined && to === undefined) return [0, dates.length];
  const options = ["from", "to"];
  if (isNumbered(dates[0])) throw new InputError("The periods are numbered, so dates cannot select them.", { options });
  const start = from === undefined ? 0 : dates.findIndex((date) => compare(date, from) >= 0);
  const end = to === undefined ? dates.length : dates.findLastIndex((date) => compare(date, to) <= 0) + 1;
  if (start >= 0 && start < end) return [start, end];
  throw new InputError(
    `No period lies from ${from ?? "the start"} to ${to ?? "the end"}. The data runs from ${dates[0]} to ${dates[dates.length - 1]}.`,
    { options },
  );
}

/** Compares at the coarser precision of the two. */
function compare(date: string, bound: string): number {
  const length = Math.min(date.length, bound.length);
  if (length > 10) return timeOf(date) - timeOf(bound);
  const [one, other] = [date.slice(0, length), bound.slice(0, length)];
  return one < other ? -1 : one > other ? 1 : 0;
}
