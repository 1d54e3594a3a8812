export type { Exposure, Judgement, Summary, Verdict, WithoutSuspects } from "@eigenfolio/metrics";
export type { Acceptance } from "./acceptance.js";
export type { History } from "./history.js";
export type { LimitRecord, LimitUse } from "./limit-log.js";
export type { ByAsset, Latest } from "./latest.js";
export { latestRecords } from "./latest-records.js";
export { statArbOptions, type StatArbOptions } from "./options.js";
export { scoreBlock } from "./score-blocks.js";
export { statArb, type StatArbResult } from "./stat-arb.js";
