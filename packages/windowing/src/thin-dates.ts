import { rowOf } from "@eigenfolio/linalg";
import { listNames, selectRows, type Panel, type Warning } from "@eigenfolio/core/host";

/** A date with prices for less than this share of the listed assets is no period of a study. */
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

/** The warning that names the thin dates, of which there must be one at least. */
export function passedOverWarning(dates: readonly string[]): Warning {
  const subject = dates.length === 1 ? "1 date is" : `${dates.length} dates are`;
  const message = `${subject} passed over, as under ${100 * leastPricedShare}% of the listed assets have a price: ${listNames(dates)}.`;
  return { code: "passed-over", message, date: dates[0] };
}

/** A copy of a panel without these rows. */
export function withoutRows(panel: Panel, dropped: ReadonlySet<number>): Panel {
  return selectRows(
    panel,
    [...panel.dates.keys()].filter((row) => !dropped.has(row)),
  );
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
