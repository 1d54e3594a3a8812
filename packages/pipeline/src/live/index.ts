export { DoubtError } from "./doubts.js";
export type { Doubt } from "./doubts.js";
export type { Holding } from "./holdings.js";
export type { Statement, Order, Orders } from "./orders.js";
export { liveOptions, updateOptions } from "./options.js";
export type { CatchUpOptions, LiveOptions, UpdateOptions } from "./options.js";
export type { Period } from "./period.js";
export { createSession, resumeSession } from "./session.js";
export type { Session } from "./session.js";
