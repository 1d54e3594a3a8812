import { inBlocks, pluginsIn } from "@eigenfolio/windowing";
import { groupBy, traitsOf, type Panel, type Registry } from "@eigenfolio/core/host";
import type { Settings } from "../settings/index.js";
import type { Study } from "../studies/study.js";
import { createFingerprinter } from "./fingerprint.js";
import { storeKeyOf, type SweepStore } from "./store.js";
import type { BatchRun, Sweeping } from "./sweeping.js";

/** A run and what it has in common with others. */
export interface PlannedRun extends BatchRun {
  /** The same for runs with the same data and options. */
  readonly id: string;
  /** Absent if it cannot be stored. */
  readonly storeKey?: string;
  readonly batch: string;
}

/** Every account of a batch keeps its history in memory until the batch ends. */
const mostRunsInBatch = 500;

/** Makes a function that works out a run's identity from its checked options. */
export function createPlanner(
  study: Study,
  sweeping: Sweeping,
  returns: Panel,
  registry: Registry,
  store?: SweepStore,
): (options: Settings) => Promise<PlannedRun> {
  const fingerprint = createFingerprinter(registry);
  const { dates, assets, values } = returns;
  const code = Object.values(study).flatMap((part) => (typeof part === "function" ? String(part) : []));
  return async (given) => {
    // Prices would be hashed, and sent with every batch, though the runs of a built-in study seldom read them.
    const readers = sweeping.readersIn?.(given) ?? pluginsIn(given);
    const readsPrices = !study.sweep || readers.some((plugin) => "prices" in traitsOf(plugin).needs);
    const options = readsPrices ? given : { ...given, prices: undefined };
    const { batch, trader } = sweeping.sharing?.(options) ?? { batch: options, trader: null };
    const print = fingerprint([study.name, code, dates, assets, values, options]);
    return {
      id: print.hash,
      storeKey: store && study.module && (await storeKeyOf(print, study.module, store)),
      options,
      batch: fingerprint(batch).hash,
      trader: fingerprint(trader).hash,
    };
  };
}

/** Groups the runs that can share their work. */
export function batchesOf(runs: Iterable<PlannedRun>): PlannedRun[][] {
  return [...groupBy(runs, (run) => run.batch).values()].flatMap((group) => inBlocks(group, mostRunsInBatch));
}
