import { indicesOf, InputError, selectRows, listNames, type FactorFit, type Panel } from "@eigenfolio/core/host";
import { columnMeans, dot, multiplyVector, rowOf } from "@eigenfolio/linalg";
import { rootMeanSquare } from "../performance/moments.js";
import { factorsOn, ownMoments, ownRows, timeSeriesFit } from "./sample.js";

/** N × K loadings and the names of their rows. A fitted model is one. */
export type NamedLoadings = Pick<FactorFit, "assets" | "loadings">;

/**
 * Each asset's α per period, in the order of the returns' columns: its intercept on the factors or, given a model's
 * loadings, x̄ − Λμ. Factors are matched to returns by date, and loadings by name. Gaps are left out.
 */
export function pricingErrors(returns: Panel, factors: Panel, model?: NamedLoadings): Float64Array {
  if (!model) return timeSeriesFit(returns, factors).intercepts;
  const matched = factorsOn(returns, factors);
  const { assets, loadings } = model;
  if (!Array.isArray(assets) || loadings.rows !== assets.length || loadings.columns !== matched.columns) {
    throw new InputError(`Give { assets, loadings }, with a row for each asset and ${matched.columns} columns.`);
  }
  const rows = indicesOf(returns.assets, assets);
  const absent = returns.assets.filter((_, asset) => rows[asset] < 0);
  if (absent.length > 0) throw new InputError(`The model has no loadings for ${listNames(absent)}.`);
  const premia = columnMeans(matched);
  const predicted = multiplyVector(loadings, premia);
  const { means, counts } = ownMoments(returns);
  return means.map((mean, asset) => {
    if (counts[asset] === returns.rows) return mean - predicted[rows[asset]];
    if (counts[asset] === 0) throw new InputError(`${returns.assets[asset]} has no returns, and so no α.`);
    return mean - dot(rowOf(loadings, rows[asset]), columnMeans(selectRows(matched, ownRows(returns, asset))));
  });
}

/** √mean(α²) of `pricingErrors`, per period. */
export function rmsAlpha(returns: Panel, factors: Panel, model?: NamedLoadings): number {
  return rootMeanSquare(pricingErrors(returns, factors, model));
}
