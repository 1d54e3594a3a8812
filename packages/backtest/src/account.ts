import { InputError, ratePerPeriod } from "@eigenfolio/core/host";
import { costsOf } from "./costs-of.js";
import { createDelay } from "./delay.js";
import { delistingReturnOf, endsOf, type Delisting } from "./delistings.js";
import { drift, reachable, rebalance } from "./holdings.js";
import type { BacktestSettings } from "./options.js";
import type { BacktestResult, ByAssetKind, DelistedHolding, FrozenHolding } from "./result.js";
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

/** What trading costs on a date, and how far it can go. */
export interface Terms {
  /** Trading a share x of equity costs `costBps` / 10,000 · x + `impacts` · x^1.5 of equity. */
  readonly costBps: Float64Array;
  readonly impacts?: Float64Array;
  /** The most of a trade that is filled, as a share of equity. */
  readonly maxTrades?: Float64Array;
}

/** A period as an account meets it. */
export interface TradingDay {
  readonly date: string;
  /** NaN is no price. */
  readonly returns: Float64Array;
  /** By default, the settings' own costs and no more. */
  readonly terms?: Terms;
}

/** Lists of zeros into which an account writes a period's figures by asset. */
export type Journal = Readonly<Record<ByAssetKind, Float64Array>>;

/** Where an account starts, with an equity of 1: shares of it, and the orders that the lag holds back, oldest first. */
export interface Balance {
  readonly holdings: Float64Array;
  readonly waiting: readonly Float64Array[];
}

/** A backtest that takes one date at a time. It keeps none of the lists that it is given. */
export interface Account {
  /** Books the period's returns (NaN is no price), then trades towards the weights, once they are sized. */
  step(date: string, returns: Float64Array, weights: Float64Array): void;
  /** The first half of a step, which books gains, interest and fees. */
  open(period: TradingDay, journal?: Journal): void;
  /** Between the halves: writes the shares of equity that it will hold when an order that is given now comes due. */
  expected(into: Float64Array): void;
  /** The second half, which takes an order: a target share of equity for each asset, or NaN to leave it alone. */
  close(order: Float64Array): void;
  /** Signed values held, in the units of `equity`. The list changes in place. */
  readonly holdings: Float64Array;
  /** Equity after the last step. */
  equity(): number;
  /** The same before that step's trading costs, of which targets are shares. */
  capital(): number;
  /** The history so far, as if the run ended here. */
  result(): BacktestResult;
  /** A separate account that goes on from here with the same shares and waiting orders, and a history of its own. */
  fork(): Account;
}

type Series = Exclude<keyof BacktestResult, "dates" | "ruined" | "frozen" | "delisted">;
type Period = Record<Series, number> & { date: string };

/** Opens an account with an equity of 1. Each step books gains, then trades, then pays costs. */
export function createAccount(holdable: Holdable, settings: BacktestSettings, start?: Balance): Account {
  const { assets, instruments = [] } = holdable;
  const unlimited = instruments.map((name) => assets.indexOf(name));
  const ownTerms: Terms = { costBps: costsOf(assets, settings) };
  const { interestRate, borrowRate } = ratesPerPeriod(settings, holdable.periodsPerYear);
  const holdings = start?.holdings.slice() ?? new Float64Array(assets.length);
  const delayed = createDelay(settings.lag, assets.length, start?.waiting);
  const lastPriced = new Int32Array(assets.length);
  const decided = new Float64Array(assets.length);
  const ends = endsOf(assets, holdable.delistings);
  const endDates = new Set(ends);
  const before = new Float64Array(assets.length);
  const delisted: DelistedHolding[] = [];
  const periods: Period[] = [];
  let [equity, capital, gains, fee] = [1, 1, 0, 0];
  let net = holdings.reduce((sum, value) => sum + value, 0);
  let gross = holdings.reduce((sum, value) => sum + Math.abs(value), 0);
  let today: TradingDay = { date: "", returns: decided };
  let journal: Journal | undefined;

  function open(period: TradingDay, rows?: Journal): void {
    today = period;
    journal = rows;
    if (equity <= 0) return;
    const { date, returns } = period;
    for (let asset = 0; rows && asset < holdings.length; asset++) {
      rows.gains[asset] = (holdings[asset] * returns[asset]) / equity || 0;
      if (holdings[asset] < 0 && borrowRate > 0) rows.borrowFees[asset] = (-holdings[asset] * borrowRate) / equity;
    }
    const earned = drift(holdings, returns, lastPriced, periods.length) + (endDates.has(date) ? delist(date) : 0);
    gains = earned + (equity - net) * interestRate;
    fee = ((gross - net) / 2) * borrowRate;
    capital = equity + (gains - fee);
  }

  function delist(date: string): number {
    let earned = 0;
    holdings.forEach((value, asset) => {
      if (value === 0 || ends[asset] !== date) return;
      const gain = value * delistingReturnOf(assets[asset], instruments, settings) || 0;
      delisted.push({ asset: assets[asset], date, value, gain });
      if (journal) journal.gains[asset] = gain / equity;
      holdings[asset] = 0;
      earned += gain;
    });
    return earned;
  }

  function expected(shares: Float64Array): void {
    const { returns, terms } = today;
    if (capital <= 0) shares.fill(0);
    for (let asset = 0; capital > 0 && asset < shares.length; asset++) {
      let share = holdings[asset] / capital;
      const reach = Number.isNaN(returns[asset]) ? 0 : (terms?.maxTrades?.[asset] ?? Infinity);
      for (const order of delayed.waiting)
        if (reach > 0 && !Number.isNaN(order[asset])) share = reachable(share, order[asset], reach);
      shares[asset] = share;
    }
  }

  function trade(order: Float64Array) {
    const { returns, terms: { costBps, impacts, maxTrades } = ownTerms } = today;
    const [rows, base, opening] = [journal, capital, equity];
    const targets = maxTrades ? decided : order;
    for (let asset = 0; maxTrades && asset < targets.length; asset++) {
      targets[asset] = reachable(holdings[asset] / base, order[asset], maxTrades[asset]);
    }
    if (impacts || rows) before.set(holdings);
    const totals = rebalance(holdings, targets, returns, costBps, base);
    ({ gross, net } = totals);
    let impact = 0;
    for (let asset = 0; (impacts || rows) && asset < holdings.length; asset++) {
      const size = Math.abs(holdings[asset] - before[asset]);
      const own = impacts ? size * impacts[asset] * Math.sqrt(size / base) : 0;
      impact += own;
      if (!rows) continue;
      rows.holdings[asset] = holdings[asset] / base;
      rows.trades[asset] = (holdings[asset] - before[asset]) / base;
      rows.linearCosts[asset] = (size * costBps[asset]) / 1e4 / opening;
      if (impacts) rows.impactCosts[asset] = own / opening;
    }
    return { traded: totals.traded, cost: totals.cost + impact, impact };
  }

  function close(order: Float64Array): void {
    if (equity <= 0) return;
    const { date } = today;
    const opening = equity;
    const targets = delayed.next(order);
    const { traded = 0, cost = 0, impact = 0 } = capital > 0 ? trade(targets) : {};
    if (!Number.isFinite(capital - cost)) {
      throw new InputError(`Equity is not finite on ${date}. Look for an infinite return or weight.`);
    }
    equity = Math.max(0, capital - cost);
    if (equity === 0) for (const list of [holdings, journal?.holdings]) list?.fill(0);
    periods.push({
      date,
      returns: equity / opening - 1,
      grossReturns: gains / opening,
      tradingCosts: cost / opening,
      impactCosts: impact / opening,
      borrowFees: fee / opening,
      equity,
      turnover: capital > 0 ? traded / capital : 0,
      leverage: equity > 0 ? gross / capital : 0,
      netExposure: equity > 0 ? net / capital : 0,
    });
  }

  function step(date: string, returns: Float64Array, weights: Float64Array): void {
    if (returns.length !== assets.length || weights.length !== assets.length) {
      throw new InputError(`On ${date}, returns and weights must each have ${assets.length} entries, one an asset.`);
    }
    if (weights.includes(NaN)) throw new InputError(`A weight on ${date} is NaN. Use 0 for no position.`);
    open({ date, returns });
    close(sizeTargets(weights, settings, unlimited, decided));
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
      impactCosts: series("impactCosts"),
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

  const fork = () =>
    createAccount(holdable, settings, { holdings: holdings.map((value) => value / equity), waiting: delayed.waiting });
  return { step, open, expected, close, holdings, equity: () => equity, capital: () => capital, result, fork };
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
