import { parseOptions, z, type FitContext, type Panel } from "@eigenfolio/core/host";
import { eigenvaluesOfGram, type ColumnMoments } from "@eigenfolio/linalg";
import { applyCriterion, type FactorCount, type Spectrum } from "./criteria.js";
import { maxFactorsOption, shareOption, type Criterion } from "./factor-options.js";
import { checkedMomentsOf, standardizing } from "./moments.js";
import { onatskiCounter } from "./onatski-of-returns.js";

/** The options of `countFactors`. */
export const countFactorsOptions = z.object({
  maxFactors: maxFactorsOption,
  share: shareOption.default("55%").describe("The share of variance for which to count factors"),
  normalize: z
    .boolean()
    .default(false)
    .describe("Take the share of variance and Onatski's count from correlations, not covariances"),
});

interface Settings {
  readonly maxFactors?: number;
  readonly normalize: boolean;
  readonly gamma?: number;
}

/** What each criterion finds. */
export type FactorCounts = Readonly<
  Record<"baiNg1" | "baiNg2" | "baiNg3" | "marchenkoPastur" | "onatski" | "shareOfVariance", FactorCount>
>;

/**
 * How many factors each criterion finds in T × N returns without gaps. Bai-Ng and Marchenko-Pastur always read the
 * correlation matrix. Every criterion looks at variance alone, so it can miss a weak factor that RP-PCA would find.
 */
export function countFactors(returns: Panel, options?: z.input<typeof countFactorsOptions>): FactorCounts {
  const { maxFactors, share, normalize } = parseOptions(countFactorsOptions, options, "countFactors");
  const moments = checkedMomentsOf(returns);
  const correlations = spectrumOf(returns, moments, true);
  const chosen = normalize ? correlations : spectrumOf(returns, moments, false);
  return {
    baiNg1: applyCriterion("bai-ng-1", correlations, maxFactors),
    baiNg2: applyCriterion("bai-ng-2", correlations, maxFactors),
    baiNg3: applyCriterion("bai-ng-3", correlations, maxFactors),
    marchenkoPastur: applyCriterion("marchenko-pastur", correlations, maxFactors),
    onatski: applyCriterion("onatski", chosen, maxFactors),
    shareOfVariance: applyCriterion(share, chosen, maxFactors),
  };
}

function spectrumOf(returns: Panel, moments: ColumnMoments, ofCorrelations: boolean): Spectrum {
  const { shift, scales } = standardizing(moments, returns.rows);
  const values = eigenvaluesOfGram(returns, ofCorrelations ? { shift, scales } : { shift });
  return { values, periods: returns.rows, assets: returns.columns };
}

/** The number of factors to fit: the one given, or what a criterion finds, with a warning if that is in doubt. */
export function resolveFactors(
  returns: Panel,
  moments: ColumnMoments,
  options: Settings & { readonly factors: number | Criterion },
  { warn, cache }: FitContext,
): number {
  const criterion = options.factors;
  if (typeof criterion === "number") {
    if (options.maxFactors !== undefined) {
      const message = `maxFactors limits only a criterion such as bai-ng, so it has no effect: factors is ${criterion}.`;
      warn({ code: "unused-max-factors", message });
    }
    return criterion;
  }
  // More assets reveal weaker factors. This reads no spectrum, so its limit is a choice and raises no doubt.
  if (criterion === "square-root") return Math.min(options.maxFactors ?? 15, Math.round(Math.sqrt(returns.columns)));
  const ofCorrelations = options.normalize || !criterion.endsWith("%");
  const { factors, atLimit } =
    criterion === "onatski"
      ? onatskiCounter(returns, moments, options, cache)(options.gamma ?? -1)
      : applyCriterion(criterion, spectrumOf(returns, moments, ofCorrelations), options.maxFactors);
  const date = returns.dates.at(-1);
  if (factors === 0) {
    const message = `The ${criterion} criterion finds no factor in the returns up to ${date}. One is fitted, and may be noise.`;
    warn({ code: "no-factors", message, date });
  } else if (atLimit) {
    const message =
      `The ${criterion} criterion stopped at its upper limit of ${factors} factors in the returns up to ${date}, ` +
      "so the count is the limit's and not the data's. Raise maxFactors, or give a number of factors.";
    warn({ code: "factor-limit", message, date });
  }
  return Math.max(1, factors);
}
