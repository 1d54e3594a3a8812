import { indicesOf, InputError, listNames } from "@eigenfolio/core/host";
import { mean, sum } from "d3-array";
import { isAfter } from "./calendar.js";
import type { Doubt } from "./doubts.js";

/** The signed money held in an asset. It is NaN if only the shares of an asset that is not in the data are known. */
export interface Holding {
  readonly asset: string;
  readonly holding: number;
}

type ByName = Readonly<Record<string, number>>;

/** An account's holdings, matched with the names that a book can hold. Each list has an entry for each name. */
export interface Placed {
  /** In money. */
  readonly held: Float64Array;
  /** In shares: as counted, or else the whole number that is nearest to the money. NaN if neither is known. */
  readonly shares: Float64Array;
  readonly isCounted: readonly boolean[];
  readonly prices: Float64Array;
  /** Those under any other name. */
  readonly unknown: readonly Holding[];
}

/** Matches holdings in money, in shares or in both with `names`, whose last prices are given. */
export function placeHoldings(
  { holdings, shares: counts }: { holdings: ByName; shares: ByName },
  names: readonly string[],
  prices: Float64Array,
): Placed {
  const [held, shares] = [new Float64Array(names.length), new Float64Array(names.length)];
  const unknown: Holding[] = [];
  const [valued, counted] = [Object.keys(holdings), Object.keys(counts)];
  const isCounted = names.map(() => counted.length > 0);
  const listed = valued.concat(counted.filter((asset) => !Object.hasOwn(holdings, asset)));
  const places = indicesOf(listed, names);
  listed.forEach((asset, index) => {
    const place = places[index];
    const count = counted.length > 0 && Object.hasOwn(counts, asset) ? counts[asset] : undefined;
    const holding = index < valued.length ? holdings[asset] : count ? count * (prices[place] ?? NaN) : 0;
    if (place < 0 && holding !== 0) unknown.push({ asset, holding });
    if (place < 0) return;
    held[place] = holding;
    shares[place] = count ?? Math.sign(holding) * Math.round(Math.abs(holding) / prices[place]);
    isCounted[place] = count !== undefined;
  });
  const unpriced = names.filter((_, place) => Number.isNaN(held[place]));
  if (unpriced.length > 0) {
    throw new InputError(
      `The holdings in ${listNames(unpriced)} are in shares, but there is no price to value them by, as returns have none. ` +
        'Give holdings in money, or prices as the data "rawPrices".',
      { options: ["holdings", "data"] },
    );
  }
  return { held, shares, isCounted, prices, unknown };
}

/** Doubts a holding whose shares, at the last price, are far from its money. */
export function valueDoubts({ held, shares, isCounted, prices }: Placed, names: readonly string[]): Doubt[] {
  const odd = names.filter(
    (_, place) =>
      isCounted[place] && Math.abs(shares[place] * prices[place] - held[place]) > 1 + 0.2 * Math.abs(held[place]),
  );
  if (odd.length === 0) return [];
  const first = names.indexOf(odd[0]);
  const message =
    `The shares and the values of ${listNames(odd, 3)} disagree: ` +
    `${shares[first]} at ${prices[first]} are not worth ${money(held[first])}. A split or a currency may set them apart.`;
  return [{ code: "misvalued-holding", name: odd.length === 1 ? names[first] : "holdings", message }];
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
  account: { equity: number; holdings: object; shares: object; confirm: readonly string[] },
  maxLeverage: number,
): Doubt[] {
  const { equity, confirm } = account;
  // Shares without a price are taken to be worth as much as the average holding.
  const usual = unknown.length === 0 ? 0 : (mean(held.filter(Boolean), Math.abs) ?? much.ofEquity * equity);
  const unexplained = unknown.filter(({ asset }) => !confirm.includes(asset));
  const unmatched = sum(unexplained, ({ holding }) => Math.abs(holding) || usual);
  const gross = held.reduce((total, holding) => total + Math.abs(holding), unmatched);
  const misnamed = unknown.length === 0 ? [] : misspellings(unknown, names, { ...account.holdings, ...account.shares });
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
