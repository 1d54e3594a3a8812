import {
  checkFinite,
  indicesOf,
  InputError,
  isPanel,
  parseOptions,
  selectColumns,
  z,
  type Matrix,
  type Panel,
} from "@eigenfolio/core/host";
import {
  addToRows,
  columnMeans,
  dot,
  multiply,
  multiplyTransposed,
  multiplyVector,
  regress,
  scale,
  scaleRows,
  solveSymmetric,
  topEigenOfGram,
  withResident,
  zeros,
} from "@eigenfolio/linalg";
import { deviationOf, meanOf } from "../performance/moments.js";
import { precisionOf } from "../pricing/max-sharpe.js";
import { checkSample } from "../pricing/sample.js";
import { fTail } from "./distributions.js";
import { lagsFor, lagsOption, varianceOfSum } from "./newey-west.js";
import { onSharedDates } from "./on-shared-dates.js";
import { tTest, type TTest } from "./t-test.js";

/** The options of `threePassPremia`. */
export const threePassOptions = z.object({
  factors: z.int().min(1).default(5).describe("The principal components that stand for the priced risks"),
  lags: lagsOption,
});

/** A series' risk premium a period, in its own units, with a Newey-West standard error. */
export interface ThreePassPremium extends TTest {
  readonly series: string;
  /** The share of the series' variance that the components explain. */
  readonly spannedShare: number;
  /** An F-test that the series has no exposure to any component. Unless it rejects, the series may be mere noise. */
  readonly weakFactor: {
    readonly statistic: number;
    readonly degreesOfFreedom: readonly [number, number];
    readonly pValue: number;
  };
  /** The returns' dates on which the series has a value. */
  readonly periods: number;
  readonly lags: number;
}

/**
 * Giglio and Xiu's (2021) premia of series that need not be returns, such as consumption growth, whatever other factors
 * are left out. The excess returns must have no gaps. Each series is matched to them by date, and may cover only some.
 */
export function threePassPremia(
  returns: Panel,
  series: Panel,
  options?: z.input<typeof threePassOptions>,
): ThreePassPremium[] {
  const settings = parseOptions(threePassOptions, options, "threePassPremia");
  if (!isPanel(series)) throw new InputError("The series must be a panel. Make one with createPanel({ values }).");
  // Passes one and two. The components' loadings are orthonormal, so their cross-sectional premia are their own means.
  const components = principalComponents(returns, settings.factors);
  const premia = columnMeans(components);

  return series.assets.map((name, column) => {
    // Pass three: the series' exposures η to the components.
    const [g, v] = onSharedDates(selectColumns(series, [column]), components);
    checkFinite(g);
    const { rows: periods, columns: count } = v;
    const lags = lagsFor(periods, settings.lags);
    // A Newey-West variance is as noisy as one with this many degrees of freedom.
    const freedom = Math.min(periods - count - 1, (1.5 * periods) / (lags + 1));
    const fit = freedom > count ? regress(g, v) : undefined;
    if (!fit) {
      throw new InputError(
        `${name} shares ${periods} dates with the returns, too few for ${count} factors. Lower factors or lags.`,
        {
          options: ["factors", "lags"],
        },
      );
    }
    const deviation = deviationOf(g.values);
    if (deviation === 0) throw new InputError(`${name} is constant, so it has no premium.`);
    const exposures = fit.slopes.values;
    const estimate = dot(exposures, premia);

    // Each date moves the estimate through the premia and, if the series has it, through the exposures (Theorem 1).
    const centred = addToRows(v, scale(columnMeans(v), -1));
    const prices = multiplyVector(centred, multiplyVector(precisionOf(v), premia));
    const influence = multiplyVector(components, exposures).map((mimicked) => (mimicked - estimate) / returns.rows);
    indicesOf(v.dates, returns.dates).forEach((row, own) => {
      influence[row] += (fit.residuals.values[own] * prices[own]) / (periods - count - 1);
    });
    const standardError = Math.sqrt((varianceOfSum(influence, lags) * periods) / (periods - lags - 1));
    return {
      series: name,
      ...tTest(estimate, standardError, freedom, deviation),
      spannedShare: 1 - (deviationOf(fit.residuals.values) / deviation) ** 2,
      weakFactor: exposureTest(g.values, centred, lags, freedom),
      periods,
      lags,
    };
  });
}

/** The returns, not demeaned, of the portfolios that are the covariance matrix's top eigenvectors. */
function principalComponents(returns: Panel, factors: number): Panel {
  checkSample(returns);
  return withResident(returns, (x) => {
    const most = Math.min(factors, x.rows, x.columns);
    const { vectors, rank } = topEigenOfGram(x, most, { shift: scale(columnMeans(x), -1) });
    if (rank < factors) {
      throw new InputError(`factors is ${factors}, but the returns have rank ${rank}. Lower factors.`, {
        options: ["factors"],
      });
    }
    const assets = Array.from({ length: factors }, (_, factor) => `F${factor + 1}`);
    return { ...multiply(x, vectors), dates: returns.dates, assets };
  });
}

/**
 * Hotelling's test that the products of the series and the components have a mean of zero. It takes their variance
 * under that hypothesis, as the paper's Wald statistic, from the residuals, rejects too often in samples of usual size.
 */
function exposureTest(g: Float64Array, centred: Matrix, lags: number, freedom: number): ThreePassPremium["weakFactor"] {
  const { rows: periods, columns: count } = centred;
  const mean = meanOf(g);
  const products = scaleRows(
    centred,
    g.map((value) => value - mean),
  );
  const means = columnMeans(products);
  const weights = solveSymmetric(covarianceOfSums(addToRows(products, scale(means, -1)), lags), means);
  if (!weights) throw new InputError("A series varies on too few dates to test its exposures. Lower factors.");
  const denominator = freedom - count + 1;
  const statistic = (periods * (periods - lags - 1) * dot(means, weights) * denominator) / (count * freedom);
  return { statistic, degreesOfFreedom: [count, denominator], pValue: fTail(statistic, count, denominator) };
}

/** `varianceOfSum` for several series at once: Bartlett's weights are those of the squares of moving sums. */
function covarianceOfSums({ rows, columns, values }: Matrix, lags: number): Matrix {
  const sums = zeros(rows + lags, columns);
  const weight = 1 / Math.sqrt(lags + 1);
  for (let offset = 0; offset <= lags * columns; offset += columns) {
    for (let cell = 0; cell < values.length; cell++) sums.values[offset + cell] += weight * values[cell];
  }
  return multiplyTransposed(sums, sums);
}
