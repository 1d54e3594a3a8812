import { defineTask, inline, InputError, messageOf, type Panel, type RunOptions } from "@eigenfolio/core";
import { builtInRegistry } from "../settings/index.js";
import { builtInStudies, studyNamed } from "../studies/built-ins.js";
import type { Study } from "../studies/study.js";
import type { RunOutcome } from "./record.js";
import { sweepingOf, type BatchRun, type Sweeping } from "./sweeping.js";

/** The task that `sweep` maps over batches of runs. It is exported so that workers can find it. */
export const sweepBatch = defineTask(
  "sweep-batch",
  ({ study, returns }: { readonly study: string; readonly returns: Panel }, batch: readonly BatchRun[], signal) =>
    runBatch(sweepingOf(studyNamed(study), builtInRegistry()), returns, batch, { signal }),
  import.meta.url,
);

/**
 * Gives each batch's outcomes, in order. Batches that are too few to fill this machine's threads, or whose study no
 * worker knows, are made in turn, and each is spread over the threads.
 */
export async function* runBatches(
  study: Study,
  sweeping: Sweeping,
  returns: Panel,
  batches: readonly (readonly BatchRun[])[],
  { executor = inline, signal, events }: RunOptions,
): AsyncIterable<RunOutcome[]> {
  const { localThreads = 0 } = executor;
  if (builtInStudies.includes(study) && batches.length >= 2 * localThreads) {
    yield* executor.map(sweepBatch, { study: study.name, returns }, batches, { signal, long: sweeping.isLong });
  } else if (localThreads > 0) {
    for (const batch of batches) yield await runBatch(sweeping, returns, batch, { executor, signal, events });
  } else {
    throw new InputError(`A queue's workers know only the built-in studies, and not ${study.name}.`, {
      options: ["queue"],
    });
  }
}

async function runBatch(
  sweeping: Sweeping,
  returns: Panel,
  batch: readonly BatchRun[],
  how: RunOptions,
): Promise<RunOutcome[]> {
  how.signal?.throwIfAborted();
  try {
    return await sweeping.run(returns, batch, how);
  } catch (error) {
    how.signal?.throwIfAborted();
    return batch.map(() => ({ error: messageOf(error) }));
  }
}
