import type { FactorStudy } from "@eigenfolio/pipeline";
import { count, periodName } from "../format.js";

/** "240 months (20 years)", or the first and last lengths of a window that grows. */
export function windowText({ window, windowYears, minWindow, minWindowYears, periodsPerYear }: FactorStudy): string {
  const length = (periods: number, years?: number) => {
    const rounded = Number(years?.toPrecision(years < 1 ? 2 : 3));
    const inYears = years && periodsPerYear !== 1 ? ` (${rounded} year${rounded === 1 ? "" : "s"})` : "";
    return count(periods, periodName(periodsPerYear)) + inYears;
  };
  return (minWindow === window ? "" : `${length(minWindow, minWindowYears)} to `) + length(window, windowYears);
}
