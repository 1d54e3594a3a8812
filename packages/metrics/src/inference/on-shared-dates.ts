import { indicesOf, InputError, periodsPerYearOf, selectRows, type Panel } from "@eigenfolio/core/host";
import { rowOf } from "@eigenfolio/linalg";
import { hasGaps } from "../pricing/sample.js";

/**
 * Two panels on the dates where neither has a gap. They must be of one frequency, since a quarter's last month shares
 * its date with the quarter.
 */
export function onSharedDates(first: Panel, second: Panel): [Panel, Panel] {
  const [a, b] = [withoutGaps(first), withoutGaps(second)];
  const places = indicesOf(a.dates, b.dates);
  if (a.rows === b.rows && !places.includes(-1)) return [a, b];
  const [own, other] = [periodsPerYearOf(a.dates), periodsPerYearOf(b.dates)];
  if (own && other && Math.max(own / other, other / own) > 1.5) {
    throw new InputError(
      `${a.assets[0]} has ${own} periods a year, but the returns that it is compared with have ${other}. ` +
        "Give both at one frequency.",
    );
  }
  const rows = [...places.keys()].filter((row) => places[row] >= 0);
  return [
    selectRows(a, rows),
    selectRows(
      b,
      rows.map((row) => places[row]),
    ),
  ];
}

/** A panel on the dates where it has no gap. With none, it is the same panel again. */
export function withoutGaps(panel: Panel): Panel {
  if (!hasGaps(panel)) return panel;
  const rows = [...panel.dates.keys()].filter((row) => !rowOf(panel, row).includes(NaN));
  return selectRows(panel, rows);
}
