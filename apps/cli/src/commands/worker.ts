import { once } from "node:events";
import { InputError, z } from "@eigenfolio/core";
import { sweepBatch } from "@eigenfolio/pipeline";
import { threads } from "@eigenfolio/threads";
import { defineCommand } from "../shell/command.js";
import { queueFlags } from "./sweep/queue-flags.js";

const options = queueFlags.extend({
  lockSeconds: z.number().positive().optional().describe("How long this worker keeps a job after it falls silent"),
});

export const command = defineCommand({
  arguments: {},
  options,
  async run({
    options: { queue: url, queueName: name, queueWait: waitSeconds, lockSeconds },
    registry,
    importer,
    run,
    say,
  }) {
    if (url === undefined) throw new InputError("A worker needs the URL of a Redis server.", { options: ["queue"] });
    const { startWorker } = await import("@eigenfolio/queue");
    const concurrency = run.executor.localThreads;
    const executor = threads({ count: concurrency, useCaller: false, importer });
    let jobs = 0;
    let lastFault: string | undefined;
    const worker = await startWorker(
      { url, name, waitSeconds, lockSeconds, concurrency },
      {
        tasks: [sweepBatch],
        registry,
        executor,
        neverBlocks: true,
        onJob: ({ error }) => {
          lastFault = undefined;
          say(`Job ${++jobs} ${error === undefined ? "done" : `failed: ${error}`}`);
        },
        onError: ({ message }) => {
          if (message !== lastFault) say(`warning: ${message}`);
          lastFault = message;
        },
      },
    );
    const stopped = Promise.race([once(process, "SIGTERM"), run.signal.aborted || once(run.signal, "abort")]);
    say(`Waiting for jobs from ${worker.address}`);
    await stopped;
    say("Finishing the jobs in hand. Interrupt again to leave them to another worker.");
    await worker.close();
    await executor.close();
    return { json: { jobs }, text: () => `Ran ${jobs} jobs.` };
  },
});
