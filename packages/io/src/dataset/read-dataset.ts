import { isPanel, parseOptions, selectAssets, type Panel, type Warning, z } from "@eigenfolio/core/host";
import type { Source } from "../containers/source.js";
import { applyCorrections } from "../corrections/apply-corrections.js";
import { delistedBy } from "../corrections/correction.js";
import { inspect } from "../inspect.js";
import { refusal } from "../messages.js";
import { columnOptions, inputOptions, spellingOptions, type ReturnsOptions } from "../options.js";
import { readReturns, type Reading } from "../read-returns.js";
import { excessOf, typedRate } from "../side/excess-returns.js";
import { areEtfs, riskyAssets, splitOffEtfs } from "../side/risky-assets.js";
import { fileOptions, runOptions, type Location, type Purpose } from "./file-options.js";
import { hyphenated, ownError, ownOptions } from "./own-options.js";
import { readRawPrices } from "./raw-prices.js";
import { filesIn, type Loaded } from "./side-files.js";

type Settings = Readonly<Record<string, unknown>>;

/** All that a run's files give a study. */
export interface Dataset {
  readonly returns: Panel;
  /** Flat settings: those that the files imply, under those that were given, under what the files hold. */
  readonly settings: Settings & Loaded;
  /** How the returns were read, in words. */
  readonly source: string;
  readonly warnings: readonly Warning[];
}

/** The options of `fileOptions`, the study's own `settings` if there are any yet, and the names of those that a sweep `varies`. */
export type DatasetOptions = z.input<typeof runOptions> & {
  readonly settings?: Settings;
  readonly varies?: readonly string[];
} & Settings;

/** How a host comes by its files, if it is not handed their bytes. */
interface Host {
  readReturns?(location: Location, options: ReturnsOptions): Promise<Reading>;
  locate?(location: unknown): Source | Promise<Source>;
}

const memberships = z.array(z.object({ asset: z.string(), from: z.string().optional(), to: z.string().optional() }));

const takenAsQuoted = {
  code: "adjusted-floor",
  message:
    'minPrice takes the main file\'s prices to be as quoted at the time. If they are adjusted for later splits, it looks ahead: give unadjusted ones as the data "rawPrices".',
};

/** Reads every file of a run, each with its own options. */
export async function readDataset(
  file: Location,
  { takes, options: study, quotes, isPartial }: Purpose,
  { settings = {}, varies = [], ...options }: DatasetOptions = {},
  host: Host = {},
): Promise<Dataset> {
  const access: Required<Host> = { readReturns, locate: (source: Source) => source, ...host };
  const schema = fileOptions({ takes }, "holdings").extend({ periodsPerYear: runOptions.shape.periodsPerYear });
  const flat: Settings = parseOptions(schema, options, "readDataset");
  const { periodsPerYear, factorNames, ...given } = runOptions.parse(flat);
  const files = filesIn(flat, given.data);
  const own = ownOptions(["main", ...files.map(({ flag }) => flag)], given.read);
  const typed = typedRate(given.riskFree, own.get("riskFree")?.input ?? flat.riskFreeInput);

  const request = parseOptions(inputOptions, { ...inputOptions.parse(given), ...own.get("main") }, "main");
  const reading = await access.readReturns(file, request);
  const warnings: Warning[] = [];
  const warn = (warning: Warning) => warnings.push(warning);
  const main = { ...reading, periodsPerYear, columns: columnOptions.parse(request), warn };
  const loaded: Loaded = {};
  const data = {};
  const rate = () => (takes === "excess" ? (typed ?? loaded.riskFree ?? reading.riskFree) : undefined);
  for (const side of files.filter(({ flag }) => flag !== "riskFree" || typed === undefined)) {
    const how = { ...spellingOptions.parse(given), ...side.flagged, ...own.get(side.flag) };
    try {
      const checked = parseOptions(side.options, how, hyphenated(side.flag));
      const value = await side.read(await access.locate(side.location), main, checked, rate());
      const before: unknown = Reflect.get(loaded, side.name);
      const whole = side.join && isPanel(before) && isPanel(value) ? side.join(before, value) : value;
      Object.assign(side.isNamed ? data : loaded, { [side.name]: whole });
    } catch (cause) {
      throw ownError(cause, side, how.encoding);
    }
  }

  const { riskFree, corrections, sectors: labels, ...rest } = loaded;
  const isSet = (name: string) => settings[name] !== undefined || varies.includes(name);
  const seeksRaw = (quotes === true || isSet("minPrice")) && !("rawPrices" in data || settings.rawPrices);
  const raw = seeksRaw ? await readRawPrices(() => access.locate(file), reading, request) : undefined;
  // The prices as read know of no split in the corrections, so they are the nearest to unadjusted ones.
  const rawPrices = raw ?? (seeksRaw && isSet("minPrice") ? reading.prices : undefined);
  if (rawPrices && !raw) warn(takenAsQuoted);
  const members = rest.members ?? memberships.safeParse(settings.members).data;
  const read = { returns: reading.returns, prices: reading.prices, rawPrices, volume: rest.volume, members };
  const cuts = { cutAtStart: isPartial === true || request.from !== undefined, cutAtEnd: request.to !== undefined };
  const mended = corrections ? applyCorrections(read, corrections, cuts) : { ...read, warnings: [] };
  const corrected = { ...main, returns: mended.returns, prices: mended.prices };
  warnings.unshift(...mended.warnings, ...inspect(corrected).problems);

  const excess = takes === "excess" ? excessOf(corrected, rate(), given.riskFree) : undefined;
  const held = {
    ...rest,
    ...(mended.volume && { volume: mended.volume }),
    ...(mended.members !== members && (!study || "members" in study.shape) && !excess && { members: mended.members }),
  };
  const { observedFactors: factors, volume, benchmark } = held;
  const isGrouped = isSet("maxGroupNet");
  const sectors = labels && areEtfs(labels, factors ?? reading.returns, isGrouped) ? labels : undefined;
  if (labels && (isGrouped || !sectors)) Object.assign(data, { sectors: labels, ...data });
  if (factorNames && !factors)
    throw refusal("factorNames has no effect without factorFile. Give both, or neither.", "factorNames", "factorFile");
  const risky = riskyAssets(corrected, excess?.returns ?? corrected.returns, warn);
  const { returns, observedFactors } = sectors
    ? splitOffEtfs(risky, factors, sectors, warn)
    : { returns: risky, observedFactors: factors && selectAssets(factors, factorNames ?? factors.assets) };
  if (!excess) warnings.push(...earlyEnds({ main: returns, volume, factor: observedFactors, benchmark }));
  const paidDelistings = corrections && delistedBy(corrections);
  const implied = [
    ...Object.entries({ periodsPerYear, prices: mended.prices, rawPrices: mended.rawPrices, paidDelistings }),
    ...Object.entries({ fromPrices: excess && reading.prices !== undefined }),
    ...files.flatMap(({ name, implies = {}, serves = [] }) =>
      excess || serves.some(isSet) || (name === "sectors" && !sectors) ? [] : Object.entries(implies),
    ),
  ].filter(([name]) => !study || (name.startsWith("textbook.") ? "strategy" : name) in study.shape);
  const all = [
    ...implied,
    ...Object.entries(settings),
    ...Object.entries({ ...held, sectors, observedFactors, data: Object.keys(data).length > 0 ? data : undefined }),
  ];
  const source = `Read as ${reading.description}${excess ? `, ${excess.description}` : ""}`;
  return { returns, settings: Object.fromEntries(all.filter(([, value]) => value !== undefined)), source, warnings };
}

/** A warning for each panel, by the name of its file in a message, that has no value on the last date. */
function earlyEnds(panels: Readonly<Record<string, Panel | undefined>>): Warning[] {
  return Object.entries(panels).flatMap(([name, panel]) => {
    const last = panel?.values.findLastIndex((value) => !Number.isNaN(value)) ?? 0;
    const date = panel?.dates.at(Math.floor(last / panel.columns) + 1);
    const message = `The ${name} file has no data from ${date ?? ""}, so decisions from then on lack it.`;
    return date === undefined ? [] : { code: "ends-early", date, message };
  });
}
