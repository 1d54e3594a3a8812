export { maxSharpe, sharpeWeights } from "./max-sharpe.js";
export { outOfSampleQuality } from "./out-of-sample-quality.js";
export { pricingErrors, rmsAlpha, type NamedLoadings } from "./pricing-errors.js";
export { explainedVariation, idiosyncraticVariance, pricingQuality, type PricingQuality } from "./pricing-quality.js";
export { ownMoments } from "./sample.js";
