import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPanel, z, type Executor } from "@eigenfolio/core";
import { ipca, onatskiCount, shrinkage } from "@eigenfolio/estimators";
import { sharpeOf, threePassPremia } from "@eigenfolio/metrics";
import { walkForward } from "@eigenfolio/windowing";
import { runPython } from "./python.js";
import type { Setting } from "./setting.js";
import { figure, head, row, times } from "./table.js";
import { warmBestOf } from "./timing.js";

const baselines = z.record(z.string(), z.object({ ms: z.number(), check: z.number() }));

/** Prints the times of RP-PCA's rivals beside NumPy's, on the same numbers. Throws unless their figures agree. */
export async function rivals({ folder, executor }: Setting): Promise<void> {
  const baseline = baselines.parse(runPython("rivals.py", [folder]));
  const read = (name: string, rows: number) => {
    const values = new Float64Array(new Uint8Array(readFileSync(join(folder, `${name}.f64`))).buffer);
    return createPanel({ values: { rows, columns: values.length / rows, values } });
  };
  const [portfolios, series, stocks] = [read("X", 650), read("G", 650), read("R", 140)];
  const fields = Array.from({ length: 7 }, (_, place) => [`Z${place}`, read(`Z${place}`, 140)] as const);
  const data = { characteristics: Object.fromEntries(fields) };
  const filled = { ...stocks, values: stocks.values.map((value) => value || 0) };
  const observed = Uint8Array.from(stocks.values, (value) => Number(!Number.isNaN(value)));
  const ridge = shrinkage({ kappa: 4, periodsPerYear: 12 });

  const jobs: [key: string, label: string, job: (executor?: Executor) => number | Promise<number>][] = [
    ["shrinkageFit", "Shrinkage, one fit, 650 × 370", () => Math.abs(ridge.fit(portfolios).weights?.values[0] ?? NaN)],
    [
      "shrinkageWalk",
      "Shrinkage, 410 windows",
      async (executor) =>
        sharpeOf((await walkForward(portfolios, { estimator: ridge, executor })).portfolioReturns) ?? NaN,
    ],
    ["ipcaFit", "IPCA, one fit, 140 × 500 × 7", () => ipca().fit(filled, { data, observed }).details.totalR2],
    [
      "ipcaWalk",
      "IPCA, 80 windows",
      async (executor) => {
        const { details } = await walkForward(stocks, { estimator: ipca(), window: 60, data, executor });
        return details.reduce((sum, { totalR2 }) => sum + totalR2, 0) / details.length;
      },
    ],
    ["onatski", "Onatski's count, 650 × 370", () => onatskiCount(portfolios, { gamma: -1 }).factors],
    ["threePass", "Three passes, 650 × 370", () => threePassPremia(portfolios, series)[0].estimate],
  ];
  head("Rival", "NumPy", "One thread", "All threads", "Ratio", "Error");
  for (const [key, label, job] of jobs) {
    const { ms, check } = baseline[key];
    const [one, all] = [await warmBestOf(() => job()), await warmBestOf(() => job(executor))];
    const error = Math.abs(one.result / check - 1);
    if (!(error <= 1e-6)) throw new Error(`${label}: we computed ${one.result}, and NumPy ${check}.`);
    row(label, ...[ms, one.ms, all.ms].map(figure), times(ms / all.ms), error.toExponential(0));
  }
}
