import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { panelToCsv } from "@eigenfolio/io";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "strategy-"));
afterAll(() => rmSync(folder, { recursive: true }));

const { returns } = meanRevertingMarket({ periods: 300, assets: 21, factors: 2, gapRate: 0.01 });
const volume = { ...returns, values: returns.values.map((value) => Math.round(1e4 + 1e6 * Math.abs(value))) };
writeFileSync(join(folder, "returns.csv"), [...panelToCsv(returns)].join(""));
writeFileSync(join(folder, "volume.csv"), [...panelToCsv(volume)].join(""));

function cli(line) {
  const words = `${line} returns.csv --volume volume.csv --input returns --corr-window 80 --json`.split(" ");
  const main = join(import.meta.dirname, "../../dist/main.js");
  return JSON.parse(spawnSync(process.execPath, [main, ...words], { cwd: folder, encoding: "utf8" }).stdout);
}

it("learns from volume without trading time, alone or in a sweep", () => {
  const alone = cli("statarb --strategy learned --threads 1 --out alone");
  expect(alone.learning.coefficients.map(({ feature }) => feature)).toContain("volume1to5");
  expect(readFileSync(join(folder, "alone/summary.json"), "utf8")).not.toContain("trading-time");
  expect(readFileSync(join(folder, "alone/coefficients.csv"), "utf8")).toMatch(/^date,move1,move2,/);
  const { runs } = cli("sweep statarb --grid strategy=textbook,learned --threads 1");
  const sharpeOf = (name) => runs.find(({ parameters }) => parameters.strategy === name).performance.sharpe;
  expect(sharpeOf("learned")).toBe(alone.performance.sharpe);
  expect(sharpeOf("textbook")).toBe(cli("statarb --threads 1").performance.sharpe);
});

it("gives the same bits on worker threads, with a scorer joined", () => {
  const built = (name) => `"${new URL(`../../../../packages/${name}/dist/index.js`, import.meta.url)}"`;
  const script = `
    import { isDeepStrictEqual } from "node:util";
    import { statArb } from ${built("pipeline")};
    import { features, sScore } from ${built("signals")};
    import { meanRevertingMarket } from ${built("simulate")};
    import { threads } from ${built("threads")};
    const { returns } = meanRevertingMarket({ periods: 300, assets: 21, gapRate: 0.01 });
    const options = { strategy: "learned", corrWindow: 80, scorer: features({ joinScorers: [sScore()] }) };
    const executor = threads({ count: 2, useCaller: false });
    const isSame = isDeepStrictEqual(await statArb(returns, { ...options, executor }), await statArb(returns, options));
    console.log(JSON.stringify({ isSame, blocks: executor.usage.onWorkers }));
    await executor.close();`;
  writeFileSync(join(folder, "threads.mjs"), script);
  const run = spawnSync(process.execPath, ["threads.mjs"], { cwd: folder });
  expect(JSON.parse(String(run.stdout))).toEqual({ isSame: true, blocks: 6 });
});
