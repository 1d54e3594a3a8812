import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sha256, InputError } from "@eigenfolio/core";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { storeBlobs } from "./blobs.js";
import { addressOf } from "./connect.js";
import { pack } from "./parcel.js";
import { keepSeconds, keys, type JobData } from "./protocol.js";
import type { QueueSettings } from "./queue.js";

const pollMs = 20;
const checkMs = 500;
const aheadPerWorker = 64;

/** The sender's side of one map in Redis. */
export class Dispatch {
  readonly #id = randomUUID();
  readonly #queue: Queue<JobData>;
  readonly #blobs = new Map<string, Buffer>();
  readonly #shared: string;
  #sent = 0;
  #received = 0;
  #workers = 0;
  #workerSeenAt = performance.now();
  #checkedAt = -Infinity;

  constructor(
    private readonly redis: Redis,
    private readonly settings: QueueSettings,
    private readonly work: { taskName: string; shared: unknown; inputs: readonly unknown[] },
  ) {
    const parcel = pack(work.shared, this.#blobs);
    this.#shared = sha256(parcel);
    this.#blobs.set(this.#shared, parcel);
    // Each command that a fault affects reports it too.
    this.#queue = new Queue<JobData>(settings.name, { connection: redis }).on("error", () => undefined);
  }

  /** Keeps the workers supplied, and waits for the packed outcome of the next input. */
  async next(signal: AbortSignal | undefined): Promise<Buffer> {
    for (;;) {
      signal?.throwIfAborted();
      if (performance.now() - this.#checkedAt > checkMs) await this.#check();
      await this.#send();
      const key = keys.outcome(this.#id, this.#received);
      const outcome = await this.redis.getBuffer(key);
      if (outcome) {
        this.#received++;
        await this.redis.del(key);
        return outcome;
      }
      await sleep(pollMs);
    }
  }

  /** Withdraws what is left of the map. Workers skip the jobs of a map that has no lease. */
  async close(): Promise<void> {
    if (this.redis.status === "ready") {
      await this.redis.del(
        keys.lease(this.#id),
        ...this.#indices(this.#received, this.#sent).map((index) => keys.outcome(this.#id, index)),
      );
    }
    await this.#queue.close();
  }

  async #send(): Promise<void> {
    const { taskName, inputs } = this.work;
    const end = Math.min(inputs.length, this.#received + aheadPerWorker * this.#workers);
    if (end <= this.#sent) return;
    const jobs = this.#indices(this.#sent, end).map((index) => {
      const input = pack(inputs[index], this.#blobs).toString("base64");
      const data = { version: this.settings.version, map: this.#id, index, taskName, shared: this.#shared, input };
      const opts = { jobId: this.#jobId(index), removeOnComplete: true, removeOnFail: { age: keepSeconds } };
      return { name: taskName, data, opts };
    });
    await storeBlobs(this.redis, this.#blobs);
    await this.redis.set(keys.lease(this.#id), "", "EX", keepSeconds);
    await this.#queue.addBulk(jobs);
    this.#sent = end;
  }

  /** Throws if the outcome that is awaited can no longer come. */
  async #check(): Promise<void> {
    const { url, name, waitSeconds } = this.settings;
    const now = (this.#checkedAt = performance.now());
    const database = String(this.redis.options.db ?? 0);
    const before = this.#workers;
    this.#workers = (await this.#queue.getWorkers()).filter(({ db = database }) => db === database).length;
    if (this.#workers > 0 || before > 0) this.#workerSeenAt = now;

    // A worker stores the outcome before it finishes the job, so the job is read first.
    const job = await this.#queue.getJob(this.#jobId(this.#received));
    if (await this.redis.exists(keys.outcome(this.#id, this.#received))) return;
    if (this.#received < this.#sent && (!job || job.failedReason)) {
      throw new InputError(
        `The queue gave up on a "${this.work.taskName}" job: ${job?.failedReason ?? "Redis has lost it"}. ` +
          "Check that Redis and the workers have enough memory, and run again.",
      );
    }
    if (now - this.#workerSeenAt > waitSeconds * 1000) {
      throw new InputError(
        `No worker has served the queue "${name}" at ${addressOf(url)} for ${waitSeconds} s. ` +
          "Start one with `eigenfolio worker --queue URL`, and run again.",
      );
    }
  }

  #jobId(index: number): string {
    return `${this.#id}-${index}`;
  }

  #indices(start: number, end: number): number[] {
    return Array.from({ length: end - start }, (_, offset) => start + offset);
  }
}
