import { parseOptions, type Panel, type Warning } from "@eigenfolio/core";
import * as io from "@eigenfolio/io";
import type { Settings, Study } from "@eigenfolio/pipeline";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import type { Values } from "../messages.js";
import { keepLast } from "./keep-last.js";
import { rateFileNames, riskFreeOf } from "./risk-free.js";
import { whereOf } from "./where.js";

/** The files that the user has chosen. With no data, the market is simulated. */
export interface Files {
  data: readonly File[];
  riskFree: readonly File[];
}

/** The returns that a study runs on, and what its report says of them. */
export interface Dataset {
  readonly returns: Panel;
  readonly source: string;
  readonly notice?: string;
  readonly problems: readonly Warning[];
  /** The study's options that follow from the file. */
  readonly implied?: Settings;
}

const riskFreeNames = ["riskFree", ...rateFileNames];
const readingNames = Object.keys(io.returnsOptions.shape);

/** Whether an option says how to read the files, and not how to study them. */
export function isAboutFiles(name: string): boolean {
  return readingNames.includes(name) || riskFreeNames.includes(name);
}

/** A study's data. A file is read again only when it, or an option that says how to read it, has changed. */
export async function load(study: Study, files: Files, values: Values): Promise<Dataset> {
  if (files.data.length === 0) return study.takes === "excess" ? monthlyMarket() : dailyMarket();
  const only = (names: readonly string[]) => new Map(Object.entries(values).filter(([name]) => names.includes(name)));
  const reading = await read(files.data, only(readingNames));
  const name = files.data.length === 1 ? files.data[0].name : `${files.data.length} files`;
  const source = `${name} · ${reading.description}`;
  if (study.takes === "tradable") {
    const { returns, warnings } = traded(reading);
    return { returns, source, problems: [...reading.warnings, ...warnings] };
  }
  const { returns, description, warnings } = await testAssets(
    reading,
    files.riskFree.at(0),
    only([...riskFreeNames, ...readingNames]),
  );
  const implied = { fromPrices: reading.prices !== undefined };
  return { returns, source: `${source}, ${description}`, problems: [...reading.warnings, ...warnings], implied };
}

const notice = "This market is simulated, and says nothing about real ones.";

const monthlyMarket = keepLast((): Dataset => {
  const source = "Four true factors, of which the last has little variance but a high Sharpe ratio";
  return { returns: weakFactorMarket().returns, source, notice, problems: [] };
});

const dailyMarket = keepLast((): Dataset => {
  const source = "Five true factors, and residuals that revert to their means";
  return { returns: meanRevertingMarket().returns, source, notice, problems: [] };
});

const read = keepLast(async (files: readonly File[], given: ReadonlyMap<string, string>): Promise<io.Reading> => {
  const assetColumn = given.get("assetColumn")?.split(/\s*,\s*/);
  const where = whereOf(given.get("where"));
  const options = parseOptions(io.returnsOptions, { ...Object.fromEntries(given), assetColumn, where }, "The file");
  const reading = await io.readReturns(files.length === 1 ? files[0] : files, options);
  return { ...reading, warnings: io.inspect(reading).problems };
});

const traded = keepLast(io.tradedAssets);

const testAssets = keepLast(async (reading: io.Reading, file: File | undefined, given: ReadonlyMap<string, string>) => {
  const { rate, description } = await riskFreeOf(reading, file, Object.fromEntries(given));
  return { ...io.riskyAssets(reading, io.excessReturns(reading.returns, rate, reading.prices)), description };
});
