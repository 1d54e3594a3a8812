import { messageOf, outputOf, type MapOptions, type Task } from "@eigenfolio/core/host";
import { sharesMemory } from "./arrays.js";
import type { Crew, Thread } from "./crew.js";
import { claim, type Report } from "./protocol.js";
import { pack, revive } from "./parcel.js";

/** Work shorter than this would be over before a new worker had loaded and compiled its code. */
const worthStartingMs = 750;
/** A thread's first task runs before its code is compiled, and takes about this many times as long as later ones. */
const coldFactor = 4;
const longestBusyMs = 50;
/** Inputs for each thread. Without shared memory a cancelled map cannot take them back, so there are fewer. */
const ahead = sharesMemory ? 4 : 2;
const nextTurn = () =>
  new Promise<void>((go) => (typeof setImmediate === "function" ? setImmediate(go) : setTimeout(go)));
let lastId = 0;

/**
 * Runs a map on a crew. Each thread claims the next input for itself, so no worker waits to be handed work, and the
 * caller works whenever the next output is not ready. Without shared memory the workers alone take the inputs, in turn.
 */
export async function* mapOn<Shared, Input, Output>(
  crew: Crew,
  task: Task<Shared, Input, Output>,
  shared: Shared,
  inputs: readonly Input[],
  { signal, long = false }: MapOptions = {},
): AsyncGenerator<Output> {
  const { host, usage } = crew;
  const callers = Number(crew.callerWorks && sharesMemory);
  const threads = crew.size + callers;
  /** By input index, a function that gives the output or throws the error. */
  const finished = new Map<number, () => Promise<Output>>();
  let team: { id: number; workers: Thread[]; next: Int32Array; end: number } | undefined;
  let mostWorkers = crew.size;
  let crash: Error | undefined;
  let lastTaskMs = long || callers === 0 ? Infinity : 0;
  let pausedAt = performance.now();
  let resume = (): void => undefined;
  const wake = () => resume();

  function enlist(first: number): void {
    const spare = inputs.length - first - callers;
    if (spare <= 0 || (crew.threads.size === 0 && crew.workedMs + lastTaskMs * spare < worthStartingMs)) return;
    try {
      const job = pack(task, [shared, ...inputs], host.main);
      const next = new Int32Array(sharesMemory ? new SharedArrayBuffer(4) : new ArrayBuffer(4)).fill(first);
      team = { id: ++lastId, workers: crew.hire(Math.min(mostWorkers, spare)), next, end: 0 };
      for (const [seat, worker] of team.workers.entries()) {
        const share = sharesMemory
          ? { next, step: 1 }
          : { next: Int32Array.of(first + seat), step: team.workers.length };
        crew.threads.get(worker)?.set(team.id, hear);
        worker.postMessage({ id: team.id, job: { ...job, ...share } });
      }
    } catch (cause) {
      hear({ kind: "unable", id: 0, cause });
    }
  }

  function dismiss(interrupt: boolean): void {
    if (!team) return;
    Atomics.store(team.next, 0, inputs.length);
    for (const worker of team.workers) crew.release(worker, team.id, interrupt);
    team = undefined;
  }

  function hear(report: Report): void {
    if (report.kind === "done") {
      usage.onWorkers++;
      // A worker's output comes from the same task, so it has the task's type.
      const outputs: Map<number, () => Promise<unknown>> = finished;
      outputs.set(report.index, () => revive(outputOf(report.outcome), host.exportsOf));
    } else if (report.kind === "crashed") {
      const { cause } = report;
      crash = new Error(`A worker thread stopped during "${task.taskName}": ${messageOf(cause)}`, { cause });
    } else {
      // What is unfinished goes to a smaller team, and in the end to the caller.
      usage.obstacle = messageOf(report.cause);
      mostWorkers = report.kind === "starved" && team ? team.workers.length - 1 : 0;
      dismiss(false);
    }
    wake();
  }

  signal?.addEventListener("abort", wake);
  try {
    for (let wanted = 0; wanted < inputs.length;) {
      // Reports, timers and aborts get through only when the event loop turns.
      if ((team && callers > 0 && !finished.has(wanted)) || performance.now() - pausedAt > longestBusyMs) {
        await nextTurn();
        pausedAt = performance.now();
      }
      signal?.throwIfAborted();
      if (crew.closed) throw new Error("This executor has been closed.");
      if (crash) throw crash;

      const output = finished.get(wanted);
      if (!team && mostWorkers > 0) enlist(output ? wanted + 1 : wanted);
      const end = Math.min(inputs.length, (Math.floor(wanted / threads) + ahead) * threads);
      if (team && team.end < end) {
        team.end = end;
        for (const worker of team.workers) worker.postMessage({ id: team.id, end });
      }
      if (output) {
        finished.delete(wanted++);
        yield await output();
        continue;
      }

      const index = !team ? wanted : callers > 0 ? claim(team.next, end) : undefined;
      if (index === undefined) {
        // Workers never keep a process alive, so a timer does while they are awaited.
        const timer = setInterval(wake, 60_000);
        await new Promise<void>((resolve) => (resume = resolve));
        clearInterval(timer);
      } else {
        const startedAt = performance.now();
        const running = (async () => task.run(shared, inputs[index], signal))();
        await Promise.allSettled([running]);
        finished.set(index, () => running);
        lastTaskMs = (performance.now() - startedAt) / (usage.onCaller > 0 ? 1 : coldFactor);
        crew.workedMs += lastTaskMs;
        usage.onCaller++;
      }
    }
  } finally {
    signal?.removeEventListener("abort", wake);
    dismiss(signal?.aborted === true || crash !== undefined);
  }
}
