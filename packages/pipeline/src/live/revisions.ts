import { indicesOf, type Panel } from "@eigenfolio/core/host";
import { isAfter, rowsUpTo } from "./calendar.js";
import { firstValueRow, hasValue } from "./memory.js";

/** Returns this close are the same: prices are often stored to six or seven digits. */
const tolerance = 2e-5;

/**
 * Compares returns with a session's window where they overlap. A gap before an asset's first return, on either side,
 * is only a shorter history. With `prices`, returns may differ by as much as the rounding of those explains.
 */
export function revisionOf(known: Panel, given: Panel, prices: Panel | undefined) {
  const givenRows = indicesOf(known.dates, given.dates);
  const dropped = known.dates.find((date, row) => givenRows[row] < 0 && !isAfter(given.dates[0], date));
  if (dropped !== undefined) return { description: `the row of ${dropped} is gone`, assets: [] };
  const [knownDates, first, last] = [new Set(known.dates), known.dates[0], known.dates[known.rows - 1]];
  const added = given.dates.find((date) => !knownDates.has(date) && isAfter(date, first) && isAfter(last, date));
  if (added !== undefined) return { description: `there is now a row of ${added}`, assets: [] };

  const roundingOf = prices && roundingIn(prices);
  const changes: { asset: string; text: string }[] = [];
  indicesOf(known.assets, given.assets).forEach((givenColumn, column) => {
    if (givenColumn < 0) return;
    const [knownStart, givenStart] = [firstValueRow(known, column), firstValueRow(given, givenColumn)];
    for (let row = knownStart; row < known.rows; row++) {
      if (givenRows[row] < givenStart) continue;
      const before = known.values[row * known.columns + column];
      const now = given.values[givenRows[row] * given.columns + givenColumn];
      const difference = Math.abs(now - before);
      if (Object.is(before, now) || difference <= tolerance) continue;
      const [asset, date] = [known.assets[column], known.dates[row]];
      if (roundingOf && difference <= tolerance + (1 + now) * roundingOf(asset, date)) continue;
      changes.push({ asset, text: `the return of ${asset} on ${date} was ${show(before)} and is now ${show(now)}` });
      return;
    }
  });
  if (changes.length === 0) return undefined;
  const others = changes.length > 1 ? `; ${changes.length} assets have changed in all` : "";
  return { description: changes[0].text + others, assets: changes.map(({ asset }) => asset) };
}

/** The names whose value in the last row is no longer what it was, by over a thousandth. Both panels end on one date. */
export function restated(known: Panel, given: Panel): string[] {
  const places = indicesOf(known.assets, given.assets);
  return known.assets.filter((_, column) => {
    if (!hasValue(given, places[column])) return false;
    const before = known.values[(known.rows - 1) * known.columns + column];
    const now = given.values[(given.rows - 1) * given.columns + places[column]];
    return !Object.is(before, now) && !(Math.abs(now - before) <= 1e-3 * Math.max(1, Math.abs(before)));
  });
}

/** Each asset's last price on or before a date. */
export function closesOf(prices: Panel, date: string): Map<string, number> {
  const closes = new Map<string, number>();
  const end = rowsUpTo(prices.dates, date);
  prices.assets.forEach((asset, column) => {
    const close = priceBefore(prices, end, column);
    if (!Number.isNaN(close)) closes.set(asset, close);
  });
  return closes;
}

/**
 * The assets whose last price has changed, where the data shares no return with the window. A price that was rescaled
 * for a dividend and one that was corrected then look alike.
 */
export function changedCloses(
  known: Panel,
  closes: ReadonlyMap<string, number>,
  given: Panel,
  prices: Panel,
): string[] {
  const last = known.dates[known.rows - 1];
  const now = closesOf(prices, last);
  const seen = rowsUpTo(given.dates, last);
  const places = indicesOf(given.assets, known.assets);
  const priceColumns = indicesOf(given.assets, prices.assets);
  const tickOf = ticksIn(prices);
  return given.assets.filter((asset, column) => {
    const [before = NaN, price = NaN] = [closes.get(asset), now.get(asset)];
    const firstRow = firstValueRow(given, column);
    if (!hasValue(known, places[column]) || firstRow < seen || firstRow === given.rows) return false;
    return Math.abs(price - before) > tolerance * before + tickOf(priceColumns[column]) / 2;
  });
}

/** The most that rounding can move a ratio of prices, when the prices are rescaled for a dividend and rounded afresh. */
function roundingIn(prices: Panel): (asset: string, date: string) => number {
  const { dates, assets, columns, values } = prices;
  const tickOf = ticksIn(prices);
  return (asset, date) => {
    const [row, column] = [dates.indexOf(date), assets.indexOf(asset)];
    if (row < 0 || column < 0) return 0;
    const tick = tickOf(column);
    return tick / values[row * columns + column] + tick / priceBefore(prices, row, column);
  };
}

/** A column's last price before a row, or NaN. */
function priceBefore({ columns, values }: Panel, end: number, column: number): number {
  let row = end - 1;
  while (row >= 0 && Number.isNaN(values[row * columns + column])) row--;
  return row < 0 ? NaN : values[row * columns + column];
}

/** This many prices are not all round by chance. */
const convincingPrices = 20;

/** The step to which a column's prices are rounded. A short column is in cents at least, unless the whole file is coarser. */
function ticksIn({ rows, columns, values }: Panel): (column: number) => number {
  const scaleOf = (start: number, stride: number, least: number) => {
    let scale = least;
    for (let at = start; at < values.length; at += stride) {
      while (scale < 1e8 && Math.abs(values[at] * scale - Math.round(values[at] * scale)) > 1e-6) scale *= 10;
    }
    return scale;
  };
  let least = 1;
  if (rows < convincingPrices) least = values.length < convincingPrices ? 100 : Math.min(100, scaleOf(0, 1, 1));
  const ticks: (number | undefined)[] = [];
  return (column) => (ticks[column] ??= 1 / scaleOf(column, columns, least));
}

function show(value: number): string {
  return Number.isNaN(value) ? "missing" : `${(100 * value).toFixed(3)}%`;
}
