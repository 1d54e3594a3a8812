import {
  defineEstimator,
  factorReturns,
  indicesOf,
  InputError,
  selectAssets,
  selectRows,
  sliceRows,
  z,
  type Estimator,
  type Panel,
} from "@eigenfolio/core/host";
import {
  bestOfTrials,
  heldOutOptions,
  pca,
  pcaOptions,
  rpPca,
  rpPcaOptions,
  type HeldOutTrial,
} from "@eigenfolio/estimators";
import { columnMoments, createGramCache, multiplyVector, scale, withResident } from "@eigenfolio/linalg";
import { maxSharpe, sharpeWeights } from "@eigenfolio/metrics";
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
    ...heldOutOptions.shape,
  })
  .describe("RP-PCA with gamma chosen by cross-validation within each window");

/**
 * RP-PCA that picks its own γ from the returns that it is given, so in a walk from each window's past alone. Each block
 * of dates is held out in turn from a fit and its tangency portfolio, and the γ whose held-out returns have the highest
 * Sharpe ratio after `weighCostBps` wins. The fit's `details.gamma` says which.
 */
export const chooseGamma = defineEstimator(
  "choose-gamma",
  chooseGammaOptions,
  (returns, { gammas, folds, weighCostBps, ...options }, context) => {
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
    // Fills come from the whole window, so they would carry what is held out into the training rows, and back.
    const sample = withGapsAgain(returns, context.observed);
    const filler = pca({ factors, normalize });
    const byFold = Array.from({ length: folds }, (_, fold) => {
      const [start, end] = [fold, fold + 1].map((edge) => Math.floor((edge * returns.rows) / folds));
      // An asset can be constant in the training rows alone.
      const training = selectRows(sample, [...sample.dates.keys()].toSpliced(start, end - start));
      const { withGaps } = eligibleSample(training, { minCoverage: Number.MIN_VALUE });
      const rest = fillGaps(withGaps, filler);
      const test = selectAssets(sliceRows(sample, start, end), rest.assets);
      return trialsOf(candidates, rest, test, weighCostBps > 0 ? returns.assets : undefined);
    });
    const deviations = columnMoments(returns).sumsOfSquares.map((squares) => Math.sqrt(squares / (returns.rows - 1)));
    const best = bestOfTrials(byFold, deviations, weighCostBps);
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

/**
 * What each candidate's tangency portfolio earns on `test`. The fits differ only in a shift, so they share cross products.
 * Costs are those of a portfolio that is held at one volatility, so with `traded` assets it is scaled to that.
 */
function trialsOf(
  candidates: readonly Estimator[],
  training: Panel,
  test: Panel,
  traded?: readonly string[],
): HeldOutTrial[] {
  const cache = createGramCache();
  try {
    return withResident(training, ({ values }) => {
      const resident = { ...training, values };
      return candidates.map((candidate) => {
        cache.moveTo(resident, 0, 0);
        const fit = candidate.estimate(resident, { warn: () => undefined, cache });
        const factors = factorReturns(fit, resident, {});
        const held = scale(sharpeWeights(factors), traded ? 1 / maxSharpe(factors) : 1);
        const byAsset = multiplyVector(fit.weights ?? fit.loadings, held);
        return {
          weights: Float64Array.from(indicesOf(traded ?? [], fit.assets), (place) => byAsset[place] ?? 0),
          earned: multiplyVector(factorsWithGaps(fit, test), held),
        };
      });
    });
  } finally {
    cache.release();
  }
}
