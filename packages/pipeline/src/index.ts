export * from "./config/index.js";
export * from "./settings/index.js";
export * from "./stat-arb/index.js";
export * from "./factors/index.js";
export * from "./sweep/index.js";
export * from "./live/index.js";
export * from "./findings/index.js";
export * from "./studies/index.js";
