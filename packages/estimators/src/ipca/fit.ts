import { createWarningLog, parseOptions, z, type Matrix, type Panel, type Warning } from "@eigenfolio/core/host";
import {
  columnMeans,
  dot,
  fromRows,
  multiply,
  multiplyTransposed,
  multiplyVector,
  scaleColumns,
  scaleRows,
  topEigenOfGram,
} from "@eigenfolio/linalg";
import { reciprocals, sumOf } from "../moments.js";
import { alternate, factorsGiven, mostIterations, orthonormal, sandwich } from "./alternate.js";
import type { IpcaMoments } from "./moments.js";
import { sampleOf, type Sample } from "./sample.js";

/** The options of `fitIpca`. */
export const fitIpcaOptions = z.object({ factors: z.int().min(1).default(3).describe("The number of factors") });

/** The model r = Z·Γ·f + ε, where Z holds the characteristics of the date before, as plain data. */
export interface IpcaFit {
  /** L names: the characteristics, then `constant`. */
  readonly characteristics: readonly string[];
  /** Γ, L × K, with ΓᵀΓ = I. */
  readonly gamma: Matrix;
  /** f, on the dates that have more than K assets. FᵀF is diagonal and descending, and no mean is negative. */
  readonly factors: Panel;
  /** 1 − Σ(r − ZΓf)²/Σr² */
  readonly totalR2: number;
  /** The same with the factors' means in place of f: what the model's expected returns explain. */
  readonly predictiveR2: number;
  /** The pairs of an asset and a date that were fitted. */
  readonly observations: number;
  readonly iterations: number;
  readonly warnings: readonly Warning[];
}

/** Instrumented PCA (Kelly, Pruitt and Su 2019), by alternating least squares. Every observation has the same weight. */
export function fitIpca(moments: IpcaMoments, options?: z.input<typeof fitIpcaOptions>): IpcaFit {
  const { factors: count } = parseOptions(fitIpcaOptions, options, "fitIpca");
  const sample = sampleOf(moments, count);
  const { dates, managed } = sample;
  const fitted = converge(sample, count);
  const { gamma, factors } = identified(sample, fitted.gamma);

  const { warnings, warn } = createWarningLog();
  if (fitted.iterations === mostIterations) {
    const date = dates.at(-1);
    const message =
      `IPCA had not settled after ${mostIterations} rounds on the returns up to ${date}, ` +
      "so its last factor is barely told from the next. Lower factors.";
    warn({ code: "not-converged", message, date });
  }

  // Σ‖r − Zb‖² = Σr² − 2·bᵀΣx + bᵀ(ΣW)b, and at each date's own fit the last term is bᵀx.
  const squares = sumOf(sample.squares);
  const scaled = scaleRows(gamma, reciprocals(sample.scales));
  const expected = multiplyVector(scaled, columnMeans(factors));
  const spread = multiplyVector(
    sample.products,
    sandwich({ rows: expected.length, columns: 1, values: expected }).values,
  );
  return {
    characteristics: moments.managed.assets,
    gamma,
    factors: { ...factors, dates, assets: Array.from({ length: count }, (_, factor) => `F${factor + 1}`) },
    totalR2: dot(multiply(managed, scaled).values, factors.values) / squares,
    predictiveR2: (2 * sumOf(multiplyVector(managed, expected)) - sumOf(spread)) / squares,
    observations: sumOf(sample.counts),
    iterations: fitted.iterations,
    warnings,
  };
}

/** Γ in the sample's units. As in the paper, it starts from the principal components of the managed portfolios. */
export function converge(sample: Sample, factors: number): ReturnType<typeof alternate> {
  return alternate(sample, topEigenOfGram(sample.managed, factors).vectors, 1e-10);
}

/** Any rotation fits as well. This is the paper's, in the characteristics' own units. */
function identified(sample: Sample, fitted: Matrix): { gamma: Matrix; factors: Matrix } {
  const original = scaleRows(fitted, sample.scales);
  const basis = orthonormal(original);
  const factors = multiply(factorsGiven(sample, fitted), multiplyTransposed(original, basis));
  const { vectors } = topEigenOfGram(factors, factors.columns);
  const signs = multiply(fromRows([columnMeans(factors)]), vectors).values.map((mean) => (mean < 0 ? -1 : 1));
  const rotation = scaleColumns(vectors, signs);
  return { gamma: multiply(basis, rotation), factors: multiply(factors, rotation) };
}
