import { listNames, median, spaced, type Panel } from "@eigenfolio/core/host";
import { quote, refusal } from "../messages.js";
import type { TableRequest } from "../options.js";
import { presentValues } from "../statistics.js";
import { areBidAndAsk, mostFields } from "./headings.js";

const fewestRows = 8;

/** Refuses one asset's quotes, in whatever language, whose fields would pass for assets. */
export function refuseQuotes(panel: Panel, { wanted }: TableRequest): void {
  const { assets, columns } = panel;
  if (columns < 2 || columns > mostFields) return;
  const refuse = (names: readonly string[], fields: string) => {
    const message = `The columns ${listNames(names.map(quote))} look like one asset's ${fields}. Name the column to read.`;
    throw refusal(message, "column");
  };
  for (let first = 0; first + 4 <= columns; first++) {
    if (areBars(panel, first)) refuse(assets.slice(first, first + 4), "open, high, low and close");
  }
  // A file that is read as it stands may well hold series of different kinds.
  if (wanted !== "auto" && wanted !== "prices") return;
  if (columns <= 4 && areBidAndAsk(assets)) refuse(assets, "bid and ask");
  const series = assets.map((_, column) => presentValues(panel, column).slice(-250));
  const price = series.findIndex((values) => values.length >= fewestRows && isPrice(values));
  if (price < 0) return;
  for (const [open, name] of assets.entries()) {
    // A name in capitals is a ticker.
    if (/^[A-Z\d.^=-]+$/.test(name)) continue;
    const close = assets.findIndex((_, column) => column !== open && opensAt(panel, open, column));
    if (close >= 0) refuse([name, assets[close]], "open and close");
  }
  const volume = series.findIndex((values) => isVolume(values, stepOf(series[price], 1)));
  if (volume >= 0) refuse([assets[price], assets[volume]], "price and volume");
  const change = series.findIndex((values) => values.filter((value) => value < 0).length > 0.2 * values.length);
  if (change >= 0 && median(series[price]) > 2) refuse([assets[price], assets[change]], "price and its change");
}

/** The median relative move over `lag` periods. */
function stepOf(values: readonly number[], lag: number): number {
  return median(values.slice(lag).map((value, row) => Math.abs(Math.log(value / values[row]))));
}

function isPrice(values: readonly number[]): boolean {
  return values.every((value) => value > 0) && stepOf(values, 1) < 0.1;
}

/** Whether one column starts each period nearer to where another ended the last than either moves in a period. */
function opensAt({ rows, columns, values }: Panel, open: number, close: number): boolean {
  const sample = Array.from({ length: Math.min(60, rows - 1) }, (_, back) => (rows - 1 - back) * columns);
  const moves = (to: number, from: number) =>
    sample.map((at) => Math.log(values[at + to] / values[at - columns + from])).filter(Number.isFinite);
  const size = (to: number, from: number) => median(moves(to, from).map(Math.abs));
  const nights = moves(open, close).length;
  // Two assets that start from one level stay near for a while, and two straight lines may follow each other.
  if (nights < fewestRows || new Set(moves(close, close).map(Math.sign)).size < 2) return false;
  return size(open, close) < (nights < 30 ? 0.1 : 0.6) * Math.min(size(open, open), size(close, close));
}

/** Volume leaps from one period to the next, yet is little further away many periods later. A wild price wanders off. */
function isVolume(values: readonly number[], priceStep: number): boolean {
  const step = stepOf(values, 1);
  const areCounts = values.every(Number.isInteger) && median(values) >= 1000;
  if (values.length < (areCounts ? fewestRows : 20) || values.some((value) => value < 0)) return false;
  if (!(step > Math.max(areCounts ? 0.05 : 0.15, 2.5 * priceStep))) return false;
  const lag = Math.min(20, values.length >> 1);
  // A short file cannot show that, but no price is so large and so wild.
  return (
    (areCounts && values.length < 100 && median(values) > 2e5) || stepOf(values, lag) < 0.65 * Math.sqrt(lag) * step
  );
}

/**
 * Whether two of four columns always bound the others and are about one period's move apart. The inner two must
 * change places, which the contracts of a futures curve do not. In a short file they must do so often, as four
 * assets that start from one level can look like this by chance.
 */
function areBars({ rows, columns, values }: Panel, first: number): boolean {
  const barAt = (row: number) => values.subarray(row * columns + first, row * columns + first + 4);
  const sample = spaced([...Array(rows).keys()].slice(1), 200).filter((row) => barAt(row).every((value) => value > 0));
  const bars = sample.map(barAt);
  const sorted = bars.map((bar) => bar.toSorted());
  /** How often the column that most often has this rank has it. */
  const hold = (rank: number) =>
    Math.max(...[0, 1, 2, 3].map((column) => bars.filter((bar, at) => bar[column] === sorted[at][rank]).length)) /
    bars.length;
  const range = median(sorted.map((bar) => bar[3] - bar[0]));
  const move = median(sample.map((row) => Math.abs(barAt(row)[0] - barAt(row - 1)[0])));
  const isNarrow = range > 0 && range < 6 * move && range < 0.3 * median(bars.map((bar) => bar[0]));
  const seconds = bars.map((bar, at) => bar.indexOf(sorted[at][1]));
  const swaps = seconds.filter((column, at) => at > 0 && column !== seconds[at - 1]).length;
  const isSure = bars.length >= 30 || swaps >= Math.max(4, bars.length / 4);
  return isSure && isNarrow && hold(0) > 0.98 && hold(3) > 0.98 && hold(1) < 0.85;
}
