import type { Warning } from "@eigenfolio/core";
import { datedIn, mapReturns, onDates, returnsIn, type Market } from "@eigenfolio/windowing";
import type { StatArbSettings } from "../stat-arb/options.js";
import { createStages, type Stages } from "../stat-arb/stages.js";
import { joinedColumns, newcomers } from "./columns.js";
import { gainsData } from "./known-data.js";
import { panelOf, windowTo } from "./memory.js";

/** A window with room for more rows, so that the stages' caches stay warm from one period to the next. */
export type Tape = ReturnType<typeof createTape>;

const spareRows = 128;

/** Makes a tape that starts with these rows, and has the columns for the period that is next. */
export function createTape(window: Market, next: Market) {
  const dates = [...window.returns.dates];
  const rows = dates.length + spareRows;
  const market = mapReturns(window, (panel, name) => {
    const assets = Object.freeze(joinedColumns(window, next, name));
    const values = new Float64Array(rows * assets.length).fill(NaN);
    values.set(onDates(panel, dates, assets).values);
    return { dates, assets, rows, columns: assets.length, values };
  });
  let stages: Stages | undefined;
  let listener: (warning: Warning) => void;

  return {
    /** Only the rows that have dates are filled. */
    market,
    /** Whether there is room for this period, and neither its names nor its kinds of data are new. */
    takes: (period: Market) =>
      dates.length < rows &&
      !gainsData(market, period) &&
      returnsIn(market).every(([name]) => newcomers(market, period, name).length === 0),
    /** Data that keeps its own dates is replaced by the period's, which must hold all that is known of it. */
    append(period: Market) {
      const row = dates.push(period.returns.dates[0]) - 1;
      Object.assign(market.data, Object.fromEntries(datedIn(period)));
      for (const [name, to] of returnsIn(market)) {
        to.values.set(onDates(panelOf(period, name), period.returns.dates, to.assets).values, row * to.columns);
      }
    },
    /** The rows that are filled, sharing the tape's memory. */
    filled: () => windowTo(market, dates.length, dates.length),
    /** The stages over the market, which from now on give their warnings to `warn`. */
    stages(settings: StatArbSettings, warn: (warning: Warning) => void) {
      listener = warn;
      return (stages ??= createStages(market, settings, (warning) => listener(warning)));
    },
    /** Gives back the stages' memory, which ends the tape's use. */
    release: () => stages?.release(),
  };
}
