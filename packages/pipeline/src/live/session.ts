import { createWarningLog, InputError, parseOptions, type Panel, type Warning } from "@eigenfolio/core";
import type { Market } from "@eigenfolio/windowing";
import { checkInstrumentNames } from "../stat-arb/instruments.js";
import type { Latest } from "../stat-arb/latest.js";
import { reachesDecision } from "../stat-arb/members.js";
import { checkWindows } from "../stat-arb/prepare.js";
import { bindingOptions, checkUnchanged } from "./binding-options.js";
import { isAfter, skipWarnings } from "./calendar.js";
import { catchUp } from "./catch-up.js";
import { checkpointFromJson, checkpointToJson } from "./checkpoint.js";
import { checkSideData, columnWarnings } from "./columns.js";
import { createDecider, latestOfDecision, type Decider } from "./decider.js";
import { compacted, windowTo, type Memory } from "./memory.js";
import { liveOptions, settingsFor, type CatchUpOptions, type LiveOptions } from "./options.js";
import { ordersOf, type Account, type Orders } from "./orders.js";
import { marketOf, type Period } from "./period.js";
import { createTape, type Tape } from "./tape.js";

/** `statArb`, a period at a time, in memory bounded by the window. An update that fails changes nothing. */
export interface Session {
  /** Takes the next period, and gives its decision. There is none until the first window is full and a member has a price. */
  push(period: Period): Latest | undefined;
  /** Takes the rows that come after the session's date, and gives their number. Earlier rows must be as it saw them. */
  catchUp(returns: Panel, options?: CatchUpOptions): Promise<number>;
  /** The last period's date. */
  readonly date: string | undefined;
  /** The last decision. */
  readonly latest: Latest | undefined;
  /** The warnings of the last update. */
  readonly warnings: readonly Warning[];
  /** The trades, in money, that take an account to the targets that are due. */
  orders(account: Account): Orders;
  /** A checkpoint for `resumeSession`, as JSON. */
  save(): string;
  /** Gives back the memory that speeds up `push` now, ahead of the garbage collector. The session stays usable. */
  release(): void;
}

/** Starts a session. Its decisions are those of `statArb` with the same options on the same history. */
export function createSession(options: LiveOptions = {}): Session {
  return sessionOf(options, undefined);
}

/** Carries on from `session.save()`. The options must be the same, but for sizing and the lists by asset. */
export function resumeSession(checkpoint: string, options: LiveOptions = {}): Session {
  if (typeof checkpoint !== "string") throw new InputError("resumeSession takes the text that session.save() gave.");
  return sessionOf(options, checkpoint);
}

const abandoned = new FinalizationRegistry<Tape>((tape) => tape.release());

function sessionOf({ events, ...options }: LiveOptions, saved: string | undefined): Session {
  const live = parseOptions(liveOptions, options, "A live session");
  checkWindows(live);
  const checkpoint = saved === undefined ? undefined : checkpointFromJson(saved);
  if (checkpoint) checkUnchanged(checkpoint.options, live);
  let memory = checkpoint?.memory;
  let latest: Latest | undefined;
  let tape: Tape | undefined;
  // It holds its book by the tape's columns, so it lasts as long as the tape.
  let decider: Decider | undefined;
  let isBusy = false;

  function release(): void {
    tape?.release();
    if (tape) abandoned.unregister(tape);
    tape = decider = undefined;
  }

  function checkIdle(): void {
    if (isBusy) throw new InputError("The session is still catching up. Await that before the next update.");
  }

  function tapeFor(period: Market): Tape {
    if (tape?.takes(period)) return tape;
    release();
    memory &&= compacted(memory);
    tape = createTape(memory?.window, period);
    abandoned.register(session, tape, tape);
    return tape;
  }

  function after(period: Market): Memory {
    const { warnings, warn } = createWarningLog(events);
    if (memory) columnWarnings(memory.window, period, period.returns.dates[0]).forEach(warn);
    const current = tapeFor(period);
    const row = current.append(period);
    const window = windowTo(current.market, row + 1, live.corrWindow);
    skipWarnings(window.returns.dates, window.returns.rows - 1).forEach(warn);
    if (window.returns.rows < live.corrWindow) return { window, warnings };
    const previous = memory?.decision;
    if (previous) checkInstrumentNames(window);
    const settings = previous ? { ...live, periodsPerYear: previous.periodsPerYear } : settingsFor(window, live);
    if (!previous && !reachesDecision(window.returns, live)) return { window, warnings };
    decider ??= createDecider(current.market, settings, previous, { events, warn });
    decider.step(decider.score(current.stages(settings, warn), row));
    return { window, decision: decider.decision(), warnings };
  }

  const session: Session = {
    push(given) {
      checkIdle();
      const period = marketOf(given);
      const [date] = period.returns.dates;
      if (session.date !== undefined && !isAfter(date, session.date)) {
        throw new InputError(
          `The session has reached ${session.date}, so it cannot take ${date}. Push periods in order.`,
        );
      }
      if (memory) checkSideData(memory.window, period);
      try {
        memory = after(period);
      } catch (error) {
        release();
        throw error;
      }
      latest = undefined;
      return session.latest;
    },
    async catchUp(returns, options = {}) {
      checkIdle();
      isBusy = true;
      const caught = await catchUp(memory, returns, options, { live, events }).finally(() => (isBusy = false));
      release();
      [memory, latest] = [caught.memory, undefined];
      return caught.periods;
    },
    get date() {
      return memory?.window.returns.dates.at(-1);
    },
    get latest() {
      return (latest ??= memory?.decision && latestOfDecision(memory.window, live, memory.decision));
    },
    get warnings() {
      return memory?.warnings ?? [];
    },
    orders(account) {
      if (memory?.decision) return ordersOf(memory.window, live, memory.decision, account);
      if (memory?.window.returns.rows === live.corrWindow) {
        throw new InputError(`There are no orders, as no asset is a member yet on ${session.date}.`, {
          options: ["members"],
        });
      }
      throw new InputError(
        `There are no orders before corrWindow = ${live.corrWindow} periods, and the session has ${memory?.window.returns.rows ?? 0}.`,
        { options: ["corrWindow"] },
      );
    },
    save: () =>
      saved !== undefined && memory === checkpoint?.memory
        ? saved
        : checkpointToJson({ options: bindingOptions(live), memory }),
    release,
  };
  return session;
}
