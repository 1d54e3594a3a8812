import { performanceOf } from "@eigenfolio/metrics";
import { fixed, say, caveatOf, type StatArbResult, type Strategy } from "@eigenfolio/pipeline";
import { dot, line, ruleX, ruleY } from "@observablehq/plot";
import { colours } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import type { Key } from "../charts/legend.js";
import type { Markup } from "../markup.js";

const steps = 20;

/** The Sharpe ratio that the run's trades would have had at other costs, up to any that would ruin it. None if the findings withhold it. */
export function costChart(result: StatArbResult, { costBps, assetCostBps, cashRate }: Strategy): Markup | false {
  const { backtest, breakEvenCostBps, performance, periodsPerYear } = result;
  if (!result.verdict || caveatOf(result) || performance.sharpe === null) return false;
  const { returns, tradingCosts, turnover } = backtest;
  const sharpeAt = (bps: number) => {
    const net = returns.map((value, row) => (1 + value + tradingCosts[row]) * (1 - (bps / 1e4) * turnover[row]) - 1);
    if (net.some((value) => value <= -1)) return null;
    return performanceOf({ returns: net }, { periodsPerYear, riskFreeRate: cashRate }).sharpe;
  };
  const highest = Math.max(10, 2 * costBps, 1.25 * (breakEvenCostBps ?? 0));
  const costs = Array.from({ length: steps + 1 }, (_, step) => (highest * step) / steps);
  const charged = assetCostBps || result.capacity || result.plugins.costModel !== "square-root" ? [] : [costBps];
  const breakEven = breakEvenCostBps === null ? [] : [breakEvenCostBps];
  return figure({
    title: "Sharpe ratio against cost, for the same trades",
    wide: true,
    legend: [
      ...charged.map((bps): Key => ({ label: `This run: ${bps} bp`, colour: colours.ink, shape: "○" })),
      ...breakEven.map((bps): Key => ({
        label: say`Break-even: ${fixed(bps, 1)} bp`,
        colour: colours.orange,
        shape: "dashed",
      })),
    ],
    plot: () => ({
      x: { label: "Cost of a trade, in basis points" },
      y: { label: "Sharpe ratio a year", nice: true },
      marks: [
        ruleY([0], { strokeOpacity: 0.6 }),
        ruleX(breakEven, { stroke: colours.orange, strokeDasharray: "5 3", strokeWidth: 1.5 }),
        line(costs, { x: Number, y: sharpeAt, stroke: colours.blue, strokeWidth: 2 }),
        dot(charged, { x: Number, y: sharpeAt, stroke: colours.ink, fill: colours.page, r: 4.5 }),
      ],
    }),
  });
}
