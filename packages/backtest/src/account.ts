import { InputError, ratePerPeriod } from "@eigenfolio/core";
import { costsOf } from "./costs-of.js";
import { createDelay, type Delay } from "./delay.js";
import { endsOf, type Delisting } from "./delistings.js";
import type { BacktestSettings } from "./options.js";
import type { BacktestResult, DelistedHolding, FrozenHolding } from "./result.js";
import { sizeTargets } from "./size-targets.js";

/** What an account can hold. Its lists have one entry for each of `assets`. */
export interface Holdable {
  readonly assets: readonly string[];
  /** The hedge instruments among them, which have no limit per name. */
  readonly instruments?: readonly string[];
  /** On its date, a holding earns `delistingReturn` and becomes cash. An instrument is paid out at its last price. */
  readonly delistings?: readonly Delisting[];
  /** Needed only for annual rates. */
  readonly periodsPerYear?: number;
}

/** A backtest that takes one date at a time. */
export interface Account {
  /** Books the period's returns (NaN is no price), then trades towards the weights. It keeps neither list. */
  step(date: string, returns: Float64Array, weights: Float64Array): void;
  /** Signed values held after the last step, in the units of `equity`. The list changes in place. */
  readonly holdings: Float64Array;
  /** Equity after the last step. */
  equity(): number;
  /** The history so far, as if the run ended here. */
  result(): BacktestResult;
  /** A separate account that goes on from here with the same holdings and waiting trades, and a history of its own. */
  fork(): Account;
}

type Series = Exclude<keyof BacktestResult, "dates" | "ruined" | "frozen" | "delisted">;
type Period = Record<Series, number> & { date: string };

/** Opens an account with an equity of 1. Each step books gains, then trades, then pays costs. */
export function createAccount(holdable: Holdable, settings: BacktestSettings): Account {
  const { length } = holdable.assets;
  return accountFrom(holdable, settings, new Float64Array(length), createDelay(settings.lag, length));
}

function accountFrom(
  holdable: Holdable,
  settings: BacktestSettings,
  holdings: Float64Array,
  delayed: Delay,
  { equity, long, short } = { equity: 1, long: 0, short: 0 },
): Account {
  const { assets, instruments = [] } = holdable;
  const unlimited = instruments.map((name) => assets.indexOf(name));
  const costs = costsOf(assets, settings).map((bps) => bps / 1e4);
  const { interestRate, borrowRate } = ratesPerPeriod(settings, holdable.periodsPerYear);
  const lastPriced = new Int32Array(assets.length);
  const decided = new Float64Array(assets.length);
  const ends = endsOf(assets, holdable.delistings);
  const delisted: DelistedHolding[] = [];
  const periods: Period[] = [];

  function bookGains(date: string, returns: Float64Array): number {
    let gains = 0;
    for (let asset = 0; asset < holdings.length; asset++) {
      const value = holdings[asset];
      if (!Number.isNaN(returns[asset])) {
        holdings[asset] += value * returns[asset];
        gains += value * returns[asset];
        lastPriced[asset] = periods.length;
      } else if (value !== 0 && ends[asset] === date) {
        const gain = unlimited.includes(asset) ? 0 : value * settings.delistingReturn;
        delisted.push({ asset: assets[asset], date, value, gain });
        holdings[asset] = 0;
        gains += gain;
      }
    }
    return gains;
  }

  function trade(targets: Float64Array, returns: Float64Array): { traded: number; cost: number } {
    let traded = 0;
    let cost = 0;
    let gross = 0;
    let net = 0;
    const capital = equity;
    for (let asset = 0; asset < holdings.length; asset++) {
      const holding = Number.isNaN(returns[asset]) ? holdings[asset] : capital * targets[asset];
      const size = Math.abs(holding - holdings[asset]);
      holdings[asset] = holding;
      traded += size;
      cost += size * costs[asset];
      gross += Math.abs(holding);
      net += holding;
    }
    long = (gross + net) / 2;
    short = (gross - net) / 2;
    return { traded, cost };
  }

  function step(date: string, returns: Float64Array, weights: Float64Array): void {
    if (equity <= 0) return;
    if (returns.length !== assets.length || weights.length !== assets.length) {
      throw new InputError(`On ${date}, returns and weights must each have ${assets.length} entries, one an asset.`);
    }
    const opening = equity;
    const interest = (equity - long + short) * interestRate;
    const fee = short * borrowRate;
    const gains = bookGains(date, returns) + interest;
    equity += gains - fee;
    const capital = equity;
    const targets = delayed.next(sizeTargets(weights, settings, unlimited, decided));
    const { traded, cost } = capital > 0 ? trade(targets, returns) : { traded: 0, cost: 0 };
    equity = Math.max(0, equity - cost);
    if (!Number.isFinite(capital - cost)) {
      throw new InputError(`Equity is not finite on ${date}. Look for an infinite return or a weight that is NaN.`);
    }
    if (equity === 0) holdings.fill(0);
    periods.push({
      date,
      returns: equity / opening - 1,
      grossReturns: gains / opening,
      tradingCosts: cost / opening,
      borrowFees: fee / opening,
      equity,
      turnover: capital > 0 ? traded / capital : 0,
      leverage: equity > 0 ? (long + short) / capital : 0,
      netExposure: equity > 0 ? (long - short) / capital : 0,
    });
  }

  function result(): BacktestResult {
    const frozen = assets.flatMap((asset, index): FrozenHolding[] =>
      holdings[index] !== 0 && lastPriced[index] < periods.length - 1
        ? [{ asset, lastPriced: periods[lastPriced[index]].date, value: holdings[index] }]
        : [],
    );
    const series = (name: Series) => new Float64Array(periods.map((period) => period[name]));
    return {
      dates: periods.map(({ date }) => date),
      returns: series("returns"),
      grossReturns: series("grossReturns"),
      tradingCosts: series("tradingCosts"),
      borrowFees: series("borrowFees"),
      equity: series("equity"),
      turnover: series("turnover"),
      leverage: series("leverage"),
      netExposure: series("netExposure"),
      ruined: equity <= 0,
      frozen,
      delisted: [...delisted],
    };
  }

  const fork = () => accountFrom(holdable, settings, holdings.slice(), delayed.copy(), { equity, long, short });
  return { step, holdings, equity: () => equity, result, fork };
}

/** Cash compounds to its annual rate. A borrow fee accrues in equal parts, as brokers charge it. */
function ratesPerPeriod({ cashRate, borrowFeeBps }: BacktestSettings, periodsPerYear: number | undefined) {
  if (cashRate === 0 && borrowFeeBps === 0) return { interestRate: 0, borrowRate: 0 };
  if (periodsPerYear === undefined) {
    const message = "Annual rates need the periods in a year, which these dates do not give. Set periodsPerYear.";
    throw new InputError(message, { options: ["periodsPerYear"] });
  }
  return { interestRate: ratePerPeriod(cashRate, periodsPerYear), borrowRate: borrowFeeBps / 1e4 / periodsPerYear };
}
