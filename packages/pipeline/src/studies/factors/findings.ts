import type { FactorStatistics, Interval } from "@eigenfolio/metrics";
import type { ModelComparison } from "../../factors/compare-models.js";
import type { FactorStudy } from "../../factors/factor-study.js";
import type { Pricing } from "../../factors/pricing.js";
import {
  count,
  fixed,
  leftOut,
  percent,
  periodName,
  pValue,
  range,
  say,
  shortPercent,
  span,
  table,
  unless,
} from "../../findings/index.js";
import type { Cell, Findings, Table } from "../../findings/index.js";
import type { Figures } from "../../sweep/record.js";
import {
  estimatorTables,
  holdingTable,
  jointTable,
  nonTradedTable,
  riskTable,
  spanningTable,
  subperiodsTable,
  testAssetsTable,
} from "./benchmarks.js";
import { modelNames } from "./names.js";
import { factorVerdicts } from "./verdicts.js";

/** A study, and what its model is called. */
type Model = FactorStudy & { readonly name: string };

type Sample = "inSample" | "outOfSample";

const flattered = "the factors were fitted to the returns that would test them";

/** What `compareModels` found. */
export function factorFindings(comparison: ModelComparison): Findings {
  const names = modelNames(comparison.studies);
  const models = comparison.studies.map((study, index) => ({ ...study, name: names[index] }));
  return {
    title: "Factor study",
    verdicts: factorVerdicts(comparison, names),
    tables: [
      modelsTable(models, "outOfSample"),
      holdingTable(comparison, names),
      modelsTable(models, "inSample"),
      testAssetsTable(comparison, names),
      bootstrapTable(comparison, names),
      subperiodsTable(comparison, names),
      spanningTable(comparison, names),
      nonTradedTable(comparison),
      riskTable(comparison, names),
      ...estimatorTables(comparison, names),
      statisticsTable(models, "inSample"),
      statisticsTable(models, "outOfSample"),
      ...loadingsTables(models[0]),
      premiaTable(models[0]),
      grsTable(models),
      jointTable(comparison, names),
      paperTable(models),
      metricsTable(models),
    ],
  };
}

function modelsTable(models: readonly Model[], sample: Sample): Table {
  const [{ periodsPerYear, [sample]: main }] = models;
  const areAlike = models.every((model) => model[sample].pricing.assets.length === main.pricing.assets.length);
  const unlike = areAlike ? "" : " The models price different assets, so compare their errors on --test-assets.";
  const extent = `This covers ${count(main.pricing.assets.length, "asset")} over ${span(main.factors.dates, periodsPerYear)}.${unlike}`;
  const tests = main.pricing.alphaTests
    ? ` α ≠ 0 counts the assets whose Newey-West test rejects at ${shortPercent(1 - main.sharpeInterval.level)}.`
    : "";
  const about =
    sample === "inSample"
      ? {
          title: "In sample",
          note: `${extent} The fit has seen these returns, so judge a model out of sample.${leftOut(main.excluded, "for gaps or constant returns")}`,
        }
      : {
          title: "Out of sample",
          note: `${extent} Figures are per ${periodName(periodsPerYear)}, and before costs. α is the mean of an asset's errors x − Bf, and Unexplained is their share of variance.${tests}${leftOut(main.excluded, "in some windows")}`,
        };
  return table(
    { id: sample, ...about },
    models.flatMap(withCleared).map(({ name, [sample]: half }) => ({
      Model: name,
      ...modelCells(
        { ...half, sharpe: half.maxSharpe },
        periodsPerYear,
        "testsHold" in half && !half.testsHold ? flattered : undefined,
      ),
      K: factorCount(half),
      Assets: areAlike ? undefined : fixed(half.pricing.assets.length, 0),
    })),
  );
}

function withCleared(model: Model): Model[] {
  const { name, withoutSuspects } = model;
  return withoutSuspects ? [model, { ...model, ...withoutSuspects, name: `${name} without suspects` }] : [model];
}

/** A Sharpe ratio a period, its interval, the same a year, and how well the model prices. */
export function modelCells(
  { sharpe, sharpeInterval: interval, pricing }: { sharpe: number; sharpeInterval: Interval; pricing: Pricing },
  periodsPerYear?: number,
  caveat?: string,
) {
  const rejected = pricing.alphaTests?.filter((test) => test.pValue < 1 - interval.level);
  return {
    Sharpe: fixed(sharpe, 3),
    [`${shortPercent(interval.level)} interval`]: unless(caveat, range(interval, 3)),
    Annualised: periodsPerYear ? fixed(sharpe * Math.sqrt(periodsPerYear)) : undefined,
    "RMS α": percent(pricing.rmsAlpha, 3),
    Unexplained: percent(1 - pricing.explainedVariation, 2),
    "α ≠ 0": rejected && unless(caveat, fixed(rejected.length, 0)),
  };
}

/** A criterion can choose a different number in each window. */
function factorCount({ factors: { columns, values } }: Model[Sample]): Cell {
  const fewest = values.reduce(
    (least, value, cell) => (Number.isNaN(value) ? Math.min(least, cell % columns) : least),
    columns,
  );
  return fewest === columns ? fixed(columns, 0) : range({ lower: fewest, upper: columns }, 0);
}

function bootstrapTable({ comparisons }: ModelComparison, names: readonly string[]): Table {
  const first = comparisons.at(0);
  const note =
    first &&
    `This is the out-of-sample ratio of ${names[0]} less each other's, from ${first.resamples} bootstrap samples in blocks of ${first.blockLength}.`;
  return table(
    { id: "differences", title: "Differences in Sharpe ratio", note },
    comparisons.map((each) => ({
      Model: names[each.against],
      Difference: fixed(each.difference, 3),
      [`${shortPercent(each.level)} interval`]: range(each, 3),
      "p-value": pValue(each.pValue),
    })),
  );
}

function statisticsTable(models: readonly Model[], sample: Sample): Table {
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
function loadingsTables({ name, periodsPerYear, inSample: { assets, loadings, factorStatistics } }: Model): Table[] {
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

function premiaTable({ name, inSample: { famaMacBeth, testsHold } }: Model): Table {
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

function grsTable(models: readonly Model[]): Table {
  return table(
    { id: "grs", title: "GRS test that the factors leave no α", note: "It uses the periods that every asset has." },
    models.flatMap(({ name, inSample: { grs } }) =>
      grs
        ? {
            Model: name,
            Distribution: `F(${grs.degreesOfFreedom.join(", ")})`,
            Periods: fixed(grs.periods, 0),
            Statistic: fixed(grs.statistic),
            "p-value": pValue(grs.pValue),
          }
        : [],
    ),
  );
}

function paperTable(models: readonly Model[]): Table {
  const note =
    "These are Lettau and Pelger's out-of-sample errors. They use the betas alone, so even noise does well by them.";
  return table(
    { id: "paper", title: "To compare with the paper", note },
    models.map(({ name, outOfSample }) => ({
      Model: name,
      "RMS α": percent(outOfSample.rmsAlpha, 3),
      Unexplained: percent(1 - outOfSample.explainedVariation, 2),
    })),
  );
}

function metricsTable(models: readonly Model[]): Table {
  return table(
    { id: "metrics", title: "Metrics of the out-of-sample portfolio" },
    models.flatMap(({ name, outOfSample: { metrics } }) =>
      Object.entries(metrics).map(([figure, value]) => ({ Model: name, Figure: figure, Value: fixed(value, 4) })),
    ),
  );
}

/** A run's columns in a sweep. */
export function runFigures({ outOfSample, windowYears }: Figures): Record<string, Cell> {
  return {
    "Own Sharpe a period": fixed(outOfSample?.maxSharpe, 3),
    "Net Sharpe a period": fixed(outOfSample?.holding?.netSharpe, 3),
    "RMS α": percent(outOfSample?.pricing?.rmsAlpha, 3),
    Explained: percent(outOfSample?.pricing?.explainedVariation),
    "Window, years": fixed(windowYears),
  };
}
