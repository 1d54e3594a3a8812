import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { panelToCsv } from "@eigenfolio/io";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { freePort, hasRedis, printed, startRedis } from "../../../../packages/queue/fixtures/redis.js";

const app = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "sweep-"));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => writeFileSync(join(folder, name), content);
write("returns.csv", [...panelToCsv(meanRevertingMarket({ periods: 200, assets: 15, factors: 2 }).returns)].join(""));
symlinkSync(join(app, "node_modules"), join(folder, "node_modules"), "junction");
write("size.ts", "export const size: number = 1;");
write(
  "plugins.config.ts",
  `import { writeFileSync } from "node:fs";
  import { defineRule, z } from "@eigenfolio/core";
  import { size } from "./size.js";
  const rule = defineRule("linear", z.object({ gain: z.number().default(1) }), (_, { scores }, { gain }) => {
    if (process.env.STUCK && gain === 2) {
      writeFileSync(process.env.STUCK, "");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
    return { positions: scores.map((score: number) => -size * gain * score || 0) };
  });
  export default { plugins: [rule] };`,
);

const study = ["statarb", "returns.csv", "--corr-window", "60", "--residual-window", "40", "--json"];
const withPlugin = ["sweep", ...study, "--config", "plugins.config.ts", "--rule", "linear"];

function start(words, env = {}) {
  const child = spawn(process.execPath, [join(app, "dist/main.js"), ...words], {
    cwd: folder,
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

async function finish(words) {
  const child = start(words);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { code, stdout, stderr };
}

async function json(words) {
  const { code, stdout, stderr } = await finish(words);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

const appears = (name) => vi.waitUntil(() => existsSync(join(folder, name)), { timeout: 60_000 });

describe("eigenfolio sweep", () => {
  it("gives a row for each combination, equal to that command alone", async () => {
    const { runs } = await json([
      "sweep",
      ...study,
      "--grid",
      "factors=1,2",
      "--grid",
      "open-long=1,1.5",
      "--out",
      "out",
    ]);
    const alone = await json([...study, "--factors", "2", "--open-long", "1"]);
    expect(runs).toHaveLength(4);
    expect(runs[2]).toMatchObject({ parameters: { factors: 2, openLong: 1 }, performance: alone.performance });
    expect(readFileSync(join(folder, "out/runs.csv"), "utf8").trim().split("\n")).toHaveLength(5);
  });

  it("takes its grid from a config", async () => {
    const options = { riskFree: 0, window: 50, grid: { gamma: [0, 10] } };
    write("grid.json", JSON.stringify({ command: "sweep factors", file: "returns.csv", options }));
    expect((await json(["run", "grid.json", "--json"])).axes).toEqual([{ name: "gamma", values: [0, 10] }]);
  });

  it("prints the ranking, the failures and the verdict", async () => {
    const { stdout } = await finish(["sweep", "factors", "returns.csv", "--risk-free", "0", "--grid", "window=50,999"]);
    expect(stdout).toMatch(/The winner is[^]*1 run failed[^]*Rank +window +Sharpe[^]*999 +window is 999/);
  });

  it.each([
    [[...study, "--factors", "2", "--grid", "lag=0,1"], /costBps<[^]{1,80}>5</, /corrWindow<[^]{1,80}>60</],
    [["factors", "returns.csv", "--window", "150", "--json", "--grid", "gamma=0,9"], /window<[^]{1,80}>150</, /grid/],
  ])("lists in its report the numbers that all runs share", async (words, ...rows) => {
    await json(["sweep", ...words, "--report", "shared.html"]);
    for (const row of rows) expect(readFileSync(join(folder, "shared.html"), "utf8")).toMatch(row);
  });

  it("refuses to vary the length of a year", async () => {
    const { code, stderr } = await finish(["sweep", ...study, "--grid", "periods-per-year=12,252"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("periodsPerYear describes the data")]);
  });

  it("resumes after a kill, past a damaged file, but not after a plugin's code has changed", async () => {
    const words = [...withPlugin, "--store", "kept", "--threads", "1", "--grid", "gain+factors=1,3,2"];
    const killed = start(words, { STUCK: "sweep-stuck" });
    await appears("sweep-stuck");
    killed.kill("SIGKILL");
    const [file] = readdirSync(join(folder, "kept")).filter((name) => name.endsWith(".json"));
    truncateSync(join(folder, "kept", file), 100);
    const [resumed, fresh] = await Promise.all([json(words), json([...words, "--no-resume"])]);
    expect(resumed).toEqual({ ...fresh, reused: 1 });

    write("size.ts", "export const size: number = 2;");
    expect((await json(words)).reused).toBe(0);
  });

  it.each([
    [[], /nothing to sweep/],
    [["--grid", "factors=1", "--queue-name", "mine"], /queueName has no effect without queue/],
    [["--grid", "factors"], /lacks a name or a value/],
    [["--grid", "factors=1", "--risk-free", "0"], /statarb has no option "riskFree"/],
  ])("refuses %j", async (words, message) => {
    expect(await finish(["sweep", ...study, ...words])).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  it("says that Redis is not there, without showing the password", async () => {
    const url = `redis://:secret@127.0.0.1:${await freePort()}`;
    const { code, stderr } = await finish(["sweep", ...study, "--grid", "factors=4", "--queue", url]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/Cannot use Redis at redis:\/\/127/)]);
    expect(stderr).not.toContain("secret");
  });

  it.runIf(hasRedis)("gives the local result through two workers, though a third is killed in mid-job", async () => {
    const { url, stop } = await startRedis();
    onTestFinished(stop);
    const flags = ["--queue", url, "--config", "plugins.config.ts", "--threads", "1", "--lock-seconds", "2", "--json"];
    const startWorker = (env) => printed(start(["worker", ...flags], env), "Waiting for jobs");
    const words = [...withPlugin, "--no-resume", "--grid", "factors=1,2,3,4,5,6", "--grid", "gain=1,2"];

    const doomed = await startWorker({ STUCK: "worker-stuck" });
    const queued = json([...words, "--queue", url, "--report", "queued.html"]);
    await appears("worker-stuck");
    const workers = await Promise.all([startWorker(), startWorker()]);
    doomed.kill("SIGKILL");
    expect(await queued).toEqual(await json(words));
    expect(readFileSync(join(folder, "queued.html"), "utf8")).not.toContain("2-secret");

    const reports = workers.map((worker) => once(worker.stdout, "data"));
    for (const worker of workers) worker.kill("SIGTERM");
    const [first, second] = (await Promise.all(reports)).map(([report]) => JSON.parse(report).jobs);
    expect(first + second).toBe(6);
  });
});
