import { statSync } from "node:fs";
import { threads, type Threads } from "@eigenfolio/threads";
import type { Parsed } from "./parse.js";

/** Prices of this size keep one more thread busy for longer than it takes to start. */
const bytesPerWorker = 1_000_000;

/** A run's executor. For a backtest of a large file, its workers start and load while the file is being read. */
export function startThreads({ name, args, shell, importer }: Parsed): Threads {
  const executor = threads({ count: shell.threads, importer, preload: [import.meta.resolve("@eigenfolio/pipeline")] });
  if (name === "statarb") void executor.start(Math.floor(sizeOf(args[0]) / bytesPerWorker)).catch(() => undefined);
  return executor;
}

/** Zero for what is no file. The reader says why. */
function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}
