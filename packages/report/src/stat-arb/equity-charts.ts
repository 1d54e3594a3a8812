import { shortPercent, type StatArbResult } from "@eigenfolio/pipeline";
import { colours } from "../charts/colours.js";
import { logScale } from "../charts/log-scale.js";
import { timeSeries } from "../charts/time-series.js";
import type { Markup } from "../markup.js";

/** Equity before and after costs, on a log scale where it spans a wide range. */
export function equityChart({ backtest: { dates, equity, grossReturns } }: StatArbResult): Markup {
  let wealth = 1;
  const gross = grossReturns.map((earned) => (wealth *= Math.max(0, 1 + earned)));
  const both = Float64Array.from([...equity, ...gross]).sort();
  const isLog = both[0] > 0 && both[both.length - 1] > 10 * both[0];
  return timeSeries({
    title: "Equity, gross and net",
    dates,
    series: [
      { label: "Net of costs", values: equity, colour: colours.blue },
      { label: "Gross: the same trades for free", values: gross, colour: colours.grey },
    ],
    y: isLog ? logScale("Value of 1 invested", both[0], both[both.length - 1]) : { label: "Value of 1 invested" },
    baseline: 1,
    wide: true,
    height: 320,
  });
}

/** How far net equity stood below its peak. */
export function drawdownChart({ backtest: { dates, equity } }: StatArbResult): Markup {
  let peak = 1;
  const values = equity.map((value) => value / (peak = Math.max(peak, value)) - 1);
  return timeSeries({
    title: "Drawdown",
    dates,
    series: [{ label: "Net of costs", values, colour: colours.orange, shape: "box" }],
    y: { label: "Fall from the peak", tickFormat: shortPercent },
    covering: [-0.01, 0],
    wide: true,
    height: 190,
  });
}
