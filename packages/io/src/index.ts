export type { ByteStream, Source } from "./containers/source.js";
export { inspect } from "./inspect.js";
export type { Inspection } from "./inspect.js";
export { limits } from "./limits.js";
export { returnsOptions, riskFreeFileOptions } from "./options.js";
export type {
  ColumnOptions,
  Input,
  PanelOptions,
  ReturnsOptions,
  RiskFreeOptions,
  SideOptions,
  SpellingOptions,
  TableOptions,
} from "./options.js";
export { readPanel, readReturns } from "./read-returns.js";
export type { Reading } from "./read-returns.js";
export { alignByPeriod } from "./side/align.js";
export { readCosts, readHoldings, readMembers, readSectors } from "./side/asset-lists.js";
export type { Membership } from "./side/asset-lists.js";
export { excessReturns } from "./side/excess-returns.js";
export { readRiskFree } from "./side/risk-free.js";
export type { Calendar } from "./side/risk-free.js";
export { riskyAssets, tradedAssets } from "./side/risky-assets.js";
export { readBenchmark, readFactors, readVolume } from "./side/series.js";
export { fileText, panelToCsv, recordsToCsv } from "./write/csv.js";
export type { CsvValue } from "./write/csv.js";
export { toJson } from "./write/json.js";
