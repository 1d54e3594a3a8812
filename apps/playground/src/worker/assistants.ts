import type { Executor } from "@eigenfolio/core";
import { Crew, mapOn, type Report } from "@eigenfolio/threads/scheduler";

function spawn(hear: (report: Report) => void): Worker {
  // An error that stops this worker rises to the page, which says so.
  const worker = new Worker(new URL("./assistant.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
  return worker;
}

/** Runs the studies' tasks on so many more Web Workers, which start at once. */
export function assistants(count: number): Executor {
  const crew = new Crew({ spawn, exportsOf: () => [] }, count, false);
  crew.hire();
  return { map: (task, shared, inputs, options) => mapOn(crew, task, shared, inputs, options) };
}
