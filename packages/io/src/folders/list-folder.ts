import { isDataFile } from "../containers/open.js";

/** A file or a folder, as any file system lists it. */
export interface FolderEntry {
  readonly name: string;
  readonly isDirectory: boolean;
}

/** The files to read of a folder: its own or, if it has no data of its own, those of its partitions, `ticker=AAPL/` or `2020/`. */
export async function listFolder<Entry extends FolderEntry>(
  folder: Entry,
  entriesOf: (folder: Entry) => Promise<Entry[]>,
): Promise<Entry[]> {
  const entries = await entriesOf(folder);
  const own = entries.filter(({ isDirectory }) => !isDirectory);
  const partitions = entries.filter(({ isDirectory, name }) => isDirectory && /^([^.].*=|[\d-]+$)/.test(name));
  if (partitions.length === 0 || own.some(({ name }) => isDataFile(name))) return own;
  const files: Entry[][] = [];
  for (const partition of partitions) files.push(await listFolder(partition, entriesOf));
  return files.flat();
}
