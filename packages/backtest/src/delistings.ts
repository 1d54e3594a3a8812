import type { Panel } from "@eigenfolio/core";
import type { BacktestSettings } from "./options.js";

/** The end of an asset's trading. */
export interface Delisting {
  readonly asset: string;
  /** Its first date without a price. */
  readonly date: string;
}

/** An asset that has had no price for this many periods, and gets none later, was delisted. */
export const fewestPeriodsGone = 10;

/**
 * The assets whose prices end at least ten periods before the data does. That was public at the time, but it is read
 * from later rows, so only an account may use it. An asset that lacks just the last few prices may still be trading.
 */
export function delistingsOf({ assets, dates, rows, columns, values }: Panel): Delisting[] {
  return assets.flatMap((asset, column) => {
    let end = rows;
    while (end > 0 && Number.isNaN(values[(end - 1) * columns + column])) end--;
    return rows - end >= fewestPeriodsGone ? { asset, date: dates[end] } : [];
  });
}

/** Each asset's date of delisting, if it has one. */
export function endsOf(assets: readonly string[], delistings: readonly Delisting[] = []): (string | undefined)[] {
  const ends = new Map(delistings.map(({ asset, date }) => [asset, date]));
  return assets.map((asset) => ends.get(asset));
}

/** What a holding earns as it becomes cash. An instrument is paid out at its last price. */
export function delistingReturnOf(asset: string, instruments: readonly string[], settings: BacktestSettings): number {
  return instruments.includes(asset) || settings.paidDelistings?.includes(asset) ? 0 : settings.delistingReturn;
}
