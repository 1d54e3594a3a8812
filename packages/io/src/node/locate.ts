import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, type Warning } from "@eigenfolio/core";
import { piecesOf, streamsOf, type ByteStream, type Source } from "../containers/source.js";
import type { Location } from "../dataset/file-options.js";
import { listFolder } from "../folders/list-folder.js";
import { fileError } from "./file-error.js";
import { watched } from "./watch-reads.js";

/** The bytes at a location. */
export async function locate(location: Location, warn?: (warning: Warning) => void): Promise<Source> {
  if (location instanceof URL) return locate(location.protocol === "file:" ? fileURLToPath(location) : location.href);
  if (typeof location !== "string") return location;
  if (location === "-") return standardInput();
  if (location.startsWith("french:")) {
    const [stream] = streamsOf(await (await import("./french.js")).fetchFrench(location.slice(7), warn));
    // The library's files are written on Windows, and the prose of some is not ASCII.
    return watched({ ...stream, encoding: "windows-1252" });
  }
  if (/^https?:\/\//.test(location)) throw new InputError(`Download ${location} first, and give the file's path.`);
  try {
    if (!(await stat(location)).isDirectory()) return fileAt(location);
    const files = (await pathsIn(location)).map(fileAt);
    if (files.length === 0) throw new InputError(`The folder ${location} has no files.`);
    return files;
  } catch (cause) {
    throw fileError(`Cannot read ${location}`, cause);
  }
}

async function pathsIn(folder: string): Promise<string[]> {
  const top = { name: folder, path: folder, isDirectory: true };
  const files = await listFolder(top, async ({ path }) => {
    const entries = await readdir(path, { withFileTypes: true });
    return entries.map((entry) => ({
      name: entry.name,
      path: join(path, entry.name),
      isDirectory: entry.isDirectory(),
    }));
  });
  return files.map(({ path }) => path);
}

function fileAt(path: string): ByteStream {
  return watched({
    name: path,
    async *chunks() {
      try {
        const chunks: AsyncIterable<Uint8Array> = createReadStream(path, { highWaterMark: 1 << 20 });
        for await (const chunk of chunks) yield* piecesOf(chunk);
      } catch (cause) {
        throw fileError("Cannot read it", cause);
      }
    },
  });
}

function standardInput(): ByteStream {
  if (process.stdin.isTTY) throw new InputError('"-" reads standard input, but nothing is piped to it.');
  if (process.stdin.destroyed) throw new InputError('Standard input can be read once, so only one file can be "-".');
  return watched({ name: "stdin", chunks: () => process.stdin });
}
