export type { SimulatedMarket } from "./market.js";
export { meanRevertingMarket, meanRevertingMarketOptions } from "./mean-reverting-market.js";
export { noiseMarket, noiseMarketOptions } from "./noise-market.js";
export { createRandom, type Random } from "./random.js";
export { weakFactorMarket, weakFactorMarketOptions, type WeakFactorMarket } from "./weak-factor-market.js";
