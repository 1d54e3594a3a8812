import { createModel } from "@eigenfolio/core";
import { modelToJson } from "@eigenfolio/estimators";
import { panelToCsv, recordsToCsv } from "@eigenfolio/io";
import {
  factorRecords,
  type FactorStudy,
  type ModelComparison,
  type OutOfSample,
  type Pricing,
} from "@eigenfolio/pipeline";

type Files = Record<string, string | Iterable<string>>;

/** The main study's files, and each other model's in a folder of its name. */
export function comparisonFiles({ studies: [main, ...others] }: ModelComparison): Files {
  const nested = others.flatMap((study) =>
    Object.entries(studyFiles(study)).map(([name, content]) => [`${study.estimator.name}/${name}`, content] as const),
  );
  return { ...studyFiles(main), ...Object.fromEntries(nested) };
}

/** A row for each asset: its mean return, what the model predicts, and the test of the difference. */
export function alphasCsv(quality: Pricing): Iterable<string> {
  return recordsToCsv(
    quality.assets.map((asset, index) => {
      const test = quality.alphaTests?.[index];
      return {
        asset,
        meanReturn: quality.meanReturns[index],
        predictedReturn: quality.predictedReturns[index],
        alpha: quality.alphas[index],
        ...(test && { standardError: test.standardError, tStatistic: test.tStatistic, pValue: test.pValue }),
      };
    }),
  );
}

function studyFiles({ estimator, inSample, outOfSample, warnings }: FactorStudy): Files {
  const { weights, loadings } = inSample;
  return {
    "model.json": modelToJson(createModel({ ...inSample, estimator, warnings })),
    "factors.csv": panelToCsv(inSample.factors),
    "factor-statistics.csv": recordsToCsv([
      ...inSample.factorStatistics.map((each) => ({ sample: "in", ...each })),
      ...outOfSample.factorStatistics.map((each) => ({ sample: "out", ...each })),
    ]),
    "loadings.csv": recordsToCsv(factorRecords(inSample, loadings)),
    ...(weights && { "weights.csv": recordsToCsv(factorRecords(inSample, weights)) }),
    "alphas.csv": alphasCsv(inSample),
    "out-of-sample-factors.csv": panelToCsv(outOfSample.factors),
    "out-of-sample-sharpe-weights.csv": panelToCsv(outOfSample.sharpeWeights),
    "out-of-sample-errors.csv": panelToCsv(outOfSample.pricingErrors),
    "out-of-sample-alphas.csv": alphasCsv(outOfSample.pricing),
    "out-of-sample-lettau-pelger-errors.csv": panelToCsv(outOfSample.errors),
    "out-of-sample-lettau-pelger-alphas.csv": alphasCsv(outOfSample),
    "out-of-sample-portfolio.csv": recordsToCsv(
      outOfSample.dates.map((date, row) => ({
        date,
        return: outOfSample.portfolioReturns[row],
        ...outOfSample.details[row],
      })),
    ),
    ...(outOfSample.loadings.length > 0 && { "out-of-sample-loadings.csv": loadingsHistoryCsv(outOfSample) }),
  };
}

/** A row for each date and asset, made a date at a time because there can be millions. */
function* loadingsHistoryCsv({ loadings, factors }: OutOfSample): Generator<string> {
  for (const [row, { date, assets, ...matrix }] of loadings.entries()) {
    const records = factorRecords({ assets, factorNames: factors.assets }, matrix).map((record) => ({
      date,
      ...record,
    }));
    const [header, ...lines] = recordsToCsv(records);
    yield (row === 0 ? header : "") + lines.join("");
  }
}
