import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { panelToCsv, readPanel } from "@eigenfolio/io/node";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { hasRedis, printed, startRedis } from "../../../../packages/queue/fixtures/redis.js";

vi.setConfig({ testTimeout: 60_000 });
const folder = mkdtempSync(join(tmpdir(), "named-data-"));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => writeFileSync(join(folder, name), content);
const main = join(import.meta.dirname, "../../dist/main.js");

function cli(line) {
  const words = [main, ...line.split(" "), "--json"];
  const { stdout, stderr, status } = spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const guide = readFileSync(join(import.meta.dirname, "../../../../docs/writing-plugins.md"), "utf8");
const section = guide.split(/^## /m).find((part) => part.startsWith("Named data"));
for (const [, name, text] of section.matchAll(/Save this as `(.*?)`.*?```\w+\n(.*?)```/gs)) write(name, text);
const commands = section.matchAll(/^eigenfolio (.*?) *(#.*)?$/gm);
const [, run, delayed, live, sweep] = Array.from(commands, ([, line]) => line);
// The dates and names of the demo's market, with fewer assets.
const market = meanRevertingMarket({ assets: 20, factors: 2 }).returns;
const returns = { ...market, assets: market.assets.map((name) => name.replace("S", "S0")) };
mkdirSync(join(folder, "data"));
write("data/daily-returns.csv", [...panelToCsv(returns)].join(""));
const small = "--factors 2 --refresh 21";

it("runs the guide's blackout and alpha alike in batch, on threads, live and in a sweep", async () => {
  const batch = cli(`${run} ${small} --threads 1 --out batch`);
  expect(batch.warnings.filter(({ code }) => code.includes("data"))).toEqual([]);
  expect(cli(`${run} ${small} --threads 2`).performance).toEqual(batch.performance);
  expect(cli(`${delayed} ${small}`).performance).not.toEqual(batch.performance);
  expect(cli(`${live} ${small}`).latest).toEqual(batch.latest);
  const { runs } = cli(`${sweep} ${small}`);
  expect(runs.find(({ parameters: { tilt, quiet } }) => tilt === 0.5 && quiet === 5).performance).toEqual(
    batch.performance,
  );
  expect(new Set(runs.map(({ performance }) => performance.sharpe)).size).toBeGreaterThan(2);
});

it("stays out of a stock for five periods from each report, and hashes the file", async () => {
  const days = returns.dates.filter((_, row) => row % 10 === 0);
  write("often.csv", `date,ticker\n${days.map((date) => `${date},S001\n`).join("")}`);
  cli(`${run} ${small} --data earnings=often.csv --out often`);
  const held = await readPanel(join(folder, "often/positions.csv"), { column: "S001" });
  const ages = held.dates.filter((_, row) => held.values[row]).map((date) => returns.dates.indexOf(date) % 10);
  expect(Math.min(...ages)).toBe(5);
  const { data } = JSON.parse(readFileSync(join(folder, "often/summary.json"), "utf8")).run;
  expect(data).toContainEqual({ file: "often.csv", sha256: expect.stringMatching(/^\w{64}$/) });
});

it.runIf(hasRedis)("sweeps them alike through the queue", async () => {
  const server = await startRedis();
  onTestFinished(server.stop);
  const flags = ["worker", "--config", "named.json", "--threads", "1", "--queue", server.url];
  const worker = spawn(process.execPath, [main, ...flags], { cwd: folder });
  onTestFinished(() => worker.kill("SIGKILL"));
  await printed(worker, "Waiting for jobs");
  expect(cli(`${sweep} ${small} --no-resume --queue ${server.url}`).runs).toEqual(cli(`${sweep} ${small}`).runs);
});

it("gives a plugin the main file's prices, and its own paths as seen from the config", () => {
  mkdirSync(join(folder, "sub"));
  const levels = returns.assets.map(() => 100);
  const values = returns.values.map((value, cell) => (levels[cell % 20] *= 1 + value));
  write("sub/prices.csv", [...panelToCsv({ ...returns, values })].join(""));
  write("sub/floor.txt", "100");
  write(
    "sub/config.ts",
    `import { readFileSync } from "node:fs";
    import { defineRule, z } from "@eigenfolio/core";
    const options = z.object({ floor: z.string().meta({ format: "path" }) });
    const step = (_, { data }, { floor }) => {
      const least = Number(readFileSync(floor, "utf8"));
      return { positions: data.prices.map((price) => (price > least ? 1 : 0)) };
    };
    const dear = defineRule("dear", options, step, { needs: { prices: "byAsset" } });
    const own = { rule: dear({ floor: "floor.txt" }), grid: { floor: ["floor.txt"] }, from: 2003 };
    export default { file: "prices.csv", plugins: [dear], options: own };`,
  );
  const batch = cli(`statarb --config sub/config.ts ${small}`);
  expect(Object.values(batch.latest.positions).map(Boolean)).toEqual(levels.map((price) => price > 100));
  expect(cli(`live --config sub/config.ts --state sub/state.json ${small}`).latest).toEqual(batch.latest);
  expect(cli(`sweep statarb --config sub/config.ts ${small}`).runs[0].performance).toEqual(batch.performance);
});
