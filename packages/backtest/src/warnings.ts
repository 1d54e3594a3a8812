import { listNames, type Warning } from "@eigenfolio/core/host";
import type { BacktestSettings } from "./options.js";
import type { BacktestResult } from "./result.js";

/** What a reader of the figures must know about what happened in the backtest. */
export function backtestWarnings(
  { dates, ruined, frozen, delisted, turnover }: BacktestResult,
  settings: BacktestSettings,
): Warning[] {
  const warnings: Warning[] = [];
  const date = dates[dates.length - 1];
  if (ruined) {
    const message = `The account lost everything on ${date}, so the backtest ends there. Look for a bad price on that date, or lower maxLeverage.`;
    warnings.push({ code: "ruined", message, date });
  }
  if (delisted.length > 0) {
    const assets = delisted.map(({ asset }) => asset);
    const message =
      `${listNames(assets)} ${assets.length === 1 ? "was" : "were"} delisted while held. The backtest turns such a holding into cash ` +
      `at a return of ${settings.delistingReturn} on its last price; delistingReturn sets it.`;
    warnings.push({ code: "delisted", message, date: delisted[0].date, assets });
  }
  if (frozen.length > 0) {
    const assets = frozen.map(({ asset }) => asset);
    const message = `${listNames(assets)} had no price at the end. The backtest values such a holding at its last price.`;
    warnings.push({ code: "frozen", message, date, assets });
  }
  if (turnover.every((traded) => traded === 0))
    warnings.push({ code: "no-trades", message: "The backtest made no trade." });
  return warnings;
}
