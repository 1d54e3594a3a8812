import { stat } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { InputError } from "@eigenfolio/core";
import { realLocation } from "@eigenfolio/io/node";
import { valueFor } from "@eigenfolio/pipeline";
import { isPathText } from "../../config/path-from.js";
import { flagOf, type Flag } from "../flags.js";

/** A file or folder that a run reads or writes. */
export interface RunFile {
  readonly path: string;
  /** What a message calls it, such as "--state state.json". */
  readonly label: string;
  /** What is written there. Undefined for an input. */
  readonly writes?: "file" | "folder";
}

/** The file that some text of the command line names, if it names one. */
export function fileNamed(text: string, label: string, writes?: RunFile["writes"]): RunFile[] {
  if (!writes && text === "-") return [{ path: "/dev/stdin", label: "the file on standard input" }];
  return writes || isPathText(text) ? [{ path: text, label: `${label} ${text}`, writes }] : [];
}

/** The files that a command's options name. */
export function filesInOptions(flags: readonly Flag[], options: Readonly<Record<string, unknown>>): RunFile[] {
  const textsIn = (value: unknown): string[] =>
    typeof value === "string" ? [value] : typeof value === "object" ? Object.values({ ...value }).flatMap(textsIn) : [];
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = flags.find((each) => each.name === name);
    if (!flag?.isPath) return [];
    return textsIn(valueFor(flag, value)).flatMap((text) => fileNamed(text, flagOf(name), flag.writes));
  });
}

/** Where a path leads, and an `identity` that is the same for every spelling of it and every link to it. */
export async function placeOf(path: string): Promise<{ location: string; identity: string }> {
  // A path that leads nowhere fails, with its own message, when it is used.
  const location = await realLocation(path).catch(() => resolve(path));
  const found = await stat(location, { bigint: true }).catch(() => undefined);
  // Names that differ only in case are one file on many disks, and some disks do not number their files.
  return { location, identity: found?.ino ? `${found.dev}:${found.ino}` : location.toLowerCase() };
}

/** Refuses a run that would write over any other of its files, or into a folder that it reads whole. */
export async function refuseOverlaps(files: readonly RunFile[]): Promise<void> {
  if (!files.some(({ writes }) => writes)) return;
  const placed = await Promise.all(files.map(async (file) => ({ ...file, ...(await placeOf(file.path)) })));
  for (const output of placed.filter(({ writes }) => writes).reverse()) {
    const other = placed.find((file) => {
      if (file === output) return false;
      if (output.writes === "folder") return file.identity === output.identity && !file.writes;
      return file.identity === output.identity || file.location.startsWith(output.location + sep);
    });
    if (!other) continue;
    const harm = output.writes === "folder" ? "write into" : "replace";
    throw new InputError(
      `Nothing was written, since ${output.label} would ${harm} ${other.label}. Choose another place for one.`,
    );
  }
}
