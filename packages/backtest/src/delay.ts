/** A queue that holds each list back for some calls, and gives zeros until the first is due. */
export interface Delay {
  /** What it gives lasts until the next call. */
  next(list: Float64Array): Float64Array;
  /** Oldest first. */
  readonly waiting: readonly Float64Array[];
}

/** Makes a queue that is `lag` calls long, with copies of any lists that are already waiting. */
export function createDelay(lag: number, length: number, earlier: readonly Float64Array[] = []): Delay {
  const waiting: Float64Array[] = earlier.map((list) => list.slice());
  const zeros = new Float64Array(length);
  let due: Float64Array | undefined;
  return {
    waiting,
    next(list) {
      if (lag === 0) return list;
      const copy = due ?? new Float64Array(length);
      copy.set(list);
      due = waiting.push(copy) > lag ? waiting.shift() : undefined;
      return due ?? zeros;
    },
  };
}
