import { backtestOptions, createAccount, type Account } from "@eigenfolio/backtest";
import { createWarningLog, isPlugin, messageOf, traitsOf, type Warning } from "@eigenfolio/core";
import { performanceOf } from "@eigenfolio/metrics";
import { checkData, thinRows } from "@eigenfolio/windowing";
import type { Settings } from "../settings/index.js";
import { accountMarketOf, holdableReturns } from "../stat-arb/holdable.js";
import { statArbOptions, tradingOptions, type StatArbSettings } from "../stat-arb/options.js";
import { setUpStatArb, type Setup } from "../stat-arb/prepare.js";
import { scoreBlocks } from "../stat-arb/score-blocks.js";
import { createSecondAccount, type SecondAccount, type Track } from "../stat-arb/second-account.js";
import { backtestWarnings } from "../stat-arb/summary.js";
import { suspectsIn } from "../stat-arb/suspects.js";
import { createTrader, type Trader } from "../stat-arb/trader.js";
import { excessReturnsOf } from "../stat-arb/verdict.js";
import { recordFormat, type RunOutcome, type RunRecord } from "./record.js";
import type { BatchRun, SweepRunner } from "./sweeping.js";

const afterScoring = new Set([...Object.keys(tradingOptions.shape), ...Object.keys(backtestOptions.shape), "metrics"]);

/** A run's account and, if there are suspect returns, a second that does without them. */
interface Accounts {
  readonly account: Account;
  readonly cleared?: SecondAccount;
  readonly settings: StatArbSettings;
}

/** A trader and the accounts that follow it, by their runs' places in the batch. */
interface Desk {
  readonly trader: Trader;
  readonly accounts: Map<number, Accounts>;
}

/** Runs that agree on their scores are folded side by side, over one stream of scores. */
export const statArbRuns: SweepRunner = {
  schema: statArbOptions,
  periodsOf(returns) {
    const thin = new Set(thinRows(returns));
    return returns.dates.filter((_, row) => !thin.has(row));
  },
  sharing: (options) => ({
    batch: scoringOf(options),
    trader: [options.rule, options.hedge, ignoresCosts(options) || [options.costBps, options.assetCostBps]],
  }),

  async run(returns, batch, { executor, signal, events }) {
    const setup = setUpStatArb(returns, scoringOf(batch[0].options));
    const { market, settings: scoring, firstRow } = setup;
    const suspects = suspectsIn(market, firstRow);
    const outcomes: RunOutcome[] = [];
    const fail = (runs: Iterable<number>, error: unknown) => {
      for (const run of runs) outcomes[run] = { error: messageOf(error) };
    };
    const desks = openDesks(setup, batch, suspects !== undefined, fail);
    const returnsAt = holdableReturns(market);
    const { warnings, warn } = createWarningLog();
    setup.warnings.forEach(warn);
    let done = 0;

    for await (const block of scoreBlocks(market, scoring, { executor, signal })) {
      block.warnings.forEach(warn);
      for (const scored of block.dates) {
        const today = returnsAt(scored.row);
        const clearedToday = suspects?.returnsAt(scored.row, today);
        for (const { trader, accounts } of desks) {
          try {
            if (accounts.size > 0) trader.step(scored);
          } catch (error) {
            fail(accounts.keys(), error);
            accounts.clear();
          }
          for (const [run, { account, cleared }] of accounts) {
            try {
              cleared?.step(scored.date, today, trader.state.weights, clearedToday);
              account.step(scored.date, today, trader.state.weights);
            } catch (error) {
              fail([run], error);
              accounts.delete(run);
            }
          }
        }
      }
      done += block.dates.length;
      events?.emit("progress", { stage: "Scoring and trading", done, total: market.returns.rows - firstRow });
    }

    for (const [run, own] of desks.flatMap(({ accounts }) => [...accounts])) {
      try {
        outcomes[run] = recordOf(own, firstRow, warnings);
      } catch (error) {
        fail([run], error);
      }
    }
    return outcomes;
  },
};

function scoringOf(options: Settings): Settings {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !afterScoring.has(name)));
}

function ignoresCosts({ rule, hedge }: Settings): boolean {
  return [rule, hedge].every((plugin) => isPlugin(plugin) && traitsOf(plugin).ignoresCosts);
}

function openDesks(
  { market, settings: { periodsPerYear } }: Setup,
  batch: readonly BatchRun[],
  hasSuspects: boolean,
  fail: (runs: number[], error: unknown) => void,
): Desk[] {
  const book = accountMarketOf(market, periodsPerYear);
  const desks = new Map<string, Desk>();
  batch.forEach(({ options, trader }, run) => {
    try {
      const settings = { ...statArbOptions.parse(options), periodsPerYear };
      checkData(market, [settings.rule, settings.hedge]);
      const account = createAccount(book, settings);
      const desk: Desk = desks.get(trader) ?? { trader: createTrader(market, settings), accounts: new Map() };
      desks.set(trader, desk);
      desk.accounts.set(run, { account, cleared: hasSuspects ? createSecondAccount(account) : undefined, settings });
    } catch (error) {
      fail([run], error);
    }
  });
  return [...desks.values()];
}

function recordOf({ account, cleared, settings }: Accounts, firstRow: number, warnings: readonly Warning[]): RunRecord {
  const { periodsPerYear, cashRate, metrics } = settings;
  const backtest = account.result();
  const trackOf = (run: Track) => ({
    returns: Array.from(excessReturnsOf(run, settings)),
    ruined: run.ruined,
  });
  return {
    format: recordFormat,
    figures: {
      performance: performanceOf(backtest, { periodsPerYear, riskFreeRate: cashRate }),
      metrics: Object.fromEntries(
        metrics.map((metric) => [metric.name, metric.measure({ ...backtest, periodsPerYear })]),
      ),
    },
    periodsPerYear,
    firstRow,
    ...trackOf(backtest),
    ...(cleared && { withoutSuspects: trackOf(cleared.track(backtest)) }),
    warnings: [...warnings, ...backtestWarnings(backtest, settings)].map(({ code, message }) => ({ code, message })),
  };
}
