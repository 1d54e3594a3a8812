import { execFileSync, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { threadId } from "node:worker_threads";
import { createRegistry, defineRule, InputError, z } from "@eigenfolio/core";
import { topEigenOfGram, withHelpers } from "@eigenfolio/linalg";
import { afterAll, describe, expect, it } from "vitest";
import config from "../fixtures/config.js";
import {
  counting,
  crashing,
  describing,
  echo,
  failing,
  halving,
  keeping,
  renamed,
  spin,
  starving,
  viewing,
} from "../fixtures/tasks.js";
import { threads } from "./index.js";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url).href;
const range = (length) => Array.from({ length }, (_, index) => index);
const workers = threads({ count: 2, useCaller: false });
afterAll(() => workers.close());

async function all(outputs, into = []) {
  for await (const output of outputs) into.push(output);
  return into;
}

describe("threads", () => {
  it("shares a long job between the caller and a worker, and keeps the order", async () => {
    const executor = threads({ count: 2 });
    await executor.start();
    const outputs = await all(executor.map(spin, 5, range(150)));
    expect(outputs.map(({ input }) => input)).toEqual(range(150));
    expect(new Set(outputs.map(({ threadId }) => threadId)).size).toBe(2);
    expect(executor.usage.onCaller + executor.usage.onWorkers).toBe(150);
    await executor.close();
  });

  it("has workers import modules as they start, and outlives one that fails", async () => {
    const channel = new BroadcastChannel("preloaded");
    const heard = new Promise((resolve) => (channel.onmessage = ({ data }) => resolve(data)));
    const module = 'data:text/javascript,new BroadcastChannel("preloaded").postMessage("here")';
    const executor = threads({ count: 1, useCaller: false, preload: [fixture("absent.js"), module] });
    await executor.start(1);
    expect(await heard).toBe("here");
    expect(await all(executor.map(echo, null, range(2)))).toHaveLength(2);
    channel.close();
    await executor.close();
  });

  it.each([2, 3])("shares one large solve among %i threads, and changes no bit", async (count) => {
    const [rows, columns] = [600, 900];
    const values = Float64Array.from(range(rows * columns), (cell) => Math.sin(cell * cell) + Math.sin(cell % columns));
    const solve = () => topEigenOfGram({ rows, columns, values }, 3, { approximate: true });
    const alone = solve();
    const executor = threads({ count });
    expect(executor.helpers(7)).toEqual([]);
    await executor.start();
    const shares = [];
    const watched = (most) => executor.helpers(most).map((send) => (share) => (shares.push(share), send(share)));
    const hasHelped = () => shares.some(({ vectors }) => vectors.at(-1) !== 0);
    // On a busy machine, a solve can be over before a helper has loaded its share.
    for (let round = 0; round < 3 || (round < 200 && !hasHelped()); round++) {
      expect(withHelpers(watched, solve)).toEqual(alone);
    }
    expect(hasHelped()).toBe(true);
    expect(await all(executor.map(echo, null, range(20)))).toHaveLength(20);
    await executor.close();
  });

  it("runs a small job on the caller", async () => {
    const executor = threads({ count: 4 });
    await all(executor.map(echo, null, range(3)));
    expect(executor.usage).toEqual({ onCaller: 3, onWorkers: 0 });
  });

  it("works only a little ahead of the consumer", async () => {
    const counter = new Int32Array(new SharedArrayBuffer(4));
    for await (const _ of workers.map(counting, counter, range(1000))) {
      void _;
      await sleep(100);
      break;
    }
    expect(counter[0]).toBeGreaterThan(1);
    expect(counter[0]).toBeLessThanOrEqual(12);
  });

  it("gives maps that run at once a worker each", async () => {
    const outputs = await Promise.all([0, 1].map((input) => all(workers.map(spin, 1, [input]))));
    expect(new Set(outputs.flat().map(({ threadId }) => threadId)).size).toBe(2);
  });

  it("runs one map inside the loop over another", async () => {
    for await (const { input } of workers.map(echo, null, range(20))) {
      expect(await all(workers.map(echo, input, [7]))).toEqual([{ shared: input, input: 7 }]);
    }
  });

  it.each([10_000, 1_100_000])("returns views of WebAssembly memory and of %i shared values intact", async (length) => {
    const shared = Float64Array.from(range(length));
    const outputs = await all(workers.map(viewing, shared, range(5)));
    for (const [input, { wasm, fresh, whole, part }] of outputs.entries()) {
      expect([wasm[9999], fresh[9999], whole[length - 1], ...part]).toEqual([
        input,
        input,
        length - 1,
        input,
        input + 1,
      ]);
      expect([wasm.buffer.byteLength, whole.buffer instanceof SharedArrayBuffer]).toEqual([80_000, false]);
    }
    expect(shared).toHaveLength(length);
  });

  it("moves views that fill one buffer together", async () => {
    const [[first, second]] = await all(workers.map(halving, null, [7]));
    expect([first.length, first[499], second.length, second[0]]).toEqual([500, 7, 19_500, -7]);
    expect(first.buffer).toBe(second.buffer);
  });

  it("leaves a worker the arrays that it returns again, as a plugin with fixed loadings does", async () => {
    const outputs = await all(workers.map(keeping, null, range(5)));
    const sums = outputs.map((tables) => tables.map((table) => table.reduce((sum, value) => sum + value, 0)));
    expect(sums).toEqual(Array(5).fill([10, 500, 20_000]));
  });

  it("finds a plugin under any export name, in a config's list, and through an importer", async () => {
    const executor = threads({ count: 1, useCaller: false, importer: fixture("importer.js") });
    const configured = createRegistry()
      .register(config.plugins[0], fixture("config.custom"))
      .create("rule", "configured");
    const describe = (rule) => all(executor.map(describing, { rule }, [0]));
    expect(await describe(renamed({ size: 2 }))).toEqual([["flat", { size: 2 }, "function"]]);
    expect(await describe(configured)).toEqual([["configured", {}, "function"]]);
    expect(executor.usage).toEqual({ onCaller: 0, onWorkers: 2 });
    await executor.close();
  });

  const local = (module) => defineRule("local", z.object({}), () => ({ positions: [] }), module)();
  it.each([
    ["a closure", () => 1, /function/],
    ["a closure inside a Map", new Map([[1, () => 1]]), /cloned/],
    ["an instance of a class", new URL("file:///"), /class/],
    ["a plugin with no module", local(undefined), /names no module/],
    ["a plugin that its module does not export", local(fixture("tasks.js")), /does not export the rule "local"/],
  ])("runs %s on the caller, and says why", async (_, value, reason) => {
    const [{ shared }] = await all(workers.map(echo, value, [0]));
    expect(shared).toBe(value);
    expect(workers.usage.obstacle).toMatch(reason);
  });

  it.each([
    ["input", InputError],
    ["range", RangeError],
  ])("throws the first %s error in order, with its class", async (kind, Kind) => {
    const outputs = [];
    const error = await all(workers.map(failing, kind, range(9)), outputs).catch((thrown) => thrown);
    expect([outputs, error.message]).toEqual([[0, 1], "bad 2"]);
    expect(error).toBeInstanceOf(Kind);
  });

  it("fails the map when a worker dies, and runs the next", async () => {
    await expect(all(workers.map(crashing, null, range(4)))).rejects.toThrow(/worker thread stopped.*code: 3/);
    expect(await all(workers.map(echo, 1, [2]))).toEqual([{ shared: 1, input: 2 }]);
  });

  it.each([
    ["throws", false],
    ["hides the error", true],
  ])("gives the caller a task that lacks memory on workers and %s", async (_, hidden) => {
    const executor = threads({ count: 2, useCaller: false });
    expect(await all(executor.map(starving, hidden, range(20)))).toEqual(range(20));
    expect(executor.usage.obstacle).toMatch(/memory/);
    expect(await all(executor.map(spin, 0, [0]))).not.toMatchObject([{ threadId }]);
    await executor.close();
  });

  it("aborts a task that never ends, and runs the next", async () => {
    const signal = AbortSignal.timeout(300);
    await expect(all(workers.map(spin, Infinity, range(4), { signal }))).rejects.toMatchObject({
      name: "TimeoutError",
    });
    expect(await all(workers.map(echo, 1, [2]))).toEqual([{ shared: 1, input: 2 }]);
  });

  it("fails a map in progress when closed", async () => {
    const executor = threads({ count: 1, useCaller: false });
    const running = expect(all(executor.map(spin, Infinity, [0]))).rejects.toThrow(/closed/);
    await executor.close();
    await running;
  });

  it.each([
    ["a script", [fileURLToPath(fixture("script.js"))]],
    ["node -e", ["--input-type=module", "-e", `import "${fixture("script.js")}"`]],
  ])("lets %s finish its maps and then exit", (_, args) => {
    expect(execFileSync(process.execPath, args, { encoding: "utf8", timeout: 60_000 })).toBe("10 0\n");
  });

  it("survives the stopping of workers at any moment of their loading", () => {
    expect(execFileSync(process.execPath, [fileURLToPath(fixture("stopping.js"))], { encoding: "utf8" })).toBe(
      "done\n",
    );
  });
});

describe.runIf(process.platform === "linux" && process.arch === "x64")("under a limit on address space", () => {
  const run = (gigabytes, ...flags) => {
    const words = [process.execPath, ...flags, fileURLToPath(fixture("growing.js"))];
    return spawnSync("sh", ["-c", `ulimit -v ${gigabytes * 2 ** 20} && exec "$@"`, "sh", ...words], {
      encoding: "utf8",
    });
  };

  it.each([
    [16, [], 1],
    [24, [], 2],
    [4, ["--disable-wasm-trap-handler"], 2],
  ])("finishes growing work in %i GB with the flags %j, on the %i threads that fit", (gigabytes, flags, count) => {
    expect(run(gigabytes, ...flags).stdout).toBe(`${count} 1,3000,5000,1\n`);
  });

  // Later versions of Node may do without guard pages by themselves.
  it.runIf(process.version.startsWith("v20."))("names the cause and the cure if not even one thread fits", () => {
    expect(run(8).stderr).toMatch(/ulimit -v.*NODE_OPTIONS=--disable-wasm-trap-handler/);
  });
});
