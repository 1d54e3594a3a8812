export { threads, type Threads, type ThreadsOptions } from "./threads.js";
export type { Usage } from "./scheduler/crew.js";
