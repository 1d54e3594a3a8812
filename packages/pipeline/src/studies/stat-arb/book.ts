import { count, fixed, percent, say, table, type Table } from "../../findings/index.js";
import type { Latest } from "../../stat-arb/latest.js";

/** What the last date says to hold, largest first, with the scores or the forecasts behind it. */
export function bookTable({ date, targets, positions, sScores, diagnostics }: Latest, isForecast: boolean): Table {
  const held = Object.keys(targets).filter((asset) => targets[asset] !== 0);
  held.sort((a, b) => Math.abs(targets[b]) - Math.abs(targets[a]));
  const total = (sign: number) => percent(held.reduce((sum, asset) => sum + Math.max(0, sign * targets[asset]), 0));
  const signals = (sign: number) => Object.values(positions).filter((position) => sign * position > 0).length;
  const isOutweighed = (asset: string) => positions[asset] * targets[asset] < 0;
  const signalOf = (asset: string) =>
    (positions[asset] > 0 ? "Long" : positions[asset] < 0 ? "Short" : "Hedge") +
    (isOutweighed(asset) ? ", outweighed" : "");
  const halfLives = Object.hasOwn(diagnostics, "halfLife") ? diagnostics.halfLife : undefined;
  const ofForecasts = say`The book is ${total(1)} of equity long and ${total(-1)} short. A holding can go against its forecast, as a hedge or because a trade would cost more than it gained.`;
  const ofSignals =
    say`With ${signals(1)} long and ${count(signals(-1), "short signal")}, the book is ${total(1)} of equity long and ${total(-1)} short.` +
    (held.some(isOutweighed)
      ? " A signal is outweighed where the asset's part in hedging the others is larger, and of the other sign."
      : "");
  return table(
    {
      id: "book",
      title: `To hold after the close of ${date}`,
      note: isForecast ? ofForecasts : ofSignals,
      ifEmpty: "There is nothing to hold.",
      terminalRows: 15,
    },
    held.map((asset) => ({
      Asset: asset,
      Signal: isForecast ? undefined : signalOf(asset),
      "Share of equity": percent(targets[asset], 2),
      ...(isForecast ? { "Forecast in basis points": fixed(positions[asset], 1) } : { Score: fixed(sScores[asset]) }),
      "Half-life in periods": halfLives && fixed(halfLives[asset], 1),
    })),
  );
}
