import { z } from "@eigenfolio/core";
import type { Held } from "./holdings.js";

/** The options that fit orders to a broker. */
export const ticketOptions = z.object({
  lot: z.int().min(1).default(1).describe("Trade multiples of this many shares, except to close a position"),
  minTrade: z
    .number()
    .min(0)
    .default(0)
    .describe("Leave out trades of less money than this, except to close a position"),
});

/** An order as a broker takes it. */
export interface Ticket {
  readonly date: string;
  readonly asset: string;
  readonly side: "buy" | "sell" | "short" | "cover";
  /** Above zero. It and the price are null if the asset's price is unknown. */
  readonly shares: number | null;
  /** The last close. */
  readonly price: number | null;
  /** The money traded at that price, above zero. */
  readonly value: number;
}

/** The tickets from a holding to a target in money: one, or two if it goes through zero, or none if it is too near. */
export function ticketsOf(date: string, from: Held, target: number, options: z.output<typeof ticketOptions>): Ticket[] {
  const { asset, holding, shares, price } = from;
  const { lot, minTrade } = options;
  const isPriced = !Number.isNaN(price);
  // Without a price, money stands in for shares, and is not rounded.
  const held = isPriced ? shares : holding;
  const unit = isPriced ? price : 1;
  const rounded = (size: number) => (isPriced ? lot * Math.round(size / lot) : size);
  const tickets: Ticket[] = [];
  const add = (side: Ticket["side"], size: number, least = minTrade) => {
    const value = size * unit;
    if (size > 0 && value >= least)
      tickets.push({ date, asset, side, shares: isPriced ? size : null, price: isPriced ? price : null, value });
  };
  const opening = target > 0 ? "buy" : "short";
  const closing = held > 0 ? "sell" : "cover";
  const size = rounded(Math.abs(target - holding) / unit);
  if (held * target <= 0) {
    add(closing, Math.abs(held), 0);
    add(opening, rounded(Math.abs(target) / unit));
  } else if (Math.abs(target) > Math.abs(holding)) add(opening, size);
  else add(closing, Math.min(size, Math.abs(held)));
  return tickets;
}

/** What some tickets add to a holding, in shares or in money. */
export function netOf(tickets: readonly Ticket[], figure: "shares" | "value"): number {
  let net = 0;
  for (const each of tickets) net += (each.side === "buy" || each.side === "cover" ? 1 : -1) * (each[figure] ?? NaN);
  return net;
}
