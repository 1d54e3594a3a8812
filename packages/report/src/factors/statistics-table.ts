import type { FactorStudy } from "@eigenfolio/pipeline";
import { fixed, percent, periodName } from "../format.js";
import type { Markup } from "../markup.js";
import { longTable } from "../page/table.js";

const shownRows = 15;

/** Each factor of each model, with its own mean, volatility, Sharpe ratio and t-statistic. */
export function statisticsTable(
  studies: readonly FactorStudy[],
  names: readonly string[],
  sample: "inSample" | "outOfSample",
): Markup {
  const rows = studies.flatMap((study, index) =>
    study[sample].factorStatistics.map(({ factor, mean, volatility, sharpe, tStatistic }) => [
      `${names[index]}: ${factor}`,
      percent(mean, 3),
      percent(volatility, 3),
      fixed(sharpe, 3),
      fixed(tStatistic),
    ]),
  );
  const caption = `Returns a ${periodName(studies[0].periodsPerYear)}, ${sample === "inSample" ? "fitted to all the data" : "from past windows"}`;
  return longTable(caption, ["Factor", "Mean", "Volatility", "Sharpe", "t"], rows, shownRows);
}
