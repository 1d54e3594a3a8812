import { chmod, lstat, mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { InputError, listNames } from "@eigenfolio/core/host";
import { fileError, realLocation, writeAtomically } from "@eigenfolio/io/node";
import { hashOfFile } from "./hashes.js";
import { isInside, listedResults, manifestName, summaryName, writeManifest, type Entry } from "./manifest.js";
import { moveFiles, type Move } from "./move-files.js";
import { refuseOverlaps, type RunFile } from "./run-files.js";
import { keepingFolder, unlistedResults } from "./unlisted-results.js";

/** A run's results, by their paths within its folder. */
type Results = ReadonlyMap<string, string | Iterable<string>>;

/** The folder of `--out`, and what else its run touches. */
interface Destination {
  readonly out: string;
  /** The run's other files. */
  readonly files: readonly RunFile[];
  /** The results that the user named, as with `--report`, which replace whatever has their name. */
  readonly chosen: readonly string[];
}

const stagingName = ".eigenfolio-writing";

/** Finds the earlier results that these would replace, and refuses if that would touch any other file. */
export async function checkResults({ out, files, chosen }: Destination, names: readonly string[]) {
  const folder = await realLocation(out);
  const listed = await listedResults(folder);
  const own = listed.filter(({ name, isEdited }) => !isEdited || chosen.includes(name));
  const unlisted = (await unlistedResults(folder)).filter((name) => !own.some((entry) => entry.name === name));
  const earlier = [...own.map(({ name }) => name), ...unlisted];
  const touched = [...new Set([...names, ...earlier, manifestName, stagingName])].map((name): RunFile => {
    const label = names.includes(name) ? `the result ${join(out, name)}` : `the new run in ${out}`;
    return { path: join(folder, name), label, writes: "file" };
  });
  await refuseOverlaps([...files, ...touched]);

  const taken: string[] = [];
  for (const name of names.filter((each) => !earlier.includes(each))) {
    const found = await lstat(join(folder, name)).catch(() => undefined);
    const isFree = !found || (found.isFile() && chosen.includes(name));
    if (!isFree || !(await isInside(folder, name))) taken.push(name);
  }
  if (taken.length > 0) {
    throw new InputError(
      `The results would replace ${listNames(taken)} in ${out}, which no run wrote or which you have changed since. ` +
        "Move your files, or choose another folder.",
      { options: ["out"] },
    );
  }
  const edited = listed.map(({ name }) => name).filter((name) => !earlier.includes(name));
  return { own, unlisted, edited };
}

/**
 * Replaces a folder's results, all or none, and gives remarks for the user. `whenReady` is called once they are on the
 * disk and nothing is left to refuse, but before any is in its place.
 */
export async function replaceResults(
  destination: Destination,
  results: Results,
  whenReady: () => Promise<void>,
): Promise<string[]> {
  const { out } = destination;
  const folder = await realLocation(out);
  const staging = join(folder, stagingName);
  await mkdir(folder, { recursive: true });
  const unlock = await lockFolder(folder, out);
  try {
    const { own, unlisted, edited } = await checkResults(destination, [...results.keys()]);
    // A killed run may have left it.
    await rm(staging, { recursive: true, force: true });
    const written: Entry[] = [];
    for (const [name, content] of results) {
      const staged = join(staging, `new-${written.length}`);
      await writeAtomically(staged, content).catch((error: unknown) => {
        throw error instanceof InputError ? fileError(`Cannot write ${join(out, name)}`, error.cause ?? error) : error;
      });
      const replaced = await lstat(join(folder, name)).catch(() => undefined);
      if (replaced) await chmod(staged, replaced.mode);
      written.push({ name, sha256: (await hashOfFile(staged)) ?? "" });
    }
    // With both runs listed, the next run can clear the folder wherever this one is killed.
    await writeManifest(folder, [...own.filter(({ isEdited }) => !isEdited), ...written]);
    await whenReady();

    const kept = keepingFolder(folder);
    const inFolder = (name: string) => join(folder, name);
    const isSummary = (path: string) => Number(path === inFolder(summaryName));
    const leaving = own.map(({ name }, index): Move => [inFolder(name), join(staging, `old-${index}`)]);
    const arriving = written.map(({ name }, index): Move => [join(staging, `new-${index}`), inFolder(name)]);
    await moveFiles(folder, [
      ...unlisted.map((name): Move => [inFolder(name), join(folder, kept, name)]),
      ...leaving.toSorted(([one], [other]) => isSummary(other) - isSummary(one)),
      ...arriving.toSorted(([, one], [, other]) => isSummary(one) - isSummary(other)),
    ]);
    // The longer list is still true, so the run has succeeded even if this fails.
    await writeManifest(folder, written).catch(() => undefined);
    return [
      ...(unlisted.length > 0 ? [`Moved the results of an earlier version to ${join(out, kept)}`] : []),
      ...(edited.length > 0 ? [`Left ${listNames(edited)} of an earlier run in ${out}, since you changed it.`] : []),
    ];
  } finally {
    await rm(staging, { recursive: true, force: true });
    await unlock();
  }
}

/** Runs that share a folder take turns. A lock that a killed run leaves goes stale, which the next run waits for. */
async function lockFolder(folder: string, out: string): Promise<() => Promise<void>> {
  const { lock } = await import("proper-lockfile");
  for (const start = Date.now(); ;) {
    try {
      return await lock(join(folder, stagingName), { realpath: false, stale: 5000 });
    } catch (cause) {
      if (!(cause instanceof Error && "code" in cause && cause.code === "ELOCKED")) throw cause;
      if (Date.now() - start > 60_000) throw new InputError(`Another run is writing its results to ${out}.`, { cause });
    }
    await setTimeout(100);
  }
}
