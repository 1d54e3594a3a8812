import { InputError } from "@eigenfolio/core";
import { checkLimit, type limits } from "../limits.js";
import { unreadable } from "../messages.js";
import { csvBatches } from "./csv.js";
import type { Batch, RowFile } from "./rows.js";
import { peek, type ByteStream } from "./source.js";

const deepestNesting = 3;
/** Enough to tell a format by. */
const headBytes = 1024;

/** Opens a file by its first bytes: to its rows or, if it is an archive, to the files in it. */
export async function open(stream: ByteStream, given: string, depth = 0): Promise<RowFile | ByteStream[]> {
  if (depth > deepestNesting) throw new InputError("This is packed too many times over. Unpack it first.");
  const { name, encoding = given } = stream;
  const { head, all } = await peek(
    limited(stream.chunks(), "bytes"),
    (chunks) => firstBytes(chunks).length >= headBytes,
  );
  const start = firstBytes(head);
  const magic = String.fromCharCode(...start.subarray(0, 6));
  if (magic.startsWith("\x1f\x8b")) return open({ name, chunks: () => unpacked(all) }, encoding, depth + 1);
  if (magic.startsWith("PAR1"))
    return { name, batches: (await import("./parquet.js")).parquetBatches(await blobOf(all)) };
  if (magic.startsWith("ARROW1") || magic.startsWith("\xff\xff\xff\xff")) {
    return { name, batches: (await import("./arrow.js")).arrowBatches(await blobOf(all)) };
  }
  if (!magic.startsWith("PK\x03\x04")) {
    // No text has the first few control characters, unless it is UTF-16.
    if (magic.startsWith("%PDF-") || start.some((byte) => byte < 9)) {
      await (await import("./foreign.js")).refuseForeign(name, start).catch(async (error: unknown) => {
        await all.next();
        await all.return();
        throw error;
      });
    }
    return { name, batches: csvBatches(all, encoding) };
  }

  const blob = await blobOf(all);
  const { members, bytes } = await (await import("./zip.js")).unzip(blob);
  if (members.some((member) => member.name === "xl/workbook.xml")) {
    checkLimit("workbookBytes", bytes);
    return { name, batches: (await import("./xlsx.js")).xlsxBatches(blob, members) };
  }
  const files = dataFiles(members);
  return files.length === 1 ? open(files[0], encoding, depth + 1) : files;
}

/** The rows of a file that is no archive of several. */
export async function* rowsOf(stream: ByteStream, encoding: string): AsyncGenerator<Batch> {
  const file = await open(stream, encoding, 1);
  if (Array.isArray(file)) throw new InputError("This archive of several files is inside another. Unpack it first.");
  yield* file.batches;
}

/** Whether a file of a folder or an archive holds data, by its name: it is no hidden file, lock file or note. */
export function isDataFile(name: string): boolean {
  return (
    /\.(csv|tsv|txt|gz|zip|xlsx|parquet|pq|feather|arrows?|ipc)$/i.test(name) &&
    !/(^|[/\\])(\.|~\$|readme\.|license\.)[^/\\]*$/i.test(name)
  );
}

/** The files of a folder or an archive that hold data, in the order of their names. */
export function dataFiles(streams: readonly ByteStream[]): ByteStream[] {
  const files = streams.length === 1 ? [...streams] : streams.filter(({ name }) => isDataFile(name));
  if (files.length === 0) throw new InputError("There is no CSV, xlsx, Parquet or Arrow file in it.");
  return files.sort((one, other) => (one.name < other.name ? -1 : 1));
}

function firstBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const first = new Uint8Array(headBytes);
  let length = 0;
  for (const chunk of chunks) {
    const part = chunk.subarray(0, headBytes - length);
    first.set(part, length);
    length += part.length;
  }
  return first.subarray(0, length);
}

async function* unpacked(chunks: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* (await import("#gunzip")).gunzip(chunks);
  } catch (cause) {
    throw unreadable("gzip", cause);
  }
}

async function* limited(chunks: AsyncIterable<Uint8Array>, limit: keyof typeof limits): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    checkLimit(limit, (bytes += chunk.length));
    yield chunk;
  }
}

async function blobOf(chunks: AsyncIterable<Uint8Array>): Promise<Blob> {
  const parts: BlobPart[] = [];
  for await (const chunk of limited(chunks, "archiveBytes")) parts.push(new Uint8Array(chunk));
  return new Blob(parts);
}
