import { backtestOptions, createAccount, type Account } from "@eigenfolio/backtest";
import { createWarningLog, isPlugin, messageOf, ratePerPeriod, type Warning } from "@eigenfolio/core";
import { performanceOf } from "@eigenfolio/metrics";
import { factorHedge, indexHedge, noHedge, thresholds } from "@eigenfolio/signals";
import type { Market } from "@eigenfolio/windowing";
import { isBuiltIn } from "../settings/built-ins.js";
import type { Settings } from "../settings/index.js";
import { holdable, holdableReturns } from "../stat-arb/holdable.js";
import { firstDecisionRow } from "../stat-arb/members.js";
import { statArbOptions, tradingOptions, type StatArbSettings } from "../stat-arb/options.js";
import { prepareStatArb } from "../stat-arb/prepare.js";
import { scoreBlocks } from "../stat-arb/score-blocks.js";
import { backtestWarnings } from "../stat-arb/summary.js";
import { createTrader, type Trader } from "../stat-arb/trader.js";
import type { RunOutcome, RunRecord } from "./record.js";
import type { BatchRun, Study } from "./study.js";

const afterScoring = new Set([...Object.keys(tradingOptions.shape), ...Object.keys(backtestOptions.shape), "metrics"]);

/** The plugins known to decide the same at any cost. Any other might read the costs. */
const costBlind = [thresholds, factorHedge, indexHedge, noHedge];

/** A trader and the accounts that follow it, by their runs' places in the batch. */
interface Desk {
  readonly trader: Trader;
  readonly accounts: Map<number, { readonly account: Account; readonly settings: StatArbSettings }>;
}

/** Runs that agree on their scores are folded side by side, over one stream of scores. */
export const statArbRuns: Study = {
  schema: statArbOptions,
  sharing: (options) => ({
    batch: Object.fromEntries(Object.entries(options).filter(([name]) => !afterScoring.has(name))),
    trader: [options.rule, options.hedge, ignoresCosts(options) || [options.costBps, options.assetCostBps]],
  }),

  async run(returns, batch, { executor, signal, events }) {
    const { market, settings: scoring } = prepareStatArb(returns, batch[0].options);
    const outcomes: RunOutcome[] = [];
    const fail = (runs: Iterable<number>, error: unknown) => {
      for (const run of runs) outcomes[run] = { error: messageOf(error) };
    };
    const desks = openDesks(market, batch, scoring.periodsPerYear, fail);
    const returnsAt = holdableReturns(market);
    const { warnings, warn } = createWarningLog();
    const firstRow = firstDecisionRow(returns, scoring);
    let done = 0;

    for await (const block of scoreBlocks(market, scoring, { executor, signal })) {
      block.warnings.forEach(warn);
      for (const scored of block.dates) {
        const today = returnsAt(scored.row);
        for (const { trader, accounts } of desks) {
          try {
            if (accounts.size > 0) trader.step(scored);
          } catch (error) {
            fail(accounts.keys(), error);
            accounts.clear();
          }
          for (const [run, { account }] of accounts) {
            try {
              account.step(scored.date, today, trader.state.weights);
            } catch (error) {
              fail([run], error);
              accounts.delete(run);
            }
          }
        }
      }
      done += block.dates.length;
      events?.emit("progress", { stage: "Scoring and trading", done, total: returns.rows - firstRow });
    }

    for (const [run, { account, settings }] of desks.flatMap(({ accounts }) => [...accounts])) {
      try {
        outcomes[run] = recordOf(account, settings, firstRow, warnings);
      } catch (error) {
        fail([run], error);
      }
    }
    return outcomes;
  },
};

function ignoresCosts({ rule, hedge }: Settings): boolean {
  return [rule, hedge].every(
    (plugin) => isPlugin(plugin) && plugin.options.costCover === undefined && isBuiltIn(plugin, costBlind),
  );
}

function openDesks(
  market: Market,
  batch: readonly BatchRun[],
  periodsPerYear: number,
  fail: (runs: number[], error: unknown) => void,
): Desk[] {
  const { assets } = market.returns;
  const book = { assets, instruments: holdable(market).instruments, periodsPerYear };
  const desks = new Map<string, Desk>();
  batch.forEach(({ options, trader }, run) => {
    try {
      const settings = { ...statArbOptions.parse(options), periodsPerYear };
      const account = createAccount(book, settings);
      const desk: Desk = desks.get(trader) ?? { trader: createTrader(market, settings), accounts: new Map() };
      desks.set(trader, desk);
      desk.accounts.set(run, { account, settings });
    } catch (error) {
      fail([run], error);
    }
  });
  return [...desks.values()];
}

function recordOf(
  account: Account,
  settings: StatArbSettings,
  firstRow: number,
  warnings: readonly Warning[],
): RunRecord {
  const { periodsPerYear, cashRate, metrics } = settings;
  const backtest = account.result();
  const interest = ratePerPeriod(cashRate, periodsPerYear);
  return {
    format: 1,
    figures: {
      performance: performanceOf(backtest, { periodsPerYear, riskFreeRate: cashRate }),
      metrics: Object.fromEntries(
        metrics.map((metric) => [metric.name, metric.measure({ ...backtest, periodsPerYear })]),
      ),
    },
    periodsPerYear,
    firstRow,
    returns: Array.from(backtest.returns, (earned) => earned - interest),
    ruined: backtest.ruined,
    warnings: [...warnings, ...backtestWarnings(backtest, settings)].map(({ code, message }) => ({ code, message })),
  };
}
