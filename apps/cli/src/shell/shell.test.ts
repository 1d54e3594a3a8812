import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { panelToCsv } from "@eigenfolio/io";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, describe, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "shell-"));
afterAll(() => rmSync(folder, { recursive: true }));
function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
}
function start(line, cwd = ".") {
  const main = join(import.meta.dirname, "../../dist/main.js");
  return spawn(process.execPath, [main, ...line.split(" ")], { cwd: join(folder, cwd) });
}
async function cli(line, cwd?) {
  const child = start(line, cwd);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, status };
}
const jsonOf = async (line, cwd?) => JSON.parse((await cli(`${line} --json`, cwd)).stdout);

const { returns } = meanRevertingMarket({ periods: 300, assets: 8, factors: 2 });
write("study/returns.csv", [...panelToCsv(returns)].join(""));
write(
  "study/members.csv",
  `ticker,from,to\n${returns.assets
    .slice(1)
    .map((asset) => `${asset},,\n`)
    .join("")}`,
);
write(
  "study/always.ts",
  `import { defineRule, z } from "@eigenfolio/core";
  const options = z.object({ amount: z.number().default(1).describe("How much"), noTrade: z.number().default(0), lag: z.int().default(0) });
  export const always = defineRule("always", options, (_, { assets }, { amount, noTrade, lag }) => {
    console.log("deciding");
    return { positions: assets.map((): number => amount + noTrade + lag) };
  });`,
);
write("study/node_modules/in-npm/package.json", { name: "in-npm", type: "module", exports: { import: "./main.js" } });
write(
  "study/node_modules/in-npm/main.js",
  `import { defineMetric, z } from "@eigenfolio/core";
  export default defineMetric("length", z.object({}), ({ dates }) => ({ periods: dates.length }));`,
);
const options = { input: "returns", factors: 2, corrWindow: 280, members: "members.csv" };
const study = { command: "statarb", file: "returns.csv", options };
write("study/plain.json", study);
write("study/eigenfolio.config.json", {
  ...study,
  plugins: ["./always.ts", "in-npm"],
  options: { ...options, rule: "always", amount: 2, metrics: ["length"] },
});
const config = "study/eigenfolio.config.json";

describe.concurrent("the shell", () => {
  it.each([
    ["statarb study/returns.csv --open-lung 1", /unknown option '--open-lung'.*Did you mean --open-long/s],
    ["statarb study/returns.csv --input returns --estimator rppca", /Did you mean "rp-pca"\? \(--estimator\)/],
    [
      "statarb study/returns.csv --input returns --gamma 3",
      /gamma is an option of rp-pca and sparse, but estimator is eigenportfolios/,
    ],
    [
      "statarb study/returns.csv --input returns --estimator observed --factors 3",
      /option of rp-pca, pca, eigenportfolios, choose-gamma, sparse and ipca, but/,
    ],
    ["statarb absent.csv", /absent\.csv/],
    ["statarb", /missing required argument 'file'/],
    ["statrab", /Did you mean statarb/],
    ["run", /no eigenfolio\.config/],
  ])("exits with 2 and a message on stderr for `%s`", async (line, message) => {
    const { status, stdout, stderr } = await cli(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n +at /);
  });

  it("shows about a dozen flags in the plain help, and every other in one group", async () => {
    const flagsIn = async (topic) =>
      (await cli(`statarb --help ${topic}`.trim())).stdout.match(/(?<=^ {2})--(?!help)\S+/gm);
    const [plain, all, ...groups] = await Promise.all(["", "all", "files", "study", "plugins", "run"].map(flagsIn));
    expect(plain).toEqual(expect.arrayContaining(["--factors", "--cost-bps", "--report"]));
    expect(plain.length).toBeLessThan(16);
    expect(groups.flat().sort()).toEqual(all.sort());
  });

  it("shows each flag's kind of value, choices and default in the help", async () => {
    const help = (await cli("statarb --help all")).stdout.replace(/\s+/g, " ");
    expect(help).toMatch(/--centering <choice> [^(]+\(scaled\).*?\(choices: scaled, paper, none; default: scaled\)/);
    expect(help).toMatch(/--gammas <number,…> [^(]+\(default: -1,0,2,5,10,20,50\)/);
    expect(help).toMatch(/--factors <value> [^(]+\(default: 15, 5 with rp-pca/);
    for (const flag of ["--members <path>", "--lag <number>", "--rule <name>"]) expect(help).toContain(flag);
  });

  it("exits with 130 on Ctrl-C, and writes no result", async () => {
    write(
      "slow.mjs",
      `import { defineRule, z } from "@eigenfolio/core";
      const slow = defineRule("slow", z.object({}), (_, { held }) => {
        console.error("working");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
        return { positions: held };
      });
      export default { plugins: [slow], options: { rule: "slow", input: "returns", factors: 2, corrWindow: 60, threads: 1 } };`,
    );
    const child = start("statarb study/returns.csv --config slow.mjs --out never");
    await once(child.stderr, "data");
    child.kill("SIGINT");
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    expect({ status, stdout, written: existsSync(join(folder, "never")) }).toEqual({
      status: 130,
      stdout: "",
      written: false,
    });
  });

  const withRule = (name, body, prefix = "") => {
    const options = { rule: name, input: "returns", factors: 2, corrWindow: 60 };
    write(
      `${name}.mjs`,
      `import { defineRule, z } from "@eigenfolio/core";
      const rule = defineRule("${name}", z.object({}), ${prefix} (_, { held }) => { ${body}; return { positions: held }; });
      export default { plugins: [rule], options: ${JSON.stringify(options)} };`,
    );
    return `statarb study/returns.csv --config ${name}.mjs`;
  };

  it("is ended by a second Ctrl-C even inside an endless plugin", async () => {
    const child = start(withRule("endless", 'console.error("working"); for (;;) {}'));
    await once(child.stderr, "data");
    child.kill("SIGINT");
    setTimeout(() => child.kill("SIGINT"), 500);
    child.stdout.resume();
    expect(await once(child, "close")).toEqual([130, null]);
  });

  it("ends although a plugin has left a timer running", async () => {
    const { status, stdout } = await cli(`${withRule("ticking", "setInterval(() => {}, 1000)")} --json`);
    expect([status, JSON.parse(stdout).latest.date]).toEqual([0, returns.dates.at(-1)]);
  });

  it("refuses an async rule with one message, also if the rule then fails", async () => {
    const { status, stderr } = await cli(withRule("later", 'throw new Error("too late")', "async"));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: rule "later".*promise.*\n$/)]);
  });
});

describe.concurrent("a config", () => {
  it("runs as its flags would, with paths seen from its own folder", async () => {
    const flags = "statarb study/returns.csv --input returns --factors 2 --corr-window 280 --members study/members.csv";
    expect(await jsonOf("run study/plain.json")).toEqual(await jsonOf(flags));
  });

  it("brings plugins from a file and a package with nothing installed, whose logging stays off stdout", async () => {
    const { latest, metrics } = await jsonOf("run", "study");
    expect(Object.values(latest.positions)).toEqual(Array(7).fill(2));
    expect(metrics).toEqual({ length: { periods: 21 } });
  });

  it("gives way to flags, which include its plugins' options", async () => {
    const { latest } = await jsonOf(`run ${config} --amount 3 --no-trade 10 --always.lag 100`);
    expect(latest.positions.S2).toBe(113);
    expect((await cli(`run ${config} --help`)).stdout).toMatch(
      /With --rule always:.*--amount <number> +How much.*--always\.lag/s,
    );
  });

  it("drops the options of a plugin that a flag replaces", async () => {
    expect((await jsonOf(`run ${config} --rule thresholds`)).latest).toEqual(
      (await jsonOf("run study/plain.json")).latest,
    );
  });

  it("serves other commands, and says what they do not use", async () => {
    const { plugins } = await jsonOf(`plugins --config ${config}`);
    expect(plugins.rule.at(-1)).toMatchObject({ name: "always", options: [{ flag: "--amount", default: 1 }, {}, {}] });
    const { warnings } = await jsonOf(`factors --config study/plain.json --risk-free 0 --window 280`);
    expect(warnings).toContainEqual({ code: "unused-options", message: expect.stringMatching(/corrWindow, members/) });
  });

  it("is not run unasked", async () => {
    const { status, stderr } = await cli("statarb returns.csv --input returns --rule always", "study");
    expect(status).toBe(2);
    expect(stderr).toMatch(/No rule is named "always".*add --config eigenfolio\.config\.json/s);
  });

  it("runs its own plugins on threads", async () => {
    write(
      "study/threads.ts",
      `import { isMainThread } from "node:worker_threads";
      import { existsSync, writeFileSync } from "node:fs";
      import { defineEstimator, z } from "@eigenfolio/core";
      import { defineConfig } from "@eigenfolio/pipeline";
      const mean = defineEstimator("mean", z.object({}), ({ assets }) => {
        if (!isMainThread) writeFileSync("on-a-thread", "");
        else if (!existsSync("on-a-thread")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
        return { weights: assets.map(() => [1]) };
      });
      export default defineConfig({
        command: "statarb",
        file: "returns.csv",
        plugins: [mean],
        options: { estimator: mean(), input: "returns", corrWindow: 60 },
      });`,
    );
    const threaded = await jsonOf("run study/threads.ts --threads 2");
    expect(existsSync(join(folder, "on-a-thread"))).toBe(true);
    expect(threaded).toEqual(await jsonOf("run study/threads.ts --threads 1"));
  });

  it.each([
    [
      "typo.json",
      { ...study, options: { costBp: 1 } },
      /typo\.json: statarb has no option "costBp"\. Did you mean "costBps"/,
    ],
    ["flat.json", { ...study, factors: 2 }, /no field "factors".*under options/],
    [
      "twice.json",
      { ...study, plugins: ["./always.ts", "./again.ts"] },
      /again\.ts: The rule "always" is already registered/,
    ],
    [
      "lost.json",
      { ...study, plugins: ["not-installed"] },
      /"not-installed", which is neither a file nor an installed package/,
    ],
    ["comma.json", '{ "command": "statarb", }', /Cannot load the config study.comma\.json/],
    ["loop.json", { command: "run" }, /no command "run" to run/],
    ["bare.ts", "export const config = {};", /export default defineConfig/],
  ])("is refused with the cause: %s", async (name, content, message) => {
    write(`study/${name}`, content);
    write(
      "study/again.ts",
      `import { defineRule, z } from "@eigenfolio/core"; export default defineRule("always", z.object({}), () => ({}));`,
    );
    expect(await cli(`run study/${name}`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
