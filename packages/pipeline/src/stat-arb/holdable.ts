import { delistingsOf, type Delisting } from "@eigenfolio/backtest";
import { columnOf, rowOf } from "@eigenfolio/linalg";
import { returnsIn, type Market } from "@eigenfolio/windowing";

/** What a book can hold: `names` has the assets and then the other `instruments`, each of which has its place there. */
export function holdable(market: Market): { names: readonly string[]; instruments: string[]; places: number[] } {
  const [[, returns], ...series] = returnsIn(market);
  const instruments = [...new Set(series.flatMap(([, { assets }]) => assets))];
  const others = instruments.filter((name) => !returns.assets.includes(name));
  const names = others.length > 0 ? [...returns.assets, ...others] : returns.assets;
  return { names, instruments, places: instruments.map((name) => names.indexOf(name)) };
}

/** Each series that the market has under a name, with where it is from. */
export function sourcesOf(market: Market, name: string): { source: string; returns: Float64Array }[] {
  return returnsIn(market).flatMap(([source, panel]) => {
    const column = panel.assets.indexOf(name);
    return column >= 0 ? { source, returns: columnOf(panel, column) } : [];
  });
}

/** Gives a row's returns over all that the book can hold, in a list that the next call reuses. */
export function holdableReturns(market: Market): (row: number) => Float64Array {
  const { names, instruments, places } = holdable(market);
  const all = new Float64Array(names.length);
  let [series, dated]: [Float64Array[], number] = [[], 0];
  return (row) => {
    // A live session's market gains dates as it goes.
    if (row >= dated) [series, dated] = [instruments.map((name) => spliced(market, name)), market.returns.dates.length];
    all.set(rowOf(market.returns, row));
    series.forEach((returns, instrument) => (all[places[instrument]] = returns[row]));
    return all;
  };
}

/** The delistings among all that a book can hold. An instrument lives while any of its sources has prices. */
export function delistingsIn(market: Market): Delisting[] {
  const { returns } = market;
  const { instruments } = holdable(market);
  return [
    ...delistingsOf(returns).filter(({ asset }) => !instruments.includes(asset)),
    ...instruments.flatMap((name) =>
      delistingsOf({ ...returns, assets: [name], columns: 1, values: spliced(market, name) }),
    ),
  ];
}

/** One security's returns from several sources, each date's from the first that has it. */
function spliced(market: Market, name: string): Float64Array {
  const sources = sourcesOf(market, name).map(({ returns }) => returns);
  if (sources.length === 1) return sources[0];
  // A return after a gap covers the gap too, so each source keeps the growth that others have paid since its last price.
  const paid: (number | undefined)[] = sources.map(() => undefined);
  return sources[0].map((_, row) => {
    const priced = [...sources.keys()].filter((source) => !Number.isNaN(sources[source][row]));
    const chosen = priced.find((source) => paid[source] === 1) ?? priced.at(0);
    if (chosen === undefined) return NaN;
    const [given, before = 1] = [sources[chosen][row], paid[chosen]];
    const earned = before === 1 ? given : (1 + given) / before - 1;
    paid.forEach((growth, source) => (paid[source] = priced.includes(source) ? 1 : growth && growth * (1 + earned)));
    return earned;
  });
}
