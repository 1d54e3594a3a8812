import {
  selectColumns,
  sliceRows,
  traitsOf,
  type DataKind,
  type Panel,
  type Plugin,
  type Window,
} from "@eigenfolio/core/host";
import { createRandom, meanRevertingMarket } from "@eigenfolio/simulate";
import { dataOver, sourcesOf, type DataInput, type Market } from "@eigenfolio/windowing";

/** The data that the checks run on. */
export type Sample = Market & Record<"volume" | "observedFactors" | "benchmark", Panel>;

/**
 * The data that the checks run on: 252 days of 40 simulated stocks, their volumes, three observed factors and a
 * benchmark. Its names serve for options that list assets.
 */
export function sampleWindow(seed = 1): Sample {
  const { returns, factors } = meanRevertingMarket({ seed, periods: 252, assets: 40, factors: 3 });
  const { normal } = createRandom(seed);
  const data = {
    volume: { ...returns, values: returns.values.map(() => Math.round(1e6 * Math.exp(0.4 * normal()))) },
    observedFactors: factors,
    benchmark: selectColumns(factors, [0], ["Index"]),
  };
  return { returns, data, ...data };
}

/** A market that also has the given data, and simulated data for any other need of these plugins. */
export function withNeeds(market: Market, plugins: readonly Plugin[], given?: Record<string, DataInput>): Market {
  const { normal, uniform } = createRandom(1);
  // By name, so that the order of the columns changes nothing.
  const [{ dates, rows }, assets] = [market.returns, market.returns.assets.toSorted()];
  const drawn = (draw: () => number, names = assets): Panel => {
    const values = Float64Array.from({ length: rows * names.length }, draw);
    return { dates, assets: names, rows, columns: names.length, values };
  };
  const makers: Record<DataKind, (name: string) => DataInput> = {
    byAsset: () => drawn(() => Math.exp(normal())),
    events: () => drawn(() => (uniform() < 0.05 ? 1 : NaN)),
    fields: () => ({ first: drawn(normal), second: drawn(normal), third: drawn(normal) }),
    series: (name) => drawn(() => 20 + normal(), [name]),
    labels: () => Object.fromEntries(assets.map((asset, place) => [asset, `Group ${place % 3}`])),
  };
  const needs = plugins.flatMap((plugin) => Object.entries(traitsOf(plugin).needs));
  const made = needs.flatMap(([name, need]) =>
    Object.entries(makers).flatMap(([kind, make]) =>
      need.startsWith(kind) && !Object.hasOwn(market.data, name) ? [[name, make(name)] as const] : [],
    ),
  );
  return { ...market, data: { ...market.data, ...sourcesOf({ data: { ...Object.fromEntries(made), ...given } }) } };
}

/** A copy with these assets, in this order. */
export function withColumns(market: Market, columns: readonly number[]): Market {
  return { ...market, returns: selectColumns(market.returns, columns) };
}

/** What a plugin sees of the `length` rows before `end`, or of as many as there are. */
export function windowFor(plugin: Plugin, market: Market, end = market.returns.rows, length = end): Window {
  const start = Math.max(0, end - length);
  const returns = structuredClone(sliceRows(market.returns, start, end));
  return { ...dataOver(market, traitsOf(plugin), { start, end }, returns.assets), returns };
}

/** Awkward data that real runs meet, by description. */
export function degenerateSamples(): Map<string, Market> {
  const sample = sampleWindow();
  const { rows, columns, values } = sample.returns;
  const changed = (panel: Panel, cell: (value: number, row: number, column: number) => number) => ({
    ...panel,
    values: panel.values.map((value, index) => cell(value, Math.floor(index / columns), index % columns)),
  });
  const withReturns = (cell: Parameters<typeof changed>[1]) => ({ ...sample, returns: changed(sample.returns, cell) });
  const volume = changed(sample.volume, (value, row, column) => (column === 0 ? NaN : row % 7 === 6 ? 0 : value));
  return new Map<string, Market>([
    ["two identical assets", withReturns((value, row, column) => (column === 1 ? values[row * columns] : value))],
    ["a price that has stopped moving", withReturns((value, row, column) => (column === 0 && row > 99 ? 0 : value))],
    [
      "a total loss and a tenfold gain",
      withReturns((value, row, column) => (row === rows - 5 && column < 2 ? [-1, 9][column] : value)),
    ],
    ["volumes that are zero or unknown", { ...sample, data: { ...sample.data, volume } }],
    ["fewer periods than assets", { ...sample, returns: sliceRows(sample.returns, -30) }],
    ["only four assets", withColumns(sample, [0, 1, 2, 3])],
  ]);
}
