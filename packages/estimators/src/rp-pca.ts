import { defineEstimator, z, type Estimate, type FactorModel, type FitContext, type Panel } from "@eigenfolio/core";
import { scale, scaleRows, transient, type ColumnMoments, type Matrix } from "@eigenfolio/linalg";
import { resolveFactors } from "./count-factors.js";
import { factorsOption, maxFactorsOption } from "./factor-options.js";
import { leadingComponents } from "./leading-components.js";
import { deviationsOf, momentsOf, stretching } from "./moments.js";

/** The options of `rpPca`. */
export const rpPcaOptions = z
  .object({
    factors: factorsOption.default(5),
    gamma: z
      .number()
      .min(-1)
      .max(1e6)
      .default(10)
      .describe("The weight on mean returns: -1 is PCA of covariances, and 0 of second moments"),
    normalize: z.boolean().default(false).describe("Divide each asset by its standard deviation before the fit"),
    maxFactors: maxFactorsOption,
  })
  .describe("Risk-premium PCA: factors that explain mean returns as well as covariances");

/** The options of `pca`. */
export const pcaOptions = rpPcaOptions.omit({ gamma: true }).describe("Principal components of the covariance matrix");

/** Risk-premium PCA (Lettau and Pelger 2020) of excess returns that have not been demeaned. */
export const rpPca = defineEstimator("rp-pca", rpPcaOptions, estimateRpPca, import.meta.url, {
  needs: {},
  readOnly: true,
  version: 1,
});

/** Principal components of the covariance matrix: `rpPca` with `gamma: -1`. */
export const pca = defineEstimator(
  "pca",
  pcaOptions,
  (returns, options, context) => estimateRpPca(returns, { ...options, gamma: -1 }, context),
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

/** `rpPca(options).fit(returns)` in one call. */
export function fitRpPca(returns: Panel, options?: z.input<typeof rpPcaOptions>): FactorModel {
  return rpPca(options).fit(returns);
}

/** `pca(options).fit(returns)` in one call. */
export function fitPca(returns: Panel, options?: z.input<typeof pcaOptions>): FactorModel {
  return pca(options).fit(returns);
}

function estimateRpPca(returns: Panel, options: z.output<typeof rpPcaOptions>, context: FitContext): Estimate {
  const { gamma, normalize } = options;
  const { rows: periods, columns: assets } = returns;
  const moments = momentsOf(returns);
  const deviations = normalize ? deviationsOf(moments, periods) : undefined;
  if (gamma !== -1 && gamma !== 0 && Math.abs(gamma) * meanSignal(moments, periods, deviations) < 1e-6) {
    const date = returns.dates.at(-1);
    const message =
      `The mean returns up to ${date} are too near zero for gamma to have any effect. ` +
      "Pass raw excess returns, not demeaned ones.";
    context.warn({ code: "demeaned", message, date });
  }

  const factors = resolveFactors(returns, moments, options, context);
  const { values, vectors } = transient(() =>
    leadingComponents(returns, factors, { ...stretching(moments, gamma, deviations), cache: context.cache }),
  );
  const eigenvalues = scale(values, 1 / periods);
  const root = Math.sqrt(assets);
  if (deviations) return { loadings: scaleRows(vectors, scale(deviations, root)), eigenvalues };
  // Λ = √N·V has ΛᵀΛ = N·I, so W = Λ(ΛᵀΛ)⁻¹ needs no solve.
  return { loadings: times(vectors, root), weights: times(vectors, 1 / root), eigenvalues };
}

function times({ rows, columns, values }: Matrix, factor: number): Matrix {
  return { rows, columns, values: scale(values, factor) };
}

/** ‖x̄‖² over the mean diagonal of XᵀX/T. */
function meanSignal({ means, sumsOfSquares }: ColumnMoments, periods: number, deviations?: Float64Array): number {
  let squaredMeans = 0;
  let variances = 0;
  for (let asset = 0; asset < means.length; asset++) {
    const mean = deviations ? means[asset] / deviations[asset] : means[asset];
    squaredMeans += mean * mean;
    variances += deviations ? periods : sumsOfSquares[asset];
  }
  return (means.length * squaredMeans) / (variances / periods + squaredMeans);
}
