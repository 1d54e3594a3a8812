import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { inspect } from "node:util";
import { createRegistry, defineRule, defineTask, inline, InputError, z } from "@eigenfolio/core";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { freePort, hasRedis, printed, startRedis } from "../fixtures/redis.js";
import { blocking, describing, flat, scaled } from "../fixtures/tasks.js";
import { queue, startWorker } from "./index.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const values = Float64Array.from(range(50_000), (index) => (index % 7 ? Math.sin(index) : NaN));
const small = { values: Float64Array.of(1, 2) };
const parts = { tasks: [scaled, describing], registry: createRegistry([flat]) };

async function all(outputs, into = []) {
  for await (const output of outputs) into.push(output);
  return into;
}

async function expectRefusal(promise, message) {
  const error = await promise.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(inspect(error, { depth: 9 })).not.toContain("secret");
}

describe("queue without Redis", () => {
  it("says that nothing listens, to sender and worker alike", async () => {
    const url = `redis://me:secret@127.0.0.1:${await freePort()}`;
    await expectRefusal(all(queue({ url }).map(scaled, small, [1])), /Redis at redis:\/\/127.0.0.1:\d+ .*ECONNREFUSED/);
    await expectRefusal(startWorker({ url }, parts), /ECONNREFUSED/);
  });

  it("gives up on a server that never answers", async () => {
    const server = createServer((socket) => socket.on("error", () => undefined).resume()).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const executor = queue({ url: `redis://127.0.0.1:${server.address().port}`, waitSeconds: 0.2 });
    await expectRefusal(all(executor.map(scaled, small, [1])), /no answer in 0.2 s/);
  });

  it.each(["secret@host", "http://:secret@host", "redis://me:1/secret@host", "redis://me:1#secret@host"])(
    "refuses the URL %s without repeating it",
    (url) => expectRefusal(Promise.resolve({ url }).then(queue), /must look like redis:/),
  );
});

describe.runIf(hasRedis)("queue on Redis", () => {
  let server;
  let folder;
  let queues = 0;
  beforeAll(async () => {
    server = await startRedis();
    folder = mkdtempSync(join(tmpdir(), "queue-"));
  });
  afterAll(() => {
    server.stop();
    rmSync(folder, { recursive: true });
  });

  const newQueue = () => ({ url: server.url, name: `test-${++queues}` });
  const serve = async (options, more = {}) => {
    const worker = await startWorker(options, { ...parts, ...more });
    onTestFinished(() => worker.close());
  };
  const spawnWorker = (options, env = {}) => {
    const args = [join(import.meta.dirname, "../fixtures/worker.js"), JSON.stringify({ ...options, lockSeconds: 1 })];
    const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill("SIGKILL"));
    return printed(child, "ready");
  };

  it("gives the local results from two worker processes", async () => {
    const options = newQueue();
    await Promise.all([spawnWorker(options), spawnWorker(options)]);
    const shared = { values: values.subarray(0, 3000), pauseMs: 2 };
    const outputs = await all(queue(options).map(scaled, shared, range(150)));
    const local = await all(inline.map(scaled, shared, range(150)));
    expect(outputs.map((output) => output.values.join())).toEqual(local.map((output) => output.values.join()));
    expect(new Set(outputs.map(({ pid }) => pid)).size).toBe(2);
  });

  it("loses and repeats nothing when a worker is killed in mid-job", async () => {
    const options = newQueue();
    const log = join(folder, "killed.log");
    const doomed = await spawnWorker(options, { STUCK: "1" });
    const outputs = all(queue(options).map(scaled, { ...small, log }, range(10)));
    await vi.waitUntil(() => existsSync(log), { timeout: 60_000 });
    const { pid } = await spawnWorker(options);
    doomed.kill("SIGKILL");

    expect((await outputs).map((output) => output.values[0])).toEqual(range(10));
    const starts = readFileSync(log, "utf8").trim().split("\n");
    expect(starts.toSorted()).toEqual([`${doomed.pid} 0`, ...range(10).map((input) => `${pid} ${input}`)].toSorted());
  });

  it("keeps the output of a task that blocks its worker for longer than the lock", async () => {
    const options = newQueue();
    await spawnWorker(options);
    expect(await all(queue({ ...options, waitSeconds: 1 }).map(blocking, 4000, [7]))).toEqual([7]);
  });

  it("uploads and downloads a panel once, whichever maps share it", async () => {
    const options = newQueue();
    await serve(options, { tasks: [defineTask("scaled", ({ values }) => values[1], import.meta.url)] });
    const redis = new Redis(server.url);
    onTestFinished(() => redis.disconnect());
    await redis.config("RESETSTAT");
    for (const other of [1, 2]) {
      const outputs = await all(queue(options).map(scaled, { values: values.slice(), other }, range(5)));
      expect(outputs).toEqual(Array(5).fill(values[1]));
    }
    const stats = await redis.info("stats");
    for (const way of ["input", "output"]) {
      expect(Math.floor(stats.match(`total_net_${way}_bytes:(\\d+)`)[1] / values.byteLength)).toBe(1);
    }
  });

  it("throws the first error in order, with its class, and withdraws the rest", async () => {
    const options = newQueue();
    await serve(options);
    const outputs = [];
    await expectRefusal(all(queue(options).map(scaled, small, [1, -2, -3]), outputs), /^-2 is negative$/);
    expect(outputs).toHaveLength(1);
    const redis = new Redis(server.url);
    onTestFinished(() => redis.disconnect());
    expect(await redis.keys("eigenfolio:lease:*")).toEqual([]);
  });

  it("takes tasks and plugins from the worker's own lists, never from a module that the job names", async () => {
    const options = newQueue();
    await serve(options);
    const module = new URL("../fixtures/tasks.js", import.meta.url).href;
    const describe = (rule) => all(queue(options).map(describing, rule, [0]));
    expect(await describe(flat({ size: 2 }))).toEqual([["flat", { size: 2 }, "function"]]);
    await expectRefusal(describe(defineRule("other", z.object({}), () => ({}), module)()), /No rule is named "other"/);
    await expectRefusal(all(queue(options).map(blocking, 0, [0])), /not given the task "blocking"/);
    await expectRefusal(
      describe(() => 1),
      /cannot be sent through a queue/,
    );
  });

  it("refuses a job of another version", async () => {
    const options = newQueue();
    await serve({ ...options, version: "1.0.0" });
    const outputs = queue({ ...options, version: "2.0.0" }).map(scaled, small, [1]);
    await expectRefusal(all(outputs), /runs version 1.0.0, but the job is from 2.0.0/);
  });

  it("says so when no worker serves its database", async () => {
    const options = newQueue();
    await serve({ ...options, url: `${server.url}/3` });
    await expectRefusal(all(queue({ ...options, waitSeconds: 0.4 }).map(scaled, small, [1])), /No worker has served/);
  });

  it("says so when the last worker dies", async () => {
    const options = newQueue();
    const log = join(folder, "last.log");
    const worker = await spawnWorker(options, { STUCK: "1" });
    const outputs = all(queue({ ...options, waitSeconds: 0.4 }).map(scaled, { ...small, log }, [1]));
    await vi.waitUntil(() => existsSync(log), { timeout: 60_000 });
    worker.kill("SIGKILL");
    await expectRefusal(outputs, /No worker has served/);
  });

  it("says so when Redis dies", async () => {
    const { url, stop } = await startRedis();
    await serve({ url }, { onJob: stop });
    const outputs = queue({ url, waitSeconds: 0.5 }).map(scaled, { ...small, pauseMs: 50 }, range(9));
    await expectRefusal(all(outputs), /Cannot use Redis/);
  });

  it("says so when Redis freezes, without blaming the password", async () => {
    const { url, freeze, stop } = await startRedis();
    await serve({ url, waitSeconds: 0.5 }, { onJob: freeze });
    onTestFinished(() => void stop());
    const outputs = queue({ url, waitSeconds: 1 }).map(scaled, { ...small, pauseMs: 50 }, range(9));
    await expectRefusal(all(outputs), /no answer in 1 s\). Check that it is running and that the URL is right/);
  });

  it("says so when the only worker freezes", async () => {
    const options = newQueue();
    const log = join(folder, "frozen.log");
    const worker = await spawnWorker(options, { STUCK: "1", NEVER_BLOCKS: "1" });
    const outputs = all(queue({ ...options, waitSeconds: 1 }).map(scaled, { ...small, log }, [1]));
    await vi.waitUntil(() => existsSync(log), { timeout: 60_000 });
    worker.kill("SIGSTOP");
    await expectRefusal(outputs, /No worker has served/);
  });

  it("waits for a worker that is finishing its job after SIGTERM", async () => {
    const options = newQueue();
    const log = join(folder, "finishing.log");
    const worker = await spawnWorker(options, { NEVER_BLOCKS: "1" });
    const outputs = all(queue({ ...options, waitSeconds: 1 }).map(scaled, { ...small, log, pauseMs: 4000 }, [3]));
    await vi.waitUntil(() => existsSync(log), { timeout: 60_000 });
    worker.kill("SIGTERM");
    expect((await outputs)[0].values[0]).toBe(3);
  });

  it("stops the job in hand at an abort, and leaves no job behind", async () => {
    const options = newQueue();
    const sender = new AbortController();
    const endless = (_, __, signal) => (sender.abort(), once(signal, "abort").then(() => signal.throwIfAborted()));
    const onJob = vi.fn();
    await serve(options, { tasks: [defineTask("scaled", endless, import.meta.url)], onJob });
    await expect(all(queue(options).map(scaled, small, range(5), { signal: sender.signal }))).rejects.toThrow();
    const redis = new Redis(server.url);
    onTestFinished(() => redis.disconnect());
    await vi.waitUntil(async () => (await redis.keys(`bull:${options.name}:*-[0-4]`)).length === 0, {
      timeout: 60_000,
    });
    expect(onJob.mock.calls).toMatchObject([[{ index: 0, error: "Its sender has gone." }]]);
  });

  it("sends a panel that is larger than the server takes in one value", async () => {
    const { url, stop } = await startRedis();
    onTestFinished(() => void stop());
    const redis = new Redis(url);
    await redis.config("SET", "proto-max-bulk-len", "3mb");
    redis.disconnect();
    await serve({ url }, { tasks: [defineTask("scaled", ({ values }) => values.at(-1), import.meta.url)] });
    const large = Float64Array.from({ length: 1_000_000 }, (_, index) => index);
    expect(await all(queue({ url }).map(scaled, { values: large }, [0]))).toEqual([999_999]);
  });

  it.each(["rediss", "REDISS"])("speaks TLS to %s://, names the server and checks its certificate", async (scheme) => {
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
    const names = new Set();
    const front = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
      names.add(socket.servername);
      const back = connect(server.port, "127.0.0.1").on("error", () => undefined);
      socket
        .on("error", () => back.destroy())
        .pipe(back)
        .pipe(socket);
    }).listen(0, "localhost");
    await once(front, "listening");
    onTestFinished(() => void front.close());
    const options = newQueue();
    const url = server.url.replace("redis", scheme).replace(/127.*/, `localhost:${front.address().port}`);

    await expectRefusal(all(queue({ ...options, url }).map(scaled, small, [2])), /self.signed certificate/);
    await spawnWorker({ ...options, url }, { NODE_EXTRA_CA_CERTS: cert });
    expect((await all(queue(options).map(scaled, small, [2])))[0].values[0]).toBe(2);
    expect([...names]).toEqual(["localhost"]);
  });

  it("reports a wrong password without showing it", async () => {
    const url = `redis://:wrong-secret@127.0.0.1:${server.port}`;
    await expectRefusal(all(queue({ url }).map(scaled, small, [1])), /WRONGPASS/);
  });

  it("stops at an abort", async () => {
    const outputs = queue(newQueue()).map(scaled, small, [1], { signal: AbortSignal.timeout(100) });
    await expect(all(outputs)).rejects.toMatchObject({ name: "TimeoutError" });
  });
});
