/** Browsers offer shared memory only to pages that are served with headers that isolate them. */
export const sharesMemory = typeof SharedArrayBuffer === "function";

/** Smaller arrays are cloned for each worker, because copying out of shared memory is slower than out of private. */
const shareFromBytes = 8 * 2 ** 20;

/** Smaller buffers cost less to clone than to move. */
const moveFromBytes = 2 ** 16;

/** An array as it goes to workers: in shared memory if large, and never dragging a larger buffer along. */
export function forWorkers(array: ArrayBufferView): unknown {
  const { buffer, byteLength } = array;
  if (sharesMemory && buffer instanceof SharedArrayBuffer) return array;
  if (sharesMemory && byteLength >= shareFromBytes) return copyInto(new SharedArrayBuffer(byteLength), array);
  return byteLength === buffer.byteLength ? array : copyInto(new ArrayBuffer(byteLength), array);
}

/**
 * An array as it goes back to the caller, its buffer added to `moved` if that pays. A view of the job's own data
 * (`kept`), of shared memory or of part of a buffer, such as WebAssembly's, is copied first.
 */
export function forCaller(array: ArrayBufferView, kept: ReadonlySet<unknown>, moved: Set<ArrayBuffer>): unknown {
  const { buffer, byteLength } = array;
  const isOwn = buffer instanceof ArrayBuffer && byteLength === buffer.byteLength && !kept.has(buffer);
  const own = isOwn ? buffer : new ArrayBuffer(byteLength);
  if (byteLength >= moveFromBytes) moved.add(own);
  return isOwn ? array : copyInto(own, array);
}

function copyInto(buffer: ArrayBufferLike, array: ArrayBufferView): unknown {
  new Uint8Array(buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  return Reflect.construct(array instanceof Uint8Array ? Uint8Array : array.constructor, [buffer]);
}
