import type { Panel } from "@eigenfolio/core";
import { bestColumn, keyOf } from "./headings.js";

/** The columns that complete a raw field. Each is −1 where the file has none. */
export interface Adjustments {
  /** Cumulative split factors, which divide a price and multiply a volume. */
  readonly splitColumn: number;
  /** What holders were paid besides: cumulative dividend factors, or delisting returns. */
  readonly payoutColumn: number;
}

/** The values of a payout column, laid out like the panel's. */
export interface Payouts {
  readonly heading: string;
  readonly values: Float64Array;
}

const delisting = ["dlret"];
// Other vendors mean other things by an adjustment factor, so it counts only beside Compustat's fields.
const dailySplits = ["ajexdi", "adjustmentfactor"];
const monthlySplits = ["ajexm", "adjustmentfactor"];
const dividendFactors = ["trfd", "trfm"];

/** By CRSP's and Compustat's names. `MthRet` and `DlyRet` hold the delisting return already. */
const companions = new Map<string, { split?: string[]; payout?: string[] }>([
  ["prc", { split: ["cfacpr"], payout: delisting }],
  ["dlyprc", { split: ["dlycumfacpr"] }],
  ["mthprc", { split: ["mthcumfacpr"] }],
  ["prccd", { split: dailySplits, payout: dividendFactors }],
  ["prccm", { split: monthlySplits, payout: dividendFactors }],
  ["vol", { split: ["cfacshr", "cfacpr"] }],
  ["volume", { split: ["cfacshr", "cfacpr"] }],
  ["dlyvol", { split: ["dlycumfacshr", "dlycumfacpr"] }],
  ["mthvol", { split: ["mthcumfacshr", "mthcumfacpr"] }],
  ["cshtrd", { split: dailySplits }],
  ["cshtrm", { split: monthlySplits }],
  ["ret", { payout: delisting }],
  ["return", { payout: delisting }],
  ["returns", { payout: delisting }],
  ["retx", { payout: ["dlretx"] }],
]);

/** The columns among `headings` that complete `field`. */
export function adjustmentsOf(headings: readonly string[], field: string): Adjustments {
  const { split = [], payout = [] } = companions.get(keyOf(field)) ?? {};
  return { splitColumn: bestColumn(headings, split), payoutColumn: bestColumn(headings, payout) };
}

/** Prices or returns with their payouts. `unit` is a return of 100% as the file writes it; prices have none. */
export function withPayouts(panel: Panel, { heading, values: paid }: Payouts, unit: number | undefined): Panel {
  const values = panel.values.slice();
  const { columns } = panel;
  for (let column = 0; column < columns; column++) {
    const cells = panel.dates.map((_, row) => row * columns + column);
    if (dividendFactors.includes(keyOf(heading))) reinvest(values, paid, cells);
    else delist(values, paid, cells, unit);
  }
  return { ...panel, values };
}

/** As with any adjusted close, the last price stays as it was quoted. A blank factor is the last one known. */
function reinvest(prices: Float64Array, factors: Float64Array, cells: readonly number[]): void {
  const known = cells.map((at) => factors[at]).filter((factor) => factor > 0);
  if (known.length === 0) return;
  let factor = known[0];
  for (const at of cells) {
    if (factors[at] > 0) factor = factors[at];
    prices[at] *= factor / known[known.length - 1];
  }
}

/** The delisting return follows the period's own return, if it has one. */
function delist(values: Float64Array, returns: Float64Array, cells: readonly number[], unit: number | undefined): void {
  let price = NaN;
  for (const at of cells) {
    price = values[at] || price;
    if (Number.isNaN(returns[at])) continue;
    const own = values[at] || 0;
    // A price must stay above zero, even after a total loss.
    values[at] = unit ? own + returns[at] + (own * returns[at]) / unit : price * Math.max(1 + returns[at], 1e-12);
  }
}
