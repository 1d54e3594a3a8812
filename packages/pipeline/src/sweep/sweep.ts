import {
  checkReturns,
  createEvents,
  hasFields,
  InputError,
  isInputError,
  parseOptions,
  z,
  type Panel,
  type Registry,
  type RunOptions,
} from "@eigenfolio/core/host";
import { intervalOptions } from "@eigenfolio/metrics";
import { builtInRegistry, type Settings } from "../settings/index.js";
import { studyNamed } from "../studies/built-ins.js";
import { isStudy, type Study } from "../studies/study.js";
import { compareRuns } from "./compare-runs.js";
import { axesOf, combinationsOf, createResolver, type Grid } from "./grid.js";
import { batchesOf, createPlanner, type PlannedRun } from "./plan.js";
import { recordSchema, type RunOutcome } from "./record.js";
import type { SweepResult } from "./result.js";
import { runBatches } from "./run-batches.js";
import { sweepingOf } from "./sweeping.js";
import { sweepWarnings } from "./warnings.js";
import type { SweepStore } from "./store.js";

const isObject = (value: unknown): value is object => hasFields(value) && !Array.isArray(value);

/** Only a message survives the way from a worker, so these are the words of V8, of the kernels and of the threads. */
const lackOfMemory = /allocation failed|could not allocate|out of memory|refused WebAssembly its memory/i;

/** The options of `sweep`. */
export const sweepOptions = z.object({
  study: z
    .union([z.string(), z.custom<Study>(isStudy, { error: "it must be what defineStudy returns" })])
    .transform((study) => (typeof study === "string" ? studyNamed(study) : study))
    .describe("A study, or the name of a built-in one"),
  grid: z
    .custom<Grid>((value) => isObject(value) && Object.values(value).every(Array.isArray), {
      error: "it must give each option a list of values, such as { gamma: [0, 10] }",
    })
    .describe("The values to try for each option of the study or of its plugins"),
  settings: z
    .custom<Settings>(isObject, { error: "it must be an object" })
    .default({})
    .describe("What all runs have in common, side data included"),
  level: intervalOptions.shape.level.describe("The deflated Sharpe ratio that counts as significant"),
  registry: z
    .custom<Registry>((value) => hasFields(value, "create", "list"), { error: "it must be a registry" })
    .default(() => builtInRegistry())
    .describe("The plugins that can be named"),
  store: z
    .custom<SweepStore>((value) => hasFields(value, "get", "set"), { error: "it must have get and set, as a Map has" })
    .optional()
    .describe("Keeps finished runs for later sweeps"),
});

/** `sweep`'s options as a caller gives them. */
export type SweepOptions = z.input<typeof sweepOptions>;

/**
 * Runs a study for every combination of a grid, ranks the runs, and says how far to trust the winner. Each run's
 * figures equal that run made alone. A run that fails is a row with its error, unless every run fails.
 */
export async function sweep(returns: Panel, options: SweepOptions & RunOptions): Promise<SweepResult> {
  const { executor, signal, events, ...own } = { ...options };
  const { study, grid, settings, level, registry, store } = parseOptions(sweepOptions, own, "sweep");
  checkReturns(returns);
  const combinations = combinationsOf(grid, settings);
  const sweeping = sweepingOf(study, registry);
  const { schema, basis, anyLeverage = false } = sweeping;
  const resolve = createResolver(grid, schema, registry, study.name);
  const plan = createPlanner(study, sweeping, returns, registry, store);

  const planned: (PlannedRun | InputError)[] = [];
  for (const combination of combinations) {
    signal?.throwIfAborted();
    const run = resolve(combination);
    planned.push(isInputError(run) ? run : await plan(run));
  }
  if (planned.every(isInputError)) throw planned[0];

  const distinct = new Map(planned.flatMap((run) => (isInputError(run) ? [] : [[run.id, run] as const])));
  const finished = new Map<string, RunOutcome>();
  for (const { id, storeKey } of distinct.values()) {
    const record = storeKey && recordSchema.safeParse(await store?.get(storeKey)).data;
    if (record) finished.set(id, record);
  }
  const reused = finished.size;

  const batches = batchesOf([...distinct.values()].filter(({ id }) => !finished.has(id)));
  let current = 0;
  const report = (share = 0) => {
    const done = finished.size + Math.floor(share * ((batches.at(current)?.length ?? 1) - 1));
    events?.emit("progress", { stage: "Sweeping", done, total: distinct.size });
  };
  const withinBatch = createEvents().on("progress", ({ done, total }) => report(done / total));
  report();
  for await (const outcomes of runBatches(study, sweeping, returns, batches, {
    executor,
    signal,
    events: withinBatch,
  })) {
    for (const [place, { id, storeKey }] of batches[current++].entries()) {
      const outcome = outcomes[place];
      finished.set(id, outcome);
      if (storeKey && !("error" in outcome)) await store?.set(storeKey, outcome);
    }
    report();
  }

  const outcomes = planned.map((run): RunOutcome =>
    isInputError(run) ? { error: run.message } : (finished.get(run.id) ?? { error: "The executor returned nothing." }),
  );
  const failures = outcomes.filter((outcome) => "error" in outcome);
  const lost = failures.filter(({ error }) => lackOfMemory.test(error));
  if (lost.length > 0) {
    // A winner among the runs that happened to fit in memory is not the grid's winner.
    throw new Error(`${lost.length} of ${outcomes.length} runs were lost for lack of memory. ${lost[0].error}`);
  }
  if (failures.length === outcomes.length) throw new InputError(`Every run failed. The first: ${failures[0].error}`);
  const comparison = compareRuns(combinations, outcomes, sweeping.periodsOf(returns), { level, sweeping });
  const warnings = sweepWarnings(grid, comparison);
  for (const warning of warnings) events?.emit("warning", warning);
  return Object.freeze({ study: study.name, basis, anyLeverage, axes: axesOf(grid), ...comparison, reused, warnings });
}
