import { InputError, parseOptions, type Panel, type Warning } from "@eigenfolio/core/host";
import { sourcesOf, type Sources } from "@eigenfolio/windowing";
import type { Latest } from "../stat-arb/latest.js";
import { withStrategy } from "../settings/strategies.js";
import { checkWindows } from "../stat-arb/prepare.js";
import { bindingOptions, checkUnchanged } from "./binding-options.js";
import { isAfter } from "./calendar.js";
import { catchUp } from "./catch-up.js";
import { checkpointFromJson, checkpointToJson } from "./checkpoint.js";
import { latestOfDecision } from "./decider.js";
import { confirmOptions, settle } from "./doubts.js";
import { withMembers } from "./members-digest.js";
import { dateOf, type Memory } from "./memory.js";
import {
  catchUpOptions,
  liveOptions,
  updateOptions,
  type CatchUpOptions,
  type LiveOptions,
  type UpdateOptions,
} from "./options.js";
import { ordersOf, type OrderLog, type Statement, type Orders } from "./orders.js";
import { marketOf, type Period } from "./period.js";
import { codeDoubts, isSameCode, pluginCode } from "./plugin-code.js";
import { createPusher, type Pusher } from "./pusher.js";
import { quotesAfter } from "./quotes.js";

/**
 * `statArb`, a period at a time, in memory bounded by the window. An update that fails changes nothing. Data or holdings
 * that look mistaken throw a `DoubtError`, which says what to `confirm` if they are right.
 */
export interface Session {
  /** Takes the next period, and gives its decision. There is none until a window is full and has enough assets. */
  push(period: Period, options?: UpdateOptions): Latest | undefined;
  /** Takes the rows that come after the session's date, and gives their number. Earlier rows must be as it saw them. */
  catchUp(returns: Panel, options?: CatchUpOptions): Promise<number>;
  /** The last period's date. */
  readonly date: string | undefined;
  /** The last decision. */
  readonly latest: Latest | undefined;
  /** The warnings of the last update. */
  readonly warnings: readonly Warning[];
  /** The trades that take an account to the targets that are due at the next fill. A later date's breaks are from the last call. */
  orders(account: Statement): Orders;
  /** A checkpoint for `resumeSession`, as JSON. */
  save(): string;
  /** Gives back the memory that speeds up `push` now, ahead of the garbage collector. The session stays usable. */
  release(): void;
}

/** Starts a session. Its decisions are those of `statArb` with the same options on the same history. */
export function createSession(options: LiveOptions = {}): Session {
  return sessionOf(options);
}

/**
 * Carries on from `session.save()`. The options must be the same, but for sizing and the lists by asset. So must the code
 * of each plugin, unless `confirm` has its name.
 */
export function resumeSession(
  checkpoint: string,
  options: LiveOptions = {},
  resumption: Pick<UpdateOptions, "confirm"> = {},
): Session {
  if (typeof checkpoint !== "string") throw new InputError("resumeSession takes the text that session.save() gave.");
  return sessionOf(options, checkpoint, parseOptions(confirmOptions, resumption, "resumeSession").confirm);
}

const ordersIn = ({ firstOrdered, expected }: OrderLog) => JSON.stringify([firstOrdered, expected]);

const abandoned = new FinalizationRegistry<Pusher>((pusher) => pusher.release());

function sessionOf(given: LiveOptions, saved?: string, confirm: readonly string[] = []): Session {
  const { events, versionOf, ...options } = given;
  const live = parseOptions(liveOptions, withStrategy(options), "A live session");
  checkWindows(live);
  const code = pluginCode(live, versionOf);
  const checkpoint = saved === undefined ? undefined : checkpointFromJson(saved);
  if (checkpoint) {
    checkUnchanged(checkpoint, live);
    for (const warning of settle(codeDoubts(checkpoint.code, code), confirm)) {
      events?.emit("warning", { ...warning, code: "changed-code" });
    }
  }
  let { memory, earlier, log = {} } = checkpoint ?? {};
  let latest: Latest | undefined;
  let isBusy = false;
  const pusher = createPusher(live, events);

  /** The memory that an update starts from. */
  function startOf(redo: boolean): Memory | undefined {
    if (isBusy) throw new InputError("The session is still catching up. Await that before the next update.");
    if (!redo || !memory) return memory;
    if (!earlier) {
      throw new InputError(
        "The last run cannot be taken back, as the release that saved it kept no record. Start a new session from the whole history.",
      );
    }
    pusher.release();
    return earlier.memory;
  }

  function keep(start: Memory | undefined, next: Memory, periods: number, data: Sources): void {
    if (memory?.decision && !next.decision) {
      pusher.release();
      throw new InputError("The run to redo made the session's first decision, so give its whole history again.");
    }
    if (periods > 0) earlier = { memory: start };
    [memory, latest] = [next, undefined];
    log = { ...log, quotes: quotesAfter(log.quotes, data, next.window) };
  }

  const session: Session = {
    push(given, options) {
      const { confirm, redo } = parseOptions(updateOptions, options, "push");
      const start = startOf(redo);
      const period = marketOf(given);
      const [date, reached] = [period.returns.dates[0], dateOf(start)];
      if (reached !== undefined && !isAfter(date, reached)) {
        throw new InputError(
          `The session has reached ${reached}, so it cannot take ${date}. Push periods in order, or redo the last.`,
        );
      }
      keep(start, pusher.push(start, period, confirm), 1, period.data);
      return session.latest;
    },
    async catchUp(returns, { executor, signal, ...options } = {}) {
      const parsed = parseOptions(catchUpOptions, options, "catchUp");
      const start = startOf(parsed.redo);
      isBusy = true;
      const run = { live, events, executor, signal };
      const caught = await catchUp(start, returns, parsed, run).finally(() => (isBusy = false));
      pusher.release();
      keep(start, caught.memory, caught.periods, sourcesOf(parsed));
      return caught.periods;
    },
    get date() {
      return dateOf(memory);
    },
    get latest() {
      return (latest ??= memory?.decision && latestOfDecision(memory.window, live, memory.decision));
    },
    get warnings() {
      return memory?.warnings ?? [];
    },
    orders(account) {
      if (memory?.decision) {
        const ordered = ordersOf(memory.window, live, memory.decision, account, log);
        log = ordered.log;
        return ordered.made;
      }
      if (memory?.window.returns.rows === live.corrWindow) {
        throw new InputError(`There are no orders, as too few assets are eligible yet on ${session.date}.`, {
          options: [live.members ? "members" : "minCoverage"],
        });
      }
      throw new InputError(
        `There are no orders before corrWindow = ${live.corrWindow} periods, and the session has ${memory?.window.returns.rows ?? 0}.`,
        { options: ["corrWindow"] },
      );
    },
    save() {
      const isSame = checkpoint && memory === checkpoint.memory && isSameCode(checkpoint.code, code);
      if (saved !== undefined && isSame && ordersIn(log) === ordersIn(checkpoint.log)) return saved;
      return checkpointToJson({
        options: bindingOptions(live),
        code,
        log,
        memory: withMembers(memory, live),
        earlier: earlier && { memory: withMembers(earlier.memory, live) },
      });
    },
    release: () => pusher.release(),
  };
  abandoned.register(session, pusher);
  return session;
}
