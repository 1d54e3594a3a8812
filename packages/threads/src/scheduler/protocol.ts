import type { Outcome, Portable } from "@eigenfolio/core/host";

/** All that a worker needs to take part in a map. */
export interface Job {
  readonly taskName: string;
  readonly module: string;
  /** Holds `[shared, ...inputs]`. */
  readonly data: Portable;
  /** The worker may claim the input whose index this counter holds, and every `step`th after it. */
  readonly next: Int32Array;
  readonly step: number;
}

/** To a worker, about the map `id`: here is its job, run the inputs before `end`, or with neither, forget it. */
export type Order = { readonly id: number; readonly job?: Job; readonly end?: number };

/** Of a worker: it has run an input, cannot load a job, has ended for lack of memory, or has died otherwise. */
export type Report =
  | { readonly kind: "done"; readonly id: number; readonly index: number; readonly outcome: Outcome<Portable> }
  | { readonly kind: "unable"; readonly id: number; readonly cause: unknown }
  | { readonly kind: "starved" | "crashed"; readonly cause: unknown };

/** Takes the next input's index, if it is before `end`. Threads that share `next` never take the same one. */
export function claim(next: Int32Array, end: number, step = 1): number | undefined {
  for (let index; (index = Atomics.load(next, 0)) < end;) {
    if (Atomics.compareExchange(next, 0, index, index + step) === index) return index;
  }
  return undefined;
}
