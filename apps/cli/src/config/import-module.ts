import { Console } from "node:console";
import { fileURLToPath } from "node:url";
import * as backtest from "@eigenfolio/backtest";
import * as core from "@eigenfolio/core";
import * as host from "@eigenfolio/core/host";
import * as estimators from "@eigenfolio/estimators";
import * as linalg from "@eigenfolio/linalg";
import * as metrics from "@eigenfolio/metrics";
import * as pipeline from "@eigenfolio/pipeline";
import * as signals from "@eigenfolio/signals";
import * as windowing from "@eigenfolio/windowing";
import { createJiti } from "jiti";

// Only import() may load this file. That keeps jiti out of other runs, and makes it a file of its own in the bundle.

/** This module's URL, by which threads load it. */
export const importer = import.meta.url;

// What a plugin logs must not land in the JSON on stdout.
globalThis.console = new Console(process.stderr);

const supplied = { backtest, core, "core/host": host, estimators, linalg, metrics, pipeline, signals, windowing };

const jiti = createJiti(import.meta.url, {
  // A plugin can import these without installing them.
  virtualModules: Object.fromEntries(Object.entries(supplied).map(([name, api]) => [`@eigenfolio/${name}`, api])),
  interopDefault: false,
  // jiti's cache of compiled code is in the system's temporary folder, which other users can write to.
  fsCache: false,
});

/** Imports a user's TypeScript or JavaScript. */
export function importModule(url: string): Promise<Readonly<Record<string, unknown>>> {
  return jiti.import(fileURLToPath(url));
}

/** The URL of the file or package that a module at `parentUrl` would import by this name, if there is one. */
export function resolveModule(specifier: string, parentUrl: string): string | undefined {
  return jiti.esmResolve(specifier, { parentURL: parentUrl, try: true });
}
