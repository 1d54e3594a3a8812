import { constants } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { z } from "@eigenfolio/core";
import { hasLackedMemory, serveShare, type Share } from "@eigenfolio/linalg";
import { fitAddressSpace } from "./address-space.js";
import { exportsOf } from "./exports-of.js";
import { serve, type Order, type Report } from "./scheduler/index.js";

const given: unknown = workerData;
const { importer, preload } = z.object({ importer: z.string().optional(), preload: z.array(z.string()) }).parse(given);

/** Exiting frees this thread's memory for the threads that take over its work. */
const starve = () => process.exit(constants.errno.ENOMEM);

function post(report: Report, moved?: ArrayBuffer[]): void {
  const error = report.kind === "done" && "error" in report.outcome ? report.outcome.error.message : "";
  // A sweep turns errors into outputs, so linalg is asked too.
  if (error.includes("Array buffer allocation failed") || hasLackedMemory()) starve();
  parentPort?.postMessage(report, moved);
}

fitAddressSpace();
const obey = serve((module) => exportsOf(module, importer), post);
const hear = (order: Order | Share) => ("slabs" in order ? serveShare(order) : obey(order));
parentPort?.on("message", hear).on("messageerror", starve).postMessage("loaded");
// A module that fails here fails again for the task that needs it, which reports the cause.
for (const module of preload) import(module).catch(() => undefined);
