import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { InputError, z } from "@eigenfolio/core";
import { realLocation, writeAtomically } from "@eigenfolio/io/node";
import { hashOfFile } from "./hashes.js";

/** The file that lists what a run wrote in a folder. */
export const manifestName = ".eigenfolio-results.json";

/** The result that every run has. It is moved in last and out first, so the others are whole whenever it is there. */
export const summaryName = "summary.json";

const manifestSchema = z.object({
  format: z.literal("eigenfolio-results"),
  version: z.literal(1),
  files: z.array(z.object({ name: z.string(), sha256: z.string() })),
});

/** A result's path within its folder, and the hash of what was written there. */
export type Entry = z.output<typeof manifestSchema>["files"][number];

/** A result that is still in its folder. */
export interface Listed extends Entry {
  /** Whether it no longer holds what the run wrote, and so is the user's. */
  readonly isEdited: boolean;
}

/** The results that the manifest lists, of those still there. `folder` is a real location. */
export async function listedResults(folder: string): Promise<Listed[]> {
  const entries = await readManifest(join(folder, manifestName));
  const listed = [...new Set(entries.map(({ name }) => name))].map(async (name) => {
    const sha256 = (await isInside(folder, name)) ? await hashOfFile(join(folder, name)) : undefined;
    const isEdited = !entries.some((entry) => entry.name === name && entry.sha256 === sha256);
    return sha256 === undefined ? [] : [{ name, sha256, isEdited }];
  });
  return (await Promise.all(listed)).flat();
}

/** Records what a folder's results are. A name can have several hashes while it is being replaced. */
export function writeManifest(folder: string, entries: readonly Entry[]): Promise<void> {
  const files = entries.map(({ name, sha256 }) => ({ name, sha256 }));
  const text = JSON.stringify({ format: "eigenfolio-results", version: 1, files }, undefined, 2);
  return writeAtomically(join(folder, manifestName), `${text}\n`);
}

/** Whether a name leads to a place in the folder by no symbolic link. No run makes links, so they are the user's. */
export async function isInside(folder: string, name: string): Promise<boolean> {
  const path = join(folder, name);
  return path.startsWith(join(folder, sep)) && path === (await realLocation(path).catch(() => undefined));
}

async function readManifest(path: string): Promise<Entry[]> {
  const text = await readFile(path, "utf8").catch(() => undefined);
  try {
    return text === undefined ? [] : manifestSchema.parse(JSON.parse(text)).files;
  } catch (cause) {
    const advice = "Remove it with the results beside it, or choose another folder.";
    throw new InputError(`${path} is damaged, or is from a later version. ${advice}`, { options: ["out"], cause });
  }
}
