import { createRequire } from "node:module";
import { constants } from "node:os";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import type { Share } from "@eigenfolio/linalg";
import { exportsOf } from "./exports-of.js";
import type { Host, Report } from "./scheduler/index.js";

/** Node's worker threads, which load code as `workerData` says. `loaded` waits for those that have been started. */
export function nodeHost(workerData: { importer?: string; preload: string[] }): Host & { loaded(): Promise<unknown> } {
  const loading: Promise<unknown>[] = [];
  return {
    main: mainModule(),
    exportsOf: (module) => exportsOf(module, workerData.importer),
    loaded: () => Promise.all(loading),
    spawn(hear) {
      // Flags such as --input-type describe the main script, and would stop a worker from starting.
      const worker = new Worker(new URL("../dist/worker.js", import.meta.url), { execArgv: [], workerData })
        .on("message", (report: Report | "loaded") => (report === "loaded" ? worker.unref() : hear(report)))
        .on("error", (cause: NodeJS.ErrnoException) => {
          hear({ kind: cause.code === "ERR_WORKER_INIT_FAILED" ? "starved" : "crashed", cause });
        })
        .on("messageerror", (cause) => hear({ kind: "crashed", cause }))
        .on("exit", (code) => {
          if (code === constants.errno.ENOMEM) hear({ kind: "starved", cause: "A worker ran out of memory." });
          else hear({ kind: "crashed", cause: `It exited with code: ${code}` });
        });
      loading.push(new Promise((settle) => worker.once("message", settle).once("exit", settle)));
      // A late "loaded" would let the process exit while the caller awaits the stop.
      const stop = () => worker.removeAllListeners("message").terminate();
      const share = (part: Share) =>
        worker.postMessage(
          part,
          part.slabs.map(({ buffer }) => buffer),
        );
      return { postMessage: (order) => worker.postMessage(order), share, stop };
    },
  };
}

function mainModule(): string | undefined {
  try {
    return pathToFileURL(createRequire(import.meta.url).resolve(process.argv[1])).href;
  } catch {
    return undefined;
  }
}
