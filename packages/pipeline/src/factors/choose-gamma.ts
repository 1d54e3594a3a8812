import {
  defineEstimator,
  factorReturns,
  InputError,
  selectAssets,
  selectRows,
  sliceRows,
  z,
  type Estimator,
  type Panel,
} from "@eigenfolio/core";
import { pca, pcaOptions, rpPca, rpPcaOptions } from "@eigenfolio/estimators";
import { createGramCache, multiplyVector, withResident } from "@eigenfolio/linalg";
import { sharpeOf, sharpeWeights } from "@eigenfolio/metrics";
import { eligibleSample, factorsWithGaps, fillGaps } from "@eigenfolio/windowing";

/** The options of `chooseGamma`. */
export const chooseGammaOptions = pcaOptions
  .extend({
    gammas: z
      .array(rpPcaOptions.shape.gamma.unwrap())
      .min(1)
      .max(100)
      .default([-1, 0, 2, 5, 10, 20, 50])
      .describe("The values of gamma to choose from"),
    folds: z.int().min(2).max(100).default(3).describe("The blocks of each window that are held out in turn"),
  })
  .describe("RP-PCA with gamma chosen by cross-validation within each window");

/**
 * RP-PCA that picks its own γ from the returns that it is given, so in a walk from each window's past alone. Each block
 * of dates is held out in turn from a fit and its tangency portfolio, and the γ whose held-out returns have the highest
 * Sharpe ratio wins. The fit's `details.gamma` says which.
 */
export const chooseGamma = defineEstimator(
  "choose-gamma",
  chooseGammaOptions,
  (returns, { gammas, folds, ...options }, context) => {
    const { normalize } = options;
    const factors =
      typeof options.factors === "number"
        ? options.factors
        : pca(options).estimate(returns, context).factorNames.length;
    if (returns.rows < folds || returns.rows - Math.ceil(returns.rows / folds) <= factors) {
      throw new InputError(
        `${returns.rows} periods are too few to fit ${factors} factors with one of ${folds} blocks held out. ` +
          "Lengthen the window, or lower factors.",
        { options: ["window", "factors"] },
      );
    }
    // A limit that no criterion has used is passed on, so that the final fit warns of it.
    const maxFactors = factors === options.factors ? options.maxFactors : undefined;
    const candidates = gammas.map((gamma) => rpPca({ factors, gamma, normalize, maxFactors }));
    const heldOut = gammas.map(() => new Float64Array(returns.rows));
    // Fills come from the whole window, so they would carry what is held out into the training rows, and back.
    const sample = withGapsAgain(returns, context.observed);
    const filler = pca({ factors, normalize });
    for (let fold = 0; fold < folds; fold++) {
      const [start, end] = [fold, fold + 1].map((edge) => Math.floor((edge * returns.rows) / folds));
      // An asset can be constant in the training rows alone.
      const training = selectRows(sample, [...sample.dates.keys()].toSpliced(start, end - start));
      const { withGaps } = eligibleSample(training, { minCoverage: Number.MIN_VALUE });
      const rest = fillGaps(withGaps, filler);
      const test = selectAssets(sliceRows(sample, start, end), rest.assets);
      earnings(candidates, rest, test).forEach((earned, index) => heldOut[index].set(earned, start));
    }
    const sharpes = heldOut.map((earned) => sharpeOf(earned) ?? -Infinity);
    // A tie within the solver's tolerance goes to the first listed, so that rounding never decides.
    const best = sharpes.findIndex((sharpe) => sharpe >= Math.max(...sharpes) - 1e-7);
    return { ...candidates[best].estimate(returns, context), details: { gamma: gammas[best] } };
  },
  import.meta.url,
  { needs: {}, readsGaps: true, readOnly: true, version: 1 },
);

/** A mask of another size belongs to the returns of a wrapping estimator, which has since changed them. */
function withGapsAgain(returns: Panel, observed?: Uint8Array): Panel {
  if (observed?.length !== returns.values.length) return returns;
  return { ...returns, values: returns.values.map((value, cell) => (observed[cell] ? value : NaN)) };
}

/** What each candidate's tangency portfolio earns on `test`. The fits differ only in a shift, so they share cross products. */
function earnings(candidates: readonly Estimator[], training: Panel, test: Panel): Float64Array[] {
  const cache = createGramCache();
  try {
    return withResident(training, ({ values }) => {
      const resident = { ...training, values };
      return candidates.map((candidate) => {
        cache.moveTo(resident, 0, 0);
        const fit = candidate.estimate(resident, { warn: () => undefined, cache });
        return multiplyVector(factorsWithGaps(fit, test), sharpeWeights(factorReturns(fit, resident, {})));
      });
    });
  } finally {
    cache.release();
  }
}
