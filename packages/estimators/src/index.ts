export { countFactors, countFactorsOptions, type FactorCounts } from "./count-factors.js";
export type { FactorCount } from "./criteria.js";
export { eigenportfolios, eigenportfoliosOptions, factorWeights, standardize } from "./eigenportfolios.js";
export type { Standardized } from "./eigenportfolios.js";
export { factorsOption, type Criterion } from "./factor-options.js";
export { modelFromJson, modelToJson } from "./model-json.js";
export { observed, observedNames, observedOptions } from "./observed.js";
export { fitPca, fitRpPca, pca, pcaOptions, rpPca, rpPcaOptions } from "./rp-pca.js";
export { spectrum } from "./spectrum.js";
