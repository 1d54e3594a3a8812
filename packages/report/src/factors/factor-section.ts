import { factorFindings, modelNames, type ModelComparison } from "@eigenfolio/pipeline";
import { columns, findingsSection, part, type Section } from "../page/section.js";
import { cumulativeChart } from "./cumulative-chart.js";
import { loadingsChart } from "./loadings-chart.js";
import { pricingCharts } from "./pricing-charts.js";
import { screePart } from "./scree-chart.js";

/** Draws the result of `compareModels`. */
export function factorSection(comparison: ModelComparison): Section {
  const { studies, scree } = comparison;
  const names = modelNames(studies);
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
    outOfSampleFactors: [
      screePart(scree),
      part(
        "Loadings, in sample",
        "How each asset responds to each factor, as a multiple of that factor's root mean square loading. Assets are in the data's order.",
        columns(...studies.map((study, index) => loadingsChart(names[index], study.inSample))),
      ),
    ],
  });
}
