import type { Warning } from "@eigenfolio/core";
import type { Location } from "../dataset/file-options.js";
import * as io from "../index.js";
import { periodsOf } from "../side/periods.js";
import { locate } from "./locate.js";

export * from "../index.js";
export { fileError } from "./file-error.js";
export { realLocation } from "./real-location.js";
export { watchReads, type ReadWatcher } from "./watch-reads.js";
export { writeAtomically } from "./write-atomically.js";
export type { Location };

/** Reads every file of a run, each with its own options. */
export function readDataset(file: Location, purpose: io.Purpose, options?: io.DatasetOptions): Promise<io.Dataset> {
  return io.readDataset(file, purpose, options, { readReturns, locate });
}

/**
 * Reads returns from a file, a folder, standard input or French's library. His portfolios come with the matching
 * risk-free returns.
 */
export async function readReturns(location: Location, options: io.ReturnsOptions): Promise<io.Reading> {
  const warnings: Warning[] = [];
  const source = (at: Location) => locate(at, (warning) => warnings.push(warning));
  const reading = await io.readReturns(await source(location), options);
  if (typeof location !== "string" || !location.startsWith("french:")) return reading;
  const { frequency } = periodsOf(reading.returns.dates);
  const factors = `french:F-F_Research_Data_Factors${frequency === "daily" || frequency === "weekly" ? `_${frequency}` : ""}`;
  const riskFree = reading.totalReturns
    ? await io.readRiskFree(await source(factors), reading, { input: "percent" })
    : undefined;
  return Object.freeze({ ...reading, riskFree, warnings: [...warnings, ...reading.warnings] });
}

function located<Rest extends unknown[], Result>(read: (source: io.Source, ...rest: Rest) => Promise<Result>) {
  return async (location: Location, ...rest: Rest): Promise<Result> => read(await locate(location), ...rest);
}

/** Reads a file's values as they stand. */
export const readPanel = located(io.readPanel);
/** Reads risk-free returns over a reading's periods. */
export const readRiskFree = located(io.readRiskFree);
/** Reads factors' returns over a reading's periods. */
export const readFactors = located(io.readFactors);
/** Reads a benchmark's returns over a reading's periods. */
export const readBenchmark = located(io.readBenchmark);
/** Reads the shares traded in a reading's periods and assets. */
export const readVolume = located(io.readVolume);
/** Reads each asset's sector ETF. */
export const readSectors = located(io.readSectors);
/** Reads when each asset was in the universe. */
export const readMembers = located(io.readMembers);
/** Reads the money held in each asset. */
export const readHoldings = located(io.readHoldings);
/** Reads holdings in shares, in money, or in both. */
export const readPositions = located(io.readPositions);
/** Reads each asset's trading cost in basis points. */
export const readCosts = located(io.readCosts);
/** Reads prices to drop, splits and delisting returns. */
export const readCorrections = located(io.readCorrections);
