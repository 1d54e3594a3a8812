import { readlink, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** The absolute path, free of symbolic links, at which a file is or would be made. */
export async function realLocation(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    const isAbsent = error instanceof Error && "code" in error && error.code === "ENOENT";
    if (!isAbsent || dirname(path) === path) throw error;
  }
  const folder = await realLocation(dirname(path));
  const place = join(folder, basename(path));
  const target = await readlink(place).catch(() => undefined);
  if (target === undefined) return place;
  // `join` would cancel a ".." against the name before it, which may be a link.
  return realLocation(isAbsolute(target) ? target : folder + sep + target);
}
