import { errorToData, isTask, messageOf } from "@eigenfolio/core/host";
import { forCaller } from "./arrays.js";
import { claim, type Job, type Order, type Report } from "./protocol.js";
import { revive, type ExportsOf } from "./parcel.js";

/** Makes a worker's listener for orders. */
export function serve(exportsOf: ExportsOf, post: (report: Report, moved?: ArrayBuffer[]) => void) {
  /** By id. `turn` resolves when a map's orders so far have been carried out. */
  const maps = new Map<number, { loading: ReturnType<typeof load>; turn: Promise<unknown> }>();

  /** No input is claimed before this is done, so other threads need not wait for the loading. */
  async function load(id: number, { taskName, module, data, next, step }: Job) {
    const task = (await exportsOf(module)).filter(isTask).find((each) => each.taskName === taskName);
    if (!task) throw new Error(`${module} does not export the task "${taskName}".`);
    const revived = await revive(data, exportsOf);
    const parts: readonly unknown[] = Array.isArray(revived) ? revived : [];

    return async (end: number) => {
      for (let index; (index = claim(next, end, step)) !== undefined;) {
        try {
          const { output, moved } = forCaller(await task.run(parts[0], parts[index + 1]));
          if (!output) throw new Error(`The task "${taskName}" must return plain data, with no function or class.`);
          post({ kind: "done", id, index, outcome: { output } }, moved);
        } catch (error) {
          post({ kind: "done", id, index, outcome: { error: errorToData(error) } });
        }
      }
    };
  }

  return ({ id, job, end }: Order): void => {
    const refuse = (error: unknown) => post({ kind: "unable", id, cause: messageOf(error) });
    const map = maps.get(id);
    if (job) {
      const loading = load(id, job);
      maps.set(id, { loading, turn: loading.catch(refuse) });
    } else if (map && end !== undefined) {
      map.turn = map.turn
        .then(() => map.loading)
        .then(
          (run) => run(end),
          () => undefined,
        );
    } else maps.delete(id);
  };
}
