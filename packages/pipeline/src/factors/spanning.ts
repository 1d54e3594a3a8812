import type { Panel, Warning } from "@eigenfolio/core";
import { spanningTests, type SpanningTest } from "@eigenfolio/metrics";
import type { FactorStudy } from "./factor-study.js";
import { ifDefined } from "./if-defined.js";

/** The regression of one model's out-of-sample portfolio on another model. Both are places in `studies`. */
export interface Spanning extends Omit<SpanningTest, "asset"> {
  readonly portfolio: number;
  readonly on: number;
}

/**
 * Each model's portfolio on each other's observed factors or, as latent factors change from window to window, on its
 * portfolio. Every portfolio is first scaled to the target volatility, so that their alphas can be compared.
 */
export function spanningOf(
  studies: readonly FactorStudy[],
  lags: number | undefined,
  warn: (warning: Warning) => void,
): Spanning[] {
  const portfolios = studies.map(({ name, estimator, outOfSample }): Panel => {
    const { dates, scaledReturns: values } = outOfSample;
    return { dates, assets: [name ?? estimator.name], rows: dates.length, columns: 1, values };
  });
  return portfolios.flatMap((returns, portfolio) =>
    studies.flatMap(({ inSample, outOfSample }, on) => {
      if (on === portfolio) return [];
      const benchmarks = inSample.testsHold ? outOfSample.factors : portfolios[on];
      const tests = ifDefined("no-spanning", warn, () => spanningTests(returns, benchmarks, { lags })) ?? [];
      return tests.map(({ asset, ...test }) => ({ portfolio, on, ...test }));
    }),
  );
}
