import { backtestWarnings, createAccount, createSecondAccount, type Journal } from "@eigenfolio/backtest";
import type { RunOptions, Warning } from "@eigenfolio/core";
import { holdableReturns } from "./holdable.js";
import type { StatArbSettings } from "./options.js";
import type { Setup } from "./prepare.js";
import { scoreDates } from "./score-blocks.js";
import type { ScoredDate } from "./stages.js";
import type { Decided, Trader } from "./trader.js";

/** A date's scores, with the returns of all that a book can hold. `cleared` has them without suspects, if that differs. */
export interface Day {
  readonly scored: ScoredDate;
  readonly returns: Float64Array;
  readonly cleared?: Float64Array;
}

/** Takes the market's dates in order, from the first decision. */
export function fold(setup: Setup, how: RunOptions, warn: (warning: Warning) => void, step: (day: Day) => void) {
  const { market, settings, firstRow, suspects } = setup;
  const returnsAt = holdableReturns(market);
  setup.warnings.forEach(warn);
  const job = { market, settings, start: { row: firstRow, count: 0 } };
  return scoreDates(job, { ...how, stage: "Scoring and trading" }, warn, (scored) => {
    const returns = returnsAt(scored.row);
    step({ scored, returns, cleared: suspects?.returnsAt(scored.row, returns) });
  });
}

/** An account that follows a trader, and a second that does without the suspect returns. */
export function createRun({ holdable, suspects }: Setup, settings: StatArbSettings, trader: Trader) {
  const { periodsPerYear, cashRate, metrics } = settings;
  const account = createAccount(holdable, settings);
  const second = createSecondAccount(account);
  return {
    account,
    step({ scored, returns, cleared }: Day, journal?: Journal): Decided {
      const decided = trader.step(scored, returns);
      const day = { date: scored.date, returns, terms: decided.terms };
      second.step(day, decided.order, cleared);
      account.open(day, journal);
      account.close(decided.order);
      return decided;
    },
    outcome() {
      const backtest = account.result();
      const record = { ...backtest, periodsPerYear };
      return {
        backtest,
        cleared: suspects && { ...second.track(backtest), suspects: suspects.found },
        basis: { periodsPerYear, riskFreeRate: cashRate },
        metrics: Object.fromEntries(metrics.map((metric) => [metric.name, metric.measure(record)])),
        warnings: backtestWarnings(backtest, settings),
      };
    },
  };
}

/** What `createRun` makes. */
export type Run = ReturnType<typeof createRun>;
