import type { Break, DoubtError, Order, Orders } from "@eigenfolio/pipeline";
import { section, table } from "../../output/text.js";

const money = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const count = new Intl.NumberFormat("en-US", { maximumFractionDigits: 6 });
const quoted = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 4 });

/** Every order, then what cannot be traded and what is left alone. */
export function ordersText(book: Orders | undefined, hasHoldings: boolean): string {
  if (!book) return "For orders, add --equity, and --holdings unless the account is flat.";
  const { date, fill, decidedOn, equity, orders, breaks, frozen, unknown } = book;
  const lag =
    decidedOn === date ? "" : decidedOn === null ? ", before any decision is due" : `, as decided on ${decidedOn}`;
  const account = `${hasHoldings ? "" : "a flat account with "}equity of ${money.format(equity)}`;
  const timing =
    fill === "next close"
      ? `To fill at the next close after ${date}, as in the backtest with this --lag.`
      : `To fill at the close of ${date} itself, as in the backtest with --lag 0. For a fill at the next close, use --lag 1 in both.`;
  const isUnpriced = orders.length > 0 && orders.every(({ price }) => price === null);
  const left = unknown.map(({ asset, holding }) => [asset, Number.isNaN(holding) ? "no price" : money.format(holding)]);
  return [
    ...(breaks ? [section("Breaks from what the last orders should have left", breakTable(breaks))] : []),
    section(
      `Orders of ${date}${lag}, for ${account}`,
      timing,
      ...(isUnpriced ? [unpricedText] : []),
      ticketTable(book),
    ),
    ...(frozen.length > 0 ? [section(`Not to be traded, as there is no price on ${date}`, orderTable(frozen))] : []),
    ...(left.length > 0 ? [section("Held, but not in the data, and left alone", table(["Asset", "Held"], left))] : []),
  ].join("\n\n");
}

/** What a dry run says last. */
export const dryRunText = "This was a dry run. Nothing was saved or written, and any earlier orders stand.";

const unpricedText =
  "They are in money alone, as a file of returns has no prices. For shares, add --data rawPrices=FILE.";

function ticketTable({ orders, tickets }: Orders): string {
  if (tickets.length === 0) return "  None.";
  const byAsset = new Map(orders.map(({ asset, holding, target }) => [asset, [holding, target]]));
  const hasPrices = tickets.some(({ price }) => price !== null);
  const rows = tickets.map(({ asset, side, shares, price, value }) => [
    asset,
    side,
    ...(hasPrices ? [shares === null ? "" : count.format(shares), price === null ? "" : quoted.format(price)] : []),
    ...[value, ...(byAsset.get(asset) ?? [])].map((amount) => money.format(amount)),
  ]);
  const headings = ["Asset", "Side", ...(hasPrices ? ["Shares", "Price"] : []), "Amount", "Held", "Target"];
  return table(headings, rows, (column) => column < 2);
}

function breakTable(breaks: readonly Break[]): string {
  if (breaks.length === 0) return "  None.";
  const rows = breaks.map(({ asset, unit, expected, actual, value, split }) => [
    asset,
    split === null ? unit : `${unit}, after a split of ${count.format(split)}`,
    ...[expected, actual].map((amount) => (unit === "money" ? money : count).format(amount)),
    money.format(value),
  ]);
  return table(["Asset", "In", "Expected", "Actual", "Worth"], rows, (column) => column < 2);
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
