import {
  checkFinite,
  checkReturns,
  factorReturns,
  InputError,
  listNames,
  parseOptions,
  periodsPerYearOf,
  selectAssets,
  z,
  type Decomposition,
  type FactorFit,
  type Matrix,
  type Panel,
  type Scores,
} from "@eigenfolio/core/host";
import { columnMoments, scaleColumns } from "@eigenfolio/linalg";
import { regressOnFactors } from "./all-factors.js";
import { factorNeutral } from "./factor-hedge.js";
import { sScore, sScoreOptions } from "./s-score.js";
import { cutoffOptions, nextPositions } from "./thresholds.js";

/** N × K portfolios with the names of their rows and columns, as `factorWeights` in the estimators package gives. */
export type FactorPortfolios = Matrix & Pick<FactorFit, "assets" | "factorNames">;

/** The T × K returns of the portfolios, F = RQ. Assets are matched by name. */
export function portfolioReturns(returns: Panel, portfolios: FactorPortfolios): Panel {
  checkReturns(returns);
  const matched = selectAssets(returns, portfolios.assets);
  checkFinite(matched);
  return factorReturns({ weights: portfolios, factorNames: portfolios.factorNames }, matched, {});
}

/** Regresses each asset's returns on a constant and the factors' returns over the same dates. */
export function residualsOf(returns: Panel, factors: Panel): Decomposition {
  checkReturns(returns);
  [returns, factors].forEach(checkFinite);
  if (returns.dates.join() !== factors.dates.join()) {
    const span = ({ rows, dates }: Panel) => `${rows} periods from ${dates[0]} to ${dates[rows - 1]}`;
    throw new InputError(`The returns cover ${span(returns)}, and the factors ${span(factors)}. Give the same dates.`);
  }
  const { residuals, ...slopes } = regressOnFactors(returns, factors);
  // An asset that the factors span leaves only rounding errors, which must not be scored.
  const left = columnMoments(residuals).sumsOfSquares;
  const kept = columnMoments(returns).sumsOfSquares.map((all, asset) => Number(all > 0 && left[asset] > 1e-16 * all));
  return { residuals: { ...returns, values: scaleColumns(residuals, kept).values }, ...slopes };
}

const sScoresOptions = sScoreOptions.extend({
  periodsPerYear: z.number().positive().optional().describe("By default from the dates, or 252 without dates"),
});

/** The S-scores at the residuals' last date, with each asset's κ, half-life, m, σ_eq and any reason for rejection. */
export function sScores(
  decomposition: Pick<Decomposition, "residuals" | "intercepts">,
  options?: z.input<typeof sScoresOptions>,
): Scores & { readonly assets: readonly string[] } {
  const { residuals, intercepts } = decomposition;
  const settings = parseOptions(sScoresOptions, options, "sScores");
  const { periodsPerYear = periodsPerYearOf(residuals.dates) ?? 252, ...scoring } = settings;
  checkFinite(residuals);
  if (residuals.rows < 4) throw new InputError(`S-scores need at least 4 periods, but there are ${residuals.rows}.`);
  return { assets: residuals.assets, ...sScore(scoring).score({ residuals, intercepts, periodsPerYear }) };
}

/** What one date's decision rests on. Every list follows `assets`. */
export interface Decision {
  readonly assets: readonly string[];
  readonly scores: Float64Array;
  /** N × K betas on the portfolios. */
  readonly exposures: Matrix;
  readonly portfolios: FactorPortfolios;
  /** The last date's positions; by default none. */
  readonly held?: Float64Array;
}

/** One date of the paper's rule and the factor hedge: the signed positions, and the weights that hedge them. */
export function targetWeights(
  { assets, scores, exposures, portfolios, held = new Float64Array(assets.length) }: Decision,
  options?: z.input<typeof cutoffOptions>,
): { readonly positions: Float64Array; readonly weights: Float64Array } {
  if (assets.length !== portfolios.rows || assets.some((name, asset) => name !== portfolios.assets[asset])) {
    throw new InputError(
      `The scores are for ${listNames(assets)}, but the portfolios hold ${listNames(portfolios.assets)}. ` +
        "Use selectAssets to give the returns the portfolios' columns.",
    );
  }
  if (scores.length !== assets.length || held.length !== assets.length) {
    throw new InputError(`scores and held must each have ${assets.length} entries, one an asset.`);
  }
  const positions = nextPositions(scores, held, parseOptions(cutoffOptions, options, "targetWeights"));
  return { positions, weights: factorNeutral(positions, exposures, portfolios) };
}
