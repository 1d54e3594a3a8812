import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { watchReads } from "@eigenfolio/io/node";

const known = new Map<string, string>();

/** A file's SHA-256. Undefined for anything else, such as a pipe, which could not be read again. */
export async function hashOfFile(path: string): Promise<string | undefined> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  if (!found?.isFile()) return undefined;
  const version = [path, found.ino, found.size, found.mtimeNs, found.ctimeNs].join();
  if (!known.has(version)) {
    const hash = createHash("sha256");
    const chunks: AsyncIterable<Uint8Array> = createReadStream(path, { highWaterMark: 1 << 20 });
    for await (const chunk of chunks) hash.update(chunk);
    known.set(version, hash.digest("hex"));
  }
  return known.get(version);
}

/**
 * The data files that are read from now on, by name; standard input is "-". If `hashing`, each that is read to its
 * end has the SHA-256 of the very bytes that were read.
 */
export function noteReads(hashing: boolean): ReadonlyMap<string, string | undefined> {
  const reads = new Map<string, string | undefined>();
  async function* hashed(name: string, chunks: AsyncIterable<Uint8Array>) {
    const hash = createHash("sha256");
    for await (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
    reads.set(name, hash.digest("hex"));
  }
  watchReads((stream, chunks) => {
    const name = stream === "stdin" ? "-" : stream;
    reads.set(name, reads.get(name));
    return hashing ? hashed(name, chunks) : chunks;
  });
  return reads;
}
