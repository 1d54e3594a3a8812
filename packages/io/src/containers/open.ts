import { InputError } from "@eigenfolio/core";
import { checkLimit, type limits } from "../limits.js";
import { csvBatches } from "./csv.js";
import { gunzip } from "./gzip.js";
import type { RowFile } from "./rows.js";
import { peek, type ByteStream } from "./source.js";

const deepestNesting = 3;

/** Opens a file by its first bytes: to its rows or, if it is an archive, to the files in it. */
export async function open(stream: ByteStream, given: string, depth = 0): Promise<RowFile | ByteStream[]> {
  if (depth > deepestNesting) throw new InputError("This is packed too many times over. Unpack it first.");
  const { name, encoding = given } = stream;
  const { head, all } = await peek(limited(stream.chunks(), "bytes"), (chunks) => firstBytes(chunks).length >= 6);
  const magic = firstBytes(head);
  if (magic.startsWith("\x1f\x8b")) return open({ name, chunks: () => gunzip(all) }, encoding, depth + 1);
  if (magic.startsWith("PAR1"))
    return { name, batches: (await import("./parquet.js")).parquetBatches(await blobOf(all)) };
  if (magic === "ARROW1" || magic.startsWith("\xff\xff\xff\xff")) {
    return { name, batches: (await import("./arrow.js")).arrowBatches(await blobOf(all)) };
  }
  if (magic.startsWith("\xd0\xcf\x11\xe0")) {
    await all.next();
    await all.return();
    throw new InputError("This is an old .xls workbook, or has a password. Save it as .xlsx or CSV.");
  }
  if (!magic.startsWith("PK\x03\x04")) return { name, batches: csvBatches(all, encoding) };

  const blob = await blobOf(all);
  const { members, bytes } = await (await import("./zip.js")).unzip(blob);
  if (members.some((member) => member.name === "xl/workbook.xml")) {
    checkLimit("workbookBytes", bytes);
    return { name, batches: (await import("./xlsx.js")).xlsxBatches(blob, members) };
  }
  const files = dataFiles(members);
  return files.length === 1 ? open(files[0], encoding, depth + 1) : files;
}

/** The files of a folder or an archive that hold data, by name: not hidden files, lock files or notes. */
export function dataFiles(streams: readonly ByteStream[]): ByteStream[] {
  const isData = ({ name }: ByteStream) =>
    /\.(csv|tsv|txt|gz|zip|xlsx|parquet|pq|feather|arrows?|ipc)$/i.test(name) &&
    !/(^|[/\\])(\.|~\$|readme\.|license\.)[^/\\]*$/i.test(name);
  const files = streams.length === 1 ? [...streams] : streams.filter(isData);
  if (files.length === 0) throw new InputError("There is no CSV, xlsx, Parquet or Arrow file in it.");
  return files.sort((one, other) => (one.name < other.name ? -1 : 1));
}

function firstBytes(chunks: readonly Uint8Array[]): string {
  return String.fromCharCode(...chunks.flatMap((chunk) => [...chunk.subarray(0, 6)]).slice(0, 6));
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
