import { stat } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import { threads, type Threads } from "@eigenfolio/threads";
import type { Parsed } from "./parse.js";

/** Prices of this size keep one more thread busy for longer than it takes to start. */
const bytesPerWorker = 4_000_000;

/** A run's executor. For a backtest of a large file, its workers start and load while the file is being read. */
export function startThreads({ name, args, shell, importer }: Parsed): Threads {
  // A run is too short to repay the compiler's deep inlining, which keeps a core busy for about a second.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  const executor = threads({ count: shell.threads, importer, preload: [import.meta.resolve("@eigenfolio/pipeline")] });
  const startFor = async (path: string) => executor.start(Math.floor((await stat(path)).size / bytesPerWorker));
  // If that is no file, the reader says why.
  if (name === "statarb") startFor(args[0]).catch(() => undefined);
  return executor;
}
