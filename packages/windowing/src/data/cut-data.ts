import {
  indicesOf,
  InputError,
  isPanel,
  listNames,
  type DataKind,
  type Labels,
  type NamedData,
  type Panel,
  type SettledTraits,
  type SideData,
} from "@eigenfolio/core/host";
import { rowOf } from "@eigenfolio/linalg";
import type { Market } from "../market.js";
import type { Span } from "../schedule.js";
import { asOf, onDates } from "./as-of.js";
import { holdsPrices, isPartOf, meaningOf, type Source } from "./sources.js";

/** What a plugin, or the study itself, reads. */
export type Reader = Pick<SettledTraits, "needs" | "readsAnything" | "readsGaps">;

/** The names that a reader gets, each with what it is taken to be. Only a reader that asks gets prices. */
export function kindsFor({ returns, data }: Market, { needs, readsAnything }: Reader): Map<string, DataKind> {
  const kinds = new Map<string, DataKind>();
  for (const [name, source] of readsAnything ? Object.entries(data) : []) {
    if (holdsPrices(name)) continue;
    const meaning = meaningOf(name);
    const isByAsset = meaning ? meaning === "byAsset" : indicesOf(source.assets, returns.assets).some((at) => at >= 0);
    kinds.set(name, source.labels ? "labels" : isByAsset ? "byAsset" : "series");
  }
  for (const [name, need] of Object.entries(needs)) {
    const kind = dataKinds.find((each) => need.startsWith(each));
    if (kind && Object.keys(data).some((each) => isPartOf(each, name))) kinds.set(name, kind);
  }
  return kinds;
}

const dataKinds = ["byAsset", "events", "fields", "series", "labels"] as const;

/** A copy of the named data that a reader gets over a span of the market's rows, for these assets. */
export function dataOver(market: Market, reader: Reader, span: Span, assets: readonly string[]): SideData {
  const side = sideDataOf(cut(market, reader, span, assets, (panel) => panel));
  return reader.readsGaps ? { ...side, observed: gapMask(market.returns, span, assets) } : side;
}

function gapMask(returns: Panel, { start, end }: Span, assets: readonly string[]): Uint8Array | undefined {
  const places = indicesOf(assets, returns.assets);
  let mask: Uint8Array | undefined;
  for (let row = start, cell = 0; row < end; row++) {
    const values = rowOf(returns, row);
    for (let asset = 0; asset < places.length; asset++, cell++) {
      if (Number.isNaN(values[places[asset]]))
        (mask ??= new Uint8Array((end - start) * places.length).fill(1))[cell] = 0;
    }
  }
  return mask;
}

/** Named data with its standard entries also beside it. */
export function sideDataOf(data: NamedData): SideData {
  return {
    ...Object.fromEntries(Object.entries(data).filter(([name, each]) => meaningOf(name) && isPanel(each))),
    data,
  };
}

/** The named data that a reader gets at one of the market's rows, as one value for each of these assets. */
export function dataOn(
  market: Market,
  reader: Reader,
  row: number,
  assets: readonly string[],
): NamedData<Float64Array> {
  return cut(market, reader, { start: row, end: row + 1 }, assets, (panel, name) => {
    if (panel.assets === assets) return panel.values;
    if (panel.columns === 1) return new Float64Array(assets.length).fill(panel.values[0]);
    if (!Object.hasOwn(reader.needs, name) || meaningOf(name)) return undefined;
    throw new InputError(
      `The series "${name}" has the columns ${listNames(panel.assets)}, but a rule or a hedge reads one. Give each its own name.`,
      { options: ["data"] },
    );
  });
}

function cut<Numbers>(
  market: Market,
  reader: Reader,
  { start, end }: Span,
  assets: readonly string[],
  shape: (panel: Panel, name: string) => Numbers | undefined,
): NamedData<Numbers> {
  const kinds = kindsFor(market, reader);
  if (kinds.size === 0) return {};
  const { returns, data } = market;
  const dates = returns.dates.slice(start, end);
  const before = start > 0 ? returns.dates[start - 1] : undefined;
  const known = (name: string, source: Source, columns: readonly string[], maxAge = source.maxAge) =>
    meaningOf(name) && !source.delay && !maxAge
      ? onDates(source, dates, columns)
      : asOf(source, dates, columns, before, maxAge);

  const valueOf = (name: string, kind: DataKind): Numbers | Labels | Record<string, Numbers> | undefined => {
    const source = data[name];
    if (kind === "fields") {
      const fields = Object.keys(data).filter((each) => isPartOf(each, name));
      return Object.fromEntries(
        fields.flatMap((each) => {
          const numbers = shape(known(each, data[each], assets), each);
          return numbers === undefined ? [] : [[each.slice(name.length + 1) || name, numbers]];
        }),
      );
    }
    if (kind === "labels") {
      return Array.from(asOf(source, dates.slice(-1), assets).values, (code) => source.labels?.[code]);
    }
    const maxAge = source.maxAge ?? (kind === "events" ? 0 : undefined);
    return shape(known(name, source, kind === "series" ? [...source.assets] : assets, maxAge), name);
  };
  return Object.fromEntries([...kinds].map(([name, kind]) => [name, valueOf(name, kind)]));
}
