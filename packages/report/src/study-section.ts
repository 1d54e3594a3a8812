import type { z } from "@eigenfolio/core";
import { diagnoseStudy, factorsStudy, statArbStudy, type Study, type StudyOutcome } from "@eigenfolio/pipeline";
import { factorSection } from "./factors/factor-section.js";
import { screePart } from "./factors/scree-chart.js";
import { findingsSection, type Section } from "./page/section.js";
import { statArbSection } from "./stat-arb/stat-arb-section.js";

/** Draws any finished study: its findings, with charts where this package has some for it. */
export function studySection(outcome: StudyOutcome): Section {
  if (isOf(outcome, factorsStudy)) return factorSection(outcome.result);
  if (isOf(outcome, statArbStudy)) return statArbSection(outcome.result, outcome.options);
  if (isOf(outcome, diagnoseStudy))
    return findingsSection(outcome.findings, { spectrum: [screePart(outcome.result.scree)] });
  return findingsSection(outcome.findings);
}

function isOf<Schema extends z.ZodObject, Result>(
  outcome: StudyOutcome,
  study: Study<Schema, Result>,
): outcome is StudyOutcome<Schema, Result> {
  return outcome.study === study;
}
