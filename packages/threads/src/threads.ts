import { availableParallelism } from "node:os";
import { parseOptions, z, type Executor } from "@eigenfolio/core/host";
import { fitAddressSpace } from "./address-space.js";
import { nodeHost } from "./node-host.js";
import { Crew, mapOn, type Usage } from "./scheduler/index.js";

/** The options of `threads`. */
const threadsOptions = z.object({
  count: z.int().min(1).max(256).optional().describe("How many threads work at once; by default one a core"),
  useCaller: z
    .boolean()
    .default(true)
    .describe("Whether the caller's thread is one of them; if not, it stays free and even small jobs wait for workers"),
  importer: z
    .string()
    .optional()
    .describe("The URL of a module whose importModule(url) loads code in workers, for plugins in TypeScript"),
  preload: z.array(z.string()).default([]).describe("The URLs of modules that each worker imports as it starts"),
});

/** What `threads` takes. */
export type ThreadsOptions = z.input<typeof threadsOptions>;

/** An executor on this machine's cores. */
export interface Threads extends Executor {
  /** Where its work has run so far. */
  readonly usage: Readonly<Usage>;
  /** Starts `count` workers now, or all. Otherwise they start when there is enough work to repay it. */
  start(count?: number): Promise<void>;
  /** Stops the workers for good, failing any map in progress. An idle executor never keeps the process alive. */
  close(): Promise<void>;
}

/** Makes an executor that uses every core. Work that cannot reach a worker, such as a closure, runs on the caller. */
export function threads(options?: ThreadsOptions): Threads {
  const { count = availableParallelism(), useCaller, ...loading } = parseOptions(threadsOptions, options, "threads");
  const host = nodeHost(loading);
  const room = fitAddressSpace();
  const workers = useCaller ? count - 1 : count;
  const crew = new Crew(host, Math.min(workers, room - 1), useCaller);
  if (crew.size < workers)
    crew.usage.obstacle = `The limit on address space has room for ${crew.size} of ${workers} workers.`;
  return {
    localThreads: Math.min(count, room),
    usage: crew.usage,
    helpers: (most) => crew.idle(Math.min(most, count - 1)).flatMap(({ share }) => share ?? []),
    map: (task, shared, inputs, mapOptions) => mapOn(crew, task, shared, inputs, mapOptions),
    async start(count) {
      crew.hire(count);
      await host.loaded();
    },
    close: () => crew.close(),
  };
}
