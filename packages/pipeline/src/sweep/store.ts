import { sha256 } from "@eigenfolio/core/host";
import manifest from "../../package.json" with { type: "json" };
import type { Fingerprint } from "./fingerprint.js";
import type { RunRecord } from "./record.js";

/** Where a sweep keeps finished runs, so that no later sweep repeats them. A `Map` will do. */
export interface SweepStore {
  /** What was set under this key, or a promise of it. Anything else counts as missing. */
  get(key: string): unknown;
  /** A promise that it returns is awaited. */
  set(key: string, record: RunRecord): unknown;
  /** Text that changes with the code of a module: a plugin's, or this package's. Without it, only a plugin's own function is compared. */
  versionOf?(module: string): string | Promise<string>;
}

/** Goes up when the same data and options come to give another result, so that no earlier run passes for a new one. */
const rules = 2;

/** The key of a run: its data and options, and the versions of the rules, of this package and of the study's and each plugin's code. */
export async function storeKeyOf(
  { hash, plugins, lasting }: Fingerprint,
  studyModule: string,
  store: SweepStore,
): Promise<string | undefined> {
  if (!lasting) return undefined;
  const modules = [import.meta.url, studyModule, ...plugins.map(({ module }) => module)];
  const versions = await Promise.all(modules.map(async (module) => module && store.versionOf?.(module)));
  return sha256(JSON.stringify([hash, rules, manifest.version, versions]));
}
