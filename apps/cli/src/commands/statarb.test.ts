import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPanel, selectColumns } from "@eigenfolio/core";
import { eigenportfolios, observed } from "@eigenfolio/estimators";
import { panelToCsv } from "@eigenfolio/io";
import { statArb } from "@eigenfolio/pipeline";
import { indexHedge, ownSector, sScore, tradingTime } from "@eigenfolio/signals";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "statarb-"));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, lines) => writeFileSync(join(folder, name), [...lines].join(""));

const { returns, factors } = meanRevertingMarket({ periods: 120, assets: 12, factors: 2 });
const { assets, dates } = returns;
const etfs = selectColumns(factors, [0, 1], ["XLE", "XLK"]);
const benchmark = selectColumns(factors, [0], ["SPY"]);
const volume = { ...returns, values: returns.values.map((value) => Math.round(1e4 + 1e6 * Math.abs(value))) };
const sectors = Object.fromEntries(assets.map((asset, column) => [asset, etfs.assets[column % 2]]));
const rowsOf = ({ values, columns }, row) => values.subarray(row * columns, (row + 1) * columns);
const together = dates.map((_, row) => [...rowsOf(returns, row), ...rowsOf(etfs, row)]);
write("returns.csv", panelToCsv(returns));
write("etfs.csv", panelToCsv(etfs));
write("both.csv", panelToCsv(createPanel({ dates, assets: [...assets, ...etfs.assets], values: together })));
write("SPY.csv", panelToCsv(benchmark));
write("volume.csv", panelToCsv(volume));
write("sectors.csv", ["ticker,etf\n", ...Object.entries(sectors).map((pair) => `${pair.join()}\n`)]);
write("members.csv", ["ticker,from,to\n", ...assets.slice(1).map((asset) => `${asset},${dates[0]},\n`)]);
write("costs.csv", ["ticker,bps\n", `${assets[1]},40\n`]);

write("groups.csv", [
  "ticker,sector\n",
  ...assets.map((asset, column) => `${asset},${column % 2 ? "Oil" : "Banks"}\n`),
]);
write("value.csv", panelToCsv({ ...volume, values: volume.values.map((shares) => 50 * shares) }));

const windows = { corrWindow: 60, residualWindow: 30 };
function cli(line) {
  const words = `statarb ${line} --input returns --corr-window 60 --residual-window 30 --threads 1`.split(" ");
  const main = join(import.meta.dirname, "../../dist/main.js");
  return spawnSync(process.execPath, [main, ...words], { cwd: folder, encoding: "utf8" });
}

it("gives the library's result with every side file", async () => {
  const files =
    "--volume volume.csv --benchmark SPY.csv --benchmark-input returns --members members.csv --costs costs.csv";
  const json = JSON.parse(cli(`returns.csv --factors 2 --drift --hedge index ${files} --json`).stdout);
  const { performance, latest } = await statArb(returns, {
    ...windows,
    estimator: eigenportfolios({ factors: 2 }),
    scorer: sScore({ drift: true }),
    transform: tradingTime(),
    hedge: indexHedge(),
    volume,
    benchmark,
    members: assets.slice(1).map((asset) => ({ asset })),
    assetCostBps: { [assets[1]]: 40 },
  });
  expect(json.performance.sharpe).toBeCloseTo(performance.sharpe, 9);
  expect(json.latest.targets.SPY).toBeCloseTo(latest.targets.SPY, 9);
});

it.each(["returns.csv --factor-file etfs.csv --factor-input returns", "both.csv"])(
  "finds the ETFs in %s",
  async (files) => {
    const json = JSON.parse(cli(`${files} --sectors sectors.csv --json`).stdout);
    const options = { ...windows, estimator: observed(), residualModel: ownSector({ sectors }), observedFactors: etfs };
    expect(json.performance.sharpe).toBeCloseTo((await statArb(returns, options)).performance.sharpe, 9);
  },
);

it("takes volume for costs alone given a size or no transform, and plain labels for sectors", () => {
  const jsonOf = (flags) => JSON.parse(cli(`returns.csv --factors 2 --volume volume.csv ${flags} --json`).stdout);
  expect(jsonOf("--transform none").plugins.transform).toBeUndefined();
  const sized = jsonOf("--aum 1e6 --data tradedValue=value.csv --sectors groups.csv --max-group-net 0.001");
  expect(sized.plugins).toMatchObject({ estimator: "eigenportfolios", residualModel: "all-factors" });
  expect(sized.plugins.transform).toBeUndefined();
  expect(sized.capacity.sizes.map(({ aum }) => aum)).toEqual([1e5, 1e6, 1e7]);
  expect(sized.limits.uses.find(({ option }) => option === "maxGroupNet").bound).toBeGreaterThan(0.5);
});

it("says where the ETFs' prices must come from", () => {
  expect(cli("returns.csv --sectors sectors.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/names XLE, XLK, but the main file has no such column/),
  });
});

it("prints gross beside net and what to hold, and writes the full results", () => {
  const { stdout } = cli("returns.csv --factors 2 --out results");
  expect(stdout).toMatch(/Gross +Net +Net, a day late/);
  expect(stdout).toMatch(/95% interval/);
  expect(stdout).toContain(`To hold after the close of ${dates.at(-1)}`);
  expect(stdout).not.toMatch(/NaN|undefined|null/);
  const lines = (name) =>
    readFileSync(join(folder, "results", name), "utf8")
      .trim()
      .split("\n");
  expect(lines("latest.csv")[0]).toBe("date,asset,target,weight,position,score,kappa,halfLife,m,sigmaEq,rejection");
  expect(lines("backtest.csv")).toHaveLength(1 + 61);
});

it("treats an impossible tick as missing unless told to keep it, and then gives both results and no verdict", () => {
  const values = returns.values.with(90 * 12, 99).with(91 * 12, -0.99);
  write("tick.csv", panelToCsv({ ...returns, values }));
  const { stdout, stderr } = cli("tick.csv --factors 2");
  expect(stderr).toContain(`treated as a missing price: ${assets[0]} (×100 on ${dates[90]})`);
  expect(stdout).not.toMatch(/suspect/);
  const kept = cli("tick.csv --factors 2 --keep-ticks").stdout;
  expect(kept).toMatch(/no verdict[^]*Net, without suspects/);
  expect(kept).toContain(`Without 1 suspect return (${assets[0]} on ${dates[90]})`);
});
