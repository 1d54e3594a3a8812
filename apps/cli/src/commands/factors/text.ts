import { listNames, type FactorModel } from "@eigenfolio/core";
import type { FactorStudy, InSample, ModelComparison, OutOfSample } from "@eigenfolio/pipeline";
import { fixed, percent, printable, section, table } from "../../output/text.js";
import {
  figureCells,
  figureHeadings,
  intervalText,
  levelText,
  periodsText,
  pValueText,
  statisticsTable,
} from "./cells.js";

/** The models side by side, in and out of sample, and then the tests. */
export function comparisonText(comparison: ModelComparison, source: string): string {
  const { studies } = comparison;
  const [main] = studies;
  const { window, windowYears, minWindow, minWindowYears } = main;
  const lengths =
    (minWindow === window ? "" : `${periodsText(minWindow, minWindowYears)} to `) + periodsText(window, windowYears);
  const statisticsOf = (part: "inSample" | "outOfSample") =>
    statisticsTable(studies.map((study) => [labelOf(study.estimator), study[part].factorStatistics]));
  const blocks = [
    printable(source),
    section(`In sample: ${extentOf(main.inSample)}`, figuresTable(studies, "inSample")),
    section(
      `Out of sample: ${extentOf(main.outOfSample)}, each fitted on the ${lengths} before it`,
      figuresTable(studies, "outOfSample"),
    ),
    bootstrapSection(comparison),
    section("What each factor earned by itself, in sample", statisticsOf("inSample")),
    section(
      "And out of sample, with each latent factor held in the direction that paid in the window before",
      statisticsOf("outOfSample"),
    ),
    premiaSection(main),
    ...studies.flatMap(grsSection),
    paperSection(studies),
    metricsSection(studies),
    printable(notesOn(main).join("\n")),
  ];
  return blocks.filter((block) => block !== "").join("\n\n");
}

/** A model's name in a table. */
export function labelOf({ name, options }: FactorModel["estimator"]): string {
  const known = new Map([
    ["rp-pca", `RP-PCA, γ = ${String(options.gamma)}`],
    ["pca", "PCA"],
    ["choose-gamma", "RP-PCA, γ chosen"],
    ["observed", "Observed"],
    ["eigenportfolios", "Eigenportfolios"],
  ]);
  return known.get(name) ?? name;
}

function extentOf({ periods, pricing: { assets }, factors: { dates } }: InSample | OutOfSample): string {
  return `${assets.length} assets, ${periods} periods from ${dates[0]} to ${dates[periods - 1]}`;
}

function figuresTable(studies: readonly FactorStudy[], part: "inSample" | "outOfSample"): string {
  const { level } = studies[0][part].sharpeInterval;
  const holds = ({ inSample }: FactorStudy) => part === "outOfSample" || inSample.testsHold;
  const tested = studies.some((study) => holds(study) && study[part].pricing.alphaTests);
  const rows = studies.map((study) => {
    const { estimator, periodsPerYear, [part]: half } = study;
    const tests = holds(study) ? half.pricing.alphaTests : undefined;
    return [
      labelOf(estimator),
      factorCountOf(half),
      ...figureCells(half.maxSharpe, holds(study) ? half.sharpeInterval : undefined, half.pricing, periodsPerYear),
      ...(tested ? [fixed(tests?.filter(({ pValue }) => pValue < 1 - level).length, 0)] : []),
    ];
  });
  return table(["", "K", ...figureHeadings(level), ...(tested ? ["α ≠ 0"] : [])], rows);
}

/** A criterion can choose a different number in each window. */
function factorCountOf({ factors: { columns, values } }: InSample | OutOfSample): string {
  const fewest = values.reduce(
    (least, value, cell) => (Number.isNaN(value) ? Math.min(least, cell % columns) : least),
    columns,
  );
  return fewest === columns ? String(columns) : `${fewest}-${columns}`;
}

function bootstrapSection({ studies, comparisons }: ModelComparison): string {
  if (comparisons.length === 0) return "";
  const [{ level, blockLength, resamples }] = comparisons;
  return section(
    `Out-of-sample Sharpe of ${labelOf(studies[0].estimator)} less each other's (${resamples} bootstrap samples, blocks of ${blockLength})`,
    table(
      ["", "Difference", `${levelText(level)} interval`, "p-value"],
      comparisons.map((each) => [
        labelOf(studies[each.against].estimator),
        fixed(each.difference, 3),
        intervalText(each),
        pValueText(each.pValue),
      ]),
    ),
  );
}

function premiaSection({ estimator, inSample: { famaMacBeth, testsHold } }: FactorStudy): string {
  if (!famaMacBeth) return "";
  const { premia, intercept } = famaMacBeth;
  const rows = [...premia, ...(intercept ? [{ ...intercept, factor: "Constant" }] : [])];
  return section(
    `What the cross-section pays for each beta in sample (Fama-MacBeth, with the Shanken correction): ${labelOf(estimator)}`,
    table(
      ["", "Premium", "t", ...(testsHold ? ["p-value"] : [])],
      rows.map(({ factor, estimate, tStatistic, pValue }) => [
        factor,
        percent(estimate, 3),
        fixed(tStatistic),
        ...(testsHold ? [pValueText(pValue)] : []),
      ]),
    ),
  );
}

function grsSection({ inSample: { grs, factorNames, periods } }: FactorStudy): string[] {
  if (!grs) return [];
  const { statistic, degreesOfFreedom, pValue } = grs;
  const dates = grs.periods < periods ? `, on the ${grs.periods} periods that every asset has` : "";
  const result = `  F(${degreesOfFreedom.join(", ")}) = ${fixed(statistic)}, p-value ${pValueText(pValue)}`;
  return [section(`GRS test that ${listNames(factorNames, 8)} leave no α${dates}`, result)];
}

function paperSection(studies: readonly FactorStudy[]): string {
  const rows = studies.map(({ estimator, outOfSample: { rmsAlpha, explainedVariation } }) => [
    labelOf(estimator),
    percent(rmsAlpha, 3),
    percent(1 - explainedVariation, 2),
  ]);
  return section(
    "Lettau and Pelger's out-of-sample errors, to compare with their paper. They use the betas alone, so even noise does well",
    table(["", "RMS α", "Unexplained"], rows),
  );
}

function metricsSection(studies: readonly FactorStudy[]): string {
  const names = Object.keys(studies[0].outOfSample.metrics);
  if (names.length === 0) return "";
  const rows = studies.map(({ estimator, outOfSample: { metrics } }) => [
    labelOf(estimator),
    ...names.map((name) => fixed(metrics[name], 4)),
  ]);
  return section("Metrics of the out-of-sample portfolio", table(["", ...names], rows));
}

function notesOn({ inSample, outOfSample }: FactorStudy): string[] {
  const { level } = inSample.sharpeInterval;
  const leftOut = (where: string, { excluded }: InSample | OutOfSample) => {
    const names = [...new Set(excluded.map(({ asset }) => asset))];
    return names.length > 0 ? [`Left out ${where}, for gaps or constant returns: ${listNames(names)}.`] : [];
  };
  const choices = Object.entries(inSample.details).map(([name, value]) => {
    const values = Float64Array.from(outOfSample.details, (details) => details[name])
      .filter(Number.isFinite)
      .sort();
    const [whole, least, median, most] = [value, values[0], values[values.length >> 1], values.at(-1)].map((figure) =>
      Number(figure?.toPrecision(4)),
    );
    const spread =
      least === most ? `${least} in every window` : `from ${least} to ${most} in the windows (median ${median})`;
    const inWindows = values.length > 0 ? `, and ${spread}` : "";
    return `${name} is ${whole} in sample${inWindows}.`;
  });
  return [
    "Figures are per period. α is the mean of an asset's errors x − Bf, and Unexplained is their share of variance.",
    "A traded factor's premium is its own mean. Fama-MacBeth estimates it again, less precisely, from the betas.",
    ...(inSample.alphaTests
      ? [`α ≠ 0 counts the assets whose Newey-West test rejects at ${levelText(1 - level)}.`]
      : []),
    "Latent factors get no in-sample interval or test, since their fit has seen those returns. Judge them out of sample.",
    ...choices,
    ...leftOut("in sample", inSample),
    ...leftOut("of some windows", outOfSample),
  ];
}
