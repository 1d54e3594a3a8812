import { sweepFindings, type SweepResult } from "@eigenfolio/pipeline";
import { findingsSection, part, type Section } from "../page/section.js";
import { gridChart } from "./grid-chart.js";
import { selectionChart } from "./selection-chart.js";

/** Draws the result of `sweep`. */
export function sweepSection(result: SweepResult): Section {
  const isRanked = result.overfitting !== null;
  return findingsSection(sweepFindings(result), {
    headline: [isRanked && part("The grid", "Trust a broad plateau more than a lone peak.", gridChart(result))],
    selection: [selectionChart(result)],
  });
}
