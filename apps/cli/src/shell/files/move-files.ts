import { mkdir, rename, rmdir } from "node:fs/promises";
import { dirname } from "node:path";

/** A file's path, and the free path that it goes to. */
export type Move = readonly [from: string, to: string];

/** Makes the moves in order, or none if one fails. Subfolders of `root` are made as needed, and removed once empty. */
export async function moveFiles(root: string, moves: readonly Move[]): Promise<void> {
  const made: Move[] = [];
  try {
    for (const [from, to] of moves) {
      await mkdir(dirname(to), { recursive: true });
      await rename(from, to);
      made.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of made) await rename(to, from);
    throw error;
  } finally {
    const folders = new Set(moves.flat().map((path) => dirname(path)));
    for (const folder of folders) if (folder !== root) await rmdir(folder).catch(() => undefined);
  }
}
