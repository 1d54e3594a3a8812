import { sha256 } from "@eigenfolio/core";
import type { Redis } from "ioredis";
import { keepSeconds, keys } from "./protocol.js";

const cacheBytes = 2 ** 29;

/** Uploads the blobs that Redis does not hold yet, and prolongs the life of the others. */
export async function storeBlobs(redis: Redis, blobs: ReadonlyMap<string, Buffer>): Promise<void> {
  for (const [hash, bytes] of blobs) {
    if (!(await redis.expire(keys.blob(hash), keepSeconds))) await redis.set(keys.blob(hash), bytes, "EX", keepSeconds);
  }
}

/** Makes a function that downloads each blob once, checks it, and forgets the others when memory fills. */
export function blobFetcher(redis: Redis): (hash: string) => Promise<Buffer> {
  const cache = new Map<string, Promise<Buffer>>();
  let heldBytes = 0;
  const download = async (hash: string) => {
    const bytes = await redis.getBuffer(keys.blob(hash));
    if (!bytes || sha256(bytes) !== hash) {
      if (bytes) await redis.del(keys.blob(hash));
      throw new Error("Redis has lost or damaged the job's data. Check that it has enough memory, and run again.");
    }
    heldBytes += bytes.length;
    if (heldBytes > cacheBytes) {
      for (const other of cache.keys()) if (other !== hash) cache.delete(other);
      heldBytes = bytes.length;
    }
    return bytes;
  };
  return (hash) => {
    const blob = cache.get(hash) ?? download(hash);
    cache.set(hash, blob);
    blob.catch(() => cache.delete(hash));
    return blob;
  };
}
