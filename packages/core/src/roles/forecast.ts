import { ResultError } from "../errors.js";
import { checkedVector } from "./outputs.js";

/**
 * What a rule returns beside its positions to say that they are forecasts: the residual return that it expects over
 * the time of a holding, in basis points.
 */
export interface Forecast {
  /** From 0 to 1: the chance that the forecasts are more than noise. They have been multiplied by it. */
  readonly confidence: number;
  /** The names of what it forecasts from, which are the same on every date. */
  readonly features: readonly string[];
  /** One a feature. */
  readonly coefficients: Float64Array;
  /** The coefficients' standard errors. */
  readonly errors: Float64Array;
}

/** A checked copy of a rule's forecast, if it gave one. */
export function checkedForecast(given: Forecast | undefined): Forecast | undefined {
  if (given === undefined) return undefined;
  const { confidence, features } = given;
  if (!(confidence >= 0 && confidence <= 1) || !Array.isArray(features)) {
    throw new ResultError("Its forecast must have a confidence from 0 to 1, and a list of features.");
  }
  return {
    confidence,
    features: given.features.slice(),
    coefficients: checkedVector("coefficients", given.coefficients, given.features),
    errors: checkedVector("errors", given.errors, given.features),
  };
}
