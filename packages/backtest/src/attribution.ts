import { ratePerPeriod } from "@eigenfolio/core/host";
import type { Account, Holdable, Journal } from "./account.js";
import type { BacktestSettings } from "./options.js";

/** A part of the profit, in the units of `equity`: `profit` = `factor` + `residual` − the three costs. */
export interface Profit {
  readonly profit: number;
  /** The gains that the factors explain, at the betas known the period before. */
  readonly factor: number;
  /** All other gains, with those of delistings and of holdings that have no betas. */
  readonly residual: number;
  readonly linearCosts: number;
  readonly impactCosts: number;
  readonly borrowFees: number;
}

/** What one holding made in one period, before costs. */
export interface AssetDay {
  readonly date: string;
  readonly asset: string;
  /** The signed holding and its gain, as shares of the equity that the period opened with. */
  readonly holding: number;
  readonly gain: number;
}

/**
 * Where an account's profit came from. Each of `assets`, `groups` and `sides` sums to `holdings`, and `total` =
 * `holdings.profit` + `interest` + `unpaidLoss`.
 */
export interface Attribution {
  /** The last equity, less the 1 that it started from. */
  readonly total: number;
  readonly holdings: Profit;
  /** Earned on cash, less what was paid on debt. */
  readonly interest: number;
  /** What a ruined account lost beyond its equity. */
  readonly unpaidLoss: number;
  /** Those ever held, the most profitable first. */
  readonly assets: readonly (Profit & { readonly asset: string })[];
  /** By each period's labels, in the same order. The group is null for assets that had none. */
  readonly groups: readonly (Profit & { readonly group: string | null })[];
  /** A trade that crosses zero shares its costs by the value traded on each side. */
  readonly sides: Readonly<Record<"long" | "short", Profit>>;
  /** The ten largest gains and the ten largest losses, the largest first. */
  readonly bestDays: readonly AssetDay[];
  readonly worstDays: readonly AssetDay[];
}

type Sums = Record<Exclude<keyof Profit, "profit">, number>;

/** One asset, for as long as it stays in one group. */
interface Line {
  readonly asset: string;
  readonly group: string | null;
  readonly long: Sums;
  readonly short: Sums;
}

const listedDays = 10;

/** Attributes the profit of an account that starts with no holdings. It keeps sums only, so it needs no history. */
export function createAttributionLog(
  account: Account,
  { assets, periodsPerYear = 1 }: Holdable,
  { cashRate }: BacktestSettings,
) {
  const interestRate = ratePerPeriod(cashRate, periodsPerYear);
  const zeros = () => new Float64Array(assets.length);
  const [holdings, trades, gains, linearCosts, impactCosts, borrowFees, held] = Array.from({ length: 7 }, zeros);
  const scratch: Journal = { holdings, trades, gains, linearCosts, impactCosts, borrowFees };
  const lines: Line[] = [];
  const current: (Line | undefined)[] = assets.map(() => undefined);
  const [bestDays, worstDays]: AssetDay[][] = [[], []];
  let [rows, opening, interest, unpaidLoss] = [scratch, 1, 0, 0];
  let [best, worst] = [0, 0];

  function lineOf(asset: number, group: string | null): Line {
    const line = current[asset];
    if (line?.group === group) return line;
    return (current[asset] = lines[lines.push({ asset: assets[asset], group, long: noSums(), short: noSums() }) - 1]);
  }

  /** Call it after the account's `close`. `explained` is the part of each asset's return that is due to factors. */
  function step(date: string, explained?: Float64Array, groups?: readonly (string | undefined)[]): void {
    if (opening === 0) return;
    const [equity, capital] = [opening, account.capital()];
    const { trades, gains, linearCosts, impactCosts, borrowFees } = rows;
    let [cash, costs] = [equity, 0];
    for (let asset = 0; asset < held.length; asset++) {
      const value = held[asset];
      const trade = trades[asset] * capital;
      if (value === 0 && trade === 0) continue;
      const { long, short } = lineOf(asset, groups?.[asset] ?? null);
      cash -= value;
      const gain = gains[asset];
      const factor = explained ? value * explained[asset] : 0;
      const side = value > 0 ? long : short;
      side.factor += factor;
      side.residual += gain * equity - factor;
      short.borrowFees += borrowFees[asset] * equity;
      if (gain > best) best = rank(bestDays, { date, asset: assets[asset], holding: value / equity, gain });
      if (gain < worst) worst = rank(worstDays, { date, asset: assets[asset], holding: value / equity, gain });
      if (trade === 0) continue;
      const onLong = shareAboveZero(value + gain * equity, trade);
      const linear = linearCosts[asset] * equity;
      const impact = impactCosts[asset] * equity;
      long.linearCosts += onLong * linear;
      long.impactCosts += onLong * impact;
      short.linearCosts += (1 - onLong) * linear;
      short.impactCosts += (1 - onLong) * impact;
      costs += linear + impact;
    }
    interest += cash * interestRate;
    opening = account.equity();
    if (opening === 0) unpaidLoss = costs - capital;
    held.set(account.holdings);
  }

  const sidesOf = (some: readonly Line[]) => some.flatMap(({ long, short }) => [long, short]);
  function by<Key>(keyOf: (line: Line) => Key): [Key, Profit][] {
    const alike = new Map<Key, Line[]>();
    for (const line of lines) if (!alike.get(keyOf(line))?.push(line)) alike.set(keyOf(line), [line]);
    const profits = Array.from(alike, ([key, some]): [Key, Profit] => [key, profitOf(sidesOf(some))]);
    return profits.sort(([, one], [, other]) => other.profit - one.profit);
  }

  return {
    /** The journal to give to the account's `open`: `kept`, or else one that the next call reuses. */
    journal(kept?: Journal): Journal {
      if (!kept) for (const list of Object.values(scratch)) list.fill(0);
      return (rows = kept ?? scratch);
    },
    step,
    result: (): Attribution => ({
      total: opening - 1,
      holdings: profitOf(sidesOf(lines)),
      interest,
      unpaidLoss,
      assets: by((line) => line.asset).map(([asset, profit]) => ({ asset, ...profit })),
      groups: by((line) => line.group).map(([group, profit]) => ({ group, ...profit })),
      sides: { long: profitOf(lines.map(({ long }) => long)), short: profitOf(lines.map(({ short }) => short)) },
      bestDays: [...bestDays],
      worstDays: [...worstDays],
    }),
  };
}

function noSums(): Sums {
  return { factor: 0, residual: 0, linearCosts: 0, impactCosts: 0, borrowFees: 0 };
}

function profitOf(parts: readonly Sums[]): Profit {
  const names = ["factor", "residual", "linearCosts", "impactCosts", "borrowFees"] as const;
  const sums = noSums();
  for (const part of parts) for (const name of names) sums[name] += part[name];
  return { profit: sums.factor + sums.residual - sums.linearCosts - sums.impactCosts - sums.borrowFees, ...sums };
}

/** The share of a trade from `before` that is made while the holding is long. */
function shareAboveZero(before: number, trade: number): number {
  return Math.min(1, Math.max(0, Math.max(before, before + trade) / Math.abs(trade)));
}

/** Puts a day among the largest, and gives the gain that the next must pass. */
function rank(days: AssetDay[], day: AssetDay): number {
  days.push(day);
  days.sort((one, other) => Math.abs(other.gain) - Math.abs(one.gain)).splice(listedDays);
  return days.at(listedDays - 1)?.gain ?? 0;
}
