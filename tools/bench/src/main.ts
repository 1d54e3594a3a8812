#!/usr/bin/env node
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { suggest, z } from "@eigenfolio/core/host";
import { threads } from "@eigenfolio/threads";
import { againstScipy } from "./against-scipy.js";
import { kernels } from "./kernels.js";
import { processes } from "./processes.js";
import { reading } from "./reading.js";
import { research } from "./research.js";
import { rivals } from "./rivals.js";
import { scale } from "./scale.js";
import type { Setting } from "./setting.js";
import { simulatedPrices } from "./simulated-prices.js";
import { live, trading } from "./trading.js";
import { wholeJob } from "./whole-job.js";
import { workloads } from "./workloads.js";

const parts = { "whole-job": wholeJob, research, rivals, trading, live, reading, processes, kernels, scale };
const names = [...workloads.keys(), ...Object.keys(parts)];
const rowsOf = (name: string) => (name === "workloads" ? [...workloads.keys()] : [name]);

const { values, positionals } = parseArgs({
  options: {
    prices: { type: "string" },
    rounds: { type: "string", default: "1" },
    skip: { type: "string", multiple: true, default: [] },
  },
  allowPositionals: true,
});
const wanted = positionals.length > 0 ? positionals.flatMap(rowsOf) : names.filter((name) => name !== "scale");
const skipped = values.skip.flatMap(rowsOf);
const chosen = wanted.filter((name) => !skipped.includes(name));
for (const name of [...wanted, ...skipped]) {
  if (!names.includes(name)) throw new Error(`No workload is named "${name}". ${suggest(name, names)}`);
}

const folder = mkdtempSync(join(tmpdir(), "eigenfolio-bench-"));
const executor = threads();
let prices = values.prices;
const setting: Setting = {
  folder,
  executor,
  rounds: z.coerce.number().int().min(1).parse(values.rounds),
  prices: async () => (prices ??= await simulatedPrices(folder, 4000, 500)),
};
try {
  await executor.start();
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}. Times are in ms.`);
  await againstScipy(chosen, setting);
  for (const [name, part] of Object.entries(parts)) if (chosen.includes(name)) await part(setting);
} finally {
  await executor.close();
  rmSync(folder, { recursive: true });
}
