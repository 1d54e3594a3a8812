import { defineTask, traitsOf, type Estimator } from "@eigenfolio/core/host";
import { ledoitWolf, minimumVariance, riskModel } from "@eigenfolio/estimators";
import { rowOf } from "@eigenfolio/linalg";
import {
  createUniverseRule,
  createWindowCutter,
  dataOver,
  gapsOf,
  offeredTo,
  type Market,
  type Span,
} from "@eigenfolio/windowing";
import { filledForSpectrum } from "./scree.js";

/** What a minimum-variance portfolio was predicted to do on the date after its window, and what it did. */
export interface RiskStep {
  readonly predicted: number;
  readonly earned: number;
  readonly leverage: number;
}

interface RiskJob {
  readonly market: Market;
  readonly estimators: readonly Estimator[];
  readonly minCoverage: number;
  readonly fromPrices: boolean;
  readonly periodsPerYear?: number;
}

/**
 * For each window, a step for each estimator's risk model and then one for Ledoit and Wolf's. All get the same assets,
 * and the same fills in their gaps. It is exported so that workers can find it.
 */
export const riskBlock = defineTask(
  "risk-block",
  ({ market, estimators, minCoverage, fromPrices, periodsPerYear }: RiskJob, spans: readonly Span[]): RiskStep[][] => {
    const gaps = gapsOf(market.returns, fromPrices);
    const selectUniverse = createUniverseRule(market.returns, minCoverage, gaps);
    const cutter = createWindowCutter(market, { needs: {}, readOnly: true });
    try {
      return spans.map((span) => {
        const universe = selectUniverse(span);
        const hasGaps = gaps.within(span, universe);
        const returns = hasGaps ? filledForSpectrum(gaps.cut(span, universe)) : cutter.cut(span, universe).returns;
        const cache = hasGaps ? undefined : cutter.cache();
        const portfolios = estimators.map((estimator) => {
          const side = dataOver(market, traitsOf(estimator), span, universe.assets);
          // The study's own walk has raised the warnings.
          const fit = estimator.estimate(offeredTo(estimator, returns), { ...side, cache, periodsPerYear, warn() {} });
          return minimumVariance(riskModel(fit, returns, market.data));
        });
        const now = rowOf(market.returns, span.end);
        return [...portfolios, ledoitWolf(returns, { cache })].map(({ weights, volatility }) => ({
          predicted: volatility,
          earned: weights.reduce((sum, weight, asset) => sum + weight * (now[universe.columns[asset]] || 0), 0),
          leverage: weights.reduce((sum, weight) => sum + Math.abs(weight), 0),
        }));
      });
    } finally {
      cutter.release();
    }
  },
  import.meta.url,
);
