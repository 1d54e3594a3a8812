import {
  checkReturns,
  describeCell,
  indicesOf,
  InputError,
  isPanel,
  selectColumns,
  z,
  type Panel,
  type SideData,
} from "@eigenfolio/core";

/** The whole history that windows are cut from. Side data has the returns' rows, and volume their columns too. */
export interface Market extends SideData {
  readonly returns: Panel;
}

const panel = z.custom<Panel>(isPanel, { error: "it must be a panel, as made by createPanel" });

/** The options that give a study its side data. */
export const sideDataOptions = z.object({
  volume: panel.optional(),
  observedFactors: panel.optional(),
  benchmark: panel.optional(),
});

/** Checks returns, which may have gaps, and lines side data up with them by date and by name. */
export function createMarket(returns: Panel, { volume, observedFactors, benchmark }: SideData = {}): Market {
  checkHistory(returns);
  if (benchmark && benchmark.columns !== 1) {
    throw new InputError(`benchmark has ${benchmark.columns} columns, but it must have one.`, {
      options: ["benchmark"],
    });
  }
  const matchedVolume = volume && selectColumns(volume, indicesOf(returns.assets, volume.assets), returns.assets);
  return {
    returns,
    volume: matchedVolume && onDates(matchedVolume, returns.dates, "volume"),
    observedFactors: observedFactors && onDates(observedFactors, returns.dates, "observedFactors"),
    benchmark: benchmark && onDates(benchmark, returns.dates, "benchmark"),
  };
}

/** A market in which each panel of returns has been changed. Volume is left as it is. */
export function mapReturns(market: Market, change: (returns: Panel) => Panel): Market {
  const { returns, observedFactors, benchmark } = market;
  return {
    ...market,
    returns: change(returns),
    observedFactors: observedFactors && change(observedFactors),
    benchmark: benchmark && change(benchmark),
  };
}

/** Refuses anything but returns, which may have gaps but no infinity. */
export function checkHistory(returns: Panel): void {
  checkReturns(returns);
  checkNoInfinity(returns);
}

function checkNoInfinity(series: Panel): void {
  const { values } = series;
  for (let index = 0; index < values.length; index++) {
    if (Math.abs(values[index]) !== Infinity) continue;
    throw new InputError(`${describeCell(series, index)}. Correct it, or mark it as missing with NaN.`);
  }
}

function onDates(side: Panel, dates: readonly string[], option: string): Panel {
  checkNoInfinity(side);
  const { assets, columns } = side;
  const sourceRows = indicesOf(dates, side.dates);
  if (sourceRows.every((row) => row < 0)) {
    throw new InputError(
      `${option} shares no date with the returns: it starts at ${side.dates[0]}, and they at ${dates[0]}.`,
      { options: [option] },
    );
  }
  const values = new Float64Array(dates.length * columns).fill(NaN);
  sourceRows.forEach((from, row) => {
    if (from >= 0) values.set(side.values.subarray(from * columns, (from + 1) * columns), row * columns);
  });
  return { dates, assets, rows: dates.length, columns, values };
}
