import { hasFields, indicesOf, InputError, listNames, z } from "@eigenfolio/core/host";
import { mean, sum } from "d3-array";
import { isAfter } from "./calendar.js";
import type { Doubt } from "./doubts.js";

/** The signed money held in an asset. It is NaN if only the shares of an asset that is not in the data are known. */
export interface Holding {
  readonly asset: string;
  readonly holding: number;
}

/** The schema of an object with an amount for each name. It gives two lists, as such an object is slow to read twice. */
export function amountsOption(what: string) {
  const error = `it must be an object that gives each asset's name ${what}`;
  return z
    .custom<Readonly<Record<string, number>>>((given) => hasFields(given) && !(Symbol.iterator in given), { error })
    .transform((given) => {
      const names = Object.keys(given);
      return { names, values: names.map((name) => given[name]) };
    })
    .refine(({ values }) => values.every(Number.isFinite), { error })
    .prefault({});
}

type Amounts = z.output<ReturnType<typeof amountsOption>>;
type Account = Readonly<Record<"holdings" | "shares", Amounts>>;

/** What an account holds of one name that a book can hold. */
export interface Held extends Holding {
  /** As counted, or else the whole number that is nearest to the money. NaN if neither is known. */
  readonly shares: number;
  readonly isCounted: boolean;
  readonly price: number;
}

/** An account's holdings: one for each name that a book can hold, and those under any other name. */
export interface Placed {
  readonly known: readonly Held[];
  readonly unknown: readonly Holding[];
}

/** Matches holdings in money, in shares or in both with `names`, whose last prices are given. */
export function placeHoldings(account: Account, names: readonly string[], prices: Float64Array): Placed {
  const others = new Map<string, number>();
  const spread = ({ names: listed, values }: Amounts, unit: number) => {
    const list = new Float64Array(names.length).fill(NaN);
    indicesOf(listed, names).forEach((place, at) => {
      if (place >= 0) list[place] = values[at];
      else if (!others.has(listed[at])) others.set(listed[at], values[at] && values[at] * unit);
    });
    return list;
  };
  const [values, counts] = [spread(account.holdings, 1), spread(account.shares, NaN)];
  const hasCounts = account.shares.names.length > 0;
  const known: Held[] = [];
  prices.forEach((price, place) => {
    const value = values[place];
    const count = counts[place] || 0;
    const isValued = !Number.isNaN(value);
    const isCounted = isValued ? !Number.isNaN(counts[place]) : hasCounts;
    const shares = isValued && !isCounted ? Math.sign(value) * Math.round(Math.abs(value) / price) : count;
    known.push({ asset: names[place], holding: isValued ? value : count && count * price, shares, isCounted, price });
  });
  const unpriced = assetsOf(known.filter(({ holding }) => Number.isNaN(holding)));
  if (unpriced.length > 0) {
    throw new InputError(
      `The holdings in ${listNames(unpriced)} are in shares, but there is no price to value them by, as returns have none. ` +
        'Give holdings in money, or prices as the data "rawPrices".',
      { options: ["holdings", "data"] },
    );
  }
  return { known, unknown: [...others].flatMap(([asset, holding]) => (holding === 0 ? [] : { asset, holding })) };
}

/** The names in a list of holdings or orders. */
export function assetsOf(list: readonly { readonly asset: string }[]): string[] {
  return list.map(({ asset }) => asset);
}

/** Doubts a holding whose shares, at the last price, are far from its money. */
export function valueDoubts({ known }: Placed): Doubt[] {
  const odd = known.filter(
    ({ holding, shares, isCounted, price }) =>
      isCounted && Math.abs(shares * price - holding) > 1 + 0.2 * Math.abs(holding),
  );
  if (odd.length === 0) return [];
  const [{ asset, holding, shares, price }] = odd;
  const message =
    `The shares and the values of ${listNames(assetsOf(odd), 3)} disagree: ` +
    `${shares} at ${price} are not worth ${money(holding)}. A split or a currency may set them apart.`;
  return [{ code: "misvalued-holding", name: odd.length === 1 ? asset : "holdings", message }];
}

/** Unmatched holdings are much when they reach both this share of all holdings and this share of equity. */
const much = { ofHoldings: 0.1, ofEquity: 0.01 };
/** No drift takes a book to this multiple of its limit. */
const farAboveLimit = 1.5;

const money = (amount: number) => Math.round(amount).toLocaleString("en-US");

/** Doubts holdings that were probably misnamed, and so would be bought again, or that are in other units than the equity. */
export function holdingDoubts(
  { known, unknown }: Placed,
  account: Account & { equity: number; confirm: readonly string[] },
  maxLeverage: number,
): Doubt[] {
  const { equity, confirm } = account;
  // Shares without a price are taken to be worth as much as the average holding.
  const usual = unknown.length && (mean(known, ({ holding }) => Math.abs(holding) || NaN) ?? much.ofEquity * equity);
  const unexplained = unknown.filter(({ asset }) => !confirm.includes(asset));
  const unmatched = sum(unexplained, ({ holding }) => Math.abs(holding) || usual);
  const gross = known.reduce((total, { holding }) => total + Math.abs(holding), unmatched);
  const misnamed = misspellings({ known, unknown }, account);
  const doubts: Doubt[] = [];
  if (unmatched >= Math.max(much.ofHoldings * gross, much.ofEquity * equity)) {
    const assets = assetsOf(unexplained);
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
function misspellings({ known, unknown }: Placed, { holdings, shares }: Account): Doubt[] {
  if (unknown.length === 0) return [];
  const keyOf = (name: string) => name.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
  const listed = new Set([...holdings.names, ...shares.names]);
  const unlisted = assetsOf(known).filter((name) => !listed.has(name));
  const unheld = new Map(unlisted.map((name) => [keyOf(name), name]));
  return unknown.flatMap(({ asset }) => {
    const ticker = asset.replace(/^\w+:\s*|\s.*/g, "");
    const name = [asset, ticker, ticker.replace(/\.\w+$/, "")].map((each) => unheld.get(keyOf(each))).find(Boolean);
    if (name === undefined) return [];
    const message = `The holdings have "${asset}" where the data has "${name}", which would be bought again.`;
    return { code: "misnamed-holding", name: asset, message };
  });
}
