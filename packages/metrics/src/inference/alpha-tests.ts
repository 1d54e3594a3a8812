import { InputError, selectRows, parseOptions, z, type Panel } from "@eigenfolio/core/host";
import { columnMeans, columnOf, dot, multiplyVector } from "@eigenfolio/linalg";
import { meanOf, rootMeanSquare } from "../performance/moments.js";
import { sharpeWeights } from "../pricing/max-sharpe.js";
import { ownMoments, ownRows, timeSeriesFit } from "../pricing/sample.js";
import { lagsFor, lagsOption, varianceOfSum } from "./newey-west.js";
import { tTest, type TTest } from "./t-test.js";

const alphaTestOptions = z.object({ lags: lagsOption });

/** One asset's α per period, with its Newey-West standard error. */
export interface AlphaTest extends TTest {
  readonly asset: string;
  readonly lags: number;
}

/** Tests each asset's intercept on the factors, over its own T dates. Variances carry the small-sample factor T/(T − K − 1). */
export function alphaTests(
  returns: Panel,
  givenFactors: Panel,
  options?: z.input<typeof alphaTestOptions>,
): AlphaTest[] {
  const settings = parseOptions(alphaTestOptions, options, "alphaTests");
  const { intercepts, residuals, factors } = timeSeriesFit(returns, givenFactors);
  const { sumsOfSquares, counts } = ownMoments(returns);
  const fewest = counts.reduce((least, count) => Math.min(least, count));
  if (fewest <= factors.columns + 1) {
    throw new InputError(`Testing alphas on ${factors.columns} factors needs more than ${fewest} periods.`, {
      options: ["factors"],
    });
  }
  const whole = interceptWeights(factors);
  return returns.assets.map((asset, column) => {
    const periods = counts[column];
    const [lags, freedom] = [lagsFor(periods, settings.lags), periods - factors.columns - 1];
    const terms = columnOf(residuals, column);
    if (periods === returns.rows) {
      for (let period = 0; period < periods; period++) terms[period] *= whole[period];
    } else {
      // A gap adds nothing to the sum, and keeps the dates around it the right number of lags apart.
      const rows = ownRows(returns, column);
      const h = interceptWeights(selectRows(factors, rows));
      rows.forEach((row, place) => (terms[row] *= h[place]));
      terms.forEach((term, row) => (terms[row] = term || 0));
    }
    const standardError = Math.sqrt((varianceOfSum(terms, lags) * periods) / freedom);
    const size = Math.sqrt(sumsOfSquares[column] / periods) || Math.abs(intercepts[column]);
    return { asset, ...tTest(intercepts[column], standardError, freedom, size), lags };
  });
}

/** An intercept on these factors is Σ hₜ·xₜ, with the same h for every asset. */
function interceptWeights(factors: Panel): Float64Array {
  const { rows: periods } = factors;
  const weights = sharpeWeights(factors);
  const meanTangency = dot(weights, columnMeans(factors));
  return multiplyVector(factors, weights).map((tangency) => 1 / periods - (tangency - meanTangency) / (periods - 1));
}

const meanTestOptions = alphaTestOptions.extend({
  scale: z.number().positive().optional().describe("A typical return, next to which tiny errors count as rounding"),
});

/** Tests the mean of each column of pricing errors, such as a walk's. Gaps are skipped. */
export function meanErrorTests(errors: Panel, options?: z.input<typeof meanTestOptions>): AlphaTest[] {
  const settings = parseOptions(meanTestOptions, options, "meanErrorTests");
  return errors.assets.map((asset, column) => {
    const all = columnOf(errors, column);
    let periods = 0;
    for (let row = 0; row < all.length; row++) if (!Number.isNaN(all[row])) all[periods++] = all[row];
    const series = all.subarray(0, periods);
    const mean = meanOf(series);
    if (periods < 2 || !Number.isFinite(mean)) throw new InputError(`${asset} needs at least 2 errors, all finite.`);
    const lags = lagsFor(periods, settings.lags);
    const size = settings.scale ?? rootMeanSquare(series);
    for (let row = 0; row < periods; row++) series[row] -= mean;
    const standardError = Math.sqrt(varianceOfSum(series, lags) / (periods * (periods - 1)));
    return { asset, ...tTest(mean, standardError, periods - 1, size), lags };
  });
}
