import { indicesOf, listNames } from "@eigenfolio/core";
import { sum } from "d3-array";
import { isAfter } from "./calendar.js";
import type { Doubt } from "./doubts.js";

/** The signed money held in an asset. */
export interface Holding {
  readonly asset: string;
  readonly holding: number;
}

/** An account's holdings, matched with the names that a book can hold. */
export interface Placed {
  /** One for each name. */
  readonly held: Float64Array;
  /** Those under any other name. */
  readonly unknown: readonly Holding[];
}

/** Matches holdings with `names`. */
export function placeHoldings(holdings: Readonly<Record<string, number>>, names: readonly string[]): Placed {
  const held = new Float64Array(names.length);
  const unknown: Holding[] = [];
  const listed = Object.keys(holdings);
  const places = indicesOf(listed, names);
  listed.forEach((asset, index) => {
    const holding = holdings[asset];
    if (places[index] >= 0) held[places[index]] = holding;
    else if (holding !== 0) unknown.push({ asset, holding });
  });
  return { held, unknown };
}

/** Unmatched holdings are much when they reach both this share of all holdings and this share of equity. */
const much = { ofHoldings: 0.1, ofEquity: 0.01 };
/** No drift takes a book to this multiple of its limit. */
const farAboveLimit = 1.5;

const money = (amount: number) => Math.round(amount).toLocaleString("en-US");

/** Doubts holdings that were probably misnamed, and so would be bought again, or that are in other units than the equity. */
export function holdingDoubts(
  { held, unknown }: Placed,
  names: readonly string[],
  account: { equity: number; holdings: object; confirm: readonly string[] },
  maxLeverage: number,
): Doubt[] {
  const { equity, holdings, confirm } = account;
  const unexplained = unknown.filter(({ asset }) => !confirm.includes(asset));
  const unmatched = sum(unexplained, ({ holding }) => Math.abs(holding));
  const gross = held.reduce((total, holding) => total + Math.abs(holding), unmatched);
  const misnamed = unknown.length === 0 ? [] : misspellings(unknown, names, holdings);
  const doubts: Doubt[] = [];
  if (unmatched >= Math.max(much.ofHoldings * gross, much.ofEquity * equity)) {
    const assets = unexplained.map(({ asset }) => asset);
    const message =
      `${Math.round((100 * unmatched) / gross)}% of the holdings match no asset in the data: ${listNames(assets, 3)}. ` +
      (misnamed.at(0)?.message ?? "If the data has them under other names, they would be bought again.");
    doubts.push({ code: "unknown-holdings", name: assets.length === 1 ? assets[0] : "holdings", message });
  } else if (!confirm.includes("holdings")) doubts.push(...misnamed);
  if (gross > farAboveLimit * maxLeverage * equity) {
    const message =
      `The holdings' gross value of ${money(gross)} is ${(gross / equity).toFixed(1)} times the equity of ${money(equity)}, ` +
      `and maxLeverage is ${maxLeverage}. One of them may be in other units.`;
    doubts.push({ code: "leverage", name: "holdings", message });
  }
  return doubts;
}

/** Doubts that an account is flat on `date`, if the session gave it orders before. */
export function flatDoubts(firstOrdered: string | undefined, date: string): Doubt[] {
  if (firstOrdered === undefined || !isAfter(date, firstOrdered)) return [];
  const message = `The session gave orders on ${firstOrdered}, but no holdings are given now, so the whole book would be ordered again.`;
  return [{ code: "no-holdings", name: "holdings", message }];
}

/** The unknown holdings that spell an asset that is not listed, or add a market to its name, as in `NYSE:IBM` and `IBM.N`. */
function misspellings(unknown: readonly Holding[], names: readonly string[], holdings: object): Doubt[] {
  const keyOf = (name: string) => name.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
  const unheld = new Map(names.filter((name) => !Object.hasOwn(holdings, name)).map((name) => [keyOf(name), name]));
  return unknown.flatMap(({ asset }) => {
    const ticker = asset.replace(/^\w+:\s*|\s.*/g, "");
    const name = [asset, ticker, ticker.replace(/\.\w+$/, "")].map((each) => unheld.get(keyOf(each))).find(Boolean);
    if (name === undefined) return [];
    const message = `The holdings have "${asset}" where the data has "${name}", which would be bought again.`;
    return { code: "misnamed-holding", name: asset, message };
  });
}
