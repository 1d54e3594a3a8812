export { threads, threadsOptions } from "./threads.js";
export type { Threads, ThreadsOptions } from "./threads.js";
export type { Usage } from "./scheduler/crew.js";
