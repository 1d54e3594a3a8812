import { createModel, type Matrix } from "@eigenfolio/core/host";
import { modelToJson } from "@eigenfolio/estimators";
import { scale } from "@eigenfolio/linalg";
import type { FactorStatistics } from "@eigenfolio/metrics";
import { factorLeverageOf } from "../../factors/factor-leverage.js";
import {
  factorRecords,
  type FactorStudy,
  type ModelComparison,
  type OutOfSample,
  type Pricing,
} from "../../factors/index.js";
import { byDate } from "../by-date.js";
import type { Files } from "../study.js";
import { modelKeys } from "./names.js";

/** The main study's files, and each other model's in a folder of its name. */
export function comparisonFiles({ studies }: ModelComparison): Files {
  const [main, ...others] = studies;
  const folders = modelKeys(studies, folderName);
  const nested = others.flatMap((study, index) =>
    Object.entries(studyFiles(study)).map(([name, content]) => [`${folders[index + 1]}/${name}`, content] as const),
  );
  return { ...studyFiles(main), ...Object.fromEntries(nested) };
}

/** Without dots or slashes, no name leaves the folder or is a result's. Many disks ignore case. */
function folderName(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}_]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "model"
  );
}

/** A row for each asset: its mean return, what the model predicts, and the test of the difference. */
export function alphaRecords({ assets, meanReturns, predictedReturns, alphas, alphaTests }: Pricing): object[] {
  return assets.map((asset, index) => {
    const test = alphaTests?.[index];
    return {
      asset,
      meanReturn: meanReturns[index],
      predictedReturn: predictedReturns[index],
      alpha: alphas[index],
      ...(test && { standardError: test.standardError, tStatistic: test.tStatistic, pValue: test.pValue }),
    };
  });
}

/**
 * Restates a model's figures for factors divided by `leverage`, so that a file of them reads back as returns.
 * Factors and their weights go `down`, and what multiplies them goes `up`, which keeps every product.
 */
export function unlevered(leverage: number) {
  const times =
    (by: number) =>
    <Table extends Matrix>(table: Table) => ({ ...table, values: scale(table.values, by) });
  return {
    down: times(1 / leverage),
    up: times(leverage),
    statistics: (each: FactorStatistics) => ({
      ...each,
      mean: each.mean && each.mean / leverage,
      volatility: each.volatility && each.volatility / leverage,
    }),
  };
}

function studyFiles({ estimator, inSample, outOfSample, warnings }: FactorStudy): Files {
  const { weights, loadings, nextPeriod, table } = inSample;
  const { holding } = outOfSample;
  const { down, up, statistics } = unlevered(factorLeverageOf(inSample));
  const history = {
    columns: ["date", "asset", ...outOfSample.factors.assets],
    records: loadingsHistory(outOfSample, up),
  };
  return {
    // A saved model keeps one set of weights, which is not a model whose weights change by date.
    ...(!nextPeriod && { "model.json": modelToJson(createModel({ ...inSample, estimator, warnings })) }),
    ...(nextPeriod?.weights && {
      "next-loadings.csv": factorRecords(nextPeriod, nextPeriod.loadings),
      "next-weights.csv": factorRecords(nextPeriod, nextPeriod.weights),
    }),
    ...(table && { "estimates.csv": table }),
    ...(inSample.testAssets && { "test-alphas.csv": alphaRecords(inSample.testAssets) }),
    ...(outOfSample.testAssets && { "out-of-sample-test-alphas.csv": alphaRecords(outOfSample.testAssets) }),
    ...(holding && {
      "held-weights.csv": holding.weights,
      "held-returns.csv": byDate(holding.dates, { gross: holding.grossReturns, net: holding.netReturns }),
      "held-trading.csv": byDate(holding.dates, { turnover: holding.turnover, leverage: holding.leverage }),
    }),
    "factors.csv": down(inSample.factors),
    "factor-statistics.csv": [
      ...inSample.factorStatistics.map((each) => ({ sample: "in", ...statistics(each) })),
      ...outOfSample.factorStatistics.map((each) => ({ sample: "out", ...statistics(each) })),
    ],
    "loadings.csv": factorRecords(inSample, up(loadings)),
    ...(weights && { "weights.csv": factorRecords(inSample, down(weights)) }),
    "alphas.csv": alphaRecords(inSample),
    "out-of-sample-factors.csv": down(outOfSample.factors),
    "out-of-sample-sharpe-weights.csv": up(outOfSample.sharpeWeights),
    "out-of-sample-errors.csv": outOfSample.pricingErrors,
    "out-of-sample-alphas.csv": alphaRecords(outOfSample.pricing),
    "out-of-sample-lettau-pelger-errors.csv": outOfSample.errors,
    "out-of-sample-lettau-pelger-alphas.csv": alphaRecords(outOfSample),
    "out-of-sample-portfolio.csv": byDate(outOfSample.dates, { return: outOfSample.scaledReturns }),
    ...(Object.keys(outOfSample.details[0]).length > 0 && {
      "out-of-sample-details.csv": outOfSample.dates.map((date, row) => ({ date, ...outOfSample.details[row] })),
    }),
    ...(outOfSample.loadings.length > 0 && { "out-of-sample-loadings.csv": history }),
  };
}

/** A row for each date and asset, made a date at a time because there can be millions. */
function* loadingsHistory(
  { loadings, factors }: OutOfSample,
  restate: (loadings: Matrix) => Matrix,
): Generator<object> {
  for (const { date, assets, ...matrix } of loadings) {
    for (const record of factorRecords({ assets, factorNames: factors.assets }, restate(matrix)))
      yield { date, ...record };
  }
}
