/**
 * Makes a queue that holds each list back for `lag` calls, and gives zeros until the first is due. It starts with copies
 * of any lists that are already waiting.
 */
export function createDelay(lag: number, length: number, earlier: readonly Float64Array[] = []) {
  const waiting: Float64Array[] = earlier.map((list) => list.slice());
  const zeros = new Float64Array(length);
  let due: Float64Array | undefined;
  return {
    /** Oldest first. */
    waiting,
    /** What it gives lasts until the next call. */
    next(list: Float64Array): Float64Array {
      if (lag === 0) return list;
      const copy = due ?? new Float64Array(length);
      copy.set(list);
      due = waiting.push(copy) > lag ? waiting.shift() : undefined;
      return due ?? zeros;
    },
  };
}
