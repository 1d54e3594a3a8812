import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { panelToCsv } from "@eigenfolio/io";
import { sharpeOf } from "@eigenfolio/metrics";
import { cellText } from "@eigenfolio/pipeline";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, describe, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "study-"));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => writeFileSync(join(folder, name), content);
const read = (name) => readFileSync(join(folder, name), "utf8");
const { returns } = meanRevertingMarket({ periods: 150, assets: 8, factors: 2 });
write("returns.csv", [...panelToCsv(returns)].join(""));

const source = (name = "hold", option = "place", label = "Sharpe ratio") => `
  import { selectColumns, z } from "@eigenfolio/core";
  import { sharpeOf } from "@eigenfolio/metrics";
  import { defineStudy, fixed, table } from "@eigenfolio/pipeline";
  const label = "${label}";
  export const hold = defineStudy({
    name: "${name}",
    summary: "Hold one asset",
    takes: "tradable",
    options: z.object({ ${option}: z.int().default(0).describe("Its column") }),
    run: (returns, { place }) => selectColumns(returns, [place]),
    findings: ({ assets, values }) => ({
      title: "One asset",
      verdicts: ["It held " + assets[0] + "."],
      headline: [{ label, value: fixed(sharpeOf(values, 252), 4) }],
      tables: [table({ id: "first", title: "First <b>return" }, [{ Asset: assets[0], Return: fixed(values[0], 6) }])],
    }),
    files: (held) => ({ "held.csv": held }),
    earned: ({ dates, values }) => ({ dates, returns: values }),
  });`;
write("hold.ts", source());
write("hold.json", JSON.stringify({ command: "hold", file: "returns.csv", plugins: ["./hold.ts"] }));

function cli(line) {
  const words = [join(import.meta.dirname, "../../dist/main.js"), ...line.split(" ")];
  return spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
}
const sharpeAt = (place) =>
  sharpeOf(
    returns.values.filter((_, cell) => cell % returns.columns === place),
    252,
  );

describe("a study that a plugin file exports", () => {
  it("is a command, with its flags, files and report", () => {
    const { stdout, stderr } = cli("hold returns.csv --config hold.json --place 2 --out out --report page.html");
    expect(stdout, stderr).toContain(`It held ${returns.assets[2]}.`);
    expect(JSON.parse(read("out/summary.json")).findings.headline[0].value.value).toBe(sharpeAt(2));
    expect(read("out/held.csv")).toMatch(`date,${returns.assets[2]}\n`);
    expect(read("page.html")).toContain(`<b>${sharpeAt(2).toFixed(4)}</b>`);
    expect(read("page.html")).toContain("First &lt;b&gt;return");
    expect(cli("run hold.json --help").stdout).toMatch(/Hold one asset[^]*--place <number>/);
  });

  it("is swept and ranked by what it earned, and stored until its file changes", () => {
    const swept = () => JSON.parse(cli("sweep hold --config hold.json --grid place=0,1,2 --json").stdout);
    const { runs, reused } = swept();
    expect(runs.map(({ sharpe }) => sharpe)).toEqual([0, 1, 2].map(sharpeAt));
    expect(runs[1].headline["Sharpe ratio"].value).toBe(sharpeAt(1));
    expect([reused, swept().reused]).toEqual([0, 3]);
    write("hold.ts", source("hold", "place", "Ratio"));
    expect(swept().reused).toBe(0);
  });

  it.each([
    [source("live"), /already a command "live"/],
    [source("hold", "from"), /"from" of the study hold is already a flag/],
    [source("held"), /no command "hold" to run.*held/],
  ])("is refused where its names do not fit (%#)", (text, message) => {
    write("other.ts", text);
    write("other.json", JSON.stringify({ plugins: ["./other.ts"] }));
    expect(cli("hold returns.csv --config other.json")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

it.each([
  "statarb returns.csv --factors 2 --corr-window 60 --residual-window 30",
  "factors returns.csv --factors 2 --window 60",
  "diagnose returns.csv --factors 2",
  "sweep diagnose returns.csv --factors 2 --grid gamma=0,10",
  "sweep factors returns.csv --window 60 --grid factors=1,2,99",
])("%s has the same findings in the terminal, the page and JSON", (line) => {
  const { stdout } = cli(`${line} --out same --report same.html`);
  const { verdicts, headline = [], tables } = JSON.parse(read("same/summary.json")).findings;
  const page = read("same.html")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&#39;", "'")
    .replaceAll("&quot;", '"')
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
  const squeezed = stdout.replaceAll(" ", "");
  for (const verdict of verdicts) for (const text of [stdout, page]) expect(text).toContain(verdict);
  const figures = { rows: headline.map(({ label, value }) => [label, value]) };
  for (const { rows, terminalRows } of [figures, ...tables]) {
    const lines = rows.map((row) => row.map(cellText).join(""));
    for (const each of lines) expect(page).toContain(each);
    for (const each of lines.slice(0, terminalRows)) expect(squeezed).toContain(each.replaceAll(" ", ""));
  }
  expect(tables.flatMap(({ rows }) => rows).length).toBeGreaterThan(1);
});
