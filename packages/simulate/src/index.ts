export type { SimulatedMarket } from "./market.js";
export { meanRevertingMarket } from "./mean-reverting-market.js";
export { noiseMarket } from "./noise-market.js";
export { createRandom, type Random } from "./random.js";
export { weakFactorMarket, type WeakFactorMarket } from "./weak-factor-market.js";
