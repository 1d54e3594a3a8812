import { tzOffset } from "@date-fns/tz";
import { InputError, z } from "@eigenfolio/core";
import { checkLimit } from "../limits.js";
import { quote } from "../messages.js";
import { cellOf, type Batch, type Cell } from "./rows.js";

type Converter = (value: unknown) => Cell;

const batchCells = 1 << 16;
/** A long file spends a date and a ticker on each value. */
const cellsPerValue = 3;

/** Refuses a file of typed columns that declares too many values. */
export function checkCells(rows: number, columns: number): void {
  checkLimit("values", rows * Math.max(1, columns / cellsPerValue, columns - 30));
}

/** The rows of columns of equal length. `before` rows, and a header, stand above them. */
export function* columnBatches(
  columns: readonly ArrayLike<unknown>[],
  converters: readonly Converter[],
  before: number,
): Generator<Batch> {
  const length = columns.at(0)?.length ?? 0;
  const step = Math.ceil(batchCells / columns.length);
  for (let start = 0; start < length; start += step) {
    const rows = Array.from({ length: Math.min(step, length - start) }, (_, index) => ({
      number: before + start + index + 2,
      cells: columns.map((values, column) => converters[column](values[start + index])),
    }));
    yield { rows };
  }
}

const pandasMetadata = z.object({
  columns: z.array(
    z.object({
      field_name: z.string().nullish(),
      numpy_type: z.string().nullish(),
      metadata: z.object({ timezone: z.string().nullish() }).nullish(),
    }),
  ),
});

/** Times are stored in UTC and periods as bare counts. Arrow's `zones` or pandas' `note` gives their clock or frequency. */
export function convertersOf(
  names: readonly string[],
  note = "null",
  zones?: ReadonlyMap<string, string>,
): Converter[] {
  // Python writes NaN and Infinity, which are not JSON.
  const json = note.replace(/("(?:[^"\\]|\\.)*")|NaN|-?Infinity/g, (_, text?: string) => text ?? "null");
  const columns = pandasMetadata.safeParse(JSON.parse(json)).data?.columns ?? [];
  const notes = new Map(columns.map((column) => [column.field_name, column]));
  return names.map((name) => {
    const frequency = /^period\[(.*)\]$/.exec(notes.get(name)?.numpy_type ?? "")?.[1];
    if (frequency !== undefined) return asPeriod(frequency);
    return inZone(zones?.get(name) ?? notes.get(name)?.metadata?.timezone);
  });
}

const monthsInPeriod = new Map([
  ["M", 1],
  ["Q-DEC", 3],
  ["Y-DEC", 12],
  ["A-DEC", 12],
]);

/** Writes a count of periods since 1970 as a day, or as the period's last month. */
function asPeriod(frequency: string): Converter {
  if (frequency === "D")
    return (value) => (value === null ? "" : cellOf(new Date(Date.UTC(1970, 0, 1 + Number(value)))));
  const months = monthsInPeriod.get(frequency);
  if (!months) throw new InputError(`Its dates are periods of ${quote(frequency)}. Save them with to_timestamp().`);
  return (value) =>
    value === null ? "" : new Date(Date.UTC(1970, months * (Number(value) + 1) - 1)).toISOString().slice(0, 7);
}

/** Writes times on the zone's own clock, so that midnight in Tokyo keeps its day. */
function inZone(zone: string | null | undefined): Converter {
  if (!zone) return cellOf;
  return (value) => {
    if (!(value instanceof Date)) return cellOf(value);
    const minutes = Math.round(tzOffset(zone, value));
    const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
    return new Date(value.getTime() + minutes * 60_000).toISOString().replace("Z", (minutes < 0 ? "-" : "+") + offset);
  };
}
