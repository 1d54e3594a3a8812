import { rowOf } from "@eigenfolio/linalg";
import type { Panel } from "@eigenfolio/core";

/** A date with prices for less than this share of the listed assets is no period of a strategy. */
export const leastPricedShare = 0.05;

/** An asset is listed if it has a price now, or had one in this many of the last periods. */
const listedFor = 10;

/**
 * The rows on which under 5% of the listed assets have a price. An asset is listed if it has a price on that row or on
 * one of the last ten that were not thin, so no later row changes the answer, and a session's window is enough to tell.
 */
export function thinRows({ rows, columns, values }: Panel): number[] {
  const lastPriced = new Int32Array(columns).fill(-1 - listedFor);
  const thin: number[] = [];
  for (let row = 0; row < rows; row++) {
    const period = row - thin.length;
    const start = row * columns;
    let [priced, listed] = [0, 0];
    for (let column = 0; column < columns; column++) {
      const hasPrice = !Number.isNaN(values[start + column]);
      if (hasPrice) priced++;
      if (hasPrice || period - lastPriced[column] <= listedFor) listed++;
    }
    if (priced / listed < leastPricedShare) thin.push(row);
    else {
      for (let column = 0; column < columns; column++) {
        if (!Number.isNaN(values[start + column])) lastPriced[column] = period;
      }
    }
  }
  return thin;
}

/** A copy of a panel without these rows. */
export function withoutRows(panel: Panel, dropped: ReadonlySet<number>): Panel {
  const { assets, columns } = panel;
  const kept = [...panel.dates.keys()].filter((row) => !dropped.has(row));
  const values = new Float64Array(kept.length * columns);
  kept.forEach((row, place) => values.set(rowOf(panel, row), place * columns));
  return { dates: kept.map((row) => panel.dates[row]), assets, rows: kept.length, columns, values };
}

/** Returns as if these rows' prices were not there: an asset's move on one is part of its next return. */
export function spanningRows(returns: Panel, dropped: ReadonlySet<number>): Panel {
  const { columns } = returns;
  const rest = withoutRows(returns, dropped);
  const { values } = rest;
  [...dropped].forEach((row, earlier) => {
    rowOf(returns, row).forEach((move, column) => {
      if (Number.isNaN(move)) return;
      let next = (row - earlier) * columns + column;
      while (Number.isNaN(values[next])) next += columns;
      if (next < values.length) values[next] = (1 + move) * (1 + values[next]) - 1;
    });
  });
  return rest;
}
