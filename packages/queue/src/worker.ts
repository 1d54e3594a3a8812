import { hostname } from "node:os";
import {
  inline,
  InputError,
  isInputError,
  outcomeOf,
  parseOptions,
  z,
  type Executor,
  type Registry,
  type Task,
} from "@eigenfolio/core/host";
import { Worker } from "bullmq";
import { blobFetcher } from "./blobs.js";
import { addressOf, connect, redisError, unlessSilent } from "./connect.js";
import { pack, unpack } from "./parcel.js";
import { jobSchema, keepSeconds, keys, mayBlock, meetingOptions, pulseMs, type JobData } from "./protocol.js";

/** The options of `startWorker`. */
const workerOptions = meetingOptions.extend({
  concurrency: z.int().min(1).default(1).describe("How many jobs run at once"),
  lockSeconds: z.number().min(0.1).default(15).describe("How long a silent worker keeps a job before another takes it"),
});

/** The options that `startWorker` takes. */
export type WorkerOptions = z.input<typeof workerOptions>;

/** All the code that a worker will run, and how it reports. */
export interface WorkerParts {
  readonly tasks: readonly Task[];
  readonly registry: Registry;
  /** Where jobs run. `threads({ useCaller: false })` leaves the worker free to renew its locks. */
  readonly executor?: Executor;
  /** A promise that no task runs on this thread. A sender then takes its silence in mid-job to mean that it is frozen. */
  readonly neverBlocks?: boolean;
  /** Hears of each job that ends, with its error's message if it failed. */
  readonly onJob?: (job: { readonly taskName: string; readonly index: number; readonly error?: string }) => void;
  /** Hears of trouble with Redis. The worker keeps trying. */
  readonly onError?: (error: Error) => void;
}

/** A running worker. */
export interface QueueWorker {
  /** The server's URL without its password. */
  readonly address: string;
  /** Finishes the jobs in hand, then disconnects. */
  close(): Promise<void>;
}

/** Serves a queue until closed. Resolves once it is listening, and rejects if Redis cannot be reached. */
export async function startWorker(options: WorkerOptions, parts: WorkerParts): Promise<QueueWorker> {
  const { url, name, version, waitSeconds, concurrency, lockSeconds } = parseOptions(workerOptions, options, "worker");
  const { registry, executor = inline, neverBlocks, onJob, onError } = parts;
  const tasks: readonly Task<unknown, unknown>[] = parts.tasks;
  const redis = await connect(url, waitSeconds, true);
  const fetchBlob = blobFetcher(redis);
  const refusal = (reason: string) => new InputError(`The worker on ${hostname()} refused a job. ${reason}`);

  const run = async (job: JobData, signal: AbortSignal) => {
    if (job.version !== version) {
      throw refusal(
        `It runs version ${version}, but the job is from ${job.version}. Install the same on every machine.`,
      );
    }
    const task = tasks.find(({ taskName }) => taskName === job.taskName);
    if (!task) throw refusal(`It was not given the task "${job.taskName}".`);
    const parcels = [await fetchBlob(job.shared), Buffer.from(job.input, "base64")];
    const [shared, input] = await Promise.all(parcels.map((parcel) => unpack(parcel, registry, fetchBlob))).catch(
      (error: unknown) => {
        throw isInputError(error)
          ? refusal(`${error.message} A worker knows only the plugins in its own config.`)
          : error;
      },
    );
    for await (const output of executor.map(task, shared, [input], { long: true, signal })) return pack({ output });
    throw new Error("The worker's executor gave no output.");
  };

  const inHand = new Map<AbortController, string>();
  const beat = async () => {
    if (redis.status !== "ready") return;
    await redis.set(keys.pulse(name), "", "PX", 3 * pulseMs);
    for (const [job, lease] of inHand) if (!(await redis.exists(lease))) job.abort(new Error("Its sender has gone."));
  };

  const serve = async ({ data }: { data: unknown }) => {
    const job = jobSchema.parse(data);
    const key = keys.outcome(job.map, job.index);
    const isWanted = async () => (await redis.exists(keys.lease(job.map))) && !(await redis.exists(key));
    if (!(await isWanted())) return;
    const withdrawal = new AbortController();
    inHand.set(withdrawal, keys.lease(job.map));
    const outcome = await outcomeOf(() => run(job, withdrawal.signal));
    inHand.delete(withdrawal);
    // Stored apart from the job, so that it counts even if a long task has cost the worker its lock.
    if (await isWanted()) await redis.set(key, "error" in outcome ? pack(outcome) : outcome.output, "EX", keepSeconds);
    onJob?.({
      taskName: job.taskName,
      index: job.index,
      error: "error" in outcome ? outcome.error.message : undefined,
    });
  };

  const lockDuration = Math.ceil(lockSeconds * 1000);
  const worker = new Worker(name, serve, {
    connection: redis,
    name: neverBlocks ? undefined : mayBlock,
    concurrency,
    lockDuration,
    stalledInterval: Math.ceil(lockDuration / 3),
    maxStalledCount: 3,
  }).on("error", (error) => onError?.(redisError(url, error)));
  await worker.waitUntilReady();
  await beat();
  // BullMQ reports any trouble with the connection.
  const pulse = setInterval(() => void beat().catch(() => undefined), pulseMs);
  return {
    address: addressOf(url),
    async close() {
      // A busy worker still hears from Redis at each pulse.
      await unlessSilent(redis, waitSeconds + 1, worker.close(redis.status !== "ready")).catch(() =>
        worker.disconnect(),
      );
      clearInterval(pulse);
      redis.disconnect();
    },
  };
}
