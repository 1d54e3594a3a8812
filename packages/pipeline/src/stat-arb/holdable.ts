import { rowOf } from "@eigenfolio/linalg";
import type { Market } from "@eigenfolio/windowing";

/** What a book can hold. */
export interface Holdable {
  /** The assets, then the instruments that are not among them. */
  readonly names: readonly string[];
  readonly instruments: readonly string[];
  /** Each instrument's place in `names`. */
  readonly places: readonly number[];
}

/** Lists what a book can hold in a market. */
export function holdable({ returns, observedFactors, benchmark }: Market): Holdable {
  const instruments = [...new Set([...(observedFactors?.assets ?? []), ...(benchmark?.assets ?? [])])];
  const others = instruments.filter((name) => !returns.assets.includes(name));
  const names = others.length > 0 ? [...returns.assets, ...others] : returns.assets;
  return { names, instruments, places: instruments.map((name) => names.indexOf(name)) };
}

/**
 * Gives a row's returns over all that the book can hold, in a list that the next call reuses.
 * A name in several panels takes its return from the first that has it: the returns, the factors, the benchmark.
 */
export function holdableReturns(market: Market): (row: number) => Float64Array {
  const { names, instruments, places } = holdable(market);
  const all = new Float64Array(names.length);
  const panels = [market.returns, market.observedFactors, market.benchmark].filter((panel) => panel !== undefined);
  const sources = instruments.map((name) =>
    panels.flatMap(({ assets, columns, values }) => {
      const column = assets.indexOf(name);
      return column < 0 ? [] : (row: number) => (row < 0 ? NaN : values[row * columns + column]);
    }),
  );
  return (row) => {
    all.set(rowOf(market.returns, row));
    sources.forEach((series, instrument) => {
      const priced = series.filter((at) => !Number.isNaN(at(row)));
      // A return after a gap covers the gap too, which another source may have paid for already.
      const source = priced.find((at) => !Number.isNaN(at(row - 1))) ?? priced.at(0);
      all[places[instrument]] = source ? source(row) : NaN;
    });
    return all;
  };
}
