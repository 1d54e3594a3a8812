import { orderOf, tickWarning, withoutImpossibleTicks, type Warning } from "@eigenfolio/core/host";
import { mapDated, mapReturns, neededFrom, screenMarket, type Market } from "@eigenfolio/windowing";
import { least } from "d3-array";
import { isAfter, rowsUpTo } from "./calendar.js";
import { dateOf, windowTo, type Memory } from "./memory.js";
import type { LiveSettings } from "./options.js";

/** What a session knew, followed by what is new to it. */
export interface Update {
  /** The rows as they came, of which the last `newRows` are new. */
  readonly given: Market;
  readonly newRows: number;
  /** The same as the backtest would trade them, of which the last `newPeriods` are new. */
  readonly market: Market;
  readonly newPeriods: number;
  /** The window that the session had, where `market` may differ from it. */
  readonly known?: Market;
  /** The first date of a tick that has just ended, and now counts as missing. */
  readonly mendedFrom?: string;
  readonly warnings: readonly Warning[];
}

/** The screening of a row looks back at fewer rows than this. */
export const screeningRows = 12;

/** Screens the rows as the backtest does. A tick that has just ended changes the window, but no earlier decision. */
export function updateOf(memory: Memory | undefined, given: Market, live: LiveSettings): Update {
  const reached = dateOf(memory);
  const isNew = (date: string) => reached === undefined || isAfter(date, reached);
  const countKnown = ({ returns }: Market) => (reached === undefined ? 0 : rowsUpTo(returns.dates, reached));
  const screened = screenMarket(given, live);
  // A checkpoint of version 1 took every date for a period, and has no earlier rows to replace those that are not.
  const isShort = memory?.decision !== undefined && countKnown(screened.market) < live.corrWindow;
  const market = isShort ? mapReturns(given, (panel) => withoutImpossibleTicks(panel, live).returns) : screened.market;
  const ticks = screened.ticks.filter(({ back }) => isNew(back));
  const passesOver = !isShort && screened.passedOver.some(isNew);
  return {
    given,
    newRows: given.returns.rows - countKnown(given),
    market,
    newPeriods: market.returns.rows - countKnown(market),
    known: memory?.window,
    mendedFrom: live.keepTicks ? undefined : least(ticks, ({ date }) => orderOf(date))?.date,
    warnings: [
      ...screened.warnings.filter(({ code }) => code === "passed-over" && passesOver),
      ...(ticks.length > 0 ? [tickWarning(ticks, live.keepTicks)] : []),
    ],
  };
}

/** What a session keeps of an update: the window, and the rows from which it can be screened again. */
export function keptOf({ given, market }: Update, corrWindow: number): Pick<Memory, "given" | "window"> {
  const window = windowTo(market, market.returns.rows, corrWindow);
  const { rows, dates } = given.returns;
  const kept = windowTo(given, rows, rows - dates.indexOf(window.returns.dates[0]) + screeningRows);
  const trimmed = (each: Market) => mapDated(each, (source) => neededFrom(source, kept.returns.dates[0]));
  return { window: trimmed(window), given: trimmed(kept) };
}
