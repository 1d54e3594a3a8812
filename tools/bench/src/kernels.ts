import {
  columnMoments,
  covariance,
  multiply,
  multiplyVector,
  rowOf,
  withResident,
  type Matrix,
} from "@eigenfolio/linalg";
import { noiseMarket } from "@eigenfolio/simulate";
import { measurePeak } from "./peak.js";
import type { Setting } from "./setting.js";
import { figure, head, row } from "./table.js";
import { shortestMs } from "./timing.js";

const noise = (periods: number, assets: number) => noiseMarket({ periods, assets }).returns;
const weights = noise(500, 16);

/** Each kernel's input shape, its operations for each entry of that input, and the public function that runs it. */
const cases: [name: string, rows: number, columns: number, perEntry: number, run: (x: Matrix) => unknown][] = [
  ["Gram matrix", 3000, 252, 252, covariance],
  ["Product with 16 columns", 252, 500, 32, (x) => multiply(x, weights)],
  ["Product with a vector", 100, 500, 2, (x) => multiplyVector(x, rowOf(x, 0))],
  ["Column moments", 252, 500, 4, columnMoments],
];

/** Prints the speed of the main kernels on one core, as a share of the machine's peak. */
export function kernels({ folder }: Setting): void {
  const peak = measurePeak(folder);
  head("Kernel", "GFLOP/s", "Share of peak");
  row("Peak", figure(peak), "");
  for (const [name, rows, columns, perEntry, run] of cases) {
    const ms = withResident(noise(rows, columns), (x) => shortestMs(() => run(x)));
    const speed = (rows * columns * perEntry) / ms / 1e6;
    row(`${name}, ${rows} × ${columns}`, figure(speed), `${Math.round((100 * speed) / peak)}%`);
  }
}
