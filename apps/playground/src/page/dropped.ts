import { listFolder } from "@eigenfolio/io";

/** A file or a folder that the user gave. A folder's files are named by their paths, which begin with its name. */
export interface Item {
  readonly name: string;
  readonly isFolder: boolean;
  readonly files: readonly File[];
}

/** A single file as an item. */
export function itemOf(file: File): Item {
  return { name: file.name, isFolder: false, files: [file] };
}

/** What was dropped. Call it during the event, after which the browser empties the list. */
export function droppedItems({ items }: DataTransfer): Promise<Item[]> {
  const found = [...items].flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? folderOf(entry) : file ? Promise.resolve(itemOf(file)) : [];
  });
  return Promise.all(found);
}

async function folderOf(folder: FileSystemEntry): Promise<Item> {
  const entries = (await listFolder(folder, entriesOf)).filter(isFile);
  if (entries.length === 0) throw new Error(`The folder ${folder.name} has no files.`);
  const files = entries.map(async (entry) => {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    return new File([file], entry.fullPath.slice(1));
  });
  return { name: folder.name, isFolder: true, files: await Promise.all(files) };
}

async function entriesOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  if (!isFolder(folder)) return [];
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A browser lists a folder in batches, and in no set order.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    entries.push(...batch);
  }
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
