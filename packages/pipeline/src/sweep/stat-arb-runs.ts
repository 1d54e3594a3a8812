import { backtestOptions, checkCosts, type Track } from "@eigenfolio/backtest";
import { createWarningLog, isPlugin, messageOf, traitsOf, type RunOptions, type Warning } from "@eigenfolio/core";
import { excessReturnsOf, performanceOf } from "@eigenfolio/metrics";
import { checkData, thinRows } from "@eigenfolio/windowing";
import type { Settings } from "../settings/index.js";
import { createRun, fold, type Run } from "../stat-arb/fold.js";
import { statArbOptions, tradingOptions } from "../stat-arb/options.js";
import { mendedSetup, setUpStatArb, type Setup } from "../stat-arb/prepare.js";
import { createTrader, type Trader } from "../stat-arb/trader.js";
import { recordFormat, type RunOutcome, type RunRecord } from "./record.js";
import type { SweepRunner } from "./sweeping.js";

const afterScoring = new Set([...Object.keys(tradingOptions.shape), ...Object.keys(backtestOptions.shape), "metrics"]);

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

async function outcomesOf(
  setup: Setup,
  batch: Parameters<SweepRunner["run"]>[1],
  how: RunOptions,
): Promise<RunOutcome[]> {
  const { warnings, warn } = createWarningLog();
  const [runs, traders] = [new Map<number, Run>(), new Map<string, Trader>()];
  const outcomes: RunOutcome[] = [];
  const attempt = (place: number, work: () => void) => {
    try {
      work();
    } catch (error) {
      outcomes[place] = { error: messageOf(error) };
      runs.delete(place);
    }
  };
  for (const [place, { options, trader: key }] of batch.entries()) {
    attempt(place, () => {
      const settings = { ...statArbOptions.parse(options), periodsPerYear: setup.settings.periodsPerYear };
      checkData(setup.market, [settings.rule, settings.hedge]);
      checkCosts(setup.holdable.assets, settings);
      const trader = traders.get(key) ?? createTrader(setup.market, settings);
      traders.set(key, trader);
      runs.set(place, createRun(setup, settings, trader));
    });
  }
  await fold(setup, how, warn, (day) => runs.forEach((run, place) => attempt(place, () => run.step(day))));
  runs.forEach((run, place) => attempt(place, () => (outcomes[place] = recordOf(run, setup.firstRow, warnings))));
  return outcomes;
}

function scoringOf(options: Settings): Settings {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !afterScoring.has(name)));
}

function ignoresCosts({ rule, hedge }: Settings): boolean {
  return [rule, hedge].every((plugin) => isPlugin(plugin) && traitsOf(plugin).ignoresCosts);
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
