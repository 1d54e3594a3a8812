/** The rows of one window: from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Every window of `length` rows that lies within the first `rows`. */
export function rolling(rows: number, length: number): Span[] {
  return expanding(rows, length, length);
}

/** Windows within the first `rows` that grow from `minLength` rows to `maxLength`, and then roll. */
export function expanding(rows: number, minLength: number, maxLength = Infinity): Span[] {
  return Array.from({ length: Math.max(0, rows - minLength + 1) }, (_, step) => {
    const end = minLength + step;
    return { start: Math.max(0, end - maxLength), end };
  });
}

/**
 * Cuts a schedule into blocks for an executor. Blocks are counted from the first date and do not depend on the
 * executor, so results are the same to the last bit on any number of threads.
 */
export function inBlocks<Step>(steps: readonly Step[], length: number | ((first: Step) => number)): Step[][] {
  const blocks: Step[][] = [];
  for (let start = 0; start < steps.length;) {
    const end = start + (typeof length === "number" ? length : length(steps[start]));
    blocks.push(steps.slice(start, end));
    start = end;
  }
  return blocks;
}
