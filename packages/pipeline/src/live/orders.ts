import { sizeTargets } from "@eigenfolio/backtest";
import { byNameOption, indicesOf, InputError, parseOptions, z } from "@eigenfolio/core";
import type { Market } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import type { Decision } from "./memory.js";
import { inOrder } from "./named-values.js";
import type { LiveSettings } from "./options.js";

const accountOptions = z.object({
  equity: z.number().positive(),
  holdings: byNameOption(z.number(), "it must be an object that gives each asset's name the money held in it").default(
    {},
  ),
});

/** An account in money: its `equity`, and the signed value of its `holdings` at the last close. Without them it is flat. */
export type Account = z.input<typeof accountOptions>;

/** One asset's way from what is held to what should be, in money. */
export interface Order {
  readonly asset: string;
  readonly holding: number;
  readonly target: number;
  /** `target` − `holding`: positive buys and negative sells. */
  readonly trade: number;
}

/** What to trade at the last date's close. */
export interface Orders {
  readonly date: string;
  /** The date whose decision they carry out, which is `lag` periods earlier. Null until the first is due. */
  readonly decidedOn: string | null;
  readonly equity: number;
  /** The largest first. An asset that has left the book is sold or bought back. */
  readonly orders: readonly Order[];
  /** The trades that cannot be made, as the asset has no price at that date. */
  readonly frozen: readonly Order[];
  /** Holdings that the session has no data for, and leaves alone. */
  readonly unknown: readonly Pick<Order, "asset" | "holding">[];
}

/** Sizes a decision as the backtest does. */
export function ordersOf(window: Market, settings: LiveSettings, { date, recent }: Decision, account: Account): Orders {
  const { equity, holdings } = parseOptions(accountOptions, account, "orders");
  const { names, places } = holdable(window);
  const { held, unknown } = placeHoldings(holdings, names);
  checkSpelling(unknown, names, holdings);
  const due = recent.length > settings.lag ? recent[0] : undefined;
  const shares = sizeTargets(inOrder(names, due?.weights), settings, places);
  const returns = holdableReturns(window)(window.returns.rows - 1);
  const orders: Order[] = [];
  const frozen: Order[] = [];
  for (let place = 0; place < names.length; place++) {
    const target = equity * shares[place];
    const order = { asset: names[place], holding: held[place], target, trade: target - held[place] };
    if (Math.abs(order.trade) > 1e-12 * equity) (Number.isNaN(returns[place]) ? frozen : orders).push(order);
  }
  orders.sort((a, b) => Math.abs(b.trade) - Math.abs(a.trade));
  return { date, decidedOn: due?.date ?? null, equity, orders, frozen, unknown };
}

/** The money held under each of `names`, and the holdings under any other name. */
function placeHoldings(holdings: Readonly<Record<string, number>>, names: readonly string[]) {
  const held = new Float64Array(names.length);
  const unknown: Orders["unknown"][number][] = [];
  const listed = Object.keys(holdings);
  const places = indicesOf(listed, names);
  listed.forEach((asset, index) => {
    const holding = holdings[asset];
    if (places[index] >= 0) held[places[index]] = holding;
    else if (holding !== 0) unknown.push({ asset, holding });
  });
  return { held, unknown };
}

/** A holding under another spelling of a name would count as none, and the order would buy it a second time. */
function checkSpelling(unknown: Orders["unknown"], names: readonly string[], holdings: object): void {
  if (unknown.length === 0) return;
  const keyOf = (name: string) => name.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
  const unheld = new Map(names.filter((name) => !Object.hasOwn(holdings, name)).map((name) => [keyOf(name), name]));
  for (const { asset } of unknown) {
    const name = unheld.get(keyOf(asset));
    if (name === undefined) continue;
    throw new InputError(
      `The holdings have "${asset}" where the data has "${name}". Use the same name or, if they are two assets, list ${name} too.`,
      { options: ["holdings"] },
    );
  }
}
