import { createWarningLog, InputError, type Panel, type RunOptions, type z } from "@eigenfolio/core/host";
import { checkData, createMarket, dataWarnings } from "@eigenfolio/windowing";
import { firstDecisionRow, reachesDecision } from "../stat-arb/enough-assets.js";
import { checkSimpleReturns } from "../stat-arb/prepare.js";
import { scoreDates } from "../stat-arb/score-blocks.js";
import { readersIn, volumeWarnings } from "../stat-arb/terms.js";
import { screenWarnings } from "../stat-arb/tradable.js";
import { createDecider } from "./decider.js";
import { settle } from "./doubts.js";
import { withKnownData } from "./known-data.js";
import { compacted, type Memory } from "./memory.js";
import { merge } from "./merge.js";
import { settledOver, type catchUpOptions, type LiveSettings } from "./options.js";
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
  [...(merged?.warnings ?? []), ...update.warnings, ...dataWarnings(offered, readersIn(live))].forEach(warn);
  let decision = memory?.decision;
  if (decision && firstNewRow < live.corrWindow - 1) {
    throw new InputError("Without the rows that are gone, the window is too short. Give data that starts earlier.");
  }
  const doubts = [...(merged?.doubts ?? []), ...updateDoubts(update, live, decision !== undefined)];
  settle(doubts, parsed.confirm).forEach(warn);

  if (rows >= live.corrWindow && rows > firstNewRow) {
    const settings = settledOver(market, live, decision?.periodsPerYear);
    if (decision) checkData(market, readersIn(live));
    [...volumeWarnings(market, live), ...screenWarnings(market, live)].forEach(warn);
    const decider = createDecider(market, settings, decision, { events, warn });
    const first = decision ? firstNewRow : firstDecisionRow(market.returns, live);
    // A fit in force leaves a few rows to score, which are not worth a thread.
    const how = { stage: "Catching up", events, signal, executor: decision ? undefined : executor };
    if (decision || reachesDecision(market.returns, live)) {
      await scoreDates({ market, settings, start: decider.startAt(first, update.mendedFrom) }, how, warn, decider.step);
    }
    decision = decider.decision();
  }
  const { prices } = parsed;
  const closes = prices && new Map([...(memory?.closes ?? []), ...closesOf(prices, returns.dates[returns.rows - 1])]);
  const kept = compacted({ ...keptOf(update, live.corrWindow), closes, decision, warnings });
  return { memory: kept, periods: update.newRows };
}
