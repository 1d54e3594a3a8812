import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { selectColumns } from "@eigenfolio/core";
import { observed, rpPca } from "@eigenfolio/estimators";
import { panelToCsv } from "@eigenfolio/io";
import { readPanel, readReturns } from "@eigenfolio/io/node";
import { sharpeOf, threePassPremia } from "@eigenfolio/metrics";
import { factorStudy } from "@eigenfolio/pipeline";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { afterAll, describe, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "eigenfolio-benchmarks-"));
afterAll(() => rmSync(folder, { recursive: true }));

const { returns, factors } = weakFactorMarket({ periods: 120, assets: 12 });
const growth = selectColumns({ ...factors, values: factors.values.map((each) => 3 + each) }, [1], ["growth"]);
const files = {
  returns,
  factors,
  growth,
  "a,b": selectColumns(factors, [0]),
  rest: selectColumns(factors, [1, 2, 3]),
  daily: meanRevertingMarket({ periods: 290, assets: 25 }).returns,
};
for (const [name, panel] of Object.entries(files))
  writeFileSync(join(folder, `${name}.csv`), [...panelToCsv(panel)].join(""));

const main = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
const run = (...words) =>
  spawnSync(process.execPath, [main, ...words, "--input", "returns"], { cwd: folder, encoding: "utf8" });
const study = (...words) => run("factors", "returns.csv", "--window", "60", "--resamples", "99", ...words);
const read = (name) => readFileSync(join(folder, name), "utf8");
const odd = "[R&D] 50%_<b>\\x";

describe("a study of named models", () => {
  const { stdout } = study(
    ...[
      "--factors",
      "3",
      "--factor-file",
      "factors.csv",
      "--factor-input",
      "returns",
      "--gamma",
      "20",
      "--against",
      "shrinkage",
    ],
    ...["--beside", `${odd}=rp-pca factors=2`, "--beside", `../One=observed factor-names=${factors.assets[0]}`],
    ...["--out", "out", "--latex", "tables.tex", "--risk", "--json"],
  );
  const json = JSON.parse(stdout);

  it("gives each its own options, and the main model's others", async () => {
    const models = {
      [odd]: rpPca({ factors: 2, gamma: 20 }),
      "../One": observed({ factorNames: [factors.assets[0]] }),
    };
    for (const [name, estimator] of Object.entries(models)) {
      const { outOfSample } = await factorStudy(returns, { estimator, window: 60, observedFactors: factors });
      expect(json.beside[name].outOfSample.maxSharpe).toBeCloseTo(outOfSample.maxSharpe, 9);
    }
    expect(Object.keys(json.risk.models)).toEqual(["rp-pca", "shrinkage", odd, "../One"]);
  });

  it("says what is left after costs, and what the factor file is taken to be", () => {
    const { netSharpe } = json.beside.shrinkage.outOfSample.holding;
    expect(json.findings.verdicts.join()).toContain(`Shrinkage had ${netSharpe.toFixed(3)} (`);
    expect(json.findings.verdicts.join()).toMatch(/taken to hold excess returns of portfolios that can be traded/);
  });

  it("writes LaTeX in which names stay text", () => {
    const lines = read("tables.tex")
      .split("\n")
      .filter((line) => !line.startsWith("%"));
    expect(lines.join("\n")).toContain("{[}R\\&D{]} 50\\%\\_$<$b$>$\\textbackslash{}x & ");
    expect(lines.join("")).toMatch(/^[ -~]+$/);
    let columns = 0;
    for (const line of lines) {
      columns = /begin\{tabular\}\{(\w+)\}/.exec(line)?.[1].length ?? columns;
      if (line.endsWith("\\\\")) expect(line.split(/(?<!\\)&/)).toHaveLength(columns);
    }
  });

  it("writes each chart with its title and legend, and keeps every folder inside --out", () => {
    const charts = readdirSync(join(folder, "out/charts")).map((name) => read(`out/charts/${name}`));
    for (const svg of charts) expect(svg).toMatch(/^<svg xmlns=(?![^]*(var\(--|NaN|<b>))/);
    expect(charts.find((svg) => svg.includes("<title>Cumulative"))).toContain(">[R&amp;D] 50%_&lt;b&gt;\\x</text>");
    expect(readdirSync(join(folder, "out"))).toEqual(expect.arrayContaining(["shrinkage", "one"]));
  });

  it("writes no series that it cannot read back", async () => {
    expect(run("statarb", "daily.csv", "--factors", "3", "--no-charts", "--out", "out/statarb").status).toBe(0);
    const series = readdirSync(join(folder, "out"), { recursive: true })
      .filter((name) => name.endsWith(".csv") && /^date,(?!asset,)/.test(read(`out/${name}`)))
      .map((name) => `out/${name}`);
    expect(series.length).toBeGreaterThan(30);
    for (const name of series) {
      const [, ...rows] = read(name).trim().split("\n");
      const written = rows.flatMap((row) => row.split(",").slice(1)).map((cell) => (cell === "" ? NaN : Number(cell)));
      const path = join(folder, name);
      const holdsReturns = /(factors|errors|portfolio|returns)\.csv$/.test(name);
      const panel = holdsReturns ? (await readReturns(path, { input: "returns" })).returns : await readPanel(path);
      expect([name, ...panel.values]).toEqual([name, ...written]);
    }
    const { returns: portfolio } = await readReturns(join(folder, "out/out-of-sample-portfolio.csv"), {
      input: "auto",
    });
    expect(sharpeOf(portfolio.values)).toBeCloseTo(json.outOfSample.maxSharpe, 10);
  });
});

it("writes levered factors as returns, with the weights that make them", async () => {
  const words = ["--factors", "1", "--normalize", "--no-charts", "--json", "--out"];
  const { factorLeverage } = JSON.parse(run("factors", "daily.csv", "--window", "250", ...words, "levered").stdout);
  run("factors", "daily.csv", "--model", "levered/model.json", "--no-charts", "--out", "applied");
  const model = rpPca({ factors: 1, normalize: true }).fit(files.daily);
  const column = (name) =>
    read(name)
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => Number(row.split(",")[1]));
  const [weights, loadings] = ["weights", "loadings"].map((name) => column(`levered/${name}.csv`));
  expect(weights.reduce((sum, each) => sum + Math.abs(each), 0)).toBeCloseTo(1, 12);
  expect(weights.reduce((sum, each, asset) => sum + each * loadings[asset], 0)).toBeCloseTo(
    model.weights.values.reduce((sum, each, asset) => sum + each * model.loadings.values[asset], 0),
    12,
  );
  for (const name of ["levered/factors.csv", "applied/applied-factors.csv"]) {
    const { values } = (await readReturns(join(folder, name), { input: "auto" })).returns;
    expect(values[0]).toBeCloseTo(
      weights.reduce((sum, each, asset) => sum + each * files.daily.values[asset], 0),
      12,
    );
    expect(values[9] * factorLeverage).toBeCloseTo(model.factors.values[9], 10);
  }
});

it("writes LaTeX that pdfLaTeX can set, whatever the script of a name", () => {
  study("--name", 'Δc--"日"', "--latex", "script.tex");
  expect(read("script.tex")).toContain('$\\Delta$c-{}-\\texttt{"}\\unicodechar{日}{65E5}\\texttt{"} & ');
  expect(read("script.tex")).toContain("\\DeclareRobustCommand{\\unicodechar}");
});

it.each([
  ["A=rp-pca factor=2", /In the model "A": .*no option "factor".*factors/],
  ["A=rp-pca 2", /must be an estimator and then its options/],
])("refuses --beside %s", (model, message) => {
  expect(study("--beside", model)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

it("adds up factor files, and reads test assets and series that are not returns", () => {
  const words = ["--estimator", "observed", "--factor-input", "returns", "--factor-file", "a,b.csv", "--factor-file"];
  const more = ["--test-assets", "returns.csv", "--test-input", "returns", "--non-traded", "growth.csv", "--json"];
  const { inSample, outOfSample, nonTraded } = JSON.parse(study(...words, "rest.csv", ...more).stdout);
  expect(inSample.factorNames).toEqual(factors.assets);
  expect(outOfSample.testAssets.rmsAlpha).toBeCloseTo(outOfSample.pricing.rmsAlpha, 12);
  expect(nonTraded.growth.premium).toBeCloseTo(threePassPremia(returns, growth)[0].estimate, 12);
  expect(study(...words, "factors.csv").stderr).toMatch(/Two factor files have/);
});

it("takes the risk-free rate off test assets once it is told that they hold it", () => {
  const words = ["--risk-free", "3%", "--test-assets", "returns.csv", "--test-input", "returns", "--json"];
  expect(study(...words).stderr).toMatch(/total or excess.*--test-returns/);
  const { inSample } = JSON.parse(study(...words, "--test-returns", "total").stdout);
  expect(inSample.testAssets.rmsAlpha).toBeCloseTo(inSample.rmsAlpha, 12);
});
