import type { Performance } from "@eigenfolio/metrics";
import type { StatArbResult } from "@eigenfolio/pipeline";
import { fixed, percent, periodName } from "../format.js";
import type { Markup } from "../markup.js";
import { table } from "../page/table.js";

const figures: readonly [string, keyof Performance, typeof fixed][] = [
  ["Total return", "totalReturn", percent],
  ["Growth a year", "cagr", percent],
  ["Volatility a year", "volatility", percent],
  ["Sharpe ratio", "sharpe", fixed],
  ["Sortino ratio", "sortino", fixed],
  ["Worst drawdown", "maxDrawdown", percent],
  ["Calmar ratio", "calmar", fixed],
];

/** The run before costs, after them, with every trade a period late, and without any suspect returns. */
export function performanceTable(result: StatArbResult): Markup {
  const cleared = result.withoutSuspects ? [result.withoutSuspects.performance] : [];
  const runs = [result.grossPerformance, result.performance, result.delayedPerformance, ...cleared];
  return table(
    "Before and after costs",
    [
      "",
      "Gross",
      "Net",
      `Net, a ${periodName(result.periodsPerYear)} late`,
      ...cleared.map(() => "Net, without suspects"),
    ],
    figures.map(([label, name, show]) => [label, ...runs.map((run) => show(run[name]))]),
  );
}
