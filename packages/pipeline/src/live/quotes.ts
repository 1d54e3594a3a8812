import { z } from "@eigenfolio/core";
import type { Market, Sources } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import { isAfter, rowsUpTo } from "./calendar.js";

/** Each asset's last price, with its date. */
export const quotesSchema = z.map(z.string(), z.object({ date: z.string(), price: z.number() })).readonly();

/** The same as a type. */
export type Quotes = z.output<typeof quotesSchema>;

/** The quotes at a window's last date, after an update with this data. Unadjusted prices come before any others. */
export function quotesAfter(
  known: Quotes | undefined,
  { prices, rawPrices }: Sources,
  window: Market,
): Quotes | undefined {
  const date = window.returns.dates.at(-1);
  if (date === undefined || !(known ?? prices ?? rawPrices)) return known;
  const quotes = new Map(known);
  for (const { dates, assets, columns, values } of [prices, rawPrices].filter((panel) => panel !== undefined)) {
    const end = rowsUpTo(dates, date);
    assets.forEach((asset, column) => {
      let row = end - 1;
      while (row >= 0 && !(values[row * columns + column] > 0)) row--;
      if (row >= 0) quotes.set(asset, { date: dates[row], price: values[row * columns + column] });
    });
  }
  const names = new Set(holdable(window).names);
  for (const [asset, quote] of quotes) if (!names.has(asset) || isAfter(quote.date, date)) quotes.delete(asset);
  return quotes;
}

/** The last price of all that a book can hold. It is NaN if there is none, or if a later return has outdated it. */
export function pricesOf(quotes: Quotes | undefined, window: Market): Float64Array {
  const { names } = holdable(window);
  const prices = new Float64Array(names.length).fill(NaN);
  if (!quotes) return prices;
  const { dates, rows } = window.returns;
  const returnsAt = holdableReturns(window);
  names.forEach((name, place) => {
    const quote = quotes.get(name);
    if (!quote) return;
    let row = quote.date === dates[rows - 1] ? rows : rowsUpTo(dates, quote.date);
    while (row < rows && Number.isNaN(returnsAt(row)[place])) row++;
    if (row === rows) prices[place] = quote.price;
  });
  return prices;
}
