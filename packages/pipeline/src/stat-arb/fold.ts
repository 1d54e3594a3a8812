import { createAccount, createLedger, type BacktestResult, type RoundTrip } from "@eigenfolio/backtest";
import { createWarningLog, InputError, type Events, type ImpossibleTick, type Warning } from "@eigenfolio/core";
import type { MeanOverDates } from "@eigenfolio/metrics";
import { createExclusionLog, dataWarnings, pluginsIn, type Exclusion } from "@eigenfolio/windowing";
import { createAcceptanceLog, type Acceptance } from "./acceptance.js";
import { createExposureLog, type Exposure } from "./exposure.js";
import { createForecastLog } from "./forecasts.js";
import { createHistory, type History } from "./history.js";
import { accountMarketOf, holdable, holdableReturns } from "./holdable.js";
import { latestOf, type Latest } from "./latest.js";
import type { Setup } from "./prepare.js";
import { createSecondAccount } from "./second-account.js";
import type { ScoredDate } from "./stages.js";
import { backtestWarnings, summaryOf, type Summary } from "./summary.js";
import { byEffect, suspectsIn, suspectWarning, type WithoutSuspects } from "./suspects.js";
import { createTrader } from "./trader.js";
import { judge } from "./verdict.js";

/** A run of the strategy. A row dated t is decided at t's close, and earns the return of t + 1. */
export interface StatArbResult extends Summary, History {
  readonly dates: readonly string[];
  readonly periodsPerYear: number;
  readonly latest: Latest;
  readonly backtest: BacktestResult;
  /** The rule's trades. Their net returns are those of the residual, whichever hedge the book uses. */
  readonly roundTrips: readonly RoundTrip[];
  /** One entry for each of the backtest's dates. */
  readonly exposures: Exposure<Float64Array>;
  /** The correlation across assets of minus the score with the next period's residual return. */
  readonly informationCoefficient: MeanOverDates;
  readonly acceptance: Acceptance;
  /** The figures of each plugin in `metrics`, by its name. */
  readonly metrics: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The dates that are not periods of the run, as under 5% of the listed assets had a price. */
  readonly passedOver: readonly string[];
  /** They count as missing prices, unless `keepTicks` is set. */
  readonly ticks: readonly ImpossibleTick[];
  readonly excluded: readonly Exclusion[];
  readonly warnings: readonly Warning[];
}

/** The stateful stage of a run: it trades, keeps the accounts and measures. */
export interface Fold {
  /** Takes the market's dates in order, from the first decision. */
  step(scored: ScoredDate): void;
  /** Adds a warning from the earlier stages to the result. */
  readonly warn: (warning: Warning) => void;
  result(): StatArbResult;
}

/** Makes the fold of one run. */
export function createFold(setup: Setup, events?: Events): Fold {
  const { market, settings, firstRow, passedOver, ticks } = setup;
  const { periodsPerYear } = settings;
  const { assets } = market.returns;
  const { names } = holdable(market);
  const book = accountMarketOf(market, periodsPerYear);
  const returnsAt = holdableReturns(market);
  const { warnings, warn } = createWarningLog(events);
  setup.warnings.forEach(warn);
  const trader = createTrader(market, settings, events);
  const account = createAccount(book, settings);
  const delayedAccount = createAccount(book, { ...settings, lag: settings.lag + 1 });
  const suspects = suspectsIn(market, firstRow);
  const clearedAccount = createSecondAccount(account);
  const ledger = createLedger(names, settings, book);
  const positions = new Float64Array(names.length);
  const exposureLog = createExposureLog(account, names, periodsPerYear);
  const forecasts = createForecastLog(names);
  const acceptance = createAcceptanceLog(settings);
  const exclusions = createExclusionLog(assets);
  const history = createHistory(setup);
  let last: ScoredDate | undefined;

  function step(scored: ScoredDate): void {
    const { date } = scored;
    const returns = returnsAt(scored.row);
    const explained = forecasts.step(last, returns);
    acceptance.step(scored);
    trader.step(scored);
    clearedAccount.step(date, returns, trader.state.weights, suspects?.returnsAt(scored.row, returns));
    if (account.equity() > 0) {
      account.step(date, returns, trader.state.weights);
      positions.set(trader.state.positions);
      ledger.step(date, returns, positions, explained);
      exposureLog.step(scored, returns);
    }
    delayedAccount.step(date, returns, trader.state.weights);
    exclusions.record(date, scored.refit.universe);
    history.step(scored, trader.state);
    last = scored;
  }

  function resultWithoutSuspects(given: BacktestResult): WithoutSuspects | null {
    if (!suspects) return null;
    const cleared = clearedAccount.track(given);
    return { ...judge(cleared, settings), suspects: byEffect(suspects.found, given, cleared) };
  }

  function result(): StatArbResult {
    if (!last) throw new InputError("The executor returned no scores.");
    const run = { backtest: account.result(), roundTrips: ledger.roundTrips(), exposures: exposureLog.series() };
    [...dataWarnings(market, pluginsIn(settings)), ...backtestWarnings(run.backtest, settings)].forEach(warn);
    const withoutSuspects = resultWithoutSuspects(run.backtest);
    const summary = summaryOf({ ...run, delayed: delayedAccount.result(), withoutSuspects }, settings);
    if (withoutSuspects && !summary.verdict) warn(suspectWarning(withoutSuspects.suspects));
    return Object.freeze({
      dates: market.returns.dates.slice(firstRow),
      periodsPerYear,
      latest: latestOf(market, settings, last, trader.state),
      ...summary,
      informationCoefficient: forecasts.informationCoefficient(),
      acceptance: acceptance.result(),
      metrics: Object.fromEntries(
        settings.metrics.map((metric) => [metric.name, metric.measure({ ...run.backtest, periodsPerYear })]),
      ),
      ...run,
      ...history.result(),
      passedOver,
      ticks,
      excluded: exclusions.list(),
      warnings,
    });
  }

  return { step, warn, result };
}
