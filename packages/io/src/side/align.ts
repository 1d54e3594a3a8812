import type { Panel } from "@eigenfolio/core";
import { spansOf } from "./periods.js";

const compound = (total: number, value: number) => total + value + total * value;

/**
 * Puts returns on other dates, period by period, whichever day of the month each names. Shorter periods are
 * compounded, longer ones are an error, and a period that is not wholly covered is NaN. If the dates are those of
 * returns from prices, `opening` is the date of the first price. `combine` joins shorter periods in another way.
 */
export function alignByPeriod(side: Panel, dates: readonly string[], opening?: string, combine = compound): Panel {
  const { columns } = side;
  const values = new Float64Array(dates.length * columns).fill(NaN);
  for (const [row, { first, end, isWhole }] of spansOf(side.dates, dates, opening).entries()) {
    if (!isWhole) continue;
    for (let column = 0; column < columns; column++) {
      let total = side.values[first * columns + column];
      for (let next = first + 1; next < end; next++) total = combine(total, side.values[next * columns + column]);
      values[row * columns + column] = total;
    }
  }
  return { ...side, dates, rows: dates.length, values };
}

/** The returns of prices over other dates' periods. One without a closing price is NaN, and the next spans the gap. */
export function returnsByPeriod(prices: Panel, dates: readonly string[], opening?: string): Panel {
  const { columns } = prices;
  const values = new Float64Array(dates.length * columns).fill(NaN);
  const spans = spansOf(prices.dates, dates, opening);
  for (let column = 0; column < columns; column++) {
    let base = NaN;
    let passed = 0;
    for (const [row, { first, end, reachesEnd }] of spans.entries()) {
      for (; passed < first; passed++) base = prices.values[passed * columns + column] || base;
      const close = reachesEnd ? prices.values[(end - 1) * columns + column] : NaN;
      values[row * columns + column] = close / base - 1;
      // A period with no return must not move the base, or its part of the change would be lost.
      if (Number.isNaN(close) && !Number.isNaN(base)) passed = end;
    }
  }
  return { ...prices, dates, rows: dates.length, values };
}
