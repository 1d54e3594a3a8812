import {
  checkReturns,
  InputError,
  parseOptions,
  selectColumns,
  type Matrix,
  type Panel,
  type z,
} from "@eigenfolio/core/host";
import { columnOf, multiply, multiplyTransposed, scaleRows, zeros } from "@eigenfolio/linalg";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { factorsOn } from "../pricing/sample.js";
import { bootstrapOptions } from "./compare-sharpe.js";
import { fitsWithoutAlpha, leastFreedom, type FitWithoutAlpha } from "./fits-without-alpha.js";
import { rounding } from "./t-test.js";

/** A test that every α is zero, for any number of assets. */
export interface JointAlphaTest {
  /** The mean of the assets' squared t-statistics, in their score form. It is near 1 if every α is zero. */
  readonly statistic: number;
  /** It is never under 1/(resamples + 1). */
  readonly pValue: number;
  /** The assets that were tested. */
  readonly assets: readonly string[];
  /** Those with too few returns, or that the factors replicate exactly. */
  readonly untested: readonly string[];
  readonly blockLength: number;
  readonly resamples: number;
}

/** Fewer blocks have too few patterns of signs for a p-value of 1%. */
const fewestBlocks = 8;
/** Draws are taken this many at a time, so that memory does not grow with their number. */
const batch = 256;

/**
 * Pesaran and Yamagata's (2024) sum of squared t-statistics, which needs no inverse and so allows N > T. Its normal limit
 * fails when residuals share factors, as sorted portfolios' do. So the p-value comes from flipping the signs of whole
 * blocks of dates (Gungor and Luger 2016), which keeps the residuals' correlations, volatility and gaps.
 *
 * Each asset uses the dates that it has. Like GRS, it holds for observed factors that are excess returns, and not for
 * factors fitted to the same sample. Without factors it tests the means.
 */
export function jointAlphaTest(
  returns: Panel,
  observedFactors?: Panel,
  options?: z.input<typeof bootstrapOptions>,
): JointAlphaTest {
  const settings = parseOptions(bootstrapOptions, options, "jointAlphaTest");
  checkReturns(returns);
  const factors = factorsOn(returns, observedFactors ?? selectColumns(returns, []));
  const { resamples, seed, blockLength = Math.round(Math.cbrt(returns.rows)) } = settings;
  const blocks = Math.ceil(returns.rows / blockLength);
  if (blocks < fewestBlocks) {
    throw new InputError(
      `The test needs ${fewestBlocks} blocks of ${blockLength}, but there are ${returns.rows} periods.`,
      {
        options: ["blockLength"],
      },
    );
  }
  const fits = fitsWithoutAlpha(returns, factors);
  const tested = new Set(fits.flatMap(({ residuals }) => residuals.assets));
  if (tested.size === 0) {
    throw new InputError(
      `No α can be tested: each asset has under ${factors.columns + leastFreedom} returns, or the factors replicate it, ` +
        "or one of them is constant or a combination of the others.",
    );
  }

  const variances = varianceByDate(fits, returns.rows);
  const parts = fits.map((fit) => flipped(fit, variances, blockLength));
  const statistics = (signs: Matrix) =>
    parts.reduce((sums, part) => part(signs).map((sum, draw) => sum + sums[draw]), new Float64Array(signs.rows));
  const [observed] = statistics({ rows: 1, columns: blocks, values: new Float64Array(blocks).fill(1) });
  const generator = mersenne(seed);
  let asLarge = 0;
  for (let drawn = 0; drawn < resamples; drawn += batch) {
    const signs = zeros(Math.min(batch, resamples - drawn), blocks);
    for (let cell = 0; cell < signs.values.length; cell++) signs.values[cell] = 2 * uniformInt(generator, 0, 1) - 1;
    asLarge += statistics(signs).filter((draw) => !(draw < observed * (1 - rounding))).length;
  }
  return {
    statistic: observed / tested.size,
    pValue: (1 + asLarge) / (1 + resamples),
    assets: returns.assets.filter((asset) => tested.has(asset)),
    untested: returns.assets.filter((asset) => !tested.has(asset)),
    blockLength,
    resamples,
  };
}

/** The residuals' variance on each date, as a mean over assets, with what the fit took of it put back. */
function varianceByDate(fits: readonly FitWithoutAlpha[], periods: number): Float64Array {
  const [sums, counts] = [new Float64Array(periods), new Float64Array(periods)];
  for (const { rows, basis, residuals } of fits) {
    const [squares, leverages] = [rowProducts(residuals, residuals), rowProducts(basis, basis)];
    const q = columnOf(basis, basis.columns - 1);
    rows.forEach((row, t) => {
      sums[row] += squares[t] / Math.max(1 - leverages[t] + q[t] ** 2, rounding);
      counts[row] += residuals.columns;
    });
  }
  return sums.map((sum, row) => sum / counts[row]);
}

/**
 * Gives a fit's Σt² for each row of signs s, which has a column a block. Flipped, t is uᵀε, where u = s∘q − Q·Qᵀ(s∘q) is
 * what the factors Q leave of s∘q. Its variance is uᵀVu, for the dates' variances V, and is scaled back to qᵀVq.
 */
function flipped({ rows, basis, residuals }: FitWithoutAlpha, variances: Float64Array, blockLength: number) {
  const factors = selectColumns({ ...residuals, ...basis }, [...Array(basis.columns - 1).keys()], []);
  const q = columnOf(basis, basis.columns - 1);
  const own = Float64Array.from(rows, (row) => variances[row]);
  const weighted = scaleRows(factors, own);
  const [scores, overlaps, weightedOverlaps] = [residuals, factors, weighted].map(({ columns, values }) => {
    const sums = zeros(Math.ceil(variances.length / blockLength), columns);
    rows.forEach((row, t) => {
      const at = Math.floor(row / blockLength) * columns;
      for (let j = 0; j < columns; j++) sums.values[at + j] += q[t] * values[t * columns + j];
    });
    return sums;
  });
  // uᵀVu = qᵀVq + (s·overlaps)·(s·change)
  const unflipped = own.reduce((sum, variance, t) => sum + variance * q[t] ** 2, 0);
  const change = multiply(overlaps, multiplyTransposed(factors, weighted));
  weightedOverlaps.values.forEach((value, cell) => (change.values[cell] -= 2 * value));
  return (signs: Matrix) => {
    const t = multiply(signs, scores);
    const changes = rowProducts(multiply(signs, overlaps), multiply(signs, change));
    return rowProducts(t, t).map((squares, draw) => (squares * unflipped) / (unflipped + changes[draw]));
  };
}

/** The dot product of each row of `a` with the same row of `b`. */
function rowProducts({ rows, columns, values }: Matrix, b: Matrix): Float64Array<ArrayBuffer> {
  const sums = new Float64Array(rows);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let j = 0; j < columns; j++, cell++) sums[row] += values[cell] * b.values[cell];
  }
  return sums;
}
