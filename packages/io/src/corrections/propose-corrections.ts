import { suspectReturns, withoutImpossibleTicks, type SuspectReturn } from "@eigenfolio/core/host";
import { describeMove } from "../problems/asset-checks.js";
import { seriesOf } from "../problems/series.js";
import type { Reading } from "../read-returns.js";
import { delistedBy, type Correction } from "./correction.js";

/** As in a backtest, an asset that lacks only the last few prices may still be trading. */
const fewestPeriodsGone = 10;

/**
 * A correction for each jump and each early end in a reading, by asset and date. Only impossible ticks, which a study
 * drops in any case, are set to `apply`: the rest may be real, or need a value that the data does not hold. The `earlier`
 * corrections come first, as they are, and are not proposed again.
 */
export function proposeCorrections(
  { returns: given, input }: Pick<Reading, "returns" | "input">,
  earlier: readonly Correction[] = [],
): Correction[] {
  const { returns, ticks } = withoutImpossibleTicks(given);
  const { dates, assets, columns } = returns;
  const places = new Map(assets.map((asset, column) => [asset, column]));
  const pricedIn = ({ values }: typeof returns, asset: string) =>
    dates.filter((_, row) => !Number.isNaN(values[row * columns + (places.get(asset) ?? 0)]));
  const drops = (asset: string, from: string, until: string, reason: string, apply: boolean) => {
    const priced = pricedIn(apply ? given : returns, asset);
    const wrong = priced.slice(priced.indexOf(from), priced.indexOf(until));
    return wrong.map((date): Correction => ({ apply, action: "drop", asset, date, reason }));
  };
  const rows = new Map(dates.map((date, row) => [date, row]));
  const delisting = (asset: string, lastPriced: string, reason: string): Correction => {
    return { apply: false, action: "delist", asset, date: dates[(rows.get(lastPriced) ?? -1) + 1], reason };
  };
  const mend = ({ kind, asset, date, value, undone }: SuspectReturn): Correction | Correction[] => {
    const reason = `${kind}: ${describeMove(value, date)}`;
    if (kind === "impossible-return") return [];
    if (undone !== undefined) return drops(asset, date, undone, reason, false);
    if (kind !== "relisting") {
      return {
        apply: false,
        action: "split",
        asset,
        date,
        value: kind === "split" ? ratioOf(value) : undefined,
        reason,
      };
    }
    const priced = pricedIn(returns, asset);
    return delisting(asset, priced[priced.indexOf(date) - 1], reason);
  };
  const ends = Array.from(seriesOf(returns), ({ asset, last }) => ({ asset, last }));
  const end = ends.reduce((latest, { last }) => Math.max(latest, last), 0);
  const delistings = ends
    .filter(({ last }) => last >= 0 && end - last >= fewestPeriodsGone)
    .map(({ asset, last }) => delisting(asset, dates[last], `delisting: last price on ${dates[last]}`));
  const found = [
    ...ticks.flatMap(({ asset, date, back, ratio }) =>
      drops(asset, date, back, `impossible tick: ${Number(ratio.toPrecision(3))} times the price before`, true),
    ),
    ...suspectReturns(returns, { fromPrices: input === "prices" }).flatMap(mend),
    ...delistings,
  ].sort(
    (a, b) =>
      (places.get(a.asset) ?? 0) - (places.get(b.asset) ?? 0) || (rows.get(a.date) ?? 0) - (rows.get(b.date) ?? 0),
  );
  const keyOf = ({ action, asset, date }: Correction) => JSON.stringify([action, asset, date]);
  const listed = new Set(earlier.map(keyOf));
  const ended = new Set(delistedBy(earlier));
  return [
    ...earlier,
    ...found.filter((each) => !listed.has(keyOf(each)) && !(each.action === "delist" && ended.has(each.asset))),
  ];
}

/** The round ratio of new shares to old that is nearest to explaining a return. */
function ratioOf(change: number): number {
  const size = Math.max(1 + change, 1 / (1 + change));
  const step = size < 1.75 ? 0.5 : size < 12 ? 1 : size < 28 ? 5 : size < 70 ? 10 : 50;
  const round = step * Math.round(size / step);
  return change < 0 ? round : 1 / round;
}
