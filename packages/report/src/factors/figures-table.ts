import type { FactorStudy } from "@eigenfolio/pipeline";
import { count, fixed, percent, periodName, range, shortPercent, span } from "../format.js";
import type { Markup } from "../markup.js";
import { table } from "../page/table.js";

/** The models side by side, in or out of sample. */
export function figuresTable(
  studies: readonly FactorStudy[],
  names: readonly string[],
  sample: "inSample" | "outOfSample",
): Markup {
  const [{ periodsPerYear, [sample]: main }] = studies;
  const period = periodName(periodsPerYear);
  const label = sample === "inSample" ? "In sample" : "Out of sample";
  const level = shortPercent(main.sharpeInterval.level);
  return table(
    `${label}: ${count(main.pricing.assets.length, "asset")}, ${span(main.factors.dates, periodsPerYear)}`,
    ["Model", `Sharpe a ${period}`, `${level} interval`, "Annualised", `RMS α a ${period}`, "Unexplained variance"],
    studies.map(({ [sample]: { maxSharpe, sharpeInterval, pricing }, inSample: { testsHold } }, index) => [
      names[index],
      fixed(maxSharpe, 3),
      sample === "outOfSample" || testsHold ? range(sharpeInterval, 3) : "n/a",
      fixed(periodsPerYear && maxSharpe * Math.sqrt(periodsPerYear)),
      percent(pricing.rmsAlpha, 3),
      percent(1 - pricing.explainedVariation, 2),
    ]),
  );
}

/** The out-of-sample errors as Lettau and Pelger define them. */
export function paperTable(studies: readonly FactorStudy[], names: readonly string[]): Markup {
  return table(
    "Lettau and Pelger's errors",
    ["Model", `RMS α a ${periodName(studies[0].periodsPerYear)}`, "Unexplained variance"],
    studies.map(({ outOfSample: { rmsAlpha, explainedVariation } }, index) => [
      names[index],
      percent(rmsAlpha, 3),
      percent(1 - explainedVariation, 2),
    ]),
  );
}
