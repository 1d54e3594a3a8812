import { dot, multiplyTransposedVector, multiplyVector } from "@eigenfolio/linalg";
import type { DatedRisk } from "./dated-risk.js";
import { informationCoefficient } from "./information-coefficient.js";
import { meanOverDates } from "./mean-over-dates.js";

/** Sets each date's scores and betas against the returns of the next, for a book that can hold `names`. */
export function createForecastLog(names: readonly string[]) {
  const explained = new Float64Array(names.length);
  const coefficients: number[] = [];
  let residuals = new Float64Array(0);
  return {
    /** The part of each return that the factors explain at the betas known beforehand, in a list that the next call reuses. */
    step(decided: (DatedRisk & { readonly scores: Float64Array }) | undefined, returns: Float64Array): Float64Array {
      explained.fill(0);
      if (!decided) return explained;
      const { model, universe } = decided.refit;
      const { columns } = universe;
      if (residuals.length !== columns.length) residuals = new Float64Array(columns.length);
      for (let asset = 0; asset < columns.length; asset++) residuals[asset] = returns[columns[asset]] || 0;
      const factors = model.weights
        ? multiplyTransposedVector(model.weights, residuals)
        : Float64Array.from(model.factorNames, (name) => returns[names.indexOf(name)] || 0);
      const systematic = multiplyVector(decided.exposures, factors);
      for (let asset = 0; asset < columns.length; asset++) {
        explained[columns[asset]] = systematic[asset];
        residuals[asset] = returns[columns[asset]] - systematic[asset];
      }
      for (const { name, exposures } of decided.instruments) {
        const column = names.indexOf(name);
        if (universe.status[column] !== 0) explained[column] = dot(exposures, factors);
      }
      const coefficient = informationCoefficient(decided.scores, residuals);
      if (coefficient !== null) coefficients.push(coefficient);
      return explained;
    },
    informationCoefficient: () => meanOverDates(coefficients),
  };
}
