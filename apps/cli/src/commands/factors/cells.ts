import type { FactorStatistics, Interval, PricingQuality } from "@eigenfolio/metrics";
import { fixed, percent, table } from "../../output/text.js";

/** The headings over `figureCells`. */
export function figureHeadings(level: number): string[] {
  return ["Sharpe", `${levelText(level)} interval`, "Annualised", "RMS α", "Unexplained"];
}

/** "95%" */
export function levelText(level: number): string {
  return `${Number((100 * level).toPrecision(10))}%`;
}

/** "0.31 to 0.52" */
export function intervalText({ lower, upper }: Interval): string {
  return `${fixed(lower, 3)} to ${fixed(upper, 3)}`;
}

/** A p-value to three decimals. */
export function pValueText(pValue: number): string {
  return pValue < 0.001 ? "<0.001" : fixed(pValue, 3);
}

/** A Sharpe ratio a period, its interval, the same a year, and how well the model prices. */
export function figureCells(
  sharpe: number,
  interval: Interval | undefined,
  quality: PricingQuality,
  periodsPerYear?: number,
): string[] {
  return [
    fixed(sharpe, 3),
    interval ? intervalText(interval) : "n/a",
    fixed(periodsPerYear && sharpe * Math.sqrt(periodsPerYear)),
    percent(quality.rmsAlpha, 3),
    percent(1 - quality.explainedVariation, 2),
  ];
}

/** "240 periods (20 years)" */
export function periodsText(periods: number, years?: number): string {
  const rounded = Number(years?.toPrecision(years < 1 ? 2 : 3));
  return `${periods} periods${years ? ` (${rounded} year${rounded === 1 ? "" : "s"})` : ""}`;
}

/** A row for each factor of each named model: its own mean, volatility, Sharpe ratio and t-statistic. */
export function statisticsTable(models: readonly (readonly [string, readonly FactorStatistics[]])[]): string {
  const rows = models.flatMap(([label, statistics]) =>
    statistics.map(({ factor, mean, volatility, sharpe, tStatistic }, index) => [
      index === 0 ? label : "",
      factor,
      percent(mean, 3),
      percent(volatility, 3),
      fixed(sharpe, 3),
      fixed(tStatistic),
    ]),
  );
  return table(["", "", "Mean", "Volatility", "Sharpe", "t"], rows, 2);
}
