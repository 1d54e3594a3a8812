import { z, type RunOptions } from "@eigenfolio/core";
import { sideDataOptions, type Market } from "@eigenfolio/windowing";
import { checkInstrumentNames } from "../stat-arb/instruments.js";
import { statArbOptions, type StatArbSettings } from "../stat-arb/options.js";
import { settingsOver } from "../stat-arb/prepare.js";
import { checkFund } from "../stat-arb/terms.js";
import { checkSameCalendar, checkShowsCalendar } from "./calendar.js";
import { confirmOptions } from "./doubts.js";

const withEachUpdate = {
  data: true,
  volume: true,
  prices: true,
  rawPrices: true,
  observedFactors: true,
  benchmark: true,
} as const;

/** The options of a live session: those of `statArb`, whose side data comes with each period instead. */
export const liveOptions = statArbOptions.omit(withEachUpdate);

/** A session's options as a caller gives them. */
export type LiveOptions = z.input<typeof liveOptions> &
  Pick<RunOptions, "events"> & {
    /** Text that changes with the code of a plugin's module. Without it, only the plugin's own function is compared. */
    readonly versionOf?: (module: string) => string;
  };

/** A session's options once checked. */
export type LiveSettings = z.output<typeof liveOptions>;

/** Checks a session's options against its data. `settled` is the periods in a year of its last decision, if it has one. */
export function settledOver(market: Market, live: LiveSettings, settled: number | undefined): StatArbSettings {
  const { dates } = market.returns;
  if (settled === undefined) {
    if (live.periodsPerYear === undefined) checkShowsCalendar(dates);
    return settingsOver(market, live);
  }
  if (live.periodsPerYear === undefined) checkSameCalendar(dates.slice(-live.corrWindow), settled);
  checkInstrumentNames(market);
  checkFund(market, live);
  return { ...live, periodsPerYear: settled };
}

/** The options of any update. */
export const updateOptions = z.object({
  ...confirmOptions.shape,
  redo: z.boolean().default(false).describe("Take back the last run that brought new rows, and decide again"),
});

/** `confirm` names what is real although the session doubts it. `redo` first takes back the last update that brought new rows. */
export type UpdateOptions = z.input<typeof updateOptions>;

export const catchUpOptions = z.object({
  ...updateOptions.shape,
  ...sideDataOptions.pick(withEachUpdate).shape,
  acceptRevisions: z.boolean().default(false),
});

/**
 * What `catchUp` takes beside the returns and the `UpdateOptions`: their side data, the `prices` behind them, whose rounding is then not
 * mistaken for a revision, and `acceptRevisions`, which takes a revised past while keeping the positions.
 */
export type CatchUpOptions = z.input<typeof catchUpOptions> & Omit<RunOptions, "events">;
