import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { loadExcessReturns, loadFactorFile, loadReturns, loadVolume } from "./load.js";

const folder = mkdtempSync(join(tmpdir(), "eigenfolio-input-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const prices = saved("prices.csv", "date,A,B\n2020-01,100,\n2020-02,110,50\n2020-03,99,55\n");
const main = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
const inspect = (input, ...words) =>
  spawnSync(process.execPath, [main, "inspect", "-", ...words], {
    input,
    encoding: "utf8",
    env: { ...process.env, TZ: "Pacific/Auckland" },
  });

it("warns a study of the data's problems", async () => {
  expect((await loadReturns(prices, {})).warnings).toMatchObject([{ code: "late-listing", assets: ["B"] }]);
});

it("needs a risk-free rate for total returns, as a decimal or in percent", async () => {
  const reading = await loadReturns(prices, {});
  const first = async (riskFree) => (await loadExcessReturns(reading, { riskFree })).returns.values[0];
  await expect(first(undefined)).rejects.toMatchObject({ options: ["riskFree"] });
  await expect(first("3")).rejects.toThrow(/Write 3%/);
  expect(await first("0")).toBeCloseTo(0.1, 14);
  for (const rate of ["3%", "0.03", "3,0 %"]) expect(await first(rate)).toBeCloseTo(1.1 - 1.03 ** (1 / 12), 14);
});

it("refuses a unit for a typed rate, which is always annual", async () => {
  const options = { riskFree: "0.002", riskFreeInput: "returns" };
  await expect(loadExcessReturns(await loadReturns(prices, {}), options)).rejects.toThrow(/always annual/);
});

it("takes a whole gap's risk-free rate off the return that spans it", async () => {
  const reading = await loadReturns(saved("gap.csv", "date,A\n2020-01,100\n2020-02,\n2020-03,110\n"), {});
  const { returns } = await loadExcessReturns(reading, { riskFree: "3%" });
  expect(returns.values[1]).toBeCloseTo(1.1 - 1.03 ** (2 / 12), 14);
});

it("takes the risk-free rate off factors that are given as prices", async () => {
  const reading = await loadReturns(prices, {});
  const options = { factorFile: prices, riskFree: "3%" };
  expect((await loadFactorFile(reading, options)).values).toEqual(
    (await loadExcessReturns(reading, options)).returns.values,
  );
});

it("points a side file's error to that file's own flag", async () => {
  const riskFree = saved("rate.csv", "date,RF\n2020-02,0.01\n2020-03,0.01\n");
  await expect(loadExcessReturns(await loadReturns(prices, {}), { riskFree })).rejects.toMatchObject({
    options: ["riskFreeInput"],
  });
});

const boards = 'Tag,Aktie,Markt,Kurs,Stück\n202001,A,"X, Y",100,5\n202002,A,"X, Y",110,6\n202002,A,Z,7,8\n';

it("takes the columns' parts from flags, whose values may hold commas", () => {
  const flags = ["--date-column", "Tag", "--column", "Kurs", "--json"];
  expect(inspect(boards, ...flags, "--asset-column", "Aktie").stderr).toMatch(/"Markt=X, Y".*--where/);
  const { stdout } = inspect(boards, ...flags, "--asset-column", "Aktie,Markt", "--where", "Markt=X, Y");
  expect(JSON.parse(stdout)).toMatchObject({ names: ["A X, Y"], meanReturn: expect.closeTo(0.1, 14) });
});

it("reads volume by the main file's columns, if it has them", async () => {
  const options = { column: "Kurs", assetColumn: "Aktie", where: { Markt: "X, Y" } };
  const volume = saved("boards.csv", boards);
  const reading = await loadReturns(volume, options);
  expect([...(await loadVolume(reading, { ...options, volume, volumeColumn: "Stück" })).values]).toEqual([6]);
  const plain = saved("volume.csv", "date,A\n2020-01,8\n2020-02,9\n");
  expect([...(await loadVolume(reading, { ...options, volume: plain })).values]).toEqual([9]);
});

it("inspects standard input, and names the flag that settles a doubt", () => {
  const text = "date,A\n01/02/2024,100\n02/02/2024,110\n";
  expect(inspect(text)).toMatchObject({ status: 2, stderr: expect.stringContaining("--date-order") });
  const { stdout } = inspect(text, "--date-order", "dmy", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    input: "prices",
    periods: 1,
    from: "2024-02-02",
    meanReturn: expect.closeTo(0.1, 14),
  });
});
