import { createWarningLog, defineTask, inline, type RunOptions, type Warning } from "@eigenfolio/core";
import { forPlugins, inBlocks, pluginsIn, type Market } from "@eigenfolio/windowing";
import { firstDecisionRow } from "./members.js";
import { scoringOptions, type ScoringSettings } from "./options.js";
import { createStages, type Refit, type ScoredDate } from "./stages.js";

/** The scores of some consecutive dates. */
export interface ScoredBlock {
  readonly dates: readonly ScoredDate[];
  readonly warnings: readonly Warning[];
}

interface ScoringJob {
  readonly market: Market;
  readonly settings: ScoringSettings;
  /** The first decision's row, from which refreshes are counted. */
  readonly firstRow: number;
}

/** The task that `statArb` maps over blocks of rows. It is exported so that workers can find it. */
export const scoreBlock = defineTask(
  "score-block",
  ({ market, settings, firstRow }: ScoringJob, rows: readonly number[]): ScoredBlock => {
    const { warnings, warn } = createWarningLog();
    const stages = createStages(market, settings, warn);
    let refit: Refit | undefined;
    try {
      const dates = rows.map((row) => {
        let refitRow = row;
        while ((refitRow - firstRow) % settings.refresh !== 0 && !stages.membersChange(refitRow)) refitRow--;
        if (!refit || refitRow === row) refit = stages.fit(refitRow);
        return stages.score(row, refit);
      });
      return { dates, warnings };
    } finally {
      stages.release();
    }
  },
  import.meta.url,
);

/** Fits and scores every date from the first decision, a block at a time and in order. */
export function scoreBlocks(
  market: Market,
  settings: ScoringSettings,
  { executor = inline, signal }: RunOptions,
): AsyncIterable<ScoredBlock> {
  const firstRow = firstDecisionRow(market.returns, settings);
  const rows = [...market.returns.dates.keys()].slice(firstRow);
  // Only the scoring options travel, so a rule or a hedge that is a closure does not keep the work off threads.
  const scoring = { ...scoringOptions.parse(settings), periodsPerYear: settings.periodsPerYear };
  return executor.map(
    scoreBlock,
    { market: forPlugins(market, pluginsIn(scoring)), settings: scoring, firstRow },
    inBlocks(rows, blockLength(settings.refresh)),
    {
      signal,
    },
  );
}

/** Whole refresh intervals, so that no fit is made twice, unless that would hold too many dates in memory. */
function blockLength(refresh: number): number {
  return Math.min(128, refresh * Math.ceil(32 / refresh));
}
