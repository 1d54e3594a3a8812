import { isInputError, type Panel, type Warning, type z } from "@eigenfolio/core";
import type { Source } from "../containers/source.js";
import { readCorrections } from "../corrections/corrections-file.js";
import { refusal } from "../messages.js";
import * as schemas from "../options.js";
import type { ColumnOptions, TableOptions } from "../options.js";
import { readCosts, readMembers, readSectors } from "../side/asset-lists.js";
import { readPositions } from "../side/holdings.js";
import { readData } from "../side/named-data.js";
import { readRiskFree, type Calendar } from "../side/risk-free.js";
import { readNonTraded, readTestAssets, testAssetOptions } from "../side/research-series.js";
import { joinFactors, readBenchmark, readFactors, readVolume } from "../side/series.js";

/** Which returns a study takes: as they can be traded, or less the risk-free rate. */
export type Takes = "tradable" | "excess";

/** The main file's periods, the columns by which it was read, and the run's warnings. */
export type Main = Calendar & { readonly columns: ColumnOptions; readonly warn: (warning: Warning) => void };

/** A kind of file that goes with the main one. */
export interface SideFile {
  readonly description: string;
  /** The option that names it, if not its own name. */
  readonly flag?: string;
  /** The studies that offer that option. */
  readonly takes: readonly Takes[];
  /** Whether `data` can name it too. */
  readonly isData?: boolean;
  /** Whether only a study with an option of its name offers it, as for all that `data` can name. */
  readonly isOption?: boolean;
  /** If several files can be given: what two of them make together. */
  readonly join?: (first: Panel, second: Panel) => Panel;
  /** How it can be read, and those of the options that have a flag of their own. */
  readonly options: z.ZodObject;
  readonly flags?: Readonly<Record<string, string>>;
  /** The plugin that a trading study then takes, unless another is named. */
  readonly implies?: Readonly<Record<string, string>>;
  /** The settings which show that the file is given for their sake, so that it implies nothing. */
  readonly serves?: readonly string[];
  read(source: Source, main: Main, options: TableOptions, riskFree?: Panel | number): Promise<unknown>;
}

const list = <Result>(description: string, read: (source: Source, options: TableOptions) => Promise<Result>) => ({
  description,
  takes: ["tradable"] as const,
  options: schemas.spellingOptions,
  read: (source: Source, _: Main, options: TableOptions) => read(source, options),
});

/** The side files in the order in which they are read, each under the name of the setting that it becomes. */
const sideFiles = {
  riskFree: {
    description: "The risk-free rate to subtract: a file with an RF column, an annual rate such as 3%, or 0",
    takes: ["excess"],
    options: schemas.riskFreeFileOptions,
    flags: { input: "riskFreeInput", column: "riskFreeColumn" },
    read: readRiskFree,
  },
  observedFactors: {
    description: "A file of observed factors, such as Fama and French's or sector ETFs' prices. Several add up",
    flag: "factorFile",
    takes: ["tradable", "excess"],
    isData: true,
    options: schemas.sideOptions,
    flags: { input: "factorInput" },
    implies: { estimator: "observed" },
    read: readFactors,
    join: joinFactors,
  },
  testAssets: {
    description: "A file of assets that the models price, but are not fitted to",
    takes: ["excess"],
    isOption: true,
    options: testAssetOptions,
    flags: { input: "testInput", returns: "testReturns" },
    read: readTestAssets,
  },
  nonTraded: {
    description: "A file of series that are not returns, such as consumption growth, to find their premia",
    takes: ["excess"],
    isOption: true,
    options: schemas.tableOptions,
    read: readNonTraded,
  },
  benchmark: {
    description: "A file of a market index's prices or returns",
    takes: ["tradable"],
    isData: true,
    options: schemas.sideOptions,
    flags: { input: "benchmarkInput", column: "benchmarkColumn" },
    read: readBenchmark,
  },
  volume: {
    description: "A file of the shares traded in each asset",
    takes: ["tradable"],
    isData: true,
    options: schemas.tableOptions,
    flags: { column: "volumeColumn" },
    implies: { "textbook.transform": "trading-time" },
    serves: ["aum", "topAdv", "maxParticipation"],
    // It is often the main file, or laid out like it. If not, that shows at its header.
    read: (source, main, options) =>
      readVolume(source, main, { ...main.columns, ...options }).catch((error: unknown) => {
        if (!isInputError(error) || !error.options.some((name) => name in main.columns)) throw error;
        return readVolume(source, main, options).catch(() => Promise.reject(error));
      }),
  },
  sectors: {
    ...list("A file of each asset's sector, or its sector's ETF: ticker, sector", readSectors),
    implies: { estimator: "observed", residualModel: "own-sector" },
  },
  members: list("A file of when each asset was in the universe: ticker, from, to", readMembers),
  assetCostBps: {
    ...list("A file of each asset's one-way cost in basis points: ticker, bps", readCosts),
    flag: "costs",
  },
  corrections: {
    ...list("A file of prices to drop, splits and delisting returns, as inspect --out writes it", readCorrections),
    takes: ["tradable", "excess"],
  },
  holdings: { ...list("A file of what is held in each asset: ticker, and shares or value", readPositions), takes: [] },
} satisfies Record<string, SideFile>;

/** What the side files hold. */
export type Loaded = { [Name in keyof typeof sideFiles]?: Awaited<ReturnType<(typeof sideFiles)[Name]["read"]>> };

/** The side files as rows. */
export const kinds = Object.entries<SideFile>(sideFiles).map(([name, kind]) => ({ name, flag: name, ...kind }));

/** The side files that a run's flat options and its `data` name, each with the options that its own flags give it. */
export function filesIn(flat: Readonly<Record<string, unknown>>, data: Readonly<Record<string, unknown>> = {}) {
  const known = kinds.flatMap(({ flags = {}, ...kind }) => {
    const { name, flag } = kind;
    const locations = [flat[flag], kind.isData && data[name]].filter(Boolean);
    if (locations.length > 1) throw refusal(`${name} is given twice.`, "data", flag);
    const used = Object.entries(flags).filter(([, own]) => flat[own] !== undefined);
    const flagged = {
      ...(flags.input && { input: "auto" }),
      ...Object.fromEntries(used.map(([option, own]) => [option, flat[own]])),
    };
    if (locations.length > 0)
      return locations.flat().map((location) => ({ ...kind, flags, flagged, location, isNamed: false }));
    if (used.length === 0) return [];
    throw refusal(`${used[0][1]} has no effect without ${flag}. Give both, or neither.`, used[0][1], flag);
  });
  const named = Object.keys(data).filter((name) => !known.some((kind) => kind.isData && kind.name === name));
  return [
    ...known,
    ...named.map((name) => ({ ...dataFile(name), name, flag: name, flagged: {}, location: data[name], isNamed: true })),
  ];
}

const dataFile = (name: string): SideFile => ({
  description: "Named data",
  takes: ["tradable", "excess"],
  options: schemas.dataOptions,
  read: (source, main, options) => readData(source, name, main, options),
});
