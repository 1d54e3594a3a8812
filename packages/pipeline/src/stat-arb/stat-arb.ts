import { createAccount, createAttributionLog, createLedger } from "@eigenfolio/backtest";
import type { Attribution, BacktestResult, RoundTrip } from "@eigenfolio/backtest";
import { createWarningLog, InputError, isPlugin } from "@eigenfolio/core/host";
import type { ImpossibleTick, Panel, RunOptions, SuspectReturn, Warning } from "@eigenfolio/core";
import {
  capacityOf,
  createExposureLog,
  createForecastLog,
  meanOf,
  summaryOf,
  tradeStatistics,
} from "@eigenfolio/metrics";
import type { Capacity, Exposure, MeanOverDates, Summary, TradeStatistics } from "@eigenfolio/metrics";
import { createExclusionLog, dataWarnings, type Exclusion } from "@eigenfolio/windowing";
import { withStrategy } from "../settings/strategies.js";
import { createAcceptanceLog, type Acceptance } from "./acceptance.js";
import { createRun, fold } from "./fold.js";
import { labelsAt } from "./fund-limits.js";
import { createHistory, type History } from "./history.js";
import { latestOf, type Latest } from "./latest.js";
import { createLearningLog, type Learning } from "./learning.js";
import { createLimitLog, type LimitRecord } from "./limit-log.js";
import type { StatArbOptions } from "./options.js";
import { mendedSetup, setUpStatArb, type Setup } from "./prepare.js";
import type { ScoredDate } from "./stages.js";
import { latestWarning, recentSuspects, suspectWarning } from "./suspects.js";
import { readersIn, volumeWarnings } from "./terms.js";
import { createShared, createTrader, type Decided } from "./trader.js";

/** A run of the strategy. A row dated t is decided at t's close, and earns the return of t + 1. */
export interface StatArbResult extends Summary, History {
  readonly dates: readonly string[];
  readonly periodsPerYear: number;
  readonly latest: Latest;
  /** The suspect returns of the last five dates. Unless they are real, `latest` is wrong. */
  readonly latestSuspects: readonly SuspectReturn[];
  readonly backtest: BacktestResult;
  /** Its profit by asset, group, side and source. The groups are the labels of the data `sectors`. */
  readonly attribution: Attribution;
  /** The rule's trades. Their net returns are those of the residual, whichever hedge the book uses. */
  readonly roundTrips: readonly RoundTrip[];
  readonly trades: TradeStatistics;
  /** Means over the dates. */
  readonly exposure: Exposure<number>;
  /** One entry for each of the backtest's dates. */
  readonly exposures: Exposure<Float64Array>;
  /** The correlation across assets of minus the score with the next period's residual return. */
  readonly informationCoefficient: MeanOverDates;
  readonly acceptance: Acceptance;
  /** Null unless the rule's positions are forecasts, which have no round trips. */
  readonly learning: Learning | null;
  readonly limits: LimitRecord;
  /** The same strategy at several sizes, and where their traded values came from. Null without `aum`. */
  readonly capacity: (Capacity & { readonly tradedValue: "given" | "volume × prices" }) | null;
  /** The name of the plugin in each role that has one. */
  readonly plugins: Readonly<Record<string, string>>;
  /** The figures of each plugin in `metrics`, by its name. */
  readonly metrics: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The dates that are not periods of the run, as under 5% of the listed assets had a price. */
  readonly passedOver: readonly string[];
  /** They count as missing prices, unless `keepTicks` is set. */
  readonly ticks: readonly ImpossibleTick[];
  readonly excluded: readonly Exclusion[];
  readonly warnings: readonly Warning[];
}

/** Runs and backtests the statistical arbitrage of Avellaneda and Lee (2009) on simple returns. Gaps are allowed. */
export async function statArb(panel: Panel, options: StatArbOptions & RunOptions = {}): Promise<StatArbResult> {
  const { executor, signal, events, ...own } = options;
  const setup = setUpStatArb(panel, withStrategy(own));
  const { market, settings, holdable, firstRow, passedOver, ticks } = setup;
  const { periodsPerYear, aum } = settings;
  const { warnings, warn } = createWarningLog(events);
  const shared = createShared();
  const run = createRun(setup, settings, createTrader(market, settings, { events, shared }));
  const sizes = aum === undefined ? [] : (settings.capacity ?? [aum / 10, aum * 10]);
  const others = [...new Set(sizes)]
    .filter((size) => size !== aum)
    .map((size) => {
      const sized = { ...settings, aum: size };
      return { aum: size, run: createRun(setup, sized, createTrader(market, sized, { shared })) };
    });
  const limitLog = createLimitLog(run.account, holdable.assets, settings);
  const delayed = createAccount(holdable, { ...settings, lag: settings.lag + 1 });
  const ledger = createLedger(holdable.assets, settings, holdable);
  const attribution = createAttributionLog(run.account, holdable, settings);
  const hasGroups = Object.hasOwn(market.data, "sectors");
  const positions = new Float64Array(holdable.assets.length);
  const exposures = createExposureLog(run.account, holdable.assets, periodsPerYear);
  const forecasts = createForecastLog(holdable.assets);
  const learning = createLearningLog();
  const acceptance = createAcceptanceLog(settings);
  const exclusions = createExclusionLog(market.returns.assets);
  const history = createHistory(setup);
  let last: { scored: ScoredDate; decided: Decided } | undefined;

  await fold(setup, { executor, signal, events }, warn, (day) => {
    const { scored, returns } = day;
    const explained = forecasts.step(last?.scored, returns);
    const isSolvent = run.account.equity() > 0;
    acceptance.step(scored);
    const decided = run.step(day, attribution.journal(history.journal(scored.row)));
    attribution.step(scored.date, explained, hasGroups ? labelsAt(market, scored, holdable.assets) : undefined);
    learning.step(scored.date, decided, returns, explained);
    for (const other of others) other.run.step({ scored, returns });
    if (isSolvent) {
      positions.set(decided.positions);
      if (!decided.forecast) ledger.step(scored.date, returns, positions, explained);
      exposures.step(scored, returns);
      limitLog.step(scored.date, decided);
    }
    delayed.open({ date: scored.date, returns, terms: decided.terms });
    delayed.close(decided.order);
    exclusions.record(scored.date, scored.refit.universe);
    history.step(scored, decided);
    last = { scored, decided };
  });

  if (!last) throw new InputError("The executor returned no scores.");
  const { backtest, cleared, basis, metrics, warnings: ofRun } = run.outcome();
  const mended = mendedSetup(setup);
  const again = mended && { ...(await backtestOf(mended, { executor, signal, events })), decidedAgain: true };
  const summary = summaryOf(backtest, delayed.result(), cleared && { ...cleared, ...again }, basis);
  const { limits, warnings: ofLimits } = limitLog.result(backtest, summary.performance.volatility);
  const ofData = [...dataWarnings(market, readersIn(settings)), ...volumeWarnings(market, settings)];
  [...ofData, ...ofRun, ...ofLimits].forEach(warn);
  const sized = others.map((other) => ({ aum: other.aum, backtest: other.run.account.result() }));
  const tradedValue = Object.hasOwn(market.data, "tradedValue") ? "given" : "volume × prices";
  const latestSuspects = recentSuspects(setup);
  if (latestSuspects.length > 0) warn(latestWarning(latestSuspects));
  if (summary.withoutSuspects && !summary.verdict) warn(suspectWarning(summary.withoutSuspects.suspects));
  const roundTrips = ledger.roundTrips();
  return Object.freeze({
    dates: market.returns.dates.slice(firstRow),
    periodsPerYear,
    latest: latestOf(market, last.scored, last.decided),
    latestSuspects,
    ...summary,
    trades: tradeStatistics(roundTrips),
    exposure: exposures.result(meanOf),
    informationCoefficient: forecasts.informationCoefficient(),
    acceptance: acceptance.result(),
    learning: learning.result(),
    limits,
    capacity:
      aum === undefined ? null : ({ ...capacityOf([{ aum, backtest }, ...sized], basis), tradedValue } as const),
    plugins: Object.fromEntries(
      Object.entries(settings).flatMap(([role, each]) => (isPlugin(each) ? [[role, each.name]] : [])),
    ),
    metrics,
    backtest,
    attribution: attribution.result(),
    roundTrips,
    exposures: exposures.result((series) => series),
    ...history.result(),
    passedOver,
    ticks,
    excluded: exclusions.list(),
    warnings,
  });
}

async function backtestOf(setup: Setup, how: RunOptions): Promise<BacktestResult> {
  const run = createRun(setup, setup.settings, createTrader(setup.market, setup.settings));
  await fold(setup, how, createWarningLog().warn, (day) => run.step(day));
  return run.account.result();
}
