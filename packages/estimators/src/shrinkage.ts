import { defineEstimator, InputError, periodsPerYearOf, z, type Matrix } from "@eigenfolio/core";
import { dot, scale, solveRidge, type ColumnMoments, type GramCache } from "@eigenfolio/linalg";
import { bestHeldOut, heldOutOptions } from "./held-out.js";
import { momentsOf, sumOf } from "./moments.js";

const kappaOption = z.number().min(1e-3).max(1e3);

/** The options of `shrinkage`. */
export const shrinkageOptions = z
  .object({
    kappa: kappaOption
      .optional()
      .describe("The prior's root expected squared annual Sharpe ratio; by default it is chosen within each window"),
    kappas: z
      .array(kappaOption)
      .min(1)
      .max(100)
      .default([0.25, 0.5, 1, 2, 4, 8, 16, 32])
      .describe("The values of kappa to choose from"),
    ...heldOutOptions.shape,
    periodsPerYear: z.number().positive().optional().describe("The periods in a year; by default from the dates"),
  })
  .describe("The tangency portfolio, shrunk by a ridge penalty, as a model's one factor");

/**
 * Kozak, Nagel and Santosh (2020): the one factor is the portfolio (Σ + p·I)⁻¹μ, scaled to a gross exposure of 1.
 * Unless `kappa` is given, it is the one of `kappas` with the best Sharpe ratio on held-out blocks, after `weighCostBps`.
 * The fit's `details.kappa` says which.
 */
export const shrinkage = defineEstimator(
  "shrinkage",
  shrinkageOptions,
  (returns, options, { cache, warn, observed, ...context }) => {
    const moments = momentsOf(returns);
    const { kappas, periodsPerYear = context.periodsPerYear ?? frequencyOf(returns.dates) } = options;
    if (dot(moments.means, moments.means) < (1e-12 * sumOf(moments.sumsOfSquares)) / returns.rows) {
      throw new InputError("The mean returns are zero, so no portfolio earns. Pass excess returns, not demeaned ones.");
    }
    if (options.kappa !== undefined && options.weighCostBps > 0) {
      const message = `weighCostBps only weighs on the choice of kappa, so it has no effect: kappa is ${options.kappa}.`;
      warn({ code: "unused-cost", message });
    }
    const kappa =
      options.kappa ??
      kappas[
        bestHeldOut(asObserved(returns, observed), options, (rest, its) =>
          ridgePortfolios(rest, its, kappas, periodsPerYear),
        )
      ];
    const [weights] = ridgePortfolios(returns, moments, [kappa], periodsPerYear, cache);
    const values = scale(weights, 1 / sumOf(weights.map(Math.abs)));
    return { weights: { rows: returns.columns, columns: 1, values }, details: { kappa } };
  },
  import.meta.url,
  ({ kappa }) => ({ needs: {}, readsGaps: kappa === undefined, readOnly: true, version: 1 }),
);

/** (Σ + p·I)⁻¹μ for each κ, where p = periods a year × tr Σ / (T·κ²). Both sides are multiplied by T − 1. */
function ridgePortfolios(
  returns: Matrix,
  { means, sumsOfSquares }: ColumnMoments,
  kappas: readonly number[],
  periodsPerYear: number,
  cache?: GramCache,
): Float64Array[] {
  const trace = sumOf(sumsOfSquares);
  const penalties = kappas.map((kappa) => (periodsPerYear * trace) / (returns.rows * kappa ** 2));
  return solveRidge(returns, scale(means, returns.rows - 1), penalties, {
    shift: scale(means, -1),
    cache,
    approximate: !cache,
  });
}

/** A gap that was filled from a fit of the whole window would tell each fold of its held-out block, so it counts as zero. */
function asObserved(returns: Matrix, observed?: Uint8Array): Matrix {
  if (observed?.length !== returns.values.length) return returns;
  return { ...returns, values: returns.values.map((value, cell) => value * observed[cell]) };
}

/** Reading every date can cost more than the fit, and the last few settle the matter for weekly data or slower. */
function frequencyOf(dates: readonly string[]): number {
  const recent = periodsPerYearOf(dates.slice(-12));
  const periodsPerYear = recent !== undefined && recent <= 52 ? recent : periodsPerYearOf(dates);
  if (periodsPerYear !== undefined) return periodsPerYear;
  throw new InputError("kappa is an annual Sharpe ratio, but the periods have no dates. Give periodsPerYear.", {
    options: ["periodsPerYear"],
  });
}
