import { defineTask, inline, toPortable, type Executor, type MapOptions, type Task } from "@eigenfolio/core/host";

const identity = defineTask("identity", (_: undefined, place: number) => place, import.meta.url);

interface Shelf {
  readonly outputs: Map<string, unknown>;
  bytes: number;
}

/**
 * Runs tasks on `inner`, but never twice for the same task, data, plugins and input. A study's cut-offs and
 * costs do not reach its scoring task, so changing them reuses every score. Past `mostBytes`, the maps that were
 * used longest ago are forgotten. `reused` counts the outputs that it has handed out a second time.
 */
export function remembering(inner: Executor, mostBytes: number): Executor & { reused(): number } {
  const shelves = new Map<string, Shelf>();
  const arrayIds = new WeakMap<object, number>();
  let [arrays, reused] = [0, 0];

  /** Arrays count as equal only if they are the same array. */
  function keyOf(value: unknown): string | undefined {
    const portable = toPortable(value, (array) => {
      if (!arrayIds.has(array)) arrayIds.set(array, arrays++);
      return { array: arrayIds.get(array) };
    });
    return portable && JSON.stringify(portable.value);
  }

  /** The key holds the task's name, so a shelf holds outputs of that task alone. */
  function outputsOn<Output>(shelf: Shelf, task: Task<never, never, Output>): Map<string, Output>;
  function outputsOn(shelf: Shelf): Map<string, unknown> {
    return shelf.outputs;
  }

  function keep(own: Shelf, inputKey: string, output: unknown): void {
    const bytes = bytesOf(output);
    let total = [...shelves.values()].reduce((sum, shelf) => sum + shelf.bytes, bytes);
    for (const [key, shelf] of shelves) {
      if (total <= mostBytes || shelf === own) continue;
      total -= shelf.bytes;
      shelves.delete(key);
    }
    if (total > mostBytes) return;
    own.outputs.set(inputKey, output);
    own.bytes += bytes;
  }

  async function* map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: Shared,
    inputs: readonly Input[],
    options?: MapOptions,
  ): AsyncIterable<Output> {
    const key = keyOf([task.taskName, shared]);
    if (key === undefined) {
      yield* inner.map(task, shared, inputs, options);
      return;
    }
    const shelf = shelves.get(key) ?? { outputs: new Map(), bytes: 0 };
    shelves.delete(key);
    shelves.set(key, shelf);
    const outputs = outputsOn(shelf, task);
    const keys = inputs.map((input) => JSON.stringify(input));
    const known = keys.map((inputKey) => outputs.get(inputKey));
    const missing = inputs.filter((_, place) => known[place] === undefined);
    const fresh = inner.map(task, shared, missing, options)[Symbol.asyncIterator]();
    try {
      // Going through `inline` pauses now and then, so that a cancellation gets in between remembered outputs too.
      for await (const place of inline.map(identity, undefined, [...known.keys()], options)) {
        const output = known[place];
        if (output !== undefined) {
          reused++;
          yield output;
          continue;
        }
        const next = await fresh.next();
        if (next.done) return;
        keep(shelf, keys[place], next.value);
        yield next.value;
      }
    } finally {
      await fresh.return?.();
    }
  }

  return { map, reused: () => reused };
}

/** Roughly what a value holds: its arrays' buffers, and a word for each entry of a list. */
function bytesOf(value: unknown, seen = new Set<unknown>()): number {
  if (typeof value !== "object" || value === null) return 0;
  const whole = ArrayBuffer.isView(value) ? value.buffer : value;
  if (seen.has(whole)) return 0;
  seen.add(whole);
  if (whole instanceof ArrayBuffer) return whole.byteLength;
  const parts: unknown[] = Array.isArray(whole) ? whole : Object.values(whole);
  return parts.reduce<number>((sum, part) => sum + 8 + bytesOf(part, seen), 0);
}
