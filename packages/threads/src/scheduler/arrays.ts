import { toPortable, type Portable } from "@eigenfolio/core/host";

/** Browsers offer shared memory only to pages that are served with headers that isolate them. */
export const sharesMemory = typeof SharedArrayBuffer === "function";

/** Smaller arrays are cloned for each worker, because copying out of shared memory is slower than out of private. */
const shareFromBytes = 8 * 2 ** 20;

/** Smaller buffers cost less to clone than to move. */
const moveFromBytes = 2 ** 10;

/** An array as it goes to workers: in shared memory if large, and never dragging a larger buffer along. */
export function forWorkers(array: ArrayBufferView): unknown {
  const { buffer, byteLength } = array;
  if (sharesMemory && buffer instanceof SharedArrayBuffer) return array;
  if (sharesMemory && byteLength >= shareFromBytes) return copyInto(new SharedArrayBuffer(byteLength), array);
  return byteLength === buffer.byteLength ? array : copyInto(new ArrayBuffer(byteLength), array);
}

/**
 * An output as it goes back to the caller, with the buffers that it pays to move. A view of the job's own data (`kept`),
 * of shared memory or of a buffer that the output does not fill, such as WebAssembly's, is copied first.
 */
export function forCaller(result: unknown, kept: ReadonlySet<unknown>): { output?: Portable; moved: ArrayBuffer[] } {
  const filled = new Map<ArrayBufferLike, number>();
  const output = toPortable(result, (array) => {
    filled.set(array.buffer, (filled.get(array.buffer) ?? 0) + array.byteLength);
    return array;
  });
  const isOwn = (buffer: ArrayBufferLike): buffer is ArrayBuffer =>
    buffer instanceof ArrayBuffer && filled.get(buffer) === buffer.byteLength && !kept.has(buffer);
  const buffers = [...filled.keys()];
  const own = buffers.filter(isOwn);
  const copied = (array: ArrayBufferView) => {
    if (isOwn(array.buffer)) return array;
    own.push(new ArrayBuffer(array.byteLength));
    return copyInto(own[own.length - 1], array);
  };
  return {
    output: own.length === buffers.length ? output : toPortable(result, copied),
    moved: own.filter(({ byteLength }) => byteLength >= moveFromBytes),
  };
}

function copyInto(buffer: ArrayBufferLike, array: ArrayBufferView): unknown {
  new Uint8Array(buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  return Reflect.construct(array instanceof Uint8Array ? Uint8Array : array.constructor, [buffer]);
}
