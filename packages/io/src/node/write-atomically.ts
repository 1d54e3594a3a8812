import { randomUUID } from "node:crypto";
import { chmod, mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileError } from "./file-error.js";
import { realLocation } from "./real-location.js";

type Content = string | Uint8Array | Iterable<string>;

const blockCharacters = 1 << 18;

/**
 * Writes a file so that, even after a crash, it holds all of the old content or all of the new. Folders are made as
 * needed, and a file that is replaced keeps its permissions and the symbolic links to it.
 */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const data = typeof content === "string" || content instanceof Uint8Array ? content : inBlocks(content);
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) await writeFile(path, data);
    else await replace(await realLocation(path), data, existing?.mode);
  } catch (cause) {
    throw fileError(`Cannot write ${path}`, cause);
  }
}

async function replace(path: string, data: Content, mode: number | undefined): Promise<void> {
  const folder = dirname(path);
  await mkdir(folder, { recursive: true });
  const temporary = join(folder, `.${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, data, { flag: "wx", mode, flush: true });
    if (mode !== undefined) await chmod(temporary, mode);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  // The new name lasts only once the folder is synced, which Windows and some network disks cannot do.
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

function* inBlocks(chunks: Iterable<string>): Generator<string> {
  let block = "";
  for (const chunk of chunks) {
    block += chunk;
    if (block.length < blockCharacters) continue;
    yield block;
    block = "";
  }
  yield block;
}
