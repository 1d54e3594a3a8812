import { InputError, ratePerPeriod } from "@eigenfolio/core";
import { costsOf } from "./costs-of.js";
import { createDelay, type Delay } from "./delay.js";
import { placesByDate, type Delisting } from "./delistings.js";
import type { BacktestSettings } from "./options.js";
import type { BacktestResult, DelistedHolding, FrozenHolding } from "./result.js";
import { sizeTargets } from "./size-targets.js";

/** What an account can hold. Its lists have one entry for each of `assets`, then one for each other instrument. */
export interface Market {
  readonly assets: readonly string[];
  /** Hedge instruments, which have no limit per name, even if they are among the assets too. */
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

/** What an account carries from one date to the next. */
interface Balance {
  readonly equity: number;
  readonly long: number;
  readonly short: number;
  readonly holdings?: Float64Array;
  readonly lastPriced?: readonly string[];
  readonly delayed?: Delay;
}

/** Opens an account with an equity of 1. Each step books gains, then trades, then pays costs. */
export function createAccount(market: Market, settings: BacktestSettings): Account {
  return accountFrom({ equity: 1, long: 0, short: 0 }, market, settings);
}

function accountFrom(start: Balance, market: Market, settings: BacktestSettings): Account {
  const { assets, instruments = [], delistings = [] } = market;
  const names = [...assets, ...instruments.filter((name) => !assets.includes(name))];
  const unlimited = instruments.map((name) => names.indexOf(name));
  const costs = costsOf(names, settings).map((bps) => bps / 1e4);
  const { interestRate, borrowRate } = ratesPerPeriod(settings, market.periodsPerYear);
  const holdings = start.holdings?.slice() ?? new Float64Array(names.length);
  const lastPriced = new Int32Array(names.length).fill(-1);
  const decided = new Float64Array(names.length);
  const delayed = start.delayed?.copy() ?? createDelay(settings.lag, names.length);
  const leaving = placesByDate(names, delistings);
  const delisted: DelistedHolding[] = [];
  const dates: string[] = [];
  const history = emptyHistory();
  let { equity, long, short } = start;

  function bookGains(returns: Float64Array): number {
    let gains = 0;
    for (let asset = 0; asset < holdings.length; asset++) {
      if (Number.isNaN(returns[asset])) continue;
      const gain = holdings[asset] * returns[asset];
      holdings[asset] += gain;
      gains += gain;
      lastPriced[asset] = dates.length;
    }
    return gains;
  }

  function bookDelistings(date: string): number {
    let gains = 0;
    for (const asset of leaving.get(date) ?? []) {
      const value = holdings[asset];
      if (value === 0) continue;
      const gain = unlimited.includes(asset) ? 0 : value * settings.delistingReturn;
      delisted.push({ asset: names[asset], date, value, gain });
      holdings[asset] = 0;
      gains += gain;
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
    if (returns.length !== names.length || weights.length !== names.length) {
      throw new InputError(`On ${date}, returns and weights must each have ${names.length} entries, one an asset.`);
    }
    const opening = equity;
    const interest = (equity - long + short) * interestRate;
    const fee = short * borrowRate;
    const gains = bookGains(returns) + bookDelistings(date) + interest;
    equity += gains - fee;
    const capital = equity;
    const targets = delayed.next(sizeTargets(weights, settings, unlimited, decided));
    const { traded, cost } = capital > 0 ? trade(targets, returns) : { traded: 0, cost: 0 };
    equity = Math.max(0, equity - cost);
    if (!Number.isFinite(capital - cost)) {
      throw new InputError(`Equity is not finite on ${date}. Look for an infinite return or a weight that is NaN.`);
    }
    if (equity === 0) holdings.fill(0);
    dates.push(date);
    history.returns.push(equity / opening - 1);
    history.grossReturns.push(gains / opening);
    history.tradingCosts.push(cost / opening);
    history.borrowFees.push(fee / opening);
    history.equity.push(equity);
    history.turnover.push(capital > 0 ? traded / capital : 0);
    history.leverage.push(equity > 0 ? (long + short) / capital : 0);
    history.netExposure.push(equity > 0 ? (long - short) / capital : 0);
  }

  const lastPricedOn = (asset: number) =>
    lastPriced[asset] < 0 ? (start.lastPriced?.[asset] ?? "") : dates[lastPriced[asset]];

  function result(): BacktestResult {
    const frozen = names.flatMap((asset, index): FrozenHolding[] =>
      holdings[index] !== 0 && lastPriced[index] < dates.length - 1
        ? [{ asset, lastPriced: lastPricedOn(index), value: holdings[index] }]
        : [],
    );
    return {
      dates: [...dates],
      returns: Float64Array.from(history.returns),
      grossReturns: Float64Array.from(history.grossReturns),
      tradingCosts: Float64Array.from(history.tradingCosts),
      borrowFees: Float64Array.from(history.borrowFees),
      equity: Float64Array.from(history.equity),
      turnover: Float64Array.from(history.turnover),
      leverage: Float64Array.from(history.leverage),
      netExposure: Float64Array.from(history.netExposure),
      ruined: equity <= 0,
      frozen,
      delisted: [...delisted],
    };
  }

  function fork(): Account {
    const pricedOn = names.map((_, asset) => lastPricedOn(asset));
    return accountFrom({ equity, long, short, holdings, lastPriced: pricedOn, delayed }, market, settings);
  }

  return { step, holdings, equity: () => equity, result, fork };
}

function emptyHistory(): Record<Exclude<keyof BacktestResult, "dates" | "ruined" | "frozen" | "delisted">, number[]> {
  return {
    returns: [],
    grossReturns: [],
    tradingCosts: [],
    borrowFees: [],
    equity: [],
    turnover: [],
    leverage: [],
    netExposure: [],
  };
}

/** Cash compounds to its annual rate. A borrow fee accrues in equal parts, as brokers charge it. */
function ratesPerPeriod({ cashRate, borrowFeeBps }: BacktestSettings, periodsPerYear: number | undefined) {
  if (cashRate === 0 && borrowFeeBps === 0) return { interestRate: 0, borrowRate: 0 };
  if (periodsPerYear === undefined) {
    throw new InputError(
      "Annual rates need the periods in a year, which these dates do not give. Set periodsPerYear.",
      {
        options: ["periodsPerYear"],
      },
    );
  }
  return {
    interestRate: ratePerPeriod(cashRate, periodsPerYear),
    borrowRate: borrowFeeBps / 1e4 / periodsPerYear,
  };
}
