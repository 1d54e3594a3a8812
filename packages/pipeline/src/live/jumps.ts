import { jumpsOn, marketJumpOn } from "@eigenfolio/core/host";
import { returnsIn, type Market } from "@eigenfolio/windowing";
import { createMembership } from "../stat-arb/members.js";
import type { Doubt } from "./doubts.js";
import type { LiveSettings } from "./options.js";

/** The jumps in one row of a market, among the returns that `isNew` accepts, by their source and column. */
export function jumpDoubts(
  market: Market,
  row: number,
  { corrWindow, members }: Pick<LiveSettings, "corrWindow" | "members">,
  isNew: (source: string, column: number) => boolean = () => true,
): Doubt[] {
  const { returns } = market;
  const date = returns.dates[row];
  const doubts = returnsIn(market).flatMap(([source, panel]) =>
    jumpsOn(panel, row, { window: corrWindow, market: returns })
      .filter(({ column }) => isNew(source, column))
      .filter(({ column }) => !members || panel !== returns || createMembership(members, returns).at(row)(column))
      .map(({ column, value, deviations, market: median }): Doubt => {
        const name = panel.assets[column];
        const size = deviations < Infinity ? `${deviations.toFixed(0)} of its deviations` : "after standing still";
        const message = `${name} moved ${percent(value)} on ${date}, ${size}, and the market ${percent(median)}.`;
        return { code: "jump", name, message };
      }),
  );
  const whole = marketJumpOn(returns, row);
  if (whole === undefined || !returns.assets.some((_, column) => isNew("returns", column))) return doubts;
  const message = `The whole market moved ${percent(whole)} on ${date}, as if its units had changed.`;
  return [...doubts, { code: "market-jump", name: date, message }];
}

/** A return with its sign, to a tenth of a percent. */
export function percent(move: number): string {
  return `${move > 0 ? "+" : ""}${(100 * move).toFixed(1)}%`;
}
