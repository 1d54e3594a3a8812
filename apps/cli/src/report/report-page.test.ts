import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { panelToCsv } from "@eigenfolio/io";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { reportPage } from "./report-page.js";

const folder = mkdtempSync(join(tmpdir(), "report-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const read = (name) => readFileSync(join(folder, name), "utf8");
const commandIn = (name) => /<pre>(.*)<\/pre>/.exec(read(name))[1].replace(/<.*?>/g, "");
const csv = [
  ...panelToCsv(meanRevertingMarket({ periods: 150, assets: 12, factors: 2, lateListings: 0.3 }).returns),
].join("");
writeFileSync(join(folder, "my returns.csv"), csv);
const strategy = ["--factors", "2", "--corr-window", "60", "--residual-window", "30"];

function cli(...words) {
  const main = join(import.meta.dirname, "../../dist/main.js");
  return spawnSync(process.execPath, [main, ...words], { cwd: folder, encoding: "utf8" });
}

it.each([
  [["factors"], ["--window", "60"], (json) => json.outOfSample.maxSharpe.toFixed(3)],
  [["statarb"], strategy, (json) => json.performance.sharpe.toFixed(2)],
  [["sweep", "statarb"], [...strategy, "--grid", "openLong=1,2"], (json) => json.runs[1].sharpe.toFixed(2)],
])("%s writes its figures, its warnings and its command line", (command, flags, figureOf) => {
  const json = JSON.parse(cli(...command, "my returns.csv", ...flags, "--report", "new/page.html", "--json").stdout);
  const page = read("new/page.html");
  expect(page).toContain(`>${figureOf(json)}<`);
  expect(json.warnings.length).toBeGreaterThan(0);
  for (const { message } of json.warnings) expect(page).toContain(message.split(/['"<>&]/)[0]);
  expect(commandIn("new/page.html")).toContain(
    `eigenfolio ${command.join(" ")} &#39;my returns.csv&#39; ${flags.join(" ")}`,
  );
});

it("writes the report that a config names", () => {
  const options = { window: 60, report: "from-config.html" };
  writeFileSync(join(folder, "study.json"), JSON.stringify({ command: "factors", file: "my returns.csv", options }));
  expect(cli("run", "study.json").status).toBe(0);
  expect(commandIn("from-config.html")).toContain("eigenfolio run study.json");
});

it("will not write over a data file", () => {
  const { status, stderr } = cli("factors", "my returns.csv", "--window", "60", "--report", "my returns.csv");
  expect([status, read("my returns.csv")]).toEqual([2, csv]);
  expect(stderr).toMatch("must name an HTML file");
});

it.each([[["--queue", "redis://me:secret@127.0.0.1"]], [["--queue=redis://127.0.0.1?password=secret"]]])(
  "keeps the password of %s out of the page",
  async (flag) => {
    vi.spyOn(process, "argv", "get").mockReturnValue(["node", "main.js", "sweep", ...flag, "statarb", "a.csv"]);
    const draw = () => ({ sections: [], options: { queue: flag.at(-1) } });
    writeFileSync(join(folder, "queue.html"), (await reportPage({ draw }, [], { page: true, charts: false })).page);
    expect(commandIn("queue.html")).toBe("eigenfolio sweep statarb a.csv");
    expect(read("queue.html")).not.toContain("secret");
  },
);
