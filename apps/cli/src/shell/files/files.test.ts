import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { selectColumns } from "@eigenfolio/core";
import { panelToCsv } from "@eigenfolio/io";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, describe, expect, it } from "vitest";
import cli from "../../../package.json" with { type: "json" };

const root = fs.mkdtempSync(join(tmpdir(), "files-"));
afterAll(() => fs.rmSync(root, { recursive: true }));

const { returns, factors } = meanRevertingMarket({ periods: 90, assets: 8, factors: 2 });
const csvOf = (panel) => [...panelToCsv(panel)].join("");
const data = csvOf(returns);
const sha256 = (content) => createHash("sha256").update(content).digest("hex");

const strategy = "--input returns --factors 2 --corr-window 60 --residual-window 30 --threads 1";
const statarb = `statarb r.csv ${strategy}`;
const live = `live r.csv ${strategy} --equity 1e6`;
const study = "factors r.csv --input returns --risk-free 0 --factors 2 --window 80 --threads 1";

/** A new folder that holds `r.csv` and these files, in which a POSIX shell runs the command. */
function workspace(files = {}) {
  const cwd = fs.mkdtempSync(join(root, "case-"));
  const at = (name) => join(cwd, name);
  const write = (name, content) => {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), typeof content === "string" ? content : JSON.stringify(content));
  };
  for (const [name, content] of Object.entries({ "r.csv": data, ...files })) write(name, content);
  const main = join(import.meta.dirname, "../../../dist/main.js");
  const start = (line, before = ":") =>
    spawn("sh", ["-c", `${before}; exec "$0" "$1" ${line}`, process.execPath, main], { cwd });
  const run = async (line, before?) => {
    const child = start(line, before);
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { status, stdout, stderr };
  };
  const read = (name) => fs.readFileSync(at(name), "utf8");
  const list = (folder) =>
    fs
      .readdirSync(at(folder), { recursive: true })
      .filter((name) => fs.lstatSync(at(join(folder, name))).isFile())
      .sort();
  const contents = (folder = ".") => Object.fromEntries(list(folder).map((name) => [name, read(join(folder, name))]));
  const succeeds = async (line) => {
    const { status, stderr } = await run(line);
    expect(status, stderr).toBe(0);
  };
  const refuses = async (line, message, before = ":") => {
    await once(spawn("sh", ["-c", before], { cwd }), "exit");
    const earlier = contents();
    expect(await run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
    expect(contents()).toEqual(earlier);
  };
  return { at, write, read, list, contents, start, run, succeeds, refuses };
}

const manifest = ".eigenfolio-results.json";
const inspected = [manifest, "corrections.csv", "findings.csv", "returns.csv", "summary.json"];

describe.concurrent.skipIf(process.platform === "win32")("a run's files", () => {
  describe("no output replaces an input or another output", () => {
    const folder = Object.fromEntries(
      returns.assets.map((name, column) => [`in/${name}.csv`, csvOf(selectColumns(returns, [column]))]),
    );
    const files = { ...folder, "returns.csv": data, "factors.csv": csvOf(factors), "summary.json": { options: {} } };
    const inspect = "inspect --input returns";
    it.each([
      [`${inspect} returns.csv --from 2000-02 --out .`, /would replace the input returns.csv/, "rm summary.json"],
      [
        `${inspect} returns.csv --out absent/../link`,
        /would replace the input returns.csv/,
        "rm summary.json; ln -s . link",
      ],
      [`${inspect} r.csv --out o`, /would replace the input r.csv/, "mkdir o; ln r.csv o/returns.csv"],
      [`${inspect} r.csv --out o`, /would replace the input r.csv/, "mkdir o; ln -s ../r.csv o/findings.csv"],
      [`${inspect} - --out . < returns.csv`, /would replace the file on standard input/, "rm summary.json"],
      [`${inspect} in --out in/`, /would write into the input in/, ":"],
      [`statarb in ${strategy} --report r.html`, /would replace the input in.S1.csv/, "ln -s in/S1.csv r.html"],
      [
        `${study} --factor-file factors.csv --factor-input returns --out .`,
        /replace (--factor-file|the input) factors.csv/,
        "rm summary.json",
      ],
      [`${inspect} r.csv --config summary.json --out .`, /would replace --config summary.json/, ":"],
      [`${statarb} --config c.json --report r.html`, /would replace the plugin p.mjs/, "ln p.mjs r.html"],
      [`${live} --state o/summary.json --out o`, /o.summary.json would replace --state/, ":"],
      [`${live} --state link --out o`, /o.orders.csv would replace --state/, "ln -s o/orders.csv link"],
      [`${live} --state o --out o`, /--state o would replace --out o/, ":"],
      [`sweep ${statarb} --grid lag=0,1 --store s.html/runs --report s.html`, /would replace --store/, ":"],
      [`${statarb} --json >> r.csv`, /standard output would replace the input r.csv/, ":"],
    ])("%s (%#)", async (line, message, before) => {
      const plugin = `import { defineMetric, z } from "@eigenfolio/core"; export default defineMetric("one", z.object({}), () => 1);`;
      await workspace({ ...files, "p.mjs": plugin, "c.json": { plugins: ["./p.mjs"] } }).refuses(line, message, before);
    });

    it("keeps a study whose model is applied in its own folder", async () => {
      const { succeeds, refuses } = workspace();
      await succeeds(`${study} --out o`);
      await refuses("factors r.csv --input returns --risk-free 0 --model o/model.json --out o", /--model o.model.json/);
    });
  });

  describe("a folder's results", () => {
    it("are one run's, beside the user's own files and a sweep's store", async () => {
      const own = { "o/notes.txt": "mine", "o/scores.csv": "mine", "o/pca/notes.txt": "mine" };
      const { succeeds, run, list, write, read } = workspace(own);
      const sweep = `sweep ${statarb} --grid lag=0,1 --store o --out o --json`;
      await succeeds(sweep);
      const store = list("o").filter((name) => /^\w{20,}\.json$/.test(name));
      await succeeds(`${study} --out o --report o/page.html`);
      write("o/alphas.csv", "edited");
      expect((await run("inspect r.csv --out o")).stderr).toMatch(/Left alphas.csv/);
      expect(list("o")).toEqual(
        [...inspected, ...store, "alphas.csv", "notes.txt", "pca/notes.txt", "scores.csv"].sort(),
      );
      expect([read("o/alphas.csv"), read("o/scores.csv")]).toEqual(["edited", "mine"]);
      expect(JSON.parse((await run(sweep)).stdout).reused).toBe(2);
    });

    it("never replace a file that only has a result's name, or that was edited", async () => {
      const { succeeds, refuses } = workspace({ "mine/returns.csv": "mine", "theirs/summary.json": { warnings: [] } });
      await refuses("inspect r.csv --out mine", /would replace returns.csv in mine/);
      await refuses("inspect r.csv --out theirs", /would replace summary.json in theirs/);
      await succeeds("inspect r.csv --out o");
      await refuses("inspect r.csv --out o", /would replace findings.csv in o/, "echo seen >> o/findings.csv");
    });

    it("stay as they were after a typing error or a failed write", async () => {
      const { succeeds, refuses, run, contents } = workspace();
      await succeeds("inspect r.csv --out o");
      await refuses(`${statarb} --lag x --out o`, /lag/);
      const earlier = contents("o");
      expect(await run(`${study} --out o --history`, "ulimit -f 12")).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/Cannot write o.\S+: it would be larger/),
      });
      expect(contents("o")).toEqual(earlier);
    });

    it("are moved aside, and not deleted, if the first release wrote them", async () => {
      const summary = { inSample: {}, beside: { pca: {} }, warnings: [] };
      const old = { "summary.json": JSON.stringify(summary), "alphas.csv": "old", "pca/model.json": "old" };
      const { succeeds, write, list, contents } = workspace({ "o/scores.csv": "mine" });
      for (const [name, content] of Object.entries(old)) write(`o/${name}`, content);
      await succeeds("inspect r.csv --out o");
      expect(contents("o/earlier-results")).toEqual(old);
      expect(list("o").filter((name) => !name.startsWith("earlier"))).toEqual([...inspected, "scores.csv"].sort());
    });

    it("are cleared by a manifest of version 1 that a killed run left, which cannot reach outside", async () => {
      const entries = [
        ["a.csv", "old"],
        ["a.csv", "new"],
        ["gone.csv", "new"],
        ["../r.csv", data],
      ];
      const files = entries.map(([name, content]) => ({ name, sha256: sha256(content) }));
      const { succeeds, list, read } = workspace({
        [`o/${manifest}`]: { format: "eigenfolio-results", version: 1, files },
        "o/a.csv": "new",
        "o/.eigenfolio-writing/new-1": "new",
      });
      await succeeds("inspect r.csv --out o");
      expect([list("o"), read("r.csv")]).toEqual([inspected, data]);
    });

    it("are one run's when two write at once", async () => {
      const { succeeds, list, read } = workspace();
      await Promise.all([
        succeeds("inspect r.csv --out o"),
        succeeds("diagnose r.csv --risk-free 0 --out o --no-charts"),
      ]);
      const { command } = JSON.parse(read("o/summary.json")).run;
      expect(list("o")).toEqual(command === "inspect" ? inspected : [manifest, "scree.csv", "summary.json"]);
    });
  });

  describe("summary.json", () => {
    it("records the version, the options with their defaults, and each input's hash", async () => {
      const costs = `ticker,bps\n${returns.assets[0]},3\n`;
      const { run, read } = workspace({ "costs.csv": costs });
      const { stdout } = await run(`statarb - ${strategy} --costs costs.csv --open-long 1.5 --out o --json < r.csv`);
      const { run: record, ...document } = JSON.parse(read("o/summary.json"));
      expect(document).toEqual(JSON.parse(stdout));
      expect(record).toMatchObject({
        version: cli.version,
        command: "statarb",
        options: {
          costBps: 5,
          costs: "costs.csv",
          rule: { name: "thresholds", options: { openLong: 1.5, openShort: 1.25 } },
        },
        data: [
          { file: "-", sha256: sha256(data) },
          { file: "costs.csv", sha256: sha256(costs) },
        ],
      });
    });

    it("records what a sweep's runs share, and no secret of a plugin", async () => {
      const { succeeds, read } = workspace({
        "c.mjs": `import { defineMetric, z } from "@eigenfolio/core";
          export default { plugins: [defineMetric("one", z.object({ apiKey: z.string(), source: z.string() }), () => ({ one: 1 }))] };`,
      });
      const plugin =
        "--config c.mjs --metrics one --api-key hunter2 --source db://me:hunter2@127.0.0.1/prices?key=hunter2";
      await succeeds(`sweep ${statarb} --grid open-long=1,2 ${plugin} --out o --report o/r.html`);
      const { options } = JSON.parse(read("o/summary.json")).run;
      expect(options).toMatchObject({ grid: ["open-long=1", "2"], rule: { options: { openShort: 1.25 } } });
      expect(options.metrics).toEqual([{ name: "one", options: { source: "db://127.0.0.1/prices" } }]);
      expect(options.rule.options).not.toHaveProperty("openLong");
      expect(read("o/summary.json") + read("o/r.html")).not.toContain("hunter2");
    });
  });

  describe("old orders", () => {
    const line = `${live} --state s.json --out o`;
    let first;
    /** A workspace after a run that gave orders. */
    async function afterOrders(files = {}) {
      first ??= (async () => {
        const { succeeds, contents } = workspace();
        await succeeds(line);
        return contents();
      })();
      const space = workspace({ ...(await first), "o/notes.txt": "mine", ...files });
      expect(space.list("o")).toContain("orders.csv");
      return space;
    }
    const config = { command: "live", file: "r.csv", options: { out: "o" } };

    it.each(
      [
        `${line} --lag x`,
        `${line} --lga 1`,
        `${line} --out p`,
        `${line} --refresh 9`,
        `${line} --config absent.json`,
        `${line} --json > /dev/full`,
        "live --out=o",
        "run comma.json",
        "run throws.mjs",
        "run computed.mjs",
      ].filter((each) => !each.includes("/dev/full") || fs.existsSync("/dev/full")),
    )("are gone after the failure of `%s`", async (failing) => {
      const { run, list } = await afterOrders({
        "comma.json": JSON.stringify(config).replace(/}$/, ",}"),
        "throws.mjs": `import "./absent.mjs";\n// out: "p",\nexport default ${JSON.stringify(config)};`,
        "computed.mjs": `export default { command: "live", options: { out: "O".toLowerCase() } };`,
      });
      expect((await run(failing)).status).toBeGreaterThan(0);
      expect(list("o")).toEqual([manifest, "notes.txt"]);
    });

    it("are gone from the summary too, where orders.csv has been taken away", async () => {
      const { run, list } = await afterOrders();
      await run("live --out o", "rm o/orders.csv");
      expect(list("o")).toEqual([manifest, "notes.txt"]);
    });

    it("are gone after a kill", async () => {
      const { start, list } = await afterOrders({
        "stuck.mjs": `console.error("stuck"); for (;;) await new Promise((go) => setTimeout(go, 99));`,
      });
      const child = start(`${line} --config stuck.mjs`);
      await once(child.stderr, "data");
      child.kill("SIGKILL");
      await once(child, "exit");
      expect(list("o")).toEqual([manifest, "notes.txt"]);
    });

    it.each([
      ["stdout", 1, false],
      ["stderr", 0, true],
    ])("give way when %s is a closed pipe", async (stream, status, hasOrders) => {
      const { start, read, list } = await afterOrders();
      const old = read("o/orders.csv");
      const child = start(line.replace("1e6", "2e6"));
      child[stream].destroy();
      expect([(await once(child, "exit"))[0], list("o").includes("orders.csv")]).toEqual([status, hasOrders]);
      if (hasOrders) expect(read("o/orders.csv")).not.toBe(old);
    });

    it("are moved aside if they were edited, or if the first release wrote them", async () => {
      const released = "asset,holding,target,trade\nA,0,1,1\n";
      const { run, read, list } = await afterOrders({ "o/orders.csv": "edited", "p/orders.csv": released });
      await run("live --out o --out p");
      expect([read("o/earlier-results/orders.csv"), read("p/earlier-results/orders.csv")]).toEqual([
        "edited",
        released,
      ]);
      expect([...list("o"), ...list("p")]).not.toContain("orders.csv");
    });

    it("stay for help and for a study, and if they are an input", async () => {
      const { run, read } = await afterOrders({
        "c.json": config,
        "h.json": { options: { holdings: "o/orders.csv" } },
      });
      const old = read("o/orders.csv");
      const lines = [
        `${line} --help`,
        "inspect --config c.json",
        `${line} --holdings o/orders.csv`,
        `${line} --config h.json`,
      ];
      for (const each of lines) await run(each);
      expect(read("o/orders.csv")).toBe(old);
    });

    it("are not the user's own orders.csv, which stops the run before its state is saved", async () => {
      await workspace({ "o/orders.csv": "mine" }).refuses(line, /would replace orders.csv in o/);
    });
  });

  describe("standard output", () => {
    it.skipIf(!fs.existsSync("/dev/full")).each([`${statarb} --json`, "statarb --help", "--version"])(
      "fails for `%s` on a full disk",
      async (line) => {
        const stderr = expect.stringContaining("Standard output was cut short: the disk is full");
        expect(await workspace().run(`${line} > /dev/full`)).toMatchObject({ status: 1, stderr });
      },
    );

    it("fails after a short write", async () => {
      const { run, read } = workspace();
      const stderr = expect.stringContaining("Standard output was cut short");
      expect(await run(`${statarb} --json > cut.json`, "ulimit -f 1")).toMatchObject({ status: 1, stderr });
      expect(read("cut.json")).toMatch(/^{"/);
    });
  });
});
