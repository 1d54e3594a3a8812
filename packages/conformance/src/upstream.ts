import {
  factorReturns,
  selectColumns,
  type AppliedFit,
  type Decomposition,
  type FactorFit,
  type HedgeToday,
  type Plugin,
  type ScorerInput,
  type Window,
} from "@eigenfolio/core";
import { columnMoments, covariance, fromRows, regressionSlopes, rowOf, toRows, zeros } from "@eigenfolio/linalg";
import { allFactors } from "@eigenfolio/signals";
import { onDates, returnsIn, type Market } from "@eigenfolio/windowing";
import type { ConformanceSettings } from "./options.js";
import { windowFor, withColumns } from "./samples.js";

export const periodsPerYear = 252;
const residualWindow = 60;

/** The fit that the later roles are given, as plain data. */
export function fitOf(sample: Market, { estimator }: ConformanceSettings): FactorFit {
  const { returns, ...side } = windowFor(estimator, sample);
  const { assets, factorNames, loadings, weights, eigenvalues, details } = estimator.fit(returns, side);
  return { assets, factorNames, loadings, weights, eigenvalues, details };
}

/** What a residual model is given for the window that ends before row `end`. */
export function residualInput(
  plugin: Plugin,
  sample: Market,
  fit: FactorFit,
  end = sample.returns.rows,
  periods = residualWindow,
): { window: Window; model: AppliedFit } {
  const window = windowFor(plugin, sample, end, periods);
  return { window, model: { ...fit, factors: factorReturns(fit, window.returns, sample.data) } };
}

/** What a scorer is given: only the assets whose residuals vary, and which have a price. */
export function scorerInput(
  scorer: Plugin,
  sample: Market,
  { residuals, intercepts }: Decomposition,
  unpriced = -1,
): ScorerInput {
  const { sumsOfSquares } = columnMoments(residuals);
  const kept = [...intercepts.keys()].filter((asset) => sumsOfSquares[asset] > 1e-20 && asset !== unpriced);
  const end = sample.returns.dates.indexOf(residuals.dates[residuals.rows - 1]) + 1;
  return {
    data: windowFor(scorer, withColumns(sample, kept), end, residualWindow).data,
    residuals: selectColumns(residuals, kept),
    intercepts: Float64Array.from(kept, (asset) => intercepts[asset]),
    periodsPerYear,
  };
}

/** What is known at a date before the rule decides. */
export type Day = Omit<HedgeToday, "held" | "positions" | "previousWeights">;

/**
 * A sample's last dates as a rule or a hedge meets them. Along the way an asset has no price, nothing has a score,
 * and one asset leaves the universe.
 */
export function daysOf(whole: Market, settings: ConformanceSettings): Day[] {
  const { rows, assets: allAssets } = whole.returns;
  const [leaver, halted] = allAssets.toSorted();
  // A prime, so that a count of calls in an outer variable is at another phase in the next trial.
  const count = Math.min(23, rows - 20);
  const stayers = [...allAssets.keys()].filter((column) => allAssets[column] !== leaver);
  const phases = [whole, withColumns(whole, stayers)].map((sample) => ({ sample, fit: fitOf(sample, settings) }));

  return Array.from({ length: count }, (_, day): Day => {
    const { sample, fit } = phases[Number(day >= count / 2)];
    const { window, model } = residualInput(allFactors(), sample, fit, rows - count + day + 1);
    const { assets, dates, columns } = window.returns;
    const decomposition = allFactors().decompose(window, model);
    const unpriced = day % 6 === 3 ? assets.indexOf(halted) : -1;
    const input = scorerInput(settings.scorer, sample, decomposition, unpriced);
    const { scores, diagnostics } = settings.scorer.score(input);
    const widened = (values: Float64Array) =>
      Float64Array.from(assets, (asset) =>
        day === count - 3 ? NaN : (values[input.residuals.assets.indexOf(asset)] ?? NaN),
      );
    const [, ...series] = returnsIn(sample);
    const instruments = series.flatMap(([, each]) => each.assets);
    const benchmark = onDates(series[series.length - 1][1], dates);
    return {
      date: dates[dates.length - 1],
      assets,
      returns: rowOf(window.returns, dates.length - 1).map((value, asset) => (asset === unpriced ? NaN : value)),
      scores: widened(scores),
      diagnostics: Object.fromEntries(Object.entries(diagnostics).map(([name, values]) => [name, widened(values)])),
      exposures: decomposition.exposures,
      residualVariances: columnMoments(decomposition.residuals).sumsOfSquares.map((sum) => sum / (dates.length - 1)),
      tradable: Uint8Array.from(assets, (_, asset) => Number(asset !== unpriced)),
      costBps: new Float64Array(columns).fill(5),
      lag: 0,
      periodsPerYear,
      residualWindow,
      model: fit,
      factorCovariance: covariance(model.factors),
      marketBetas: regressionSlopes(window.returns, benchmark)?.values ?? new Float64Array(columns),
      benchmark: benchmark.assets[0],
      instruments,
      instrumentCostBps: new Float64Array(instruments.length).fill(1),
      instrumentExposures: fromRows(
        series.flatMap(([, each]) =>
          toRows(regressionSlopes(onDates(each, dates), model.factors) ?? zeros(each.columns, model.factors.columns)),
        ),
      ),
    };
  });
}
