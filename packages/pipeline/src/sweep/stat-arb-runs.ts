import { backtestOptions, type Track } from "@eigenfolio/backtest";
import { createWarningLog, isPlugin, messageOf, traitsOf, type RunOptions, type Warning } from "@eigenfolio/core/host";
import { excessReturnsOf, performanceOf } from "@eigenfolio/metrics";
import { dataWarnings, thinRows } from "@eigenfolio/windowing";
import { fixed, percent } from "../findings/index.js";
import type { Settings } from "../settings/index.js";
import { createRun, fold, type Run } from "../stat-arb/fold.js";
import { fundOptions, statArbOptions, tradingOptions } from "../stat-arb/options.js";
import { checkTrading, mendedSetup, setUpStatArb, type Setup } from "../stat-arb/prepare.js";
import { readersIn } from "../stat-arb/terms.js";
import { createShared, createTrader } from "../stat-arb/trader.js";
import { recordFormat, type RunOutcome, type RunRecord } from "./record.js";
import type { BatchRun, Sweeping } from "./sweeping.js";

const afterScoring = new Set([
  ...[tradingOptions, backtestOptions, fundOptions].flatMap(({ shape }) => Object.keys(shape)),
  "capacity",
  "metrics",
]);

/** Runs that agree on their scores are folded side by side, over one stream of scores. */
export const statArbRuns: Sweeping = {
  schema: statArbOptions,
  periodsOf(returns) {
    const thin = new Set(thinRows(returns));
    return returns.dates.filter((_, row) => !thin.has(row));
  },
  basis: "after costs",
  isLong: true,
  figuresOf: ({ performance }) => ({
    "Own Sharpe": fixed(performance?.sharpe),
    "Total return": percent(performance?.totalReturn),
    "Growth a year": percent(performance?.cagr),
    Volatility: percent(performance?.volatility),
    Drawdown: percent(performance?.maxDrawdown),
    Turnover: percent(performance?.meanTurnover),
  }),
  readersIn,
  sharing: (options) => ({
    batch: scoringOf(options),
    trader: [options.rule, options.hedge, options.lag, ignoresCosts(options.rule) || options.costModel],
  }),

  async run(returns, batch, how) {
    const setup = setUpStatArb(returns, scoringOf(batch[0].options));
    const outcomes = await outcomesOf(setup, batch, how);
    const mended = mendedSetup(setup);
    if (!mended) return outcomes;
    return (await outcomesOf(mended, batch, how)).map((second, place) => {
      const first = outcomes[place];
      if ("error" in first || "error" in second) return first;
      return { ...first, withoutSuspects: { returns: second.returns, ruined: second.ruined } };
    });
  },
};

async function outcomesOf(setup: Setup, batch: readonly BatchRun[], how: RunOptions): Promise<RunOutcome[]> {
  const { warnings, warn } = createWarningLog();
  const [runs, shared] = [new Map<number, Run>(), createShared()];
  const outcomes: RunOutcome[] = [];
  const attempt = (place: number, work: () => void) => {
    try {
      work();
    } catch (error) {
      outcomes[place] = { error: messageOf(error) };
      runs.delete(place);
    }
  };
  // Runs share their terms only if they have the very same cost model, so all get one default.
  const { costModel, periodsPerYear } = setup.settings;
  for (const [place, { options, trader: key }] of batch.entries()) {
    attempt(place, () => {
      const settings = { ...statArbOptions.parse({ costModel, ...options }), periodsPerYear };
      checkTrading(setup.market, settings);
      runs.set(place, createRun(setup, settings, createTrader(setup.market, settings, { shared, key })));
    });
  }
  await fold(setup, how, warn, (day) => runs.forEach((run, place) => attempt(place, () => run.step(day))));
  for (const [place, run] of runs) {
    const ofData = dataWarnings(setup.market, readersIn(batch[place].options));
    attempt(place, () => (outcomes[place] = recordOf(run, setup.firstRow, [...ofData, ...warnings])));
  }
  return outcomes;
}

function scoringOf(options: Settings): Settings {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !afterScoring.has(name)));
}

function ignoresCosts(rule: unknown): boolean {
  return isPlugin(rule) && traitsOf(rule).ignoresCosts;
}

function recordOf(run: Run, firstRow: number, earlier: readonly Warning[]): RunRecord {
  const { backtest, cleared, basis, metrics, warnings } = run.outcome();
  const trackOf = (track: Track) => ({ returns: Array.from(excessReturnsOf(track, basis)), ruined: track.ruined });
  return {
    format: recordFormat,
    figures: { performance: performanceOf(backtest, basis), metrics },
    periodsPerYear: basis.periodsPerYear,
    firstRow,
    ...trackOf(backtest),
    ...(cleared && { withoutSuspects: trackOf(cleared) }),
    warnings: [...earlier, ...warnings].map(({ code, message }) => ({ code, message })),
  };
}
