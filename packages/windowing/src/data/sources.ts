import { InputError, isPanel, orderOf, suggest, z, type Panel } from "@eigenfolio/core/host";

/** One entry of the named data, on its own dates. */
export interface Source extends Panel {
  /** Where it holds text, its values are places in this list. */
  readonly labels?: readonly string[];
  /** The days, or numbered periods, after its date on which a row is published. */
  readonly delay?: number;
  /** For how many days, or numbered periods, each column's last value is carried. */
  readonly maxAge?: number;
}

/** Named data as a flat record, in which the fields of a name are `name.field`. */
export type Sources = Readonly<Record<string, Source>> & { readonly [Name in keyof typeof standardData]?: Source };

/** Each asset's label, by the asset's name. */
type LabelsByAsset = Readonly<Record<string, string>>;

/** What a name can hold: a panel, panels by field, labels, or labels by the date from which they hold. */
export type DataInput = Source | LabelsByAsset | Readonly<Record<string, Panel | LabelsByAsset>>;

/**
 * The entries with a fixed meaning, which can also be given and read beside `data`. They are matched date for date and
 * never carried forward. A book can hold the series of returns.
 */
const standardData = {
  volume: "byAsset",
  prices: "byAsset",
  rawPrices: "byAsset",
  observedFactors: "returns",
  benchmark: "returns",
} as const;

const meanings = new Map(Object.entries(standardData));

/** What a name means, if that is fixed. */
export function meaningOf(name: string): "byAsset" | "returns" | undefined {
  return meanings.get(name);
}

/** Whether an entry holds prices, which come with a file unasked, and so go only to a reader that names them. */
export function holdsPrices(name: string): boolean {
  return name === "prices" || name === "rawPrices";
}

/** The date of labels that have none. */
export const always = "always";

const panel = z.custom<Panel>(isPanel, { error: "it must be a panel, as made by createPanel" }).optional();
const daysByName = z.record(z.string(), z.number().min(0)).optional();

const isNamed = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !(Symbol.iterator in value) && Object.keys(value).length > 0;
const isLabels = (value: unknown): value is LabelsByAsset =>
  isNamed(value) && Object.values(value).every((label) => typeof label === "string");
const isInput = (value: unknown) =>
  isPanel(value) ||
  isLabels(value) ||
  (isNamed(value) && [isPanel, isLabels].some((isKind) => Object.values(value).every(isKind)));

/** The options that say when named data is known. */
export const dataTimingOptions = z.object({
  dataDelay: daysByName.describe("NAME=DAYS: named data is published this many calendar days after its dates"),
  dataMaxAge: daysByName.describe("NAME=DAYS: carry each asset's last value of named data for this many days"),
});

/** The options that give a study its named data. */
export const sideDataOptions = z.object({
  data: z
    .record(z.string(), z.custom<DataInput>(isInput, { error: "it must be a panel, named panels, or labels by asset" }))
    .optional(),
  ...dataTimingOptions.shape,
  volume: panel,
  prices: panel,
  rawPrices: panel,
  observedFactors: panel,
  benchmark: panel,
});

/** Named data as a study takes it. */
export type SideDataOptions = z.output<typeof sideDataOptions>;

/** All the named data among a study's options. */
export function sourcesOf(options: SideDataOptions): Sources {
  const beside = Object.entries<unknown>(options).filter(([name, given]) => meaningOf(name) && given);
  const entries = [...beside, ...Object.entries(options.data ?? {})].flatMap(([name, given]) => entriesOf(name, given));
  const sources = new Map(entries);
  const twice = entries.find(([name, source]) => sources.get(name)?.values !== source.values)?.[0];
  if (twice) throw new InputError(`The data "${twice}" is given twice.`, { options: ["data", twice] });
  return Object.fromEntries(sources);
}

/** Sources with the delays and ages that the options give them. */
export function withTiming(given: Sources, options: z.output<typeof dataTimingOptions>): Sources {
  const sources = new Map(Object.entries(given));
  for (const [option, setting] of [["dataDelay", "delay"] as const, ["dataMaxAge", "maxAge"] as const]) {
    // In this order, a field's own setting follows that of its name.
    for (const [name, days] of Object.entries(options[option] ?? {}).sort()) {
      const timed = [...sources].filter(([each]) => isPartOf(each, name) && meaningOf(each) !== "returns");
      for (const [each, source] of timed) sources.set(each, { ...source, [setting]: days });
      if (timed.length > 0) continue;
      const known = [...sources.keys()].filter((each) => meaningOf(each) !== "returns");
      throw new InputError(`${option} names "${name}", which is no data that it applies to. ${suggest(name, known)}`, {
        options: [option],
      });
    }
  }
  return Object.fromEntries(sources);
}

/** Whether an entry has this name, or is one of its fields. */
export function isPartOf(entry: string, name: string): boolean {
  return entry === name || entry.startsWith(`${name}.`);
}

/** Names are frozen, so that they are indexed only once. */
function entriesOf(name: string, given: unknown): [string, Source][] {
  if (isPanel(given)) return [[name, { ...given, assets: Object.freeze([...given.assets]) }]];
  if (isLabels(given)) return [[name, labelSource([[always, given]])]];
  const parts = isNamed(given) ? Object.entries<unknown>({ ...given }) : [];
  if (parts.every((part): part is [string, LabelsByAsset] => isLabels(part[1]))) return [[name, labelSource(parts)]];
  return parts.flatMap(([field, part]) => entriesOf(`${name}.${field}`, part));
}

function labelSource(byDate: [date: string, LabelsByAsset][]): Source {
  const dates = byDate.sort(([a], [b]) => orderOf(a) - orderOf(b)).map(([date]) => date);
  const unreadable = dates.find((date) => date !== always && Number.isNaN(orderOf(date)));
  if (unreadable) throw new InputError(`Labels are given for "${unreadable}", which is not an ISO date.`);
  const assets = [...new Set(byDate.flatMap(([, labels]) => Object.keys(labels)))];
  const labels = [...new Set(byDate.flatMap(([, each]) => Object.values(each)))];
  const codes = new Map(labels.map((label, code) => [label, code]));
  const values = Float64Array.from(byDate.flatMap(([, each]) => assets.map((asset) => codes.get(each[asset]) ?? NaN)));
  return { dates, assets, rows: dates.length, columns: assets.length, values, labels };
}
