import { factorFindings, modelNames, type ModelComparison } from "@eigenfolio/pipeline";
import type { Markup } from "../markup.js";
import { columns, findingsSection, part, type Section } from "../page/section.js";
import { cumulativeChart } from "./cumulative-chart.js";
import { loadingsChart } from "./loadings-chart.js";
import { pricingCharts } from "./pricing-charts.js";
import { screePart } from "./scree-chart.js";

/** Draws the result of `compareModels`. */
export function factorSection(comparison: ModelComparison): Section {
  const { studies, scree } = comparison;
  const names = modelNames(studies);
  const loadings = studies[0].inSample.factorNames.map((_, factor): [string, Markup[]] => {
    const charts = studies
      .slice(0, 2)
      .map(
        ({ inSample }, model) => factor < inSample.factorNames.length && loadingsChart(names[model], inSample, factor),
      );
    return [`loadings${factor + 1}`, [columns(...charts)]];
  });
  return findingsSection(factorFindings(comparison), {
    outOfSample: [cumulativeChart(studies, names)],
    inSample: [
      part(
        "Predicted against realised mean returns",
        "Each dot is an asset, and its height above the line is its pricing error α.",
        columns(...pricingCharts(studies, names, "outOfSample")),
        columns(...pricingCharts(studies, names, "inSample")),
      ),
    ],
    outOfSampleFactors: [screePart(scree)],
    ...Object.fromEntries(loadings),
  });
}
