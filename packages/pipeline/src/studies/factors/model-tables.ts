import type { Interval } from "@eigenfolio/metrics";
import type { FactorStudy, ModelComparison, Pricing } from "../../factors/index.js";
import {
  count,
  fixed,
  leftOut,
  percent,
  periodName,
  pValue,
  range,
  shortPercent,
  span,
  table,
  unless,
} from "../../findings/index.js";
import type { Cell, Table } from "../../findings/index.js";

/** A study, and what its model is called. */
export type Model = FactorStudy & { readonly name: string };

/** One half of a study. */
export type Sample = "inSample" | "outOfSample";

const flattered = "the factors were fitted to the returns that would test them";

/** Each model's Sharpe ratio and pricing errors. */
export function modelsTable(models: readonly Model[], sample: Sample): Table {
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

/** The main model's Sharpe ratio less each other's. */
export function bootstrapTable({ comparisons }: ModelComparison, names: readonly string[]): Table {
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

/** The GRS test of each set of observed factors. */
export function grsTable(models: readonly Model[]): Table {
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

/** Lettau and Pelger's out-of-sample errors. */
export function paperTable(models: readonly Model[]): Table {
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

/** What the `metrics` plugins measured. */
export function metricsTable(models: readonly Model[]): Table {
  return table(
    { id: "metrics", title: "Metrics of the out-of-sample portfolio" },
    models.flatMap(({ name, outOfSample: { metrics } }) =>
      Object.entries(metrics).map(([figure, value]) => ({ Model: name, Figure: figure, Value: fixed(value, 4) })),
    ),
  );
}
