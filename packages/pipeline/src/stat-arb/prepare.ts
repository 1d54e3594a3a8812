import { checkCosts, type Holdable } from "@eigenfolio/backtest";
import { describeCell, InputError, parseOptions, periodsPerYearOf, type Panel, type z } from "@eigenfolio/core/host";
import { checkData, createMarket, screenMarket, type Market, type ScreenedMarket } from "@eigenfolio/windowing";
import { firstDecisionRow } from "./enough-assets.js";
import { delistingsIn, holdable } from "./holdable.js";
import { checkInstrumentNames } from "./instruments.js";
import { checkMembers } from "./members.js";
import { statArbOptions, type StatArbSettings } from "./options.js";
import { suspectsIn, type Suspects } from "./suspects.js";
import { checkFund, readersIn } from "./terms.js";
import { checkScreens, screenWarnings } from "./tradable.js";

/** All that a run starts from. */
export interface Setup extends ScreenedMarket {
  readonly settings: StatArbSettings;
  /** The market's row of the first decision. */
  readonly firstRow: number;
  readonly holdable: Holdable;
  readonly suspects?: Suspects;
}

/** Checks a run's options and data, screens the market and finds the first decision. */
export function setUpStatArb(returns: Panel, options: unknown): Setup {
  const parsed = parseOptions(statArbOptions, options, "statArb");
  const screened = screenMarket(createMarket(returns, parsed), parsed);
  const { market } = screened;
  const settings = settingsOver(market, parsed);
  const firstRow = firstDecisionRow(market.returns, settings);
  const { names, instruments } = holdable(market);
  const book = {
    assets: names,
    instruments,
    delistings: delistingsIn(market),
    periodsPerYear: settings.periodsPerYear,
  };
  return {
    ...screened,
    warnings: [...screened.warnings, ...screenWarnings(market, settings)],
    settings,
    firstRow,
    holdable: book,
    suspects: suspectsIn(market, firstRow, settings.corrWindow),
  };
}

/** The same run without its suspect returns, if they are so large that its decisions must be made again. */
export function mendedSetup(setup: Setup): Setup | undefined {
  const market = setup.suspects?.mended;
  return market && { ...setup, market, suspects: undefined };
}

/** Checks a run's options against each other and against the data. */
export function settingsOver(market: Market, parsed: z.output<typeof statArbOptions>): StatArbSettings {
  const { returns } = market;
  const { corrWindow, periodsPerYear = periodsPerYearOf(returns.dates) ?? 252 } = parsed;
  checkWindows(parsed);
  if (returns.rows < corrWindow) {
    const message = `corrWindow is ${corrWindow}, but there are only ${returns.rows} periods of returns. Lower corrWindow.`;
    throw new InputError(message, { options: ["corrWindow"] });
  }
  checkSimpleReturns(returns);
  checkInstrumentNames(market);
  checkTrading(market, parsed);
  if (parsed.members) checkMembers(parsed.members, returns);
  return { ...parsed, periodsPerYear };
}

/** Checks the data that the plugins, the costs and the limits read. */
export function checkTrading(market: Market, settings: z.output<typeof statArbOptions>): void {
  checkData(market, readersIn(settings));
  checkFund(market, settings);
  checkScreens(market, settings);
  checkCosts(holdable(market).names, settings);
}

/** Refuses a residual window that does not fit in the correlation window. */
export function checkWindows({ corrWindow, residualWindow }: { corrWindow: number; residualWindow: number }): void {
  if (residualWindow <= corrWindow) return;
  const message = `residualWindow is ${residualWindow}, but it must be at most corrWindow, which is ${corrWindow}.`;
  throw new InputError(message, { options: ["residualWindow", "corrWindow"] });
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
