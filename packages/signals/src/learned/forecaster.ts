import { defineRule, InputError, listNames, z } from "@eigenfolio/core/host";
import { copyOf, multiplyVector, scaleRows, transient, zeroVector } from "@eigenfolio/linalg";
import { designMatrix, deviationsOf, featuresOf } from "./design.js";
import { confidenceOf, noiseOf, ridgeEstimate } from "./evidence.js";
import { reversalPrior } from "./feature-names.js";
import { createLearner, learn, overAssets, remember, type Learner } from "./learner.js";
import { offFactors, projectionOn } from "./projection.js";

const options = z
  .object({
    join: z.array(z.string().min(1)).default([]).describe("Named data to learn from too; each field is a feature"),
    horizon: z.number().min(1).max(1000).default(8).describe("The mean number of periods that a forecast looks ahead"),
    memory: z.number().min(1).default(2520).describe("The age in periods at which evidence counts half"),
  })
  .describe("Learns from past returns what the features foretell; its positions are forecasts in basis points");

const priorVariance = 0.01 ** 2;

/**
 * Forecasts each asset's discounted sum of future residuals, by one ridge regression over all assets and past dates.
 * With a lag, it learns the returns that a late fill earns. The forecast is shrunk by the chance that it is noise.
 */
export const forecaster = defineRule<typeof options, Learner, Readonly<Record<string, "fields">>>(
  "forecaster",
  options,
  (state, today, settings) => {
    const { assets, returns, scores, lag } = today;
    const known = state.get("learner");
    if (known && !("surprises" in known.evidence)) {
      throw new InputError("Its saved state lacks the measured noise. Start a new state from the whole history.");
    }
    const isAnyScored = scores.some((score) => !Number.isNaN(score));
    if (!known && !isAnyScored) return { positions: new Float64Array(assets.length) };
    const found = featuresOf(today, settings.join, today.data);
    const learner = overAssets(known ?? createLearner([...found.keys()]), assets);
    const { features, evidence } = learner;
    if (isAnyScored) checkSameFeatures(features, found);
    state.set("learner", learner);

    return transient(() => {
      const spent = learn(learner, returns, { ...settings, lag });

      const deviations = deviationsOf(today.diagnostics, today.residualVariances);
      const precisions = precisionsOf(deviations, scores);
      const projection = projectionOn(scaleRows(today.exposures, precisions));
      const x = designMatrix(
        features.map((name) => found.get(name)),
        scores,
      );
      remember(learner, x, projection, precisions, spent);

      const prior = { mean: copyOf(features.map((name) => reversalPrior.get(name) ?? 0)), variance: priorVariance };
      const noise = noiseOf(evidence, settings.horizon);
      const { coefficients, errors } = ridgeEstimate(evidence, noise, prior, settings.horizon);
      const confidence = confidenceOf(evidence, noise, prior);
      const positions = inBasisPoints(offFactors(projection, multiplyVector(x, coefficients)), deviations, confidence);
      return { positions, forecast: { confidence, features, coefficients, errors } };
    });
  },
  import.meta.url,
  ({ join }) => ({
    needs: Object.fromEntries(join.map((name) => [name, "fields"])),
    readOnly: true,
    ignoresCosts: true,
    version: 2,
  }),
);

/** One over each deviation, or zero for an asset that has none, or no score. */
function precisionsOf(deviations: Float64Array, scores: Float64Array): Float64Array {
  const precisions = zeroVector(deviations.length);
  for (let asset = 0; asset < precisions.length; asset++) {
    if (!Number.isNaN(scores[asset]) && deviations[asset] > 0) precisions[asset] = 1 / deviations[asset];
  }
  return precisions;
}

function inBasisPoints(forecasts: Float64Array, deviations: Float64Array, confidence: number): Float64Array {
  for (let asset = 0; asset < forecasts.length; asset++) forecasts[asset] *= 1e4 * confidence * deviations[asset];
  return forecasts;
}

function checkSameFeatures(learned: readonly string[], found: ReadonlyMap<string, unknown>): void {
  const changed = [...found.keys()].filter((name) => !learned.includes(name));
  changed.push(...learned.filter((name) => !found.has(name)));
  if (changed.length === 0) return;
  throw new InputError(`The features have changed, by ${listNames(changed)}. Give the same ones on every date.`);
}
