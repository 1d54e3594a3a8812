import { byNameOption, joinNames, listNames, parseOptions, z, type Warning } from "@eigenfolio/core";
import type { Market } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import { createVolumes, maxTradesAt } from "../stat-arb/terms.js";
import { confirmOptions, settle } from "./doubts.js";
import { flatDoubts, holdingDoubts, placeHoldings, type Holding } from "./holdings.js";
import type { Decision } from "./memory.js";
import type { LiveSettings } from "./options.js";
import { targetsOf } from "./targets.js";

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
  /** The trades that cannot be made, as the asset has no price or volume at that date. */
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

/** A holding that the decision leaves alone gets an order all the same if it is further than this share from its target. */
const breakShare = 0.1;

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
  const { targets, order: wanted, changed } = targetsOf(window, settings, due);
  const last = window.returns.rows - 1;
  const returns = holdableReturns(window)(last);
  // The usual volume at the next close is known by now, though its own is not.
  const volumes = createVolumes(window, settings);
  const { aum = equity, lag } = settings;
  const known = lag === 0 ? volumes : { ...volumes, activity: () => new Float64Array(names.length).fill(NaN) };
  const maxTrades = maxTradesAt(lag === 0 ? last : last + 1, known, settings, places);
  const orders: Order[] = [];
  const frozen: Order[] = [];
  const capped: string[] = [];
  for (let place = 0; place < names.length; place++) {
    const [asset, holding] = [names[place], held[place]];
    const gap = equity * targets[place] - holding;
    const least = Number.isNaN(wanted[place]) ? breakShare * Math.abs(targets[place]) : 1e-12;
    if (Math.abs(gap) <= least * equity) continue;
    const reach = Number.isNaN(returns[place]) ? 0 : (maxTrades?.[place] ?? Infinity) * aum;
    const trade = Math.sign(gap) * Math.min(Math.abs(gap), reach || Infinity);
    if (Math.abs(gap) > (1 + breakShare) * Math.abs(trade)) capped.push(asset);
    const target = trade === gap ? equity * targets[place] : holding + trade;
    (reach === 0 ? frozen : orders).push({ date, asset, holding, target, trade });
  }
  orders.sort((a, b) => Math.abs(b.trade) - Math.abs(a.trade));
  const fill = settings.lag === 0 ? "same close" : "next close";
  const warnings = [
    ...confirmed,
    ...undone(date, frozen, unknown, capped),
    ...unfitted(changed, due?.placed?.unmet ?? [], aum / equity),
  ];
  return { date, fill, decidedOn: due?.date ?? null, equity, orders, frozen, unknown, warnings };
}

function undone(
  date: string,
  frozen: readonly Holding[],
  unknown: readonly Holding[],
  capped: readonly string[],
): Warning[] {
  const [unpriced, foreign] = [frozen, unknown].map((list) => list.map(({ asset }) => asset));
  return [
    {
      code: "frozen-orders",
      message: `There is no price or volume on ${date} for ${listNames(unpriced)}, so the orders leave the book short of its targets and its hedge.`,
      assets: unpriced,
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
  const late = `The decision was made before the change to ${joinNames(changed)}. Its targets are only scaled and cut to positionSize, maxPosition and maxLeverage; every limit holds from the next decision.`;
  const size = `aum is ${aumOverEquity.toPrecision(2)} times the equity, so the decision weighed the impact of another fund. Set aum to the equity.`;
  return [
    changed.length > 0 && { code: "changed-limits", message: late },
    unmet.length > 0 && {
      code: "unmet-limits",
      message: `The holdings cannot be traded far enough to meet these limits: ${listNames(unmet)}.`,
    },
    Math.abs(Math.log2(aumOverEquity)) > 1 && { code: "other-size", message: size },
  ].filter((warning) => warning !== false);
}
