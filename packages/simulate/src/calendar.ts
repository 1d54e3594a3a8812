import { dayMs } from "@eigenfolio/core/host";

const firstMonday = Date.UTC(2000, 0, 3);

/** ISO weekdays from 2000-01-03. */
export function businessDays(count: number): string[] {
  return Array.from({ length: count }, (_, day) =>
    new Date(firstMonday + (day + 2 * Math.floor(day / 5)) * dayMs).toISOString().slice(0, 10),
  );
}

/** ISO months from 1970-01. */
export function months(count: number): string[] {
  return Array.from({ length: count }, (_, month) => new Date(Date.UTC(1970, month)).toISOString().slice(0, 7));
}
