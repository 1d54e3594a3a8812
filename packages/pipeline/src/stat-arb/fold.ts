import { createAccount, createLedger, type BacktestResult, type RoundTrip } from "@eigenfolio/backtest";
import { createWarningLog, InputError, type Events, type Warning } from "@eigenfolio/core";
import type { MeanOverDates } from "@eigenfolio/metrics";
import { createExclusionLog, type Exclusion, type Market } from "@eigenfolio/windowing";
import { unusedDataWarnings } from "../settings/unused-data.js";
import { createAcceptanceLog, type Acceptance } from "./acceptance.js";
import { createExposureLog, type Exposure } from "./exposure.js";
import { createForecastLog } from "./forecasts.js";
import { createHistory, type History } from "./history.js";
import { holdable, holdableReturns } from "./holdable.js";
import { latestOf, type Latest } from "./latest.js";
import { firstDecisionRow } from "./members.js";
import type { StatArbSettings } from "./options.js";
import type { ScoredDate } from "./stages.js";
import { backtestWarnings, summaryOf, type Summary } from "./summary.js";
import { createTrader } from "./trader.js";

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
export function createFold(market: Market, settings: StatArbSettings, events?: Events): Fold {
  const { periodsPerYear } = settings;
  const { assets } = market.returns;
  const { names, instruments } = holdable(market);
  const book = { assets, instruments, periodsPerYear };
  const returnsAt = holdableReturns(market);
  const { warnings, warn } = createWarningLog(events);
  const trader = createTrader(market, settings, events);
  const account = createAccount(book, settings);
  const delayedAccount = createAccount(book, { ...settings, lag: settings.lag + 1 });
  const ledger = createLedger(names, settings);
  const positions = new Float64Array(names.length);
  const exposureLog = createExposureLog(account, names, periodsPerYear);
  const forecasts = createForecastLog(names);
  const acceptance = createAcceptanceLog(settings);
  const exclusions = createExclusionLog(assets);
  const history = createHistory(market, settings);
  let last: ScoredDate | undefined;

  function step(scored: ScoredDate): void {
    const { date } = scored;
    const returns = returnsAt(scored.row);
    const explained = forecasts.step(last, returns);
    acceptance.step(scored);
    trader.step(scored);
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

  function result(): StatArbResult {
    if (!last) throw new InputError("The executor returned no scores.");
    const run = { backtest: account.result(), roundTrips: ledger.roundTrips(), exposures: exposureLog.series() };
    [...unusedDataWarnings([settings]), ...backtestWarnings(run.backtest, settings)].forEach(warn);
    return Object.freeze({
      dates: market.returns.dates.slice(firstDecisionRow(market.returns, settings)),
      periodsPerYear,
      latest: latestOf(market, settings, last, trader.state),
      ...summaryOf({ ...run, delayed: delayedAccount.result() }, settings),
      informationCoefficient: forecasts.informationCoefficient(),
      acceptance: acceptance.result(),
      metrics: Object.fromEntries(
        settings.metrics.map((metric) => [metric.name, metric.measure({ ...run.backtest, periodsPerYear })]),
      ),
      ...run,
      ...history.result(),
      excluded: exclusions.list(),
      warnings,
    });
  }

  return { step, warn, result };
}
