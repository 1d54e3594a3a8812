import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createPanel, returnsFromPrices, sliceRows } from "@eigenfolio/core";
import { modelFromJson, pca, rpPca } from "@eigenfolio/estimators";
import { panelToCsv } from "@eigenfolio/io";
import { toRows } from "@eigenfolio/linalg";
import { grsTest } from "@eigenfolio/metrics";
import { diagnose, factorStudy } from "@eigenfolio/pipeline";
import { weakFactorMarket } from "@eigenfolio/simulate";
import { afterAll, describe, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "eigenfolio-factors-"));
afterAll(() => rmSync(folder, { recursive: true }));

const { returns, factors } = weakFactorMarket({ periods: 140, assets: 12 });
const withRate = (panel) =>
  createPanel({
    ...panel,
    assets: [...panel.assets, "RF"],
    values: toRows(panel).map((row, t) => [...row, 0.003 + 1e-5 * t]),
  });
const files = { returns: withRate(returns), factors: withRate(factors), late: sliceRows(factors, 12) };
for (const [name, panel] of Object.entries(files))
  writeFileSync(join(folder, `${name}.csv`), [...panelToCsv(panel)].join(""));

const main = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
function run(command, flags) {
  const words = [main, command, "returns.csv", "--input", "returns", ...flags.split(" ")];
  return spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
}
const json = (command, flags) => JSON.parse(run(command, `${flags} --json`).stdout);
const observedFlags = "--factor-file factors.csv --factor-input returns";

describe("eigenfolio factors", () => {
  it.each(["", " --half-life 3"])("gives a rival the options as they were typed:%s", (flag) => {
    const plugins = `
      import { defineEstimator, z } from "@eigenfolio/core";
      const options = z.object({ halfLife: z.number().default(2).transform((years) => 12 * years) });
      const estimate = ({ assets }, { halfLife }) => ({ weights: assets.map((_, i) => [0.5 ** (i / halfLife)]) });
      export const [one, two] = ["one", "two"].map((name) => defineEstimator(name, options, estimate));`;
    writeFileSync(join(folder, "twins.mjs"), plugins);
    writeFileSync(join(folder, "twins.json"), JSON.stringify({ plugins: ["./twins.mjs"] }));
    const result = json("factors", `--config twins.json --estimator one --against two --window 60${flag}`);
    expect(result.beside.two.inSample.maxSharpe).toBe(result.inSample.maxSharpe);
  });

  it("gives the library's figures for RP-PCA, PCA and observed factors, and takes RF for neither asset nor factor", async () => {
    const result = json("factors", `--factors 3 --normalize --window 60 ${observedFlags}`);
    for (const [actual, estimator] of [
      [result, rpPca],
      [result.beside.pca, pca],
    ]) {
      const study = await factorStudy(returns, { estimator: estimator({ factors: 3, normalize: true }), window: 60 });
      expect(actual.inSample.maxSharpe).toBe(study.inSample.maxSharpe);
      expect(actual.outOfSample.sharpeInterval).toEqual(study.outOfSample.sharpeInterval);
    }
    expect(result.beside.observed.inSample.grs).toEqual(grsTest(returns, factors));
    expect(result.beside.pca.sharpeComparison.pValue).toBeGreaterThan(0);
    expect(result.warnings.map(({ code }) => code)).toContain("risk-free-column");
  });

  it("spreads an annual risk-free rate over --periods-per-year, in every command", () => {
    writeFileSync(join(folder, "yields.csv"), `date,RF\n${returns.dates.map((date) => `${date},0.06\n`).join("")}`);
    const excess = { ...returns, values: returns.values.map((value) => value - (1.06 ** (1 / 4) - 1)) };
    const flags = "--periods-per-year 4 --risk-free";
    const spectrum = diagnose(excess).spectrum;
    expect(json("diagnose", `${flags} 6%`).spectrum[0]).toBeCloseTo(spectrum[0], 10);
    for (const rate of ["6%", "yields.csv --risk-free-input annual"]) {
      expect(json("factors", `--window 60 ${flags} ${rate}`).inSample.eigenvalues[0]).toBeCloseTo(spectrum[0], 10);
    }
    const words = `sweep factors returns.csv --input returns --window 60 --grid factors=5 --no-resume --json ${flags} 6%`;
    const [row] = JSON.parse(spawnSync(process.execPath, [main, ...words.split(" ")], { cwd: folder }).stdout).runs;
    expect(row.inSample.maxSharpe).toBe(json("factors", `--window 60 ${flags} 6%`).inSample.maxSharpe);
  });

  it("gives the same figures as a row of a sweep", () => {
    const words = "sweep factors returns.csv --input returns --window 60 --grid factors=3 --no-resume --json".split(
      " ",
    );
    const [row] = JSON.parse(spawnSync(process.execPath, [main, ...words], { cwd: folder }).stdout).runs;
    expect(json("factors", "--window 60 --factors 3")).toMatchObject({
      inSample: row.inSample,
      outOfSample: row.outOfSample,
    });
  });

  it("prints every model and test as tables", () => {
    const { stdout } = run("factors", `--factors 80% --window 60 ${observedFlags}`);
    for (const text of ["RP-PCA (γ = 10)", "PCA", "Observed", "95% interval", "bootstrap", "Shanken", "F(12, 124)"]) {
      expect(stdout).toContain(text);
    }
    // Only the in-sample interval and test of the two latent models are withheld.
    const withheld = stdout.split("\n").filter((line) => /NaN|undefined| {2}n\/a/.test(line));
    expect(withheld).toEqual(stdout.split("\nIn sample\n")[1].split("\n").slice(1, 3));
    expect(withheld.map((line) => line.match(/^ +(RP-)?PCA.* n\/a .* n\/a +\d+$/))).not.toContain(null);
  });

  it("leads with the errors x − Bf, each factor's own t and the window in years, wherever it shows results", async () => {
    const { inSample, outOfSample } = await factorStudy(returns, { window: 60 });
    const share = ({ explainedVariation }) => `${(100 * (1 - explainedVariation)).toFixed(2)}%`;
    const inOrder = [
      "60 months (5 years) before it",
      share(outOfSample.pricing),
      `  ${inSample.factorStatistics[4].tStatistic.toFixed(2)}\n`,
      "Fama-MacBeth",
      "To compare with the paper",
      share(outOfSample),
    ];
    let rest = run("factors", "--window 60 --out lead").stdout;
    for (const text of inOrder) {
      expect(rest).toContain(text);
      rest = rest.slice(rest.indexOf(text));
    }
    const read = (name) => readFileSync(join(folder, "lead", name), "utf8");
    expect(JSON.parse(read("summary.json"))).toMatchObject({
      windowYears: 5,
      inSample: { factorStatistics: inSample.factorStatistics },
      outOfSample: { rmsAlpha: outOfSample.rmsAlpha, pricing: { rmsAlpha: outOfSample.pricing.rmsAlpha } },
    });
    expect(read("factor-statistics.csv")).toContain(String(inSample.factorStatistics[4].tStatistic));
    expect(read("out-of-sample-alphas.csv")).toContain(String(outOfSample.pricing.alphas[0]));
    expect(read("out-of-sample-lettau-pelger-alphas.csv")).toContain(String(outOfSample.alphas[0]));
    const words = "sweep factors returns.csv --input returns --grid window=60 --no-resume".split(" ");
    const explained = (100 * outOfSample.pricing.explainedVariation).toFixed(1);
    expect(String(spawnSync(process.execPath, [main, ...words], { cwd: folder }).stdout)).toMatch(
      new RegExp(`${explained}% +5.00`),
    );
  });

  it("leaves out the returns that span gaps in prices, in every command and on any number of threads", async () => {
    const level = returns.assets.map(() => 100);
    const values = toRows(returns).map((row, t) =>
      row.map((x, i) => (level[i] *= 1 + x) * ((t + 5 * i) % 40 ? 1 : NaN)),
    );
    const prices = createPanel({ ...returns, values });
    writeFileSync(join(folder, "prices.csv"), [...panelToCsv(prices)].join(""));
    const on = (words) =>
      JSON.parse(
        spawnSync(process.execPath, [main, ...`${words} --risk-free 0 --json`.split(" ")], { cwd: folder }).stdout,
      );
    const { outOfSample } = await factorStudy(returnsFromPrices(prices), { window: 60, fromPrices: true });
    const expected = { maxSharpe: outOfSample.maxSharpe, pricing: { rmsAlpha: outOfSample.pricing.rmsAlpha } };
    expect(on("factors prices.csv --window 60 --threads 2").outOfSample).toMatchObject(expected);
    expect(on("sweep factors prices.csv --grid window=60 --no-resume").runs[0].outOfSample).toMatchObject(expected);
    const { spectrum } = diagnose(returnsFromPrices(prices), { fromPrices: true });
    expect(on("diagnose prices.csv").spectrum).toEqual([...spectrum]);
  });

  it("chooses gamma the same way, to the last bit, on one thread or two", () => {
    const flags = "--estimator choose-gamma --factors 2 --gammas 0,20 --window 60 --threads";
    const result = json("factors", `${flags} 2`);
    expect([0, 20]).toContain(result.inSample.details.gamma);
    expect(result).toEqual(json("factors", `${flags} 1`));
  });

  it("saves a model that applies to later dates", () => {
    expect(run("factors", "--to 1977-12 --window 60 --history --out saved").status).toBe(0);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    expect(read("saved/pca/out-of-sample-loadings.csv").trim().split("\n")).toHaveLength(1 + 36 * 12);
    const model = rpPca().fit(sliceRows(returns, 0, 96));
    expect(modelFromJson(read("saved/model.json")).weights).toEqual(model.weights);
    expect(run("factors", `--model saved/model.json ${observedFlags}`).stderr).toMatch(/makes its own factors/);
    expect(run("factors", "--model saved/model.json").stdout).toMatch(
      /44 months from 1978-01[^]*\(8 years\), which these figures leave out[^]*12 assets/,
    );
    expect(json("factors", "--from 1978-01 --model saved/model.json --out applied").applied.periods).toBe(44);
    expect(read("applied/applied-factors.csv")).toBe([...panelToCsv(model.transform(sliceRows(returns, 96)))].join(""));
  });

  it.each([
    ["--gamma -2", /gamma is -2.*--gamma/],
    ["--factors 13 --window 60", /only 12 assets.*--factors/],
    ["--normalize", /only 140 periods.*--window/],
    ["--estimator observed", /--factor-file/],
    ["--risk-free-column RF", /no effect without riskFree.*--risk-free\)/],
    ["--factor-names A", /no effect without factorFile/],
    ["--model model.json --against pca", /against cannot apply/],
    ["--factor-file late.csv --factor-input returns", /cover 1971-01 to 1981-08.*--from/],
  ])("names the flag to change when given %s", (flags, message) => {
    const { status, stderr, stdout } = run("factors", flags);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });
});

describe("eigenfolio diagnose", () => {
  it("gives the library's diagnosis, and marks a count that stopped at the limit", () => {
    const { spectrum, baiNg } = diagnose(returns, { gamma: 5, maxFactors: 2 });
    expect(json("diagnose", "--gamma 5 --max-factors 2")).toMatchObject({ spectrum: [...spectrum], baiNg });
    expect(run("diagnose", "--max-factors 1").stdout).toMatch(/Bai-Ng IC2 +1 +\(the limit\)/);
  });
});
