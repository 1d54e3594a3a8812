import type { Share } from "@eigenfolio/linalg";
import type { Order, Report } from "./protocol.js";
import type { ExportsOf } from "./parcel.js";

/** What the scheduler needs of Node or a browser. */
export interface Host {
  /** Starts a worker whose script calls `serve`. `hear` takes its reports, and the news of its death. */
  spawn(hear: (report: Report) => void): Thread;
  /** Finds the plugins in outputs. */
  readonly exportsOf: ExportsOf;
  /** The URL of the main script, which no worker may import. */
  readonly main?: string;
}

/** A worker, as the caller sees it. */
export interface Thread {
  postMessage(order: Order): void;
  /** Hands it part of a single fit, where threads can wait for each other. */
  readonly share?: (share: Share) => void;
  /** Ends it even in mid-task. Without this, a cancelled map's workers finish the inputs that they were offered. */
  stop?(): Promise<unknown>;
}

/** Where an executor's work has run so far. */
export interface Usage {
  /** The inputs that ran on the caller's thread. */
  onCaller: number;
  /** The inputs that ran on workers. */
  onWorkers: number;
  /** The latest reason why work was kept from workers. */
  obstacle?: string;
}

/** Up to `size` workers, and the caller's thread if `callerWorks`. */
export class Crew {
  readonly usage: Usage = { onCaller: 0, onWorkers: 0 };
  /** The live workers, each with a listener for every map that it serves, by the map's id. */
  readonly threads = new Map<Thread, Map<number, (report: Report) => void>>();
  /** The time that the caller has spent on tasks, over all maps. */
  workedMs = 0;
  closed = false;

  constructor(
    readonly host: Host,
    readonly size: number,
    readonly callerWorks: boolean,
  ) {}

  /** The `count` workers that serve the fewest maps, started if need be. */
  hire(count = this.size): Thread[] {
    const mapsOf = (thread: Thread) => this.threads.get(thread)?.size ?? 0;
    const wanted = Math.min(this.size, count + [...this.threads.keys()].filter(mapsOf).length);
    while (!this.closed && this.threads.size < wanted) {
      const maps = new Map<number, (report: Report) => void>();
      const thread: Thread = this.host.spawn((report) => {
        if ("id" in report) maps.get(report.id)?.(report);
        else if (this.threads.delete(thread)) maps.forEach((hear) => hear(report));
      });
      this.threads.set(thread, maps);
    }
    return [...this.threads.keys()].sort((a, b) => mapsOf(a) - mapsOf(b)).slice(0, count);
  }

  /** Up to `count` of the running workers that serve no map. */
  idle(count: number): Thread[] {
    return [...this.threads].flatMap(([thread, maps]) => (maps.size === 0 ? thread : [])).slice(0, count);
  }

  /** Tells a worker to forget a map. `interrupt` also stops it, unless it serves another. */
  release(thread: Thread, id: number, interrupt: boolean): void {
    thread.postMessage({ id });
    const maps = this.threads.get(thread);
    if (maps?.delete(id) && maps.size === 0 && interrupt && thread.stop?.()) this.threads.delete(thread);
  }

  /** Stops the workers for good. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.threads.keys()].map(async (thread) => thread.stop?.()));
  }
}
