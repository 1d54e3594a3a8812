import { chunksOf } from "./source.js";

/** Unpacks gzip as it arrives, in a browser. Node has its own, which `#gunzip` picks. */
export function gunzip(chunks: AsyncGenerator<Uint8Array>): AsyncIterable<Uint8Array> {
  const packed = new ReadableStream<BufferSource>({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(new Uint8Array(next.value));
    },
    async cancel() {
      await chunks.return(undefined);
    },
  });
  return chunksOf(packed.pipeThrough(new DecompressionStream("gzip")));
}
