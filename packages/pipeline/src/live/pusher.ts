import { createWarningLog, type Events } from "@eigenfolio/core/host";
import { screenMarket, type Market } from "@eigenfolio/windowing";
import { reachesDecision } from "../stat-arb/enough-assets.js";
import { columnWarnings } from "./columns.js";
import { createDecider, type Decider } from "./decider.js";
import { settle } from "./doubts.js";
import { withKnownData } from "./known-data.js";
import { compacted, windowTo, type Memory } from "./memory.js";
import { settledOver, type LiveSettings } from "./options.js";
import { createTape, type Tape } from "./tape.js";
import { updateDoubts } from "./update-doubts.js";
import { keptOf, screeningRows, updateOf, type Update } from "./update.js";

/** Takes single periods, and keeps the caches warm between them. */
export type Pusher = ReturnType<typeof createPusher>;

/** Makes a pusher, which holds memory until it is released. */
export function createPusher(live: LiveSettings, events: Events | undefined) {
  // The rows as they came, and as they are traded, with the same columns.
  let tapes: { given: Tape; traded: Tape } | undefined;
  // It holds its book by the tapes' columns, so it lasts as long as they do.
  let decider: Decider | undefined;

  function release(): void {
    tapes?.traded.release();
    tapes = decider = undefined;
  }

  /** Adds a period to the tapes. Only where screening has something to do is the whole window screened again. */
  function append(memory: Memory | undefined, period: Market): { update: Update; traded: Tape } {
    const tape = tapes?.given ?? createTape(memory?.given ?? windowTo(period, 0, 0), period);
    tape.append(period);
    const given = tape.filled();
    if (tapes && screenMarket(windowTo(given, given.returns.rows, screeningRows)).warnings.length === 0) {
      const { traded } = tapes;
      traded.append(period);
      return { traded, update: { given, newRows: 1, market: traded.filled(), newPeriods: 1, warnings: [] } };
    }
    const update = updateOf(memory, given, live);
    release();
    tapes = { given: tape, traded: createTape(update.market, period) };
    return { update, traded: tapes.traded };
  }

  function after(known: Memory | undefined, period: Market, confirm: readonly string[]): Memory {
    const { warnings, warn } = createWarningLog(events);
    if (known) columnWarnings(known.given, period, period.returns.dates[0]).forEach(warn);
    if (!tapes?.given.takes(period)) release();
    const memory = known && !tapes ? compacted(known) : known;
    const previous = memory?.decision;
    const { update, traded } = append(memory, period);
    update.warnings.forEach(warn);
    settle(updateDoubts(update, live, previous !== undefined), confirm).forEach(warn);

    const kept = { ...keptOf(update, live.corrWindow), warnings };
    const { window } = kept;
    if (window.returns.rows < live.corrWindow) return kept;
    if (update.newPeriods === 0) return { ...kept, decision: previous };
    const settings = settledOver(window, live, previous?.periodsPerYear);
    if (!previous && !reachesDecision(window.returns, live)) return kept;
    decider ??= createDecider(traded.market, settings, previous, { events, warn });
    const start = decider.startAt(update.market.returns.rows - 1, update.mendedFrom);
    decider.step(traded.stages(settings, warn).score(start.row, start));
    return { ...kept, decision: decider.decision() };
  }

  return {
    /** The memory after one more period. `memory` must be what the last call gave, unless the pusher has been released since. */
    push(memory: Memory | undefined, given: Market, confirm: readonly string[]): Memory {
      const period = withKnownData(memory?.given, given, live, true);
      try {
        return after(memory, period, confirm);
      } catch (error) {
        release();
        throw error;
      }
    },
    release,
  };
}
