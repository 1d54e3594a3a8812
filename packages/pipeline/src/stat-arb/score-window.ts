import {
  selectColumns,
  type Decomposition,
  type FactorFit,
  type Panel,
  type ScorerInput,
  type Scores,
  type Window,
} from "@eigenfolio/core";
import {
  covariance,
  createSlidingMoments,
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
import type { SplitWindow } from "./split-window.js";

/** The scores at one date and what a hedge needs beside them. Every list covers the universe. */
export interface ScoredWindow extends Scores, WindowRisk {
  /** How many assets the scorer was given. */
  readonly candidates: number;
}

/** What a scorer is told of some assets. */
export type Scorable = Pick<ScorerInput, "residuals" | "intercepts" | "returnVariances" | "knownSquares">;

/**
 * Scores the residual window's last date. `latest` holds that date's returns, with NaN where there is no price.
 * A `signal`, from the returns as a transform left them, decides the scores; risk is always measured on real returns.
 */
export function scoreWindow(
  window: Window,
  real: SplitWindow,
  fit: FactorFit,
  latest: Float64Array,
  score: (part: Scorable) => Scores,
  signal?: Decomposition,
): ScoredWindow {
  const { rows, columns } = window.returns;
  const { exposures, factors, market, ofReturns, ofResiduals } = real;
  const closedFactors = closedFactorsOf(fit, window);
  const unscorable = new Map<number, string>();
  for (let asset = 0; asset < columns; asset++) {
    // Residuals this small beside the returns are rounding, as of a stale price or of an asset that is itself a factor.
    const returnSquares = ofReturns.sumsOfSquares[asset] + rows * ofReturns.means[asset] ** 2;
    const isFlat = returnSquares === 0 || ofResiduals.sumsOfSquares[asset] <= constantBelow ** 2 * returnSquares;
    const rejection = real.rejections?.[asset];
    if (Number.isNaN(latest[asset])) unscorable.set(asset, "no price");
    else if (rejection) unscorable.set(asset, rejection);
    else if (isFlat) unscorable.set(asset, "no residual variation");
    else if (closedFactors && isExposed(rowOf(exposures, asset), closedFactors)) unscorable.set(asset, noFactorPrice);
  }

  const { residuals, intercepts } = signal ?? real;
  const whole = {
    residuals,
    intercepts,
    returnVariances: scale(ofReturns.sumsOfSquares, 1 / (rows - 1)),
    knownSquares: signal ? undefined : { of: residuals.values, sumsOfSquares: ofResiduals.sumsOfSquares },
  };
  const instruments = [window.observedFactors, window.benchmark].flatMap((panel) => panel ?? []);
  return {
    ...scoreAllBut(unscorable, whole, window.lender, score),
    candidates: columns - unscorable.size,
    exposures,
    residualVariances: scale(ofResiduals.sumsOfSquares, 1 / (rows - 1)),
    factorCovariance: covariance(factors),
    marketBetas: ofReturns.slopes.slice(),
    instruments: instruments.flatMap((panel) => betasOf(withoutGaps(panel), factors, market)),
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
  whole: Scorable,
  lender: Lender | undefined,
  score: (part: Scorable) => Scores,
): Scores {
  if (unscorable.size === 0) return score(whole);
  const { residuals } = whole;
  const rejections: (string | undefined)[] = [];
  const kept = new Int32Array(residuals.columns - unscorable.size);
  const assets: string[] = [];
  for (let asset = 0; asset < residuals.columns; asset++) {
    rejections.push(unscorable.get(asset));
    if (!rejections[asset]) kept[assets.push(residuals.assets[asset]) - 1] = asset;
  }
  const part: Scores =
    kept.length > 0
      ? score(narrowed(whole, kept, assets, lender))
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

function narrowed(whole: Scorable, kept: Int32Array, assets: readonly string[], lender: Lender | undefined): Scorable {
  const { intercepts, returnVariances, knownSquares } = whole;
  const residuals = selectColumns(whole.residuals, kept, assets, lender);
  return {
    residuals,
    intercepts: pick(intercepts, kept),
    returnVariances: returnVariances && pick(returnVariances, kept),
    knownSquares: knownSquares && { of: residuals.values, sumsOfSquares: pick(knownSquares.sumsOfSquares, kept) },
  };
}

function betasOf(instruments: Panel, factors: Panel, market: Float64Array): ScoredWindow["instruments"] {
  const slopes = regressionSlopes(instruments, factors) ?? zeros(instruments.columns, factors.columns);
  const marketBetas = createSlidingMoments()(instruments, false, market).slopes;
  return instruments.assets.map((name, place) => ({
    name,
    exposures: rowOf(slopes, place),
    marketBeta: marketBetas[place],
  }));
}
