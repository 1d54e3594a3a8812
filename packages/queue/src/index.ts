export { queue, type QueueOptions } from "./queue.js";
export { startWorker, type QueueWorker, type WorkerOptions, type WorkerParts } from "./worker.js";
