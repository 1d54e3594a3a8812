import { createWarningLog, inline, InputError, type Panel, type RunOptions, type z } from "@eigenfolio/core";
import { createMarket, dataWarnings, pluginsIn } from "@eigenfolio/windowing";
import { firstDecisionRow, reachesDecision } from "../stat-arb/members.js";
import { checkSimpleReturns, settingsOver } from "../stat-arb/prepare.js";
import { scoreBlocks } from "../stat-arb/score-blocks.js";
import { createStages } from "../stat-arb/stages.js";
import { createDecider } from "./decider.js";
import { settle } from "./doubts.js";
import { withKnownData } from "./known-data.js";
import { compacted, type Memory } from "./memory.js";
import { merge } from "./merge.js";
import { checkCalendar, type catchUpOptions, type LiveSettings } from "./options.js";
import { closesOf } from "./revisions.js";
import { updateDoubts } from "./update-doubts.js";
import { keptOf, updateOf } from "./update.js";

/** A session's memory after the rows of `returns` that are new to it, and how many those are. */
export async function catchUp(
  memory: Memory | undefined,
  returns: Panel,
  parsed: z.output<typeof catchUpOptions>,
  { live, events, executor, signal }: { live: LiveSettings } & RunOptions,
): Promise<{ memory: Memory; periods: number }> {
  const offered = createMarket(returns, parsed);
  const given = withKnownData(memory?.given, offered, live);
  checkSimpleReturns(returns);
  const merged = memory && merge(memory, given, parsed);
  if (memory && !merged) return { memory, periods: 0 };

  const update = updateOf(memory, merged?.market ?? given, live);
  const { market } = update;
  const { rows } = market.returns;
  const firstNewRow = rows - update.newPeriods;
  const { warnings, warn } = createWarningLog(events);
  [...(merged?.warnings ?? []), ...update.warnings, ...dataWarnings(offered, pluginsIn(live))].forEach(warn);
  let decision = memory?.decision;
  if (decision && firstNewRow < live.corrWindow - 1) {
    throw new InputError("Without the rows that are gone, the window is too short. Give data that starts earlier.");
  }
  const doubts = [...(merged?.doubts ?? []), ...updateDoubts(update, live, decision !== undefined)];
  settle(doubts, parsed.confirm).forEach(warn);

  if (rows >= live.corrWindow && rows > firstNewRow) {
    checkCalendar(market.returns.dates, live, decision?.periodsPerYear);
    const periodsPerYear = decision?.periodsPerYear ?? live.periodsPerYear;
    const settings = settingsOver(market, { ...live, periodsPerYear });
    const decider = createDecider(market, settings, decision, { events, warn });
    const first = decision ? firstNewRow : firstDecisionRow(market.returns, live);
    const report = (row: number) =>
      events?.emit("progress", { stage: "Catching up", done: row + 1 - first, total: rows - first });
    if (decision) {
      const stages = createStages(market, settings, warn);
      await eachRow(first, rows, { signal }, (row) => {
        decider.step(decider.score(stages, row, row === first ? update.mendedFrom : undefined));
        report(row);
      }).finally(() => stages.release());
    } else if (reachesDecision(market.returns, live)) {
      // With no fit in force, the batch's schedule is the session's, so the work can go to the executor.
      for await (const block of scoreBlocks(market, settings, { executor, signal })) {
        block.warnings.forEach(warn);
        for (const scored of block.dates) decider.step(scored);
        report(block.dates[block.dates.length - 1].row);
      }
    }
    decision = decider.decision();
  }
  const { prices } = parsed;
  const closes = prices && new Map([...(memory?.closes ?? []), ...closesOf(prices, returns.dates[returns.rows - 1])]);
  const kept = compacted({ ...keptOf(update, live.corrWindow), closes, decision, warnings });
  return { memory: kept, periods: update.newRows };
}

/** Visits rows in order on this thread, pausing now and then so that an abort gets through. */
async function eachRow(start: number, end: number, { signal }: RunOptions, visit: (row: number) => void) {
  const rows = Array.from({ length: end - start }, (_, step) => start + step);
  const task = { taskName: "row", module: import.meta.url, run: (_: null, row: number) => row };
  for await (const row of inline.map(task, null, rows, { signal })) visit(row);
}
