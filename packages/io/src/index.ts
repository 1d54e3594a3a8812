export type { ByteStream, Source } from "./containers/source.js";
export { applyCorrections, type Correctable, type Cuts } from "./corrections/apply-corrections.js";
export type { Correction } from "./corrections/correction.js";
export { correctionsFile, readCorrections } from "./corrections/corrections-file.js";
export { proposeCorrections } from "./corrections/propose-corrections.js";
export { fileOptions, type Purpose } from "./dataset/file-options.js";
export { whereOf } from "./dataset/own-options.js";
export { readDataset, type Dataset, type DatasetOptions } from "./dataset/read-dataset.js";
export { inspect } from "./inspect.js";
export type { Inspection } from "./inspect.js";
export { limits } from "./limits.js";
export { inputOptions, returnsOptions, riskFreeFileOptions } from "./options.js";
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
export { readCosts, readMembers, readSectors } from "./side/asset-lists.js";
export type { Membership } from "./side/asset-lists.js";
export { excessReturns } from "./side/excess-returns.js";
export { readHoldings, readPositions, type Positions } from "./side/holdings.js";
export { readRiskFree } from "./side/risk-free.js";
export type { Calendar } from "./side/risk-free.js";
export { readBenchmark, readFactors, readVolume } from "./side/series.js";
export { fileText, panelToCsv, recordsToCsv } from "./write/csv.js";
export type { CsvValue } from "./write/csv.js";
export { toJson } from "./write/json.js";
export { listFolder, type FolderEntry } from "./folders/list-folder.js";
