import { columnMoments, multiply, scaleColumns, type Matrix } from "@eigenfolio/linalg";
import { InputError } from "./errors.js";
import type { Warning } from "./events.js";
import type { Panel } from "./panel.js";
import { checkFinite, checkReturns } from "./returns.js";
import { indicesOf, listNames, selectAssets } from "./select.js";
import type { SideData } from "./window.js";

/** What a fit learns from a window of N assets, as plain data. */
export interface FactorFit {
  readonly assets: readonly string[];
  /** K names: `F1`, `F2` and so on, or the observed factors' own. */
  readonly factorNames: readonly string[];
  /** N × K: how each asset responds to each factor. */
  readonly loadings: Matrix;
  /** N × K: the portfolios that are the factors. Absent for observed factors. */
  readonly weights?: Matrix;
  /** The K eigenvalues behind the factors, descending. Empty if the estimator has none. */
  readonly eigenvalues: Float64Array;
  /** Whatever else the estimator chose or measured, such as `gamma`. */
  readonly details: Readonly<Record<string, number>>;
  /**
   * The factors' returns on some or all of the window's dates, if their portfolios change from date to date. `loadings`
   * and `weights` are then those for the period after the window, and zero for an asset that the model cannot place.
   */
  readonly ownFactors?: Panel;
  /** Rows for a study to show, such as coefficients with their `pValue`. Each row's first entry names it. */
  readonly table?: readonly Readonly<Record<string, string | number>>[];
}

/** A fitted model. */
export interface FactorModel extends FactorFit {
  readonly estimator: { readonly name: string; readonly options: Readonly<Record<string, unknown>> };
  /** T × K: the factors' returns over the sample that was fitted. */
  readonly factors: Panel;
  readonly warnings: readonly Warning[];
  /** The factors' returns over other dates. Assets are matched by name. */
  transform(returns: Panel, side?: SideData): Panel;
}

/** Makes a model from its data. */
export function createModel(data: Omit<FactorModel, "transform">): FactorModel {
  return Object.freeze({
    ...data,
    transform: (returns: Panel, side: SideData = {}) => {
      checkReturns(returns);
      const matched = selectAssets(returns, data.assets);
      checkFinite(matched);
      return factorReturns(data, matched, side);
    },
  });
}

/** T × K factor returns, from finite returns whose columns are the fit's assets, in its order. */
export function factorReturns(
  { weights, factorNames }: Pick<FactorFit, "weights" | "factorNames">,
  returns: Panel,
  { observedFactors }: SideData,
): Panel {
  const { dates, rows } = returns;
  if (weights)
    return { dates, assets: factorNames, rows, columns: weights.columns, values: multiply(returns, weights).values };
  if (!observedFactors) {
    throw new InputError(`The factors ${listNames(factorNames)} are observed, so their returns must be given.`, {
      options: ["observedFactors"],
    });
  }
  const observed = selectAssets(observedFactors, factorNames);
  const { columns } = observed;
  const values = new Float64Array(rows * columns);
  indicesOf(dates, observed.dates).forEach((from, row) => {
    for (let factor = 0; factor < columns; factor++) {
      const value = from < 0 ? NaN : observed.values[from * columns + factor];
      if (!Number.isFinite(value)) {
        throw new InputError(`The observed factor ${factorNames[factor]} has no return on ${dates[row]}.`, {
          options: ["observedFactors"],
        });
      }
      values[row * columns + factor] = value;
    }
  });
  return { dates, assets: factorNames, rows, columns, values };
}

/**
 * ±1 for each factor, such that its mean return is positive or, where the mean is negligible, its largest
 * loading. Observed factors keep their signs.
 */
export function conventionalSigns(fit: FactorFit, factors: Matrix): Float64Array {
  const { means, sumsOfSquares } = columnMoments(factors);
  return signsFrom(fit, means, (factor) => sumsOfSquares[factor] / factors.rows);
}

/** The same, from the factors' means and variances. */
export function signsFrom(
  { assets, loadings, weights }: FactorFit,
  means: Float64Array,
  varianceOf: (factor: number) => number,
): Float64Array {
  return means.map((mean, factor) => {
    if (!weights) return 1;
    if (Math.abs(mean) > 1e-8 * Math.sqrt(varianceOf(factor))) return Math.sign(mean);
    const loadingOf = (asset: number) => loadings.values[asset * loadings.columns + factor];
    const largest = assets.reduce((most, _, asset) => Math.max(most, Math.abs(loadingOf(asset))), 0);
    // Ties go to the first name, so that the order of the columns does not matter.
    const [leader] = assets.filter((_, asset) => Math.abs(loadingOf(asset)) >= largest * (1 - 1e-8)).sort();
    return loadingOf(assets.indexOf(leader)) < 0 ? -1 : 1;
  });
}

/** The same fit with each factor multiplied by its sign. */
export function withSigns(fit: FactorFit, signs: Float64Array): FactorFit {
  if (!signs.includes(-1)) return fit;
  return {
    ...fit,
    loadings: scaleColumns(fit.loadings, signs),
    weights: fit.weights && scaleColumns(fit.weights, signs),
    ...(fit.ownFactors && { ownFactors: { ...fit.ownFactors, ...scaleColumns(fit.ownFactors, signs) } }),
  };
}
