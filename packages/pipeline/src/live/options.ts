import { z, type RunOptions } from "@eigenfolio/core";
import { sideDataOptions } from "@eigenfolio/windowing";
import { statArbOptions } from "../stat-arb/options.js";
import { checkSameCalendar, checkShowsCalendar } from "./calendar.js";
import { confirmOptions } from "./doubts.js";

const withEachUpdate = { data: true, volume: true, prices: true, observedFactors: true, benchmark: true } as const;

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

/** Refuses periods in a year that were taken from the dates, if those are too few to show them or now show others. */
export function checkCalendar(dates: readonly string[], live: LiveSettings, settled: number | undefined): void {
  if (live.periodsPerYear !== undefined) return;
  if (settled === undefined) checkShowsCalendar(dates);
  else checkSameCalendar(dates.slice(-live.corrWindow), settled);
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
