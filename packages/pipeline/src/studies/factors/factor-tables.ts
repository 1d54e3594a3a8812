import type { FactorStatistics } from "@eigenfolio/metrics";
import { fixed, percent, periodName, pValue, say, table, type Cell, type Table } from "../../findings/index.js";
import type { Model, Sample } from "./model-tables.js";

/** What each factor of each model earned. */
export function statisticsTable(models: readonly Model[], sample: Sample): Table {
  const about =
    sample === "inSample"
      ? {
          title: "What each factor earned by itself",
          note: "This is in sample. A latent factor's scale is arbitrary, so compare Sharpe ratios and t-statistics.",
        }
      : {
          title: "What each factor earned after its fit",
          note: "A latent factor is held in the direction that paid in the window before.",
        };
  return table(
    { id: `${sample}Factors`, ...about, terminalRows: 15 },
    models.flatMap(({ name, [sample]: half }) =>
      half.factorStatistics.map((each) => ({ Model: name, ...factorCells(each) })),
    ),
  );
}

/** A factor's own mean, volatility, Sharpe ratio and t-statistic. */
export function factorCells(statistics: FactorStatistics): Record<string, Cell> {
  return {
    Factor: statistics.factor,
    Mean: percent(statistics.mean, 3),
    Volatility: percent(statistics.volatility, 3),
    Sharpe: fixed(statistics.sharpe, 3),
    t: fixed(statistics.tStatistic),
  };
}

/** What each factor is: the assets at the two ends of its loadings. */
export function loadingsTables({
  name,
  periodsPerYear,
  inSample: { assets, loadings, factorStatistics },
}: Model): Table[] {
  return factorStatistics.map(({ factor, mean, sharpe }, column) => {
    const loadingOf = (asset: number) => loadings.values[asset * loadings.columns + column];
    const ranked = [...assets.keys()].sort((a, b) => loadingOf(b) - loadingOf(a));
    const note = say`In sample, this factor of ${name} has a mean of ${percent(mean, 3)} and a Sharpe ratio of ${fixed(sharpe, 3)} a ${periodName(periodsPerYear)}.`;
    return table(
      { id: `loadings${column + 1}`, title: `Loadings on ${factor}`, note, terminalRows: 0 },
      ranked.slice(0, Math.min(5, Math.ceil(assets.length / 2))).map((top, rank) => {
        const bottom = ranked[assets.length - 1 - rank];
        return {
          Largest: assets[top],
          "Large loading": fixed(loadingOf(top), 3),
          Smallest: assets[bottom],
          "Small loading": fixed(loadingOf(bottom), 3),
        };
      }),
    );
  });
}

/** What the cross-section pays for each beta. */
export function premiaTable({ name, inSample: { famaMacBeth, testsHold } }: Model): Table {
  const { premia = [], intercept } = { ...famaMacBeth };
  const note = `This is what the cross-section pays for each beta of ${name} in sample, with the Shanken correction. It estimates a traded factor's own mean again, less precisely.`;
  return table(
    { id: "premia", title: "Fama-MacBeth premia", note },
    [...premia, ...(intercept ? [{ ...intercept, factor: "Constant" }] : [])].map((each) => ({
      Factor: each.factor,
      Premium: percent(each.estimate, 3),
      t: fixed(each.tStatistic),
      "p-value": testsHold ? pValue(each.pValue) : undefined,
    })),
  );
}
