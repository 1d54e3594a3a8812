import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

/** Unpacks gzip as it arrives. Unlike `DecompressionStream`, zlib reads files that were joined end to end. */
export function gunzip(chunks: AsyncGenerator<Uint8Array>): AsyncIterable<Uint8Array> {
  // A failure also ends the stream that is returned, which is where the reader meets it.
  return pipeline(chunks, createGunzip({ chunkSize: 1 << 16 }), () => undefined);
}
