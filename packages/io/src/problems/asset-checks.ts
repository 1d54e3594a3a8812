import { suspectReturns, type Panel } from "@eigenfolio/core/host";
import { count } from "../messages.js";
import type { Series } from "./series.js";

/** The kinds of problem that one asset can have, gravest first, each with the words that follow "3 assets". */
export const assetProblems = {
  "other-units": "on another scale than the rest, perhaps in other units",
  "impossible-return": "with a loss of more than 100%",
  "market-jump": "on a date when the whole market jumped, as if its units had changed",
  "bad-tick": "with a jump that is undone at once, likely a bad tick",
  split: "with a jump the size of a split, perhaps unadjusted",
  "extreme-return": "with a gain above 300% or a loss above 80% in one period",
  relisting: "with a jump after a long gap, perhaps a ticker used again",
  "recent-jump": "with a jump in the last five periods, perhaps a split or a bad tick",
  duplicate: "with the same returns as another",
  "similar-name": "whose name differs from another only in case or punctuation",
  constant: "whose return never changes",
  empty: "with no returns",
  stale: "whose price stands still for long spells",
  gaps: "with gaps between the first and last return",
  delisting: "ending early",
  "late-listing": "starting late",
};

/** A problem of one asset. The greater its weight, the sooner it is named. */
export interface Finding {
  readonly code: keyof typeof assetProblems;
  readonly asset: string;
  readonly detail?: string;
  readonly date?: string;
  readonly weight: number;
}

/** When an asset lists and delists against the rows that have any values, and its gaps in between. */
export function* coverageOf(
  { asset, values, first, last }: Series,
  dates: readonly string[],
  filled: Int32Array,
): Generator<Finding> {
  if (first < 0) {
    yield { code: "empty", asset, weight: 0 };
    return;
  }
  if (first > filled.findIndex(Boolean))
    yield { code: "late-listing", asset, detail: dates[first], date: dates[first], weight: first };
  if (last < filled.findLastIndex(Boolean))
    yield { code: "delisting", asset, detail: dates[last], date: dates[last], weight: -last };
  const { gaps, row } = gapsOf(values, first, last, filled);
  const date = dates[row];
  if (gaps > 0) yield { code: "gaps", asset, detail: `${count(gaps, "period")}, first ${date}`, date, weight: gaps };
}

function gapsOf(values: Float64Array, first: number, last: number, filled: Int32Array) {
  let [gaps, row] = [0, -1];
  for (let each = last; each > first; each--) {
    if (!Number.isNaN(values[each]) || filled[each] === 0) continue;
    gaps++;
    row = each;
  }
  return { gaps, row };
}

/** A constant column, or the longest spell of zero returns if it lasts `spell` periods. */
export function* stillnessOf(
  { asset, values, first, last }: Series,
  dates: readonly string[],
  spell: number,
): Generator<Finding> {
  if (last - first >= 2 && values.every((value) => value === values[first] || Number.isNaN(value))) {
    yield { code: "constant", asset, weight: 0 };
    return;
  }
  const { length, row } = longestStill(values);
  if (length >= spell)
    yield { code: "stale", asset, detail: `${length} periods from ${dates[row]}`, date: dates[row], weight: length };
}

function longestStill(values: Float64Array) {
  let [length, row, run] = [0, 0, 0];
  for (let each = 0; each < values.length; each++) {
    run = values[each] === 0 ? run + 1 : 0;
    if (run > length) [length, row] = [run, each - run + 1];
  }
  return { length, row };
}

/** "+52% on 2020-01-31". */
export function describeMove(value: number, date: string): string {
  return `${value > 0 ? "+" : ""}${Math.round(100 * value)}% on ${date}`;
}

/** Moves that are far larger than the asset's own at that time and than the market's on that date. */
export function jumpsOf(returns: Panel, fromPrices: boolean): Finding[] {
  return suspectReturns(returns, { fromPrices }).map(({ kind, asset, date, value }) => ({
    code: kind,
    asset,
    date,
    detail: describeMove(value, date),
    weight: value < -1 ? -value : Math.abs(Math.log1p(value)),
  }));
}
