import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, type z } from "@eigenfolio/core";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { addBlob, storeBlobs, type Blobs } from "./blobs.js";
import { addressOf } from "./connect.js";
import { pack } from "./parcel.js";
import { keepSeconds, keys, mayBlock, type JobData, type meetingOptions } from "./protocol.js";

const pollMs = 20;
const checkMs = 500;
const aheadPerWorker = 64;
/** The jobs of a sender that was killed stop being wanted after this long. */
const leaseSeconds = 300;

/** The sender's side of one map in Redis. */
export class Dispatch {
  readonly #id = randomUUID();
  readonly #queue: Queue<JobData>;
  readonly #blobs: Blobs = new Map();
  readonly #shared: string;
  #sent = 0;
  #received = 0;
  #workers = 0;
  #workerSeenAt = performance.now();
  #checkedAt = -Infinity;

  constructor(
    private readonly redis: Redis,
    private readonly settings: z.output<typeof meetingOptions>,
    private readonly work: { taskName: string; shared: unknown; inputs: readonly unknown[] },
  ) {
    this.#shared = addBlob(this.#blobs, pack(work.shared, this.#blobs));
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

  /** Withdraws what is left of the map. Workers drop the jobs of a map that has no lease, also those in hand. */
  async close(): Promise<void> {
    if (this.redis.status === "ready") {
      const open = this.#indices(this.#received, this.#sent);
      await this.redis.del(keys.lease(this.#id), ...open.map((index) => keys.outcome(this.#id, index)));
      await Promise.all(open.map((index) => this.#queue.remove(this.#jobId(index))));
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
    await this.redis.set(keys.lease(this.#id), "", "EX", leaseSeconds);
    await this.#queue.addBulk(jobs);
    this.#sent = end;
  }

  /** Throws if the outcome that is awaited can no longer come. */
  async #check(): Promise<void> {
    const { url, name, waitSeconds } = this.settings;
    const now = (this.#checkedAt = performance.now());
    const database = String(this.redis.options.db ?? 0);
    await this.redis.expire(keys.lease(this.#id), leaseSeconds);
    // A frozen worker stays connected, and one that is finishing its jobs is no longer listed, so the pulse decides.
    const listed = (await this.#queue.getWorkers()).filter(({ db = database }) => db === database);
    const mayBeBlocked = listed.some(({ rawname = "" }) => rawname.endsWith(mayBlock));
    const isServed =
      (await this.redis.exists(keys.pulse(name))) || (mayBeBlocked && (await this.#queue.getActiveCount()));
    if (isServed || this.#workers > 0) this.#workerSeenAt = now;
    this.#workers = isServed ? Math.max(1, listed.length) : 0;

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
