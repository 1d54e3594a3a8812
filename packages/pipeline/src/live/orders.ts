import { sizeTargets } from "@eigenfolio/backtest";
import { byNameOption, listNames, parseOptions, z, type Warning } from "@eigenfolio/core";
import type { Market } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import { confirmOptions, settle } from "./doubts.js";
import { flatDoubts, holdingDoubts, placeHoldings, type Holding } from "./holdings.js";
import type { Decision } from "./memory.js";
import { inOrder } from "./named-values.js";
import type { LiveSettings } from "./options.js";

const accountOptions = z.object({
  equity: z.number().positive(),
  holdings: byNameOption(z.number(), "it must be an object that gives each asset's name the money held in it").default(
    {},
  ),
  ...confirmOptions.shape,
});

/**
 * An account in money: its `equity`, and the signed value of its `holdings` at the last close. Without them it is flat,
 * which a session doubts once it has given orders on an earlier date.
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
  /** The trades that cannot be made, as the asset has no price at that date. */
  readonly frozen: readonly Order[];
  /** Holdings that the session has no data for, and leaves alone. */
  readonly unknown: readonly Holding[];
  /** What the orders leave undone, and what was confirmed. */
  readonly warnings: readonly Warning[];
}

/** How many decisions a session keeps. Orders are made after a close, so one period of a lag passes before they fill. */
export function decisionsKept({ lag }: Pick<LiveSettings, "lag">): number {
  return Math.max(1, lag);
}

/** Sizes the decision that is due at the next fill, as the backtest does. */
export function ordersOf(
  window: Market,
  settings: LiveSettings,
  { date, recent }: Decision,
  given: Statement,
  firstOrdered?: string,
): Orders {
  const account = parseOptions(accountOptions, given, "orders");
  const { equity } = account;
  const { names, places } = holdable(window);
  const placed = placeHoldings(account.holdings, names);
  const doubts = given.holdings
    ? holdingDoubts(placed, names, account, settings.maxLeverage)
    : flatDoubts(firstOrdered, date);
  const confirmed = settle(doubts, account.confirm);
  const { held, unknown } = placed;
  const due = recent.at(-decisionsKept(settings));
  const shares = sizeTargets(inOrder(names, due?.weights), settings, places);
  const returns = holdableReturns(window)(window.returns.rows - 1);
  const orders: Order[] = [];
  const frozen: Order[] = [];
  for (let place = 0; place < names.length; place++) {
    const target = equity * shares[place];
    const order = { date, asset: names[place], holding: held[place], target, trade: target - held[place] };
    if (Math.abs(order.trade) > 1e-12 * equity) (Number.isNaN(returns[place]) ? frozen : orders).push(order);
  }
  orders.sort((a, b) => Math.abs(b.trade) - Math.abs(a.trade));
  const fill = settings.lag === 0 ? "same close" : "next close";
  const warnings = [...confirmed, ...undone(date, frozen, unknown)];
  return { date, fill, decidedOn: due?.date ?? null, equity, orders, frozen, unknown, warnings };
}

function undone(date: string, frozen: readonly Holding[], unknown: readonly Holding[]): Warning[] {
  const [unpriced, foreign] = [frozen, unknown].map((list) => list.map(({ asset }) => asset));
  return [
    {
      code: "frozen-orders",
      message: `There is no price on ${date} for ${listNames(unpriced)}, so the orders leave the book short of its targets and its hedge.`,
      assets: unpriced,
    },
    {
      code: "unknown-holdings",
      message: `There is no data for the holdings in ${listNames(foreign)}, so they get no order.`,
      assets: foreign,
    },
  ].filter(({ assets }) => assets.length > 0);
}
