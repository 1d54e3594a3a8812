import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPanel, z } from "@eigenfolio/core";
import { runPython } from "./python.js";
import type { Setting } from "./setting.js";
import { figure, head, row, times } from "./table.js";
import { warmBestOf } from "./timing.js";
import { workloads, type Job } from "./workloads.js";

const baselineLine = z.object({
  periods: z.int(),
  assets: z.int(),
  factors: z.int(),
  check: z.number(),
  plainMs: z.number().nullable(),
  tunedMs: z.number(),
  splitMs: z.number().nullable(),
});

/** A workload's times on both sides, in milliseconds. */
interface Comparison extends z.output<typeof baselineLine> {
  readonly oneThreadMs: number;
  readonly allThreadsMs: number;
  /** Of our figure from the baseline's. */
  readonly relativeError: number;
}

/** Prints the times of the named workloads beside NumPy's and SciPy's. */
export async function againstScipy(names: readonly string[], setting: Setting): Promise<void> {
  const chosen = [...workloads].filter(([name]) => names.includes(name));
  if (chosen.length === 0) return;
  const baselines = ["Plain NumPy", "Tuned SciPy", "Split SciPy"];
  head("Workload", ...baselines, "One thread", "All threads", "Ratio", "Target", "Ratio to split", "Error");
  for (const [name, { job, target }] of chosen) {
    let result = await compare(name, job, setting);
    for (let round = 1; round < setting.rounds; round++) result = faster(result, await compare(name, job, setting));
    row(
      `${name}, ${result.periods} × ${result.assets}`,
      ...[result.plainMs, result.tunedMs, result.splitMs, result.oneThreadMs, result.allThreadsMs].map(figure),
      times(result.tunedMs / result.allThreadsMs),
      `${target}×`,
      result.splitMs ? times(result.splitMs / result.allThreadsMs) : "",
      result.relativeError.toExponential(0),
    );
  }
}

/** Each side's best times of two rounds. */
function faster(one: Comparison, other: Comparison): Comparison {
  return {
    ...one,
    plainMs: one.plainMs && other.plainMs && Math.min(one.plainMs, other.plainMs),
    tunedMs: Math.min(one.tunedMs, other.tunedMs),
    splitMs: one.splitMs && other.splitMs && Math.min(one.splitMs, other.splitMs),
    oneThreadMs: Math.min(one.oneThreadMs, other.oneThreadMs),
    allThreadsMs: Math.min(one.allThreadsMs, other.allThreadsMs),
  };
}

/** Times the baseline and then us on the numbers that it leaves in `folder`. Throws unless all three figures agree. */
async function compare(name: string, job: Job, { folder, executor }: Setting): Promise<Comparison> {
  const baseline = baselineLine.parse(runPython("baseline.py", [folder, name]));
  const values = new Float64Array(new Uint8Array(readFileSync(join(folder, `${name}.f64`))).buffer);
  const returns = createPanel({ values: { rows: baseline.periods, columns: baseline.assets, values } });
  const one = await warmBestOf(() => job(returns, baseline.factors));
  const all = await warmBestOf(() => job(returns, baseline.factors, executor));
  const relativeError = Math.abs(one.result / baseline.check - 1);
  if (!(relativeError <= 1e-6)) throw new Error(`${name}: we computed ${one.result}, and SciPy ${baseline.check}.`);
  if (one.result !== all.result) throw new Error(`${name}: one thread gave ${one.result}, and all ${all.result}.`);
  return { ...baseline, oneThreadMs: one.ms, allThreadsMs: all.ms, relativeError };
}
