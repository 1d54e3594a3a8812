import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { memoized, messageOf, type Warning } from "@eigenfolio/core/host";
import { writeAtomically } from "@eigenfolio/io/node";
import type { SweepStore } from "@eigenfolio/pipeline";
import { codeVersion } from "./code-version.js";

/** Keeps each run in a JSON file of its own, whole or not at all. A file that cannot be read counts as missing. */
export function fileStore(folder: string, warn: (warning: Warning) => void): SweepStore {
  const pathOf = (key: string) => join(folder, `${key}.json`);
  let hasWarned = false;
  return {
    get: (key) =>
      readFile(pathOf(key), "utf8")
        .then((text): unknown => JSON.parse(text))
        .catch(() => undefined),
    async set(key, record) {
      try {
        if (!existsSync(folder)) await writeAtomically(join(folder, ".gitignore"), "*\n");
        await writeAtomically(pathOf(key), JSON.stringify(record));
      } catch (error) {
        const message = `Finished runs are not being kept, so this sweep cannot resume. Choose another --store. ${messageOf(error)}`;
        if (!hasWarned) warn({ code: "store", message });
        hasWarned = true;
      }
    },
    versionOf: memoized(codeVersion),
  };
}
