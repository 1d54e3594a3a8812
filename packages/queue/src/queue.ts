import {
  createRegistry,
  hasFields,
  isInputError,
  outputOf,
  parseOptions,
  type Executor,
  type Outcome,
  type Registry,
  type z,
} from "@eigenfolio/core/host";
import { blobFetcher } from "./blobs.js";
import { addressOf, connect, redisError, unlessSilent } from "./connect.js";
import { Dispatch } from "./dispatch.js";
import { unpack } from "./parcel.js";
import { meetingOptions } from "./protocol.js";

/** What `queue` takes. */
export type QueueOptions = z.input<typeof meetingOptions>;

/**
 * Makes an executor that sends its work through Redis to the processes that run `startWorker`. It is connected only
 * during a map. `registry` is needed only for a task whose outputs hold plugins.
 */
export function queue(options: QueueOptions, registry: Registry = createRegistry()): Executor {
  const settings = parseOptions(meetingOptions, options, "queue");
  addressOf(settings.url);
  return {
    async *map(task, shared, inputs, { signal } = {}) {
      if (inputs.length === 0) return;
      signal?.throwIfAborted();
      const redis = await connect(settings.url, settings.waitSeconds, false);
      const fetchBlob = blobFetcher(redis);
      let dispatch: Dispatch | undefined;
      try {
        dispatch = new Dispatch(redis, settings, { taskName: task.taskName, shared, inputs });
        for (let left = inputs.length; left > 0; left--) {
          const parcel = await unlessSilent(redis, settings.waitSeconds, dispatch.next(signal)).catch(
            (error: unknown) => {
              throw isInputError(error) || error === signal?.reason ? error : redisError(settings.url, error);
            },
          );
          const outcome = await unpack(parcel, registry, fetchBlob);
          if (!isOutcomeOf(task, outcome)) throw new Error("A worker's answer could not be read.");
          yield outputOf(outcome);
        }
      } finally {
        // Whatever cannot be withdrawn expires.
        if (dispatch) await unlessSilent(redis, 1, dispatch.close()).catch(() => undefined);
        redis.disconnect();
      }
    },
  };
}

/** A worker of the same version ran the same task, so its output has the task's type. */
function isOutcomeOf<Output>(
  _task: { run(...parts: never): Output | Promise<Output> },
  value: unknown,
): value is Outcome<Output> {
  return hasFields(value, "output") || hasFields(value, "error");
}
