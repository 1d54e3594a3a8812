import lz4 from "lz4js";

/** Unpacks an LZ4 frame of a known size. The library's own reader fails on checksums of blocks, which polars writes. */
export function unpackLz4(frame: Uint8Array, size: number): Uint8Array {
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
  const flags = frame[4];
  const [checksumBytes, sizeBytes] = [flags & 0x10 ? 4 : 0, flags & 0x08 ? 8 : 0];
  const plain = new Uint8Array(size);
  let filled = 0;
  for (let at = 7 + sizeBytes; view.getUint32(at) !== 0;) {
    // The top bit of a block's length marks one that is stored as it is.
    const word = view.getInt32(at, true);
    const block = frame.subarray(at + 4, at + 4 + (word & 0x7fffffff));
    if (word < 0) plain.set(block, filled);
    filled = word < 0 ? filled + block.length : lz4.decompressBlock(block, plain, 0, block.length, filled);
    at += 4 + block.length + checksumBytes;
  }
  if (filled !== size) throw new Error("a compressed column has the wrong length");
  return plain;
}
