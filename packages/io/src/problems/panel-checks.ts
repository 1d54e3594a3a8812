import { dayMs, listNames, median, type Panel, type Warning } from "@eigenfolio/core/host";
import { count } from "../messages.js";
import { periodsOf } from "../side/periods.js";
import { isRiskFree } from "../side/risk-free.js";
import type { Finding } from "./asset-checks.js";
import type { Series } from "./series.js";

/** Returns a check that tells when a series has the returns of an earlier one, to nine decimals. */
export function duplicateCheck(): (series: Series) => Finding[] {
  const seen = new Map<number, string>();
  return ({ asset, values, first, last, size }) => {
    if (last - first < 4 || Number.isNaN(size)) return [];
    const key = fingerprint(values);
    const original = seen.get(key);
    if (original !== undefined) return [{ code: "duplicate", asset, detail: `as ${original}`, weight: 0 }];
    seen.set(key, asset);
    return [];
  };
}

/** Two hashes, joined into 53 bits. */
function fingerprint(values: Float64Array): number {
  let [one, other] = [0, 0];
  let joined = 0;
  for (let row = 0; row < values.length; row++) {
    const digits = Number.isNaN(values[row]) ? -1 : (values[row] * 1e9 + 0.37) | 0;
    one = (Math.imul(one, 31) + digits) | 0;
    other = Math.imul(other ^ (other >>> 15) ^ digits, 0x2c1b3c6d);
    // V8 may compile this loop before it first ends, and would then discard that code at every call if a sum followed.
    joined = other * 2 ** 21 + (one & (2 ** 21 - 1));
  }
  return joined;
}

/** Names such as BRK.B beside BRK-B or aapl beside AAPL, which may be one asset. */
export function similarNames({ assets }: Panel): Finding[] {
  const seen = new Map<string, string>();
  return assets.flatMap((asset): Finding[] => {
    const key = asset
      .toLowerCase()
      .replace(/[-_/ ]/g, ".")
      .replace(/\.$/, "");
    const other = seen.get(key);
    seen.set(key, asset);
    return other === undefined ? [] : [{ code: "similar-name", asset, detail: `beside ${other}`, weight: 0 }];
  });
}

/** Columns of returns whose typical move is some 100 times the others', or a hundredth of it. */
export function otherUnits({ assets }: Panel, sizes: readonly number[]): Finding[] {
  const usual = median(sizes);
  return assets.flatMap((asset, column): Finding[] => {
    const ratio = sizes[column] / usual;
    if (!(ratio > 20 || (ratio < 1 / 40 && !isRiskFree(asset)))) return [];
    const detail = `moves ${Number(ratio.toPrecision(2))} times as much`;
    return [{ code: "other-units", asset, detail, weight: Math.abs(Math.log(ratio)) }];
  });
}

/** Dates on which many assets have no return though they have one before and after, and holes in the calendar. */
export function* dateProblems({ dates }: Panel, filled: Int32Array, listed: Int32Array): Generator<Warning> {
  const sparse = dates.filter((_, row) => filled[row] === 0 || (listed[row] >= 8 && filled[row] < 0.75 * listed[row]));
  if (sparse.length > 0) {
    const message = `${count(sparse.length, "date")} on which a quarter or more of the listed assets have no return: ${listNames(sparse)}.`;
    yield { code: "sparse-dates", message, date: sparse[0] };
  }
  const { frequency, starts, ends } = periodsOf(dates);
  const isHole = (row: number) =>
    frequency === "intraday" ? ends[row] - ends[row - 1] > 12 * dayMs : starts[row] > ends[row - 1];
  const holes = [...dates.keys()].filter(isHole);
  if (holes.length > 0) {
    const spans = holes.map((row) => `${dates[row - 1]} to ${dates[row]}`);
    yield {
      code: "missing-dates",
      message: `The ${frequency} dates skip from ${listNames(spans, 3)}.`,
      date: dates[holes[0]],
    };
  }
  const crowded = dates.filter((_, row) => ends[row] === ends[row - 1]);
  if (crowded.length > 0) {
    const message = `The dates are mostly ${frequency}, but these share a period with the one before: ${listNames(crowded)}.`;
    yield { code: "mixed-frequency", message, date: crowded[0] };
  }
}
