import { meanOf } from "./moments.js";
import { performanceOf, type Performance, type PerformanceOptions } from "./performance-of.js";
import { excessReturnsOf } from "./verdict.js";

/** A strategy at one size. Returns and costs are annual means, as shares of equity. */
export interface SizedRun {
  readonly aum: number;
  /** After all costs. */
  readonly performance: Performance;
  /** The return above interest, after all costs. */
  readonly profit: number;
  readonly impactCost: number;
  readonly leverage: number;
}

/** How a strategy's result changes with its size. */
export interface Capacity {
  /** Smallest first. */
  readonly sizes: readonly SizedRun[];
  /** The size from which there is no profit. It is 0 if there is none at any size, and null if the largest still has one. */
  readonly profitEndsAt: number | null;
}

type Series = Readonly<Record<"returns" | "turnover" | "impactCosts" | "leverage", Float64Array>>;

/** Compares backtests of one strategy at several sizes. Between them, profit is taken to fall with the root of size, as impact grows. */
export function capacityOf(runs: readonly { aum: number; backtest: Series }[], basis: PerformanceOptions): Capacity {
  const sizes = runs
    .map(({ aum, backtest }): SizedRun => {
      const performance = performanceOf(backtest, basis);
      const profit = meanOf(excessReturnsOf(backtest, basis)) * basis.periodsPerYear;
      const impactCost = meanOf(backtest.impactCosts) * basis.periodsPerYear;
      const isRuined = performance.totalReturn <= -1;
      return {
        aum,
        performance,
        profit: isRuined ? Math.min(0, profit) : profit,
        impactCost,
        leverage: meanOf(backtest.leverage),
      };
    })
    .sort((a, b) => a.aum - b.aum);
  // The smallest run's trades, without their impact, stand for a fund of no size.
  const curve = [{ aum: 0, profit: sizes[0].profit + sizes[0].impactCost }, ...sizes];
  const last = curve.findLastIndex(({ profit }) => profit > 0);
  if (last < 0 || last === sizes.length) return { sizes, profitEndsAt: last < 0 ? 0 : null };
  const [below, above] = [curve[last], curve[last + 1]];
  const share = below.profit / (below.profit - above.profit);
  return { sizes, profitEndsAt: ((1 - share) * Math.sqrt(below.aum) + share * Math.sqrt(above.aum)) ** 2 };
}
