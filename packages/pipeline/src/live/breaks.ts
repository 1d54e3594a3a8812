import { indicesOf, listNames, z, type Warning } from "@eigenfolio/core/host";
import type { Market } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import { isAfter } from "./calendar.js";
import type { Doubt } from "./doubts.js";
import { assetsOf, type Held } from "./holdings.js";

const number = z.union([z.number(), z.nan()]);

/** What one date's orders leave once they are filled. `shares` and `price` are NaN where there was no price. */
export const expectationSchema = z.object({
  date: z.string(),
  positions: z.array(z.object({ asset: z.string(), holding: number, trade: number, shares: number, price: number })),
});

/** The same as a type. */
export type Expectation = z.output<typeof expectationSchema>;

/** A holding that is not what the last orders should have left. */
export interface Break {
  readonly asset: string;
  readonly unit: "shares" | "money";
  readonly expected: number;
  readonly actual: number;
  /** `actual` − `expected`, in money at the last close. */
  readonly value: number;
  /** The new shares for each old one, if the prices show a split since those orders. `expected` allows for it. */
  readonly split: number | null;
}

/** Among some expectations, the last from before a date. */
export function expectedBefore(expectations: readonly Expectation[], date: string): Expectation | undefined {
  return expectations.findLast((each) => isAfter(date, each.date));
}

/** Money moves with dividends and with the price of a fill, so it may be off by this share without being a break. */
const moneySlack = 0.05;

const flat = { holding: 0, trade: 0, shares: 0, price: NaN };

/** Compares an account with what the orders of an earlier date should have left. The largest break comes first. */
export function breaksOf(
  window: Market,
  { date, positions }: Expectation,
  account: readonly Held[],
  lag: number,
): Break[] | null {
  const { names } = holdable(window);
  const since = window.returns.dates.indexOf(date);
  if (since < 0) return null;
  const returnsAt = holdableReturns(window);
  const growthAfter = (start: number) => {
    const growth = new Float64Array(names.length).fill(1);
    for (let row = start + 1; row < window.returns.rows; row++) {
      const returns = returnsAt(row);
      for (let place = 0; place < growth.length; place++) growth[place] *= 1 + (returns[place] || 0);
    }
    return growth;
  };
  const [growth, sinceFill] = [growthAfter(since), growthAfter(since + Math.min(lag, 1))];
  const before = account.map(() => flat);
  indicesOf(assetsOf(positions), names).forEach((place, at) => place >= 0 && (before[place] = positions[at]));

  const breaks: Break[] = [];
  account.forEach(({ asset, holding, shares, isCounted, price }, place) => {
    const was = before[place];
    const isInShares = !Number.isNaN(price + was.shares);
    const split = isInShares ? splitOf((growth[place] * was.price) / price) : null;
    const expected = isInShares
      ? was.shares * (split ?? 1)
      : was.holding * growth[place] + was.trade * sinceFill[place];
    const actual = isInShares ? shares : holding;
    const worth = isInShares ? price : 1;
    // A split's fraction of a share is paid out in cash.
    const ofCount = split === null ? 1e-6 : 1 - 1e-6;
    const ofMoney = Math.max(1, moneySlack * Math.max(Math.abs(expected), Math.abs(was.trade) / worth));
    if (Math.abs(actual - expected) <= (isCounted && isInShares ? ofCount : ofMoney)) return;
    const unit = isInShares ? "shares" : "money";
    breaks.push({ asset, unit, expected, actual, value: (actual - expected) * worth, split });
  });
  return breaks.sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
}

/** The split that explains why a price has fallen by `factor` more than its returns say. A dividend explains less. */
function splitOf(factor: number): number | null {
  const size = Math.max(factor, 1 / factor);
  if (!(size > 1.18)) return null;
  const round = [1, 2, 3, 4, 5]
    .map((old) => Math.round(size * old) / old)
    .find((each) => Math.abs(each / size - 1) < 0.02);
  return round === undefined ? factor : factor > 1 ? round : 1 / round;
}

/** Doubts a count of shares from before a split, which the new price would misvalue. */
export function splitDoubts(breaks: readonly Break[] | null): Doubt[] {
  return (breaks ?? []).flatMap(({ asset, expected, actual, split }) => {
    if (split === null || actual === 0 || Math.abs(actual - expected / split) > 0.5) return [];
    const message = `The prices of ${asset} show a split of ${Number(split.toPrecision(4))} new shares for each old one, but the holdings still have the old ${actual}.`;
    return { code: "unsplit-holding", name: asset, message };
  });
}

/** Names the breaks, if there are any. */
export function breakWarnings(breaks: readonly Break[] | null, since: string | undefined): Warning[] {
  if (!breaks?.length) return [];
  const assets = assetsOf(breaks);
  const message = `The holdings in ${listNames(assets)} are not what the orders of ${since} should have left. The new orders start from the holdings given.`;
  return [{ code: "breaks", message, assets }];
}
