import type { DoubtError, Order, Orders } from "@eigenfolio/pipeline";
import { section, table } from "../../output/text.js";

const money = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Every order, then what cannot be traded and what is left alone. */
export function ordersText(book: Orders | undefined, hasHoldings: boolean): string {
  if (!book) return "For orders, add --equity, and --holdings unless the account is flat.";
  const { date, fill, decidedOn, equity, orders, frozen, unknown } = book;
  const lag =
    decidedOn === date ? "" : decidedOn === null ? ", before any decision is due" : `, as decided on ${decidedOn}`;
  const account = `${hasHoldings ? "" : "a flat account with "}equity of ${money.format(equity)}`;
  const timing =
    fill === "next close"
      ? `To fill at the next close after ${date}, as in the backtest with this --lag.`
      : `To fill at the close of ${date} itself, as in the backtest with --lag 0. For a fill at the next close, use --lag 1 in both.`;
  const left = unknown.map(({ asset, holding }) => [asset, money.format(holding)]);
  return [
    section(`Orders of ${date}${lag}, for ${account}`, timing, orders.length > 0 ? orderTable(orders) : "  None."),
    ...(frozen.length > 0 ? [section(`Not to be traded, as there is no price on ${date}`, orderTable(frozen))] : []),
    ...(left.length > 0 ? [section("Held, but not in the data, and left alone", table(["Asset", "Held"], left))] : []),
  ].join("\n\n");
}

function orderTable(orders: readonly Order[]): string {
  const rows = orders.map(({ asset, trade, holding, target }) => [
    asset,
    trade > 0 ? "buy" : "sell",
    ...[Math.abs(trade), holding, target].map((amount) => money.format(amount)),
  ]);
  return table(["Asset", "Side", "Amount", "Held", "Target"], rows, (column) => column < 2);
}

const mostDoubts = 20;

/** Why a run has stopped, and the flag that goes past it, with the names that were already confirmed. */
export function stopText({ doubts, confirm }: DoubtError, confirmed: readonly string[]): string {
  const names = [...confirmed, ...confirm];
  const list = names.some((name) => /^\s|\s$|,/.test(name)) ? JSON.stringify(names) : names.join(",");
  const word = /^[\w.,:/+-]+$/.test(list) ? list : `'${list.replaceAll("'", "'\\''")}'`;
  const isOutdated = doubts.some(({ code }) => code === "outdated-decision");
  return [
    "Stopped with no orders, and saved nothing.",
    ...doubts.slice(0, mostDoubts).map(({ message }) => `  ${message}`),
    ...(doubts.length > mostDoubts ? [`  There are ${doubts.length - mostDoubts} more.`] : []),
    `${isOutdated ? "Add --redo to decide again" : "Correct what is wrong"}. If all of it is right, run again with --confirm ${word}`,
  ].join("\n");
}
