import type { Liquidity } from "@eigenfolio/core";

/** A period's returns and traded values, with NaN where they are unknown. */
type Traded = Readonly<Record<"returns" | "values", Float64Array>>;

/**
 * Gives each asset's liquidity over the `window` periods before a row, which leaves that row itself out. Rows are
 * asked for in order, and `periodAt` gives lists that it will not change.
 */
export function createLiquidity(
  length: number,
  window: number,
  periodAt: (row: number) => Traded,
): (row: number) => Liquidity {
  const [priced, sums, squares, known, traded, totals] = [0, 1, 2, 3, 4, 5].map(() => new Float64Array(length));
  const kept: Traded[] = [];
  let end = 0;

  function count({ returns, values }: Traded, sign: number): void {
    for (let asset = 0; asset < length; asset++) {
      const change = returns[asset];
      if (!Number.isNaN(change)) {
        priced[asset] += sign;
        sums[asset] += sign * change;
        squares[asset] += sign * change * change;
      }
      if (!(values[asset] >= 0)) continue;
      known[asset] += sign;
      if (values[asset] > 0) traded[asset] += sign;
      // Rounding must not leave a value behind once nothing has traded.
      totals[asset] = traded[asset] > 0 ? totals[asset] + sign * values[asset] : 0;
    }
  }

  return (row) => {
    for (end = Math.max(end, row - window); end < row; end++) count(kept[kept.push(periodAt(end)) - 1], 1);
    for (const old of kept.splice(0, kept.length - window)) count(old, -1);
    const [deviations, tradedValues] = [new Float64Array(length), new Float64Array(length)];
    for (let asset = 0; asset < length; asset++) {
      const spread = Math.max(0, squares[asset] - (sums[asset] * sums[asset]) / priced[asset]);
      deviations[asset] = priced[asset] > 1 ? Math.sqrt(spread / (priced[asset] - 1)) : NaN;
      tradedValues[asset] = totals[asset] / known[asset];
    }
    return { deviations, tradedValues };
  };
}
