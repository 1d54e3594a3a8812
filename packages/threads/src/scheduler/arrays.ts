import { hasFields, memoized, toPortable, type Portable } from "@eigenfolio/core/host";

/** Browsers offer shared memory only to pages that are served with headers that isolate them. */
export const sharesMemory = typeof SharedArrayBuffer === "function";

/** Smaller arrays are cloned for each worker, because copying out of shared memory is slower than out of private. */
const shareFromBytes = 8 * 2 ** 20;

/** Smaller buffers cost less to clone than to copy and move. */
const moveFromBytes = 2 ** 13;

/** An array as it goes to workers: in shared memory if large, and never dragging a larger buffer along. */
export function forWorkers(array: ArrayBufferView): unknown {
  const { buffer, byteLength } = array;
  if (sharesMemory && buffer instanceof SharedArrayBuffer) return array;
  if (sharesMemory && byteLength >= shareFromBytes) return copyInto(new SharedArrayBuffer(byteLength), array);
  return byteLength === buffer.byteLength ? array : copyInto(new ArrayBuffer(byteLength), array);
}

/**
 * An output as it goes back to the caller, with the buffers that it pays to move. Only copies are moved, as the task or
 * a plugin may use its own arrays again. Views that fill one buffer share one copy.
 */
export function forCaller(result: unknown): { output?: Portable; moved: ArrayBuffer[] } {
  const filled = new Map<ArrayBufferLike, number>();
  toPortable(result, ({ buffer, byteLength }) => filled.set(buffer, (filled.get(buffer) ?? 0) + byteLength));
  const moved: ArrayBuffer[] = [];
  const copyOf = (buffer: ArrayBufferLike, start = 0, length = buffer.byteLength) => {
    const copy = new Uint8Array(buffer, start, length).slice().buffer;
    if (length >= moveFromBytes) moved.push(copy);
    return copy;
  };
  const wholeCopyOf = memoized((buffer: ArrayBufferLike) => copyOf(buffer));
  const output = toPortable(result, (array) => {
    const { buffer, byteOffset, byteLength } = array;
    if (filled.get(buffer) !== buffer.byteLength) return viewLike(array, copyOf(buffer, byteOffset, byteLength));
    if (buffer instanceof ArrayBuffer && buffer.byteLength < moveFromBytes) return array;
    return viewLike(array, wholeCopyOf(buffer), byteOffset);
  });
  return { output, moved };
}

function copyInto(buffer: ArrayBufferLike, array: ArrayBufferView): unknown {
  new Uint8Array(buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  return viewLike(array, buffer);
}

function viewLike(array: ArrayBufferView, buffer: ArrayBufferLike, byteOffset = 0): unknown {
  const length = hasFields(array, "length") ? array.length : array.byteLength;
  return Reflect.construct(array instanceof Uint8Array ? Uint8Array : array.constructor, [buffer, byteOffset, length]);
}
