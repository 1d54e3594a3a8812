import { basename } from "node:path";
import { z } from "@eigenfolio/core";
import { runCli } from "./cli.js";
import { runPython } from "./python.js";
import type { Setting } from "./setting.js";
import { figure, head, row, times } from "./table.js";
import { bestOf } from "./timing.js";

const withSharpe = z.object({ sharpe: z.number() });

/** Prints the time of `statarb` beside an expert's script, each as a whole process on every core, and their results. */
export async function wholeJob(setting: Setting): Promise<void> {
  const prices = await setting.prices();
  const rounds = [];
  while (rounds.length < setting.rounds) {
    const script = await bestOf(() => withSharpe.parse(runPython("whole_job.py", [prices])), 3000);
    rounds.push({ script, ours: await bestOf(() => runCli("statarb", prices, "--json").stdout, 3000) });
  }
  const scriptMs = Math.min(...rounds.map(({ script }) => script.ms));
  const ourMs = Math.min(...rounds.map(({ ours }) => ours.ms));
  const [{ script, ours }] = rounds;
  const { performance } = z.object({ performance: withSharpe }).parse(JSON.parse(ours.result));
  head("Whole job", "Script", "Eigenfolio", "Ratio", "Target", "Script's Sharpe", "Ours");
  const sharpes = [script.result, performance].map(({ sharpe }) => sharpe.toFixed(6));
  row(basename(prices), figure(scriptMs), figure(ourMs), times(scriptMs / ourMs), "1.5×", ...sharpes);
}
