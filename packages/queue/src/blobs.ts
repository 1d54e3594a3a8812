import { sha256 } from "@eigenfolio/core/host";
import type { Redis } from "ioredis";
import { keepSeconds, keys } from "./protocol.js";

const cacheBytes = 2 ** 29;
/** Far below Redis's limit of 512 MB for a value, and small enough that no command takes long on a slow line. */
const pieceBytes = 2 ** 21;

/** Bytes to upload, by their names. */
export type Blobs = Map<string, Buffer>;

function piecesOf(bytes: Buffer): Buffer[] {
  const count = Math.ceil(bytes.length / pieceBytes);
  return Array.from({ length: count }, (_, piece) => bytes.subarray(piece * pieceBytes, (piece + 1) * pieceBytes));
}

/** A name is a digest of the pieces' digests, so a download can be checked as it arrives. */
const nameOf = (digests: readonly string[]) => sha256(digests.join());

/** Adds bytes to those to upload, and gives the name that their content has. */
export function addBlob(blobs: Blobs, bytes: Buffer): string {
  const name = nameOf(piecesOf(bytes).map(sha256));
  blobs.set(name, bytes);
  return name;
}

/** Uploads the blobs that Redis does not hold in full, and prolongs the life of the others. */
export async function storeBlobs(redis: Redis, blobs: Blobs): Promise<void> {
  for (const [name, bytes] of blobs) {
    const [key, pieces] = [keys.blob(name), piecesOf(bytes)];
    if ((await redis.expire(key, keepSeconds)) && (await redis.hlen(key)) === pieces.length) continue;
    for (const [place, piece] of pieces.entries()) {
      await redis.hset(key, place, piece);
      await redis.expire(key, keepSeconds);
    }
  }
}

/** Makes a function that downloads each blob once, checks it, and forgets the others when memory fills. */
export function blobFetcher(redis: Redis): (name: string) => Promise<Buffer> {
  const cache = new Map<string, Promise<Buffer>>();
  let heldBytes = 0;
  const download = async (name: string) => {
    const key = keys.blob(name);
    const [pieces, digests]: [Buffer[], string[]] = [[], []];
    for (let piece; (piece = await redis.hgetBuffer(key, String(pieces.length))); pieces.push(piece)) {
      digests.push(sha256(piece));
    }
    if (nameOf(digests) !== name) {
      await redis.del(key);
      throw new Error("Redis has lost or damaged the job's data. Check that it has enough memory, and run again.");
    }
    const bytes = Buffer.concat(pieces);
    heldBytes += bytes.length;
    if (heldBytes > cacheBytes) {
      for (const other of cache.keys()) if (other !== name) cache.delete(other);
      heldBytes = bytes.length;
    }
    return bytes;
  };
  return (name) => {
    const blob = cache.get(name) ?? download(name);
    cache.set(name, blob);
    blob.catch(() => cache.delete(name));
    return blob;
  };
}
