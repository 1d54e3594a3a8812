import {
  factorReturns,
  selectColumns,
  type Decomposition,
  type FactorFit,
  type Panel,
  type ResidualModel,
  type ScorerInput,
  type Scores,
  type SideData,
  type Window,
} from "@eigenfolio/core";
import {
  columnMoments,
  covariance,
  multiplyTransposedVector,
  multiplyVector,
  regressionSlopes,
  rowOf,
  scale,
  zeros,
  type Lender,
} from "@eigenfolio/linalg";
import type { WindowRisk } from "@eigenfolio/metrics";
import { constantBelow } from "@eigenfolio/windowing";
import { withoutGaps } from "./instruments.js";
import { pick, place } from "./places.js";

/** The scores at one date and what a hedge needs beside them. Every list covers the universe. */
export interface ScoredWindow extends Scores, WindowRisk {
  /** How many assets the scorer was given. */
  readonly candidates: number;
}

/** The steps from a window to its scores. */
export interface Steps {
  /** The fit's factor returns over the window. */
  readonly factorsOf: (returns: Panel, side: SideData) => Panel;
  readonly residualModel: ResidualModel;
  readonly score: (part: Pick<ScorerInput, "residuals" | "intercepts" | "returnVariances">) => Scores;
}

/**
 * Scores the residual window's last date. `latest` holds that date's returns, with NaN where there is no price.
 * A `signal`, which is the returns as a transform left them, decides the scores; risk is always measured on real returns.
 */
export function scoreWindow(
  window: Window,
  fit: FactorFit,
  latest: Float64Array,
  { factorsOf, residualModel, score }: Steps,
  signal?: Panel,
): ScoredWindow {
  const observedFactors = window.observedFactors && withoutGaps(window.observedFactors);
  const benchmark = window.benchmark && withoutGaps(window.benchmark);
  const decompose = (source: Window, factors: Panel) => residualModel.decompose(source, { ...fit, factors });

  const { returns, lender } = window;
  const contrast = marketContrast(returns, benchmark);
  const marketBetas = multiplyTransposedVector(returns, contrast);
  const sizes = columnMoments(returns);
  const factors = factorsOf(returns, { observedFactors });
  const real = decompose(window, factors);
  const { exposures } = real;
  const closedFactors = closedFactorsOf(fit, window);
  const residualVariances = columnMoments(real.residuals).sumsOfSquares;
  const unscorable = new Map<number, string>();
  for (let asset = 0; asset < returns.columns; asset++) {
    // Residuals this small beside the returns are rounding, as of a stale price or of an asset that is itself a factor.
    const returnSquares = sizes.sumsOfSquares[asset] + returns.rows * sizes.means[asset] ** 2;
    const isFlat = returnSquares === 0 || residualVariances[asset] <= constantBelow ** 2 * returnSquares;
    const rejection = real.rejections?.[asset];
    if (Number.isNaN(latest[asset])) unscorable.set(asset, "no price");
    else if (rejection) unscorable.set(asset, rejection);
    else if (isFlat) unscorable.set(asset, "no residual variation");
    else if (closedFactors && isExposed(rowOf(exposures, asset), closedFactors)) unscorable.set(asset, noFactorPrice);
    residualVariances[asset] /= returns.rows - 1;
  }

  const scored = signal
    ? decompose({ ...window, returns: signal }, factorReturns(fit, signal, { observedFactors }))
    : real;
  return {
    ...scoreAllBut(unscorable, scored, scale(sizes.sumsOfSquares, 1 / (returns.rows - 1)), lender, score),
    candidates: returns.columns - unscorable.size,
    exposures,
    residualVariances,
    factorCovariance: covariance(factors),
    marketBetas,
    instruments: [observedFactors, benchmark].flatMap((panel) => (panel ? betasOf(panel, factors, contrast) : [])),
  };
}

/** Why an asset has no score when its factor has no return: the whole move would pass for a residual. */
export const noFactorPrice = "no price for its factor";

/** The model's observed factors that have no return at the last date, if there are any. */
function closedFactorsOf({ weights, factorNames }: FactorFit, { observedFactors }: Window): number[] | undefined {
  if (weights || !observedFactors) return undefined;
  const last = rowOf(observedFactors, observedFactors.rows - 1);
  return factorNames.flatMap((name, factor) =>
    Number.isNaN(last[observedFactors.assets.indexOf(name)]) ? factor : [],
  );
}

function isExposed(betas: Float64Array, factors: readonly number[]): boolean {
  return factors.some((factor) => betas[factor] !== 0);
}

/** Hides the unscorable assets from the scorer, so that they cannot sway the others' centring. */
function scoreAllBut(
  unscorable: ReadonlyMap<number, string>,
  { residuals, intercepts }: Decomposition,
  returnVariances: Float64Array,
  lender: Lender | undefined,
  score: Steps["score"],
): Scores {
  if (unscorable.size === 0) return score({ residuals, intercepts, returnVariances });
  const rejections: (string | undefined)[] = [];
  const kept = new Int32Array(residuals.columns - unscorable.size);
  const assets: string[] = [];
  for (let asset = 0; asset < residuals.columns; asset++) {
    rejections.push(unscorable.get(asset));
    if (!rejections[asset]) kept[assets.push(residuals.assets[asset]) - 1] = asset;
  }
  const part: Scores =
    kept.length > 0
      ? score({
          residuals: selectColumns(residuals, kept, assets, lender),
          intercepts: pick(intercepts, kept),
          returnVariances: pick(returnVariances, kept),
        })
      : { scores: new Float64Array(0), diagnostics: {}, rejections: [] };
  const widen = (values: Float64Array) => {
    const wide = new Float64Array(residuals.columns);
    place(values, kept, wide, NaN);
    return wide;
  };
  for (let index = 0; index < kept.length; index++) rejections[kept[index]] = part.rejections[index];
  const diagnostics = Object.entries(part.diagnostics).map(([name, values]) => [name, widen(values)] as const);
  return { scores: widen(part.scores), diagnostics: Object.fromEntries(diagnostics), rejections };
}

/** The weights over time that give a series' slope on the benchmark or, without one, on the equal-weighted universe. */
function marketContrast(returns: Panel, benchmark: Panel | undefined): Float64Array {
  const market =
    benchmark?.values ?? multiplyVector(returns, new Float64Array(returns.columns).fill(1 / returns.columns));
  const { means, sumsOfSquares } = columnMoments({ rows: market.length, columns: 1, values: market });
  return market.map((value) => (sumsOfSquares[0] > 0 ? (value - means[0]) / sumsOfSquares[0] : 0));
}

function betasOf(instruments: Panel, factors: Panel, contrast: Float64Array): ScoredWindow["instruments"] {
  const slopes = regressionSlopes(instruments, factors) ?? zeros(instruments.columns, factors.columns);
  const marketBetas = multiplyTransposedVector(instruments, contrast);
  return instruments.assets.map((name, place) => ({
    name,
    exposures: rowOf(slopes, place),
    marketBeta: marketBetas[place],
  }));
}
