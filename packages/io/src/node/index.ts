export * from "../index.js";
export { fileError } from "./file-error.js";
export type { FrenchLibrary } from "./french.js";
export type { Location } from "./locate.js";
export {
  readBenchmark,
  readCosts,
  readFactors,
  readHoldings,
  readMembers,
  readPanel,
  readReturns,
  readRiskFree,
  readSectors,
  readVolume,
} from "./readers.js";
export { realLocation } from "./real-location.js";
export { watchReads, type ReadWatcher } from "./watch-reads.js";
export { writeAtomically } from "./write-atomically.js";
