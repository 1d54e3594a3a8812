// Rebundles every package's JavaScript in about a second, without types, which is all that running it needs.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";

const root = join(import.meta.dirname, "../..");
const folders = ["packages", "apps", "tools"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
  // An install of the command line alone leaves some packages out.
  .filter((folder) => existsSync(join(folder, "package.json")) && existsSync(join(folder, "node_modules")));
const outcomes = await Promise.allSettled(folders.map(bundle));
const failures = outcomes.filter(({ status }) => status === "rejected");
// esbuild has printed its own errors.
for (const { reason } of failures) if (!reason.errors) console.error(reason);
process.exitCode = failures.length > 0 ? 1 : 0;
