import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "@eigenfolio/core";
import { isInside, summaryName } from "./manifest.js";

/** The first release kept no manifest. A field of its summary tells the command, and so the names that it wrote. */
const namesByField = {
  simulated: /^((monthly|daily)-returns\.csv|report\.html)$/,
  inSample:
    /^(model\.json|(factors|loadings|weights|alphas|out-of-sample-(factors|sharpe-weights|errors|alphas|portfolio|loadings))\.csv)$/,
  applied: /^applied-(factors|alphas)\.csv$/,
  grossPerformance: /^(latest|backtest|round-trips|scores|positions|weights|excluded|rejections|score-\w+)\.csv$/,
  baiNg: /^scree\.csv$/,
  findings: /^(returns|findings)\.csv$/,
  orders: /^orders\.csv$/,
  axes: /^(runs|selection)\.csv$/,
};

const oldSummary = z.looseObject({
  warnings: z.array(z.unknown()),
  run: z.never().optional(),
  beside: z.record(z.string(), z.unknown()).default({}),
});

/**
 * The files that seem to be a run's of the first release, its summary last. Nothing shows that they are unedited, so
 * they may be moved but never deleted.
 */
export async function unlistedResults(folder: string): Promise<string[]> {
  if (!(await isInside(folder, summaryName))) return [];
  const summary = await readFile(join(folder, summaryName), "utf8")
    .then((text) => oldSummary.parse(JSON.parse(text)))
    .catch(() => undefined);
  const pattern = Object.entries(namesByField).find(([field]) => summary && field in summary)?.[1];
  if (!summary || !pattern) return [];
  const names: string[] = [];
  for (const prefix of ["", ...Object.keys(summary.beside).map((estimator) => `${estimator}/`)]) {
    for (const entry of await readdir(join(folder, prefix), { withFileTypes: true }).catch(() => [])) {
      const name = prefix + entry.name;
      if (entry.isFile() && pattern.test(entry.name) && (await isInside(folder, name))) names.push(name);
    }
  }
  return [...names, summaryName];
}

/** The name of a new subfolder for earlier results that may hold the user's work. */
export function keepingFolder(folder: string): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? "earlier-results" : `earlier-results-${count}`;
    if (!existsSync(join(folder, name))) return name;
  }
}
