import { InputError } from "@eigenfolio/core";

/** A file that arrives in pieces. */
export interface ByteStream {
  readonly name: string;
  /** The encoding of the text in it, where its origin settles that. It overrides the option. */
  readonly encoding?: string;
  chunks(): AsyncIterable<Uint8Array>;
}

/** A file, or a list of files with one asset in each. Its format is told from its content. */
export type Source = Blob | Uint8Array | ByteStream | readonly (Blob | ByteStream)[];

const chunkBytes = 1 << 16;

/** The source's files as streams. */
export function streamsOf(source: Source): ByteStream[] {
  const given: unknown = source;
  if (typeof given !== "object" || given === null) {
    throw new InputError('Give a File, a Blob or bytes. To read a path, import from "@eigenfolio/io/node".');
  }
  if (source instanceof Uint8Array) return [{ name: "", chunks: () => chunksOf(new Blob([source.slice()]).stream()) }];
  if ("chunks" in source) return [source];
  if ("stream" in source) {
    return [{ name: "name" in source ? String(source.name) : "", chunks: () => chunksOf(source.stream()) }];
  }
  return source.flatMap(streamsOf);
}

/** What messages call the source: the file's name, or nothing. */
export function nameOf(source: Source): string {
  const streams = streamsOf(source);
  return streams.length === 1 ? streams[0].name : "";
}

/** A web stream's bytes, in pieces small enough to parse one at a time. */
export async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield* piecesOf(next.value);
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** Bytes in pieces small enough to parse one at a time. */
export function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
}

/** Looks at the first items of a sequence. `all` still yields every item, and closes the sequence when it is left. */
export async function peek<Item>(items: AsyncIterable<Item>, isEnough: (head: readonly Item[]) => boolean) {
  const iterator = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  while (!isEnough(head)) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* all() {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}
