import { describeCell, InputError, parseOptions, periodsPerYearOf, type Panel, type z } from "@eigenfolio/core";
import {
  checkData,
  createMarket,
  pluginsIn,
  screenMarket,
  type Market,
  type ScreenedMarket,
} from "@eigenfolio/windowing";
import { checkInstrumentNames } from "./instruments.js";
import { checkMembers, firstDecisionRow } from "./members.js";
import { statArbOptions, type StatArbSettings } from "./options.js";

/** All that a run starts from. */
export interface Setup extends ScreenedMarket {
  readonly settings: StatArbSettings;
  /** The market's row of the first decision. */
  readonly firstRow: number;
}

/** Checks a run's options and data, screens the market and finds the first decision. */
export function setUpStatArb(returns: Panel, options: unknown): Setup {
  const parsed = parseOptions(statArbOptions, options, "statArb");
  const screened = screenMarket(createMarket(returns, parsed), parsed);
  const settings = settingsOver(screened.market, parsed);
  return { ...screened, settings, firstRow: firstDecisionRow(screened.market.returns, settings) };
}

/** Checks a run's options against each other and against the data. */
export function settingsOver(market: Market, parsed: z.output<typeof statArbOptions>): StatArbSettings {
  const { returns } = market;
  const { corrWindow, periodsPerYear = periodsPerYearOf(returns.dates) ?? 252 } = parsed;
  checkWindows(parsed);
  if (returns.rows < corrWindow) {
    throw new InputError(
      `corrWindow is ${corrWindow}, but there are only ${returns.rows} periods of returns. Lower corrWindow.`,
      {
        options: ["corrWindow"],
      },
    );
  }
  checkSimpleReturns(returns);
  checkInstrumentNames(market);
  checkData(market, pluginsIn(parsed));
  if (parsed.members) checkMembers(parsed.members, returns);
  return { ...parsed, periodsPerYear };
}

/** Refuses a residual window that does not fit in the correlation window. */
export function checkWindows({
  corrWindow,
  residualWindow,
}: Pick<StatArbSettings, "corrWindow" | "residualWindow">): void {
  if (residualWindow > corrWindow) {
    throw new InputError(
      `residualWindow is ${residualWindow}, but it must be at most corrWindow, which is ${corrWindow}.`,
      {
        options: ["residualWindow", "corrWindow"],
      },
    );
  }
}

/** Refuses a loss of over 100%, which is the mark of returns in percent. */
export function checkSimpleReturns(returns: Panel): void {
  const { values } = returns;
  for (let index = 0; index < values.length; index++) {
    if (values[index] < -1) {
      throw new InputError(
        `The return of ${describeCell(returns, index)}, a loss of over 100%. Give simple returns as fractions, not percent.`,
      );
    }
  }
}
