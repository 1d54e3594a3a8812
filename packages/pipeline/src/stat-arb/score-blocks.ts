import { createWarningLog, defineTask, inline, type RunOptions, type Warning } from "@eigenfolio/core/host";
import { forPlugins, inBlocks, pluginsIn, type Market } from "@eigenfolio/windowing";
import { scoringOptions, type ScoringSettings } from "./options.js";
import { createStages, type ScoredDate, type Start } from "./stages.js";
import { readersIn } from "./terms.js";

interface ScoringJob {
  readonly market: Market;
  readonly settings: ScoringSettings;
  readonly start: Start;
}

/** The task that `statArb` maps over blocks of rows. It is exported so that workers can find it. */
export const scoreBlock = defineTask(
  "score-block",
  ({ market, settings, start }: ScoringJob, rows: readonly number[]) => {
    const { warnings, warn } = createWarningLog();
    const stages = createStages(market, settings, warn);
    try {
      return { dates: rows.map((row) => stages.score(row, start)), warnings };
    } finally {
      stages.release();
    }
  },
  import.meta.url,
);

/** Fits and scores every date from `start`, a block at a time, and hands each to `step` in order. */
export async function scoreDates(
  { market, settings, start }: ScoringJob,
  { executor = inline, signal, events, stage }: RunOptions & { stage: string },
  warn: (warning: Warning) => void,
  step: (scored: ScoredDate) => void,
): Promise<void> {
  const rows = [...market.returns.dates.keys()].slice(start.row);
  // Only the scoring options travel, so a rule or a hedge that is a closure does not keep the work off threads.
  const scoring = { ...scoringOptions.parse(settings), periodsPerYear: settings.periodsPerYear };
  const readers = (scoring.topAdv ?? scoring.minPrice) ? readersIn(scoring) : pluginsIn(scoring);
  const job = { market: forPlugins(market, readers), settings: scoring, start };
  let done = 0;
  for await (const block of executor.map(scoreBlock, job, inBlocks(rows, blockLength(settings.refresh)), { signal })) {
    block.warnings.forEach(warn);
    for (const scored of block.dates) step(scored);
    events?.emit("progress", { stage, done: (done += block.dates.length), total: rows.length });
  }
}

/** Whole refresh intervals, so that no fit is made twice, unless that would hold too many dates in memory. */
function blockLength(refresh: number): number {
  return Math.min(128, refresh * Math.ceil(32 / refresh));
}
