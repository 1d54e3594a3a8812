import type { FactorStudy } from "../../factors/factor-study.js";
import { count, periodName } from "../../findings/index.js";

const builtIn = new Map([
  ["pca", "PCA"],
  ["choose-gamma", "RP-PCA (γ chosen)"],
  ["observed", "Observed factors"],
  ["eigenportfolios", "Eigenportfolios"],
  ["shrinkage", "Shrinkage"],
  ["sparse", "Sparse factors"],
  ["ipca", "IPCA"],
]);

/** What to call each study's model. Those that would share a name are numbered. */
export function modelNames(studies: readonly Pick<FactorStudy, "name" | "estimator">[]): string[] {
  const names = studies.map(({ name: given, estimator: { name, options } }) =>
    given !== undefined && given !== name
      ? given
      : name === "rp-pca"
        ? `RP-PCA (γ = ${String(options.gamma)})`
        : (builtIn.get(name) ?? `“${name}”`),
  );
  return names.map((name, index) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${index + 1}`));
}

/** What programs know each study by: its name, or its estimator's. Those that `shape` makes alike are numbered. */
export function modelKeys(
  studies: readonly Pick<FactorStudy, "name" | "estimator">[],
  shape = (key: string) => key,
): string[] {
  const keys: string[] = [];
  for (const { name, estimator } of studies) {
    const stem = shape(name ?? estimator.name);
    let key = stem;
    for (let copy = 2; keys.includes(key); copy++) key = `${stem}-${copy}`;
    keys.push(key);
  }
  return keys;
}

/** "240 months (20 years)" */
export function lengthText(periods: number, years: number | undefined, periodsPerYear: number | undefined): string {
  const rounded = Number(years?.toPrecision(years < 1 ? 2 : 3));
  const inYears = years && periodsPerYear !== 1 ? ` (${rounded} year${rounded === 1 ? "" : "s"})` : "";
  return count(periods, periodName(periodsPerYear)) + inYears;
}
