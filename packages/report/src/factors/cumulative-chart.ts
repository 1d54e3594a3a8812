import { shortPercent, type FactorStudy } from "@eigenfolio/pipeline";
import { seriesColour } from "../charts/colours.js";
import { commonVolatility } from "../charts/common-volatility.js";
import { timeSeries } from "../charts/time-series.js";
import type { Markup } from "../markup.js";

/** Each model's out-of-sample returns, summed, at one volatility so that leverage does not decide. */
export function cumulativeChart(studies: readonly FactorStudy[], names: readonly string[]): Markup {
  const [{ outOfSample, periodsPerYear }] = studies;
  const { target, caption } = commonVolatility(periodsPerYear);
  return timeSeries({
    title: `Cumulative out-of-sample return, ${caption}`,
    dates: outOfSample.dates,
    series: studies.map(({ outOfSample: { cumulativeReturns, volatility } }, index) => ({
      label: names[index],
      values: cumulativeReturns.map((total) => (total * target) / (volatility || 1)),
      colour: seriesColour(index),
    })),
    y: { label: "Sum of excess returns", tickFormat: shortPercent },
    wide: true,
    height: 320,
  });
}
