import { joinNames, listNames, parseOptions, z, type Warning } from "@eigenfolio/core/host";
import type { Market } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import { createVolumes, maxTradesAt } from "../stat-arb/terms.js";
import { breaksOf, breakWarnings, expectedBefore, splitDoubts, type Break, type Expectation } from "./breaks.js";
import { isAfter } from "./calendar.js";
import { confirmOptions, settle } from "./doubts.js";
import {
  amountsOption,
  assetsOf,
  flatDoubts,
  holdingDoubts,
  placeHoldings,
  valueDoubts,
  type Held,
  type Holding,
} from "./holdings.js";
import type { Decision } from "./memory.js";
import type { LiveSettings } from "./options.js";
import { pricesOf, type Quotes } from "./quotes.js";
import { targetsOf } from "./targets.js";
import { netOf, ticketOptions, ticketsOf, type Ticket } from "./tickets.js";

const accountOptions = z.object({
  equity: z.number().positive(),
  holdings: amountsOption("the money held in it"),
  shares: amountsOption("the shares held"),
  ...ticketOptions.shape,
  ...confirmOptions.shape,
});

/**
 * An account at the last close: its `equity`, and its signed `holdings` in money, its signed `shares`, or both. Without
 * either it is flat, which a session doubts once it has given orders on an earlier date. `lot` and `minTrade` shape the tickets.
 * `confirm` names what is right although the session doubts it.
 */
export type Statement = z.input<typeof accountOptions>;

/** One asset's way from what is held to what should be, in money. */
export interface Order extends Holding {
  /** The session's last date, after whose close the order was made. */
  readonly date: string;
  readonly target: number;
  /** `target` − `holding`: positive buys and negative sells. */
  readonly trade: number;
  /** The last close, or null if it is unknown. */
  readonly price: number | null;
  /** The signed shares that the asset's tickets trade. Null without a price. */
  readonly shares: number | null;
}

/** What to trade next. */
export interface Orders {
  readonly date: string;
  /** When the backtest with the same `lag` fills them: at `date`'s own close if that is 0, and otherwise at the next. */
  readonly fill: "same close" | "next close";
  /** The date whose decision they carry out, which is `lag` periods before the fill. Null until the first is due. */
  readonly decidedOn: string | null;
  readonly equity: number;
  /** The largest first. An asset that has left the book is sold or bought back. */
  readonly orders: readonly Order[];
  /** The same in whole shares and with sides, so that a trade through zero is two. */
  readonly tickets: readonly Ticket[];
  /** Where the holdings differ from what the last orders of an earlier date should have left. Null if there were none. */
  readonly breaks: readonly Break[] | null;
  /** The shares held once the tickets are filled. Null if a holding has no known price. */
  readonly afterFills: readonly { readonly asset: string; readonly shares: number }[] | null;
  /** The trades that cannot be made, as the asset has no price or volume at that date. */
  readonly frozen: readonly Order[];
  /** Holdings that the session has no data for, and leaves alone. */
  readonly unknown: readonly Holding[];
  /** What the orders leave undone, and what was confirmed. */
  readonly warnings: readonly Warning[];
}

/** What a session keeps for its orders alone. A redo keeps it, as they may have been traded. */
export interface OrderLog {
  /** The first date on which the session gave orders. */
  readonly firstOrdered?: string;
  readonly quotes?: Quotes;
  /** What the orders of the last two dates should leave. */
  readonly expected?: readonly Expectation[];
}

/** How many decisions a session keeps. Orders are made after a close, so one period of a lag passes before they fill. */
export function decisionsKept({ lag }: Pick<LiveSettings, "lag">): number {
  return Math.max(1, lag);
}

/** A holding that the decision leaves alone gets an order all the same if it is further than this share from its target. */
const breakShare = 0.1;

/** Sizes the decision that is due at the next fill, as the backtest does, and gives the log that follows. */
export function ordersOf(
  window: Market,
  settings: LiveSettings,
  { date, recent }: Decision,
  given: Statement,
  { firstOrdered, quotes, expected = [] }: OrderLog,
): { made: Orders; log: OrderLog } {
  const account = parseOptions(accountOptions, given, "orders");
  const { equity } = account;
  const { names, places } = holdable(window);
  const placed = placeHoldings(account, names, pricesOf(quotes, window));
  const earlier = expectedBefore(expected, date);
  const breaks = earlier ? breaksOf(window, earlier, placed.known, settings.lag) : null;
  const doubts =
    (given.holdings ?? given.shares)
      ? [...holdingDoubts(placed, account, settings.maxLeverage), ...valueDoubts(placed), ...splitDoubts(breaks)]
      : flatDoubts(firstOrdered, date);
  const confirmed = settle(doubts, account.confirm);
  const { unknown } = placed;
  const due = recent.at(-decisionsKept(settings));
  const { targets, order: wanted, changed } = targetsOf(window, settings, due);
  const last = window.returns.rows - 1;
  const returns = holdableReturns(window)(last);
  // The usual volume at the next close is known by now, though its own is not.
  const volumes = createVolumes(window, settings);
  const { aum = equity, lag } = settings;
  const known = lag === 0 ? volumes : { ...volumes, activity: () => new Float64Array(names.length).fill(NaN) };
  const maxTrades = maxTradesAt(lag === 0 ? last : last + 1, known, settings, places);
  const trades: { order: Order; tickets: Ticket[]; size: number }[] = [];
  const frozen: Order[] = [];
  const capped: string[] = [];

  /** Makes an asset's order, if it needs one, and gives the tickets that will be filled. */
  function ticketsFor(held: Held, place: number): readonly Ticket[] {
    const { asset, holding, price } = held;
    const gap = equity * targets[place] - holding;
    const least = Number.isNaN(wanted[place]) ? breakShare * Math.abs(targets[place]) : 1e-12;
    if (Math.abs(gap) <= least * equity) return [];
    const reach = Number.isNaN(returns[place]) ? 0 : (maxTrades?.[place] ?? Infinity) * aum;
    const size = Math.min(Math.abs(gap), reach || Infinity);
    if (Math.abs(gap) > (1 + breakShare) * size) capped.push(asset);
    const trade = Math.sign(gap) * size;
    const target = trade === gap ? equity * targets[place] : holding + trade;
    const tickets = ticketsOf(date, held, target, account);
    if (tickets.length === 0 && account.minTrade > 0) return [];
    const shares = Number.isNaN(price) ? null : netOf(tickets, "shares");
    const order = { date, asset, holding, target, trade, price: shares === null ? null : price, shares };
    if (reach === 0) frozen.push(order);
    else trades.push({ order, tickets, size });
    return reach > 0 ? tickets : [];
  }

  const positions: Expectation["positions"] = [];
  placed.known.forEach((held, place) => {
    const { asset, holding, shares, price } = held;
    const own = ticketsFor(held, place);
    if (holding === 0 && own.length === 0) return;
    positions.push({ asset, holding, trade: netOf(own, "value"), shares: shares + netOf(own, "shares"), price });
  });
  const orders = trades.sort((a, b) => b.size - a.size).map(({ order }) => order);
  // flatMap takes several times as long.
  const tickets: Ticket[] = [];
  for (const trade of trades) for (const ticket of trade.tickets) tickets.push(ticket);
  const warnings = [
    ...confirmed,
    ...breakWarnings(breaks, earlier?.date),
    ...undone(date, frozen, unknown, capped),
    ...unpriced(orders, account.lot),
    ...unfitted(changed, due?.placed?.unmet ?? [], aum / equity),
  ];
  const left = positions.filter(({ shares }) => shares !== 0);
  const isCounted = unknown.length === 0 && left.every(({ shares }) => !Number.isNaN(shares));
  const isFirst = orders.length > 0 && !(firstOrdered && isAfter(date, firstOrdered));
  return {
    made: {
      date,
      fill: lag === 0 ? "same close" : "next close",
      decidedOn: due?.date ?? null,
      equity,
      orders,
      tickets,
      breaks,
      afterFills: isCounted ? left.map(({ asset, shares }) => ({ asset, shares })) : null,
      frozen,
      unknown,
      warnings,
    },
    log: {
      firstOrdered: isFirst ? date : firstOrdered,
      quotes,
      expected: [...(earlier ? [earlier] : []), { date, positions }],
    },
  };
}

/** Says which orders are in money alone. If all are, their null prices say so, unless lots were asked for. */
function unpriced(orders: readonly Order[], lot: number): Warning[] {
  const assets = assetsOf(orders.filter(({ price }) => price === null));
  if (assets.length === 0 || (assets.length === orders.length && lot === 1)) return [];
  const message = `The orders in ${listNames(assets)} are in money alone, as returns have no prices. For shares, give prices as the data "rawPrices".`;
  return [{ code: "unpriced-orders", message, assets }];
}

function undone(
  date: string,
  frozen: readonly Holding[],
  unknown: readonly Holding[],
  capped: readonly string[],
): Warning[] {
  const [idle, foreign] = [frozen, unknown].map(assetsOf);
  return [
    {
      code: "frozen-orders",
      message: `There is no price or volume on ${date} for ${listNames(idle)}, so the orders leave the book short of its targets and its hedge.`,
      assets: idle,
    },
    {
      code: "capped-orders",
      message: `maxParticipation cuts the orders in ${listNames(capped)}, which leaves the book short of its targets.`,
      assets: capped,
    },
    {
      code: "unknown-holdings",
      message: `There is no data for the holdings in ${listNames(foreign)}, so they get no order.`,
      assets: foreign,
    },
  ].filter(({ assets }) => assets.length > 0);
}

/** Says where the decision behind the orders does not fit the options or the account. */
function unfitted(changed: readonly string[], unmet: readonly string[], aumOverEquity: number): Warning[] {
  const late = () =>
    `The decision was made before the change to ${joinNames(changed)}. Its targets are only scaled and cut to positionSize, maxPosition and maxLeverage; every limit holds from the next decision.`;
  const size = `aum is ${aumOverEquity.toPrecision(2)} times the equity, so the decision weighed the impact of another fund. Set aum to the equity.`;
  return [
    changed.length > 0 && { code: "changed-limits", message: late() },
    unmet.length > 0 && {
      code: "unmet-limits",
      message: `The holdings cannot be traded far enough to meet these limits: ${listNames(unmet)}.`,
    },
    Math.abs(Math.log2(aumOverEquity)) > 1 && { code: "other-size", message: size },
  ].filter((warning) => warning !== false);
}
