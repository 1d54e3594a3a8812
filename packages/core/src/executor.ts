import type { Helpers } from "@eigenfolio/linalg";
import { errorFromData, errorToData, type ErrorData } from "./errors.js";
import type { Events } from "./events.js";
import { hasFields } from "./plain-data.js";

/** A function that an executor can run elsewhere, because the module at `module` exports it. */
export interface Task<Shared = never, Input = never, Output = unknown> {
  readonly taskName: string;
  /** The URL of the module that exports the task. */
  readonly module: string;
  /**
   * Must depend on its arguments alone, and leave them unchanged. They and the output are plain data and plugins.
   * `signal` is given only on the caller's thread, which an executor cannot stop in any other way.
   */
  run(shared: Shared, input: Input, signal?: AbortSignal): Output | Promise<Output>;
}

/** Names a task. Pass `import.meta.url` as `module`, and export the result from that module. */
export function defineTask<Shared, Input, Output>(
  taskName: string,
  run: (shared: Shared, input: Input, signal?: AbortSignal) => Output | Promise<Output>,
  module: string,
): Task<Shared, Input, Output> {
  return Object.freeze({ taskName, module, run });
}

/** Whether a value is a task. */
export function isTask(value: unknown): value is Task<unknown, unknown> {
  return hasFields(value, "taskName", "run");
}

/** How a task ended, as plain data. */
export type Outcome<Output = unknown> = { readonly output: Output } | { readonly error: ErrorData };

/** Runs some work and keeps its output or its error. */
export async function outcomeOf<Output>(work: () => Output | Promise<Output>): Promise<Outcome<Output>> {
  try {
    return { output: await work() };
  } catch (error) {
    return { error: errorToData(error) };
  }
}

/** An outcome's output. Its error is thrown, with its class. */
export function outputOf<Output>(outcome: Outcome<Output>): Output {
  if ("output" in outcome) return outcome.output;
  throw errorFromData(outcome.error);
}

/** What `Executor.map` takes beside the work. */
export interface MapOptions {
  readonly signal?: AbortSignal;
  /** Each input is known to take long, so the executor need not time the first before it spreads the rest. */
  readonly long?: boolean;
}

/** Somewhere to run tasks: this thread, all cores, or many machines. */
export interface Executor {
  /** How many threads of this process it uses. Absent if its work leaves the process, where large outputs cost much. */
  readonly localThreads?: number;
  /** Its threads that can take part in one large fit, if they share this process's memory. */
  readonly helpers?: Helpers;
  /**
   * Runs the task on each input and yields the outputs in the inputs' order, working only a little ahead of
   * the consumer. `shared` travels once. The first error in that order ends the run.
   */
  map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: readonly Input[],
    options?: MapOptions,
  ): AsyncIterable<Output>;
}

/** What every long call takes beside its own options. None of it changes the result. */
export interface RunOptions {
  /** Where the work runs; by default on the caller's thread. */
  readonly executor?: Executor;
  /** Aborting rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly events?: Events;
}

const longestBusyMs = 50;

/** Runs tasks on the caller's thread, pausing now and then so that timers, messages and aborts get through. */
export const inline: Executor = {
  localThreads: 1,
  async *map(task, shared, inputs, { signal } = {}) {
    let pausedAt = performance.now();
    for (const input of inputs) {
      if (performance.now() - pausedAt > longestBusyMs) {
        await new Promise((resume) => setTimeout(resume));
        pausedAt = performance.now();
      }
      signal?.throwIfAborted();
      yield await task.run(shared, input, signal);
    }
  },
};
