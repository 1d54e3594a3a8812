import type { ByteStream } from "../containers/source.js";

/** Given a file's name and its bytes as a reader asks for them, it must pass the same bytes on. */
export type ReadWatcher = (name: string, chunks: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;

const watchers = new Set<ReadWatcher>();

/** Shows a watcher each file that is read from a path, standard input or French's library, until it is stopped. */
export function watchReads(watcher: ReadWatcher): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** A stream whose bytes pass through the watchers. */
export function watched(stream: ByteStream): ByteStream {
  return {
    ...stream,
    chunks: () => [...watchers].reduce((chunks, each) => each(stream.name, chunks), stream.chunks()),
  };
}
