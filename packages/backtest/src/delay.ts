/** A queue that holds each list back for some calls, and gives zeros until the first is due. */
export interface Delay {
  next(list: Float64Array): Float64Array;
  /** A separate queue with the same lists waiting. */
  copy(): Delay;
}

/** Makes a queue that is `lag` calls long. */
export function createDelay(lag: number, length: number, pending: (Float64Array | undefined)[] = [], slot = 0): Delay {
  const zeros = new Float64Array(length);
  return {
    next(list) {
      if (lag === 0) return list;
      (pending[slot] ??= new Float64Array(length)).set(list);
      slot = (slot + 1) % (lag + 1);
      return pending[slot] ?? zeros;
    },
    copy: () => createDelay(lag, length, structuredClone(pending), slot),
  };
}
