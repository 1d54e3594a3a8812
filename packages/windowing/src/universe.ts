import { InputError, z, type Panel } from "@eigenfolio/core";
import type { Gaps } from "./gaps.js";
import type { Span } from "./schedule.js";

/** The options of the universe rule. */
export const universeOptions = z.object({
  minCoverage: z
    .number()
    .gt(0)
    .max(1)
    .default(0.95)
    .describe("The share of a window's periods in which an asset must be observed"),
});

/** Why an asset was left out of a window. */
export type ExclusionReason = (typeof reasons)[number];

export const reasons = [
  "too few observations",
  "constant",
  "not a member",
  "price too low",
  "too little traded",
] as const;
const [eligible, sparse, constant, outsider] = [0, 1, 2, 3];

/** The code of a reason in a universe's `status`. */
export function statusOf(reason: ExclusionReason): number {
  return reasons.indexOf(reason) + 1;
}

/** The assets that take part in a window. */
export interface Universe {
  /** Their columns in the whole panel, ascending. */
  readonly columns: Int32Array;
  readonly assets: readonly string[];
  /** One for each column of the whole panel: 0 if it takes part, else a code that an exclusion log turns into a reason. */
  readonly status: Uint8Array;
}

/** Picks a window's universe. `isMember` can narrow it further. An unchanged universe is the same object again. */
export type UniverseRule = (span: Span, isMember?: (column: number) => boolean) => Universe;

/**
 * The universe rule: an asset takes part if it is observed often enough in the window, and is not constant there.
 * It reads no row past the window, and costs O(N) a window when windows advance a row at a time.
 *
 * Gaps count as zero returns, as they do in a strategy. Given a factor study's `gaps`, an asset is judged on its own
 * dates instead, and needs enough of them for a regression.
 */
export function createUniverseRule(returns: Panel, minCoverage: number, gaps?: Gaps): UniverseRule {
  const { columns, values } = returns;
  const missing = new Int32Array(columns);
  const largestSeen = new Float64Array(columns);
  const status = new Uint8Array(columns);
  let counted: Span = { start: 0, end: 0 };
  let latest: Universe | undefined;

  const count = (start: number, end: number, step: number) => {
    for (let row = start; row < end; row++) {
      for (let column = 0; column < columns; column++) {
        const size = Math.abs(values[row * columns + column]);
        if (size > largestSeen[column]) largestSeen[column] = size;
        else if (Number.isNaN(size)) missing[column] += step;
      }
    }
  };

  return (span, isMember) => {
    const { start, end } = span;
    if (start < counted.start || start >= counted.end || end < counted.end) {
      missing.fill(0);
      counted = { start, end: start };
    }
    count(counted.start, start, -1);
    count(counted.end, end, 1);
    counted = span;

    const length = end - start;
    const before = latest?.status;
    let changed = false;
    for (let column = 0; column < columns; column++) {
      if (isMember && !isMember(column)) status[column] = outsider;
      else if ((length - missing[column]) / length < minCoverage) status[column] = sparse;
      else if (gaps && (missing[column] > 0 || gaps.has(start, column)))
        status[column] = statusOnOwnDates(returns, column, span, gaps);
      else status[column] = varies(returns, column, span, largestSeen[column]) ? eligible : constant;
      changed ||= status[column] !== before?.[column];
    }
    if (changed || !latest) latest = universeOf(returns.assets, status.slice());
    if (latest.columns.length > 0) return latest;
    throw new InputError(
      `No asset is eligible in the window that ends on ${returns.dates[end - 1]}: each is constant, not a member, ` +
        `or observed in under ${100 * minCoverage}% of its ${length} periods. Lower minCoverage, or start later.`,
      { options: ["minCoverage"] },
    );
  };
}

/** The universe of the assets whose status is 0. */
export function universeOf(allAssets: readonly string[], status: Uint8Array): Universe {
  const columns: number[] = [];
  status.forEach((code, column) => {
    if (code === eligible) columns.push(column);
  });
  return {
    columns: Int32Array.from(columns),
    assets: Object.freeze(columns.map((column) => allAssets[column])),
    status,
  };
}

/** A series is constant if its deviation is at most this share of its largest absolute value. */
export const constantBelow = 1e-8;

function varies({ columns, values }: Panel, column: number, { start, end }: Span, bound: number): boolean {
  const length = end - start;
  // Two values that are d apart put the deviation above d/√(2T), which nearly always settles it at once.
  const enough = constantBelow * bound * Math.sqrt(2 * length);
  const last = values[(end - 1) * columns + column] || 0;
  let sum = 0;
  let squares = 0;
  let largest = 0;
  for (let row = end - 1; row >= start; row--) {
    const value = values[row * columns + column] || 0;
    if (Math.abs(value - last) > enough) return true;
    sum += value - last;
    squares += (value - last) ** 2;
    largest = Math.max(largest, Math.abs(value));
  }
  return Math.sqrt(squares / length - (sum / length) ** 2) > constantBelow * largest;
}

/** With gaps, an asset needs this many returns, or half the window if that is fewer. */
const fewestReturns = 24;

function statusOnOwnDates({ columns, values }: Panel, column: number, { start, end }: Span, gaps: Gaps): number {
  const needed = Math.min(fewestReturns, (end - start) / 2);
  let [count, least, most] = [0, Infinity, -Infinity];
  for (let row = start; row < end; row++) {
    if (gaps.has(row, column)) continue;
    least = Math.min(least, values[row * columns + column]);
    most = Math.max(most, values[row * columns + column]);
    // The range that puts the deviation above the limit, as in `varies`.
    const enough = constantBelow * Math.max(most, -least) * Math.sqrt(2 * (end - start));
    if (++count >= needed && most - least > enough) return eligible;
  }
  return count < needed ? sparse : constant;
}
