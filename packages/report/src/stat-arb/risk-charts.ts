import { fixed, percent, periodName, say, shortPercent, type StatArbResult } from "@eigenfolio/pipeline";
import { colours } from "../charts/colours.js";
import { timeSeries } from "../charts/time-series.js";
import type { Markup } from "../markup.js";

/** Leverage, turnover and what is left of factor risk, over time. */
export function riskCharts(result: StatArbResult): Markup[] {
  const { backtest, exposures, exposure, leverage, performance, periodsPerYear } = result;
  const { dates } = backtest;
  const blue = (label: string, values: Float64Array) => ({ label, values, colour: colours.blue });
  return [
    timeSeries({
      title: "Leverage",
      dates,
      series: [
        blue(say`Gross (mean ${fixed(leverage.mean)})`, backtest.leverage),
        { label: "Net long", values: backtest.netExposure, colour: colours.orange },
      ],
      y: { label: "Multiple of equity" },
      covering: [0, 1],
    }),
    timeSeries({
      title: "Turnover",
      dates,
      series: [blue(say`Bought and sold (mean ${percent(performance.meanTurnover)})`, backtest.turnover)],
      y: { label: `Share of equity traded a ${periodName(periodsPerYear)}`, tickFormat: shortPercent },
      covering: [0, 0.1],
    }),
    timeSeries({
      title: "Exposure to the model's factors",
      dates,
      series: [blue(say`Factor risk (mean ${percent(exposure.factorShare)})`, exposures.factorShare)],
      y: { label: "Share of the book's variance", tickFormat: shortPercent },
      covering: [0, 0.1],
    }),
    timeSeries({
      title: "Exposure to the market",
      dates,
      series: [blue(say`Market beta (mean ${fixed(exposure.marketBeta, 3)})`, exposures.marketBeta)],
      y: { label: "Beta of equity" },
      covering: [-0.1, 0.1],
    }),
  ];
}
