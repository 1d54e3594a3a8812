import {
  groupBy,
  indicesOf,
  InputError,
  isNumbered,
  isPlugin,
  listNames,
  suggest,
  traitsOf,
  type DataKind,
  type Plugin,
  type Warning,
} from "@eigenfolio/core/host";
import { datedIn, type Market } from "../market.js";
import { asOf, lastKnownRow } from "./as-of.js";
import { kindsFor } from "./cut-data.js";
import { foresightWarnings } from "./foresight.js";
import { always, holdsPrices, isPartOf, meaningOf, type Source } from "./sources.js";

/** The plugins among a study's checked options. */
export function pluginsIn(options: object): Plugin[] {
  return Object.values(options).flat().filter(isPlugin);
}

/** Refuses named data that is missing for a plugin, is not what the plugin takes it to be, or is ambiguous. */
export function checkData(market: Market, plugins: readonly Plugin[]): void {
  const names = Object.keys(market.data);
  for (const plugin of plugins) {
    const traits = traitsOf(plugin);
    const kinds = kindsFor(market, traits);
    const who = `The ${plugin.role} "${plugin.name}"`;
    for (const [name, need] of Object.entries(traits.needs)) {
      if (kinds.has(name) || need.endsWith("?")) continue;
      const hint = names.length > 0 ? ` ${suggest(name, names)}` : "";
      throw new InputError(`${who} needs the data "${name}", which is not given.${hint}`, {
        options: [meaningOf(name) ? name : "data"],
      });
    }
    for (const [name, kind] of kinds) {
      const parts = names.filter((each) => (kind === "fields" ? isPartOf(each, name) : each === name));
      if (parts.length === 0) {
        const fields = listNames(names.filter((each) => isPartOf(each, name)));
        throw new InputError(`${who} reads one field as "${name}", but that has ${fields}. Give one of them.`, {
          options: ["data"],
        });
      }
      for (const part of parts) {
        const fault = faultOf(market, part, kind, Object.hasOwn(traits.needs, name));
        if (fault) throw new InputError(`${who} reads "${part}", ${fault[0]}`, { options: [fault[1]] });
      }
    }
  }
}

/** Below this share of cells with a value, data could as well be events as figures that stand until the next. */
const leastDensity = 0.25;

function faultOf({ returns, data }: Market, name: string, kind: DataKind, isDeclared: boolean) {
  const source = data[name];
  const option = meaningOf(name) ? name : "data";
  const [first] = returns.dates;
  if ((kind === "labels") !== (source.labels !== undefined)) {
    return [`which must hold ${source.labels ? "numbers, not text" : "text, not numbers"}.`, option];
  }
  if (kind !== "series" && indicesOf(returns.assets, source.assets).every((place) => place < 0)) {
    return [`which is for ${listNames(source.assets)}, but the assets are ${listNames(returns.assets)}.`, option];
  }
  if (source.dates[0] === always || meaningOf(name)) return undefined;
  if (isNumbered(source.dates[0]) !== isNumbered(first)) {
    return [`which is dated like ${source.dates[0]}, but the returns like ${first}.`, option];
  }
  if (
    source.delay === undefined &&
    source.rows > 2 &&
    source.dates.every(opensMonth) &&
    !returns.dates.every(opensMonth)
  ) {
    const cause = "whose dates open their months, as is usual for figures that are known only once the month is over.";
    return [`${cause} Say in dataDelay how many days later each is known, which may be 0.`, "dataDelay"];
  }
  const isCarried = isDeclared && (kind === "byAsset" || kind === "fields");
  if (isCarried && source.maxAge === undefined && densityOf(source) < leastDensity) {
    const cause = "in which an asset has a value on few of the dates.";
    return [`${cause} Say in dataMaxAge for how many days a value stands, which may be 0.`, "dataMaxAge"];
  }
  return undefined;
}

const opensMonth = (date: string) => /^\d{4}-\d{2}-01$/.test(date);

/** The share of cells with a value, between each column's first and last. */
function densityOf({ columns, values }: Source): number {
  const latest = new Int32Array(columns).fill(-1);
  let [steps, cells] = [0, 0];
  for (let cell = 0; cell < values.length; cell++) {
    if (Number.isNaN(values[cell])) continue;
    const column = cell % columns;
    if (latest[column] >= 0) [steps, cells] = [steps + 1, cells + (cell - latest[column]) / columns];
    latest[column] = cell;
  }
  return steps / cells;
}

const isRead = (market: Market, plugins: readonly Plugin[]) => {
  const read = plugins.flatMap((plugin) => [...kindsFor(market, traitsOf(plugin)).keys()]);
  return (name: string) => read.some((each) => isPartOf(name, each));
};

/** The market with only the data that these plugins read and the series that a book can hold, so that less travels. */
export function forPlugins(market: Market, plugins: readonly Plugin[]): Market {
  const reads = isRead(market, plugins);
  const kept = Object.entries(market.data).filter(([name]) => reads(name) || meaningOf(name) === "returns");
  return { ...market, data: Object.fromEntries(kept) };
}

function isOverBy(source: Source, date: string): boolean {
  return (
    lastKnownRow(source, date) === source.rows - 1 && asOf(source, [date], source.assets).values.every(Number.isNaN)
  );
}

/** Warns of data that holds the future or misses the returns' dates, and of any but prices that no plugin reads. */
export function dataWarnings(market: Market, plugins: readonly Plugin[]): Warning[] {
  const reads = isRead(market, plugins);
  const unused = Object.keys(market.data)
    .filter((name) => !holdsPrices(name) && !reads(name))
    .map((name) => ({
      code: `unused-${name === "observedFactors" ? "factors" : meaningOf(name) ? name : "data"}`,
      message: `${name} is given, but changes no return or position, as none of the chosen plugins reads it.`,
    }));
  const read = forPlugins(market, plugins);
  const [first, last] = [market.returns.dates[0], market.returns.dates[market.returns.rows - 1]];
  const unseen = datedIn(read)
    .filter(([, source]) => lastKnownRow(source, last) < 0 || isOverBy(source, first))
    .map(([name, { dates }]) => ({
      code: "data-out-of-range",
      message: `${name} runs from ${dates[0]} to ${dates.at(-1)}, so it has no value from ${first} to ${last}.`,
    }));
  // A run keeps one warning of each code.
  const all = groupBy([...unused, ...unseen, ...foresightWarnings(read)], ({ code }) => code);
  return [...all].map(([code, same]) => ({ code, message: same.map(({ message }) => message).join(" ") }));
}
