import type { ModelComparison } from "@eigenfolio/pipeline";
import { markup } from "../markup.js";
import { leftOut } from "../page/left-out.js";
import { columns, part, type Section } from "../page/section.js";
import { cumulativeChart } from "./cumulative-chart.js";
import { figuresTable, paperTable } from "./figures-table.js";
import { factorFindings } from "./findings.js";
import { loadingsChart } from "./loadings-chart.js";
import { modelNames } from "./model-names.js";
import { pricingCharts } from "./pricing-charts.js";
import { screeCharts } from "./scree-chart.js";
import { statisticsTable } from "./statistics-table.js";
import { windowText } from "./window-text.js";

/** Draws the result of `compareModels`. */
export function factorSection(comparison: ModelComparison): Section {
  const { studies, scree } = comparison;
  const [{ inSample, outOfSample }] = studies;
  const names = modelNames(studies);
  const parts = [
    part(
      "Out of sample",
      `Each return comes from factors and maximum-Sharpe weights fitted on the ${windowText(studies[0])} before it. Judge a model by these. An asset's errors are x − Bf: its return less its past betas times the factors' returns.${leftOut(outOfSample.excluded, "of some windows")}`,
      cumulativeChart(studies, names),
      figuresTable(studies, names, "outOfSample"),
    ),
    part(
      "In sample",
      `One fit to all the data, judged on the same data. It flatters every model, and most of all those fitted to mean returns, so latent factors get no interval here.${leftOut(inSample.excluded, "for gaps or constant returns")}`,
      figuresTable(studies, names, "inSample"),
    ),
    part(
      "What each factor earned by itself",
      "A traded factor's premium is its own mean. A latent factor's scale is arbitrary, so compare Sharpe ratios and t-statistics. Out of sample, it is held in the direction that paid in the window before.",
      columns(statisticsTable(studies, names, "inSample"), statisticsTable(studies, names, "outOfSample")),
    ),
    part(
      "The factors, in sample",
      "γ is the weight that RP-PCA puts on mean returns. An eigenvalue that rises with γ marks a factor with a high Sharpe ratio.",
      columns(...screeCharts(scree)),
    ),
    part(
      "Loadings, in sample",
      "How each asset responds to each factor, as a multiple of that factor's root mean square loading. Assets are in the data's order.",
      columns(...studies.map((study, index) => loadingsChart(names[index], study.inSample))),
    ),
    part(
      "Predicted against realised mean returns",
      "Each dot is an asset, and its height above the line is its pricing error α.",
      columns(...pricingCharts(studies, names, "outOfSample")),
      columns(...pricingCharts(studies, names, "inSample")),
    ),
    part(
      "To compare with the paper",
      "Lettau and Pelger's out-of-sample errors project each date's returns on the betas. They never use the factors' returns, so even noise does well by them.",
      paperTable(studies, names),
    ),
  ];
  return { title: "Factor study", findings: factorFindings(comparison, names), body: markup`${parts}` };
}
