import { z } from "zod";
import type { Warning } from "../events.js";
import type { Panel } from "../panel.js";
import { listNames } from "../select.js";

/** The option that every study has for impossible ticks. */
export const tickOptions = z.object({
  keepTicks: z
    .boolean()
    .default(false)
    .describe(
      "Keep impossible ticks (a price off by a factor of four, and soon back), which otherwise count as missing",
    ),
});

/** A price at least four times, or at most a quarter of, the one before, that is back within 25% of it in three periods. */
export interface ImpossibleTick {
  readonly asset: string;
  readonly date: string;
  /** The price over the one before. */
  readonly ratio: number;
  /** The date on which the price was back. Every price from `date` up to this one is wrong. */
  readonly back: string;
}

const leastRatio = 4;
const nearness = 0.25;
const mostPeriods = 3;

/**
 * Treats impossible ticks as missing prices: their returns become NaN, and the return after the gap spans it. The
 * warning names them, also if `keepTicks` leaves them in. With nothing to change, `returns` is the same panel again.
 *
 * A tick is known only once the price is back, up to three rows later. Prices are rebuilt from the returns, so call
 * this before subtracting a risk-free rate where you can.
 */
export function withoutImpossibleTicks(
  returns: Panel,
  { keepTicks = false }: z.input<typeof tickOptions> = {},
): { returns: Panel; ticks: ImpossibleTick[]; warnings: Warning[] } {
  const { assets, dates, columns } = returns;
  const ticks: ImpossibleTick[] = [];
  let values = returns.values;
  for (const index of leapsIn(values)) {
    const ratio = 1 + values[index];
    const way = isLeap(ratio) ? wayBack(values, index, columns) : undefined;
    if (!way) continue;
    if (ticks.length === 0) values = values.slice();
    for (let period = 0; period < way.periods; period++) values[index + period * columns] = NaN;
    values[index + way.periods * columns] = way.growth - 1;
    const row = Math.floor(index / columns);
    ticks.push({ asset: assets[index % columns], date: dates[row], ratio, back: dates[row + way.periods] });
  }
  if (ticks.length === 0) return { returns, ticks, warnings: [] };
  return { returns: keepTicks ? returns : { ...returns, values }, ticks, warnings: [tickWarning(ticks, keepTicks)] };
}

/** The warning that names some impossible ticks, of which there must be one at least. */
export function tickWarning(ticks: readonly ImpossibleTick[], keepTicks: boolean): Warning {
  const size = (ratio: number) => `${ratio > 1 ? "×" : "÷"}${Number(Math.max(ratio, 1 / ratio).toPrecision(3))}`;
  const names = listNames(ticks.map(({ asset, date, ratio }) => `${asset} (${size(ratio)} on ${date})`));
  const [subject, missing] =
    ticks.length === 1
      ? ["1 impossible tick is", "a missing price"]
      : [`${ticks.length} impossible ticks are`, "missing prices"];
  return {
    code: "impossible-ticks",
    message: keepTicks
      ? `${subject} kept, as keepTicks asks, and can distort every figure: ${names}.`
      : `${subject} treated as ${missing}: ${names}. Set keepTicks if such prices are real.`,
    date: ticks[0].date,
    assets: [...new Set(ticks.map(({ asset }) => asset))],
  };
}

function isLeap(ratio: number): boolean {
  return ratio >= leastRatio || (ratio > 0 && ratio <= 1 / leastRatio);
}

/** Where ticks may start. Series that often lose more than 100% are in percent or standardised, and imply no prices. */
function leapsIn(values: Float64Array): number[] {
  const leaps: number[] = [];
  let beyondRuin = 0;
  for (let index = 0; index < values.length; index++) {
    if (values[index] < -1) beyondRuin++;
    else if (isLeap(1 + values[index])) leaps.push(index);
  }
  return beyondRuin > values.length / 1000 ? [] : leaps;
}

/** How soon the price is near the one before the leap at `index`, and its growth since that one. */
function wayBack(values: Float64Array, index: number, columns: number) {
  let growth = 1 + values[index];
  for (let periods = 1; periods <= mostPeriods && index + periods * columns < values.length; periods++) {
    growth *= 1 + (values[index + periods * columns] || 0);
    if (Math.abs(growth - 1) <= nearness) return { periods, growth };
  }
  return undefined;
}
