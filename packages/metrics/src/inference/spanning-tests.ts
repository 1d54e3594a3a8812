import { checkReturns, InputError, listNames, selectColumns, type Panel } from "@eigenfolio/core/host";
import { explainedVariation } from "../pricing/pricing-quality.js";
import { timeSeriesFit } from "../pricing/sample.js";
import { alphaTests, type AlphaTest } from "./alpha-tests.js";
import { onSharedDates } from "./on-shared-dates.js";

/** One portfolio's regression on a constant and the benchmarks. The test is of its α a period, and `asset` is its name. */
export interface SpanningTest extends AlphaTest {
  /** One a benchmark, in the order of their columns. */
  readonly betas: Float64Array;
  readonly rSquared: number;
  /** The dates on which the portfolio and every benchmark have a return. */
  readonly periods: number;
}

/**
 * Do the benchmarks span each portfolio? An α above zero means that adding the portfolio to them raises the best Sharpe
 * ratio (Barillas and Shanken 2017). Both are excess returns, matched by date, and may have gaps or different spans.
 */
export function spanningTests(
  portfolios: Panel,
  benchmarks: Panel,
  options?: Parameters<typeof alphaTests>[2],
): SpanningTest[] {
  checkReturns(portfolios);
  checkReturns(benchmarks);
  return portfolios.assets.map((name, column) => {
    const [portfolio, others] = onSharedDates(selectColumns(portfolios, [column]), benchmarks);
    const periods = portfolio.rows;
    if (periods < others.columns + 2) {
      throw new InputError(
        `${name} shares ${periods} dates with ${listNames(others.assets)}, but a regression on them needs ${others.columns + 2}.`,
      );
    }
    const [alpha] = alphaTests(portfolio, others, options);
    const betas = timeSeriesFit(portfolio, others).slopes.values;
    return { ...alpha, betas, rSquared: explainedVariation(portfolio, others), periods };
  });
}
