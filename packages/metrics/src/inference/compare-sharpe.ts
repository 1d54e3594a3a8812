import { blockBootstrapOptions, InputError, parseOptions, z } from "@eigenfolio/core/host";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { intervalOptions, type Interval } from "./interval.js";
import { varianceOfSum } from "./newey-west.js";
import { sharpeInfluence } from "./sharpe-influence.js";

/** The options of a block bootstrap. */
export const bootstrapOptions = z.object({
  resamples: z.int().min(99).max(1e6).default(1999).describe("The number of bootstrap samples"),
  ...blockBootstrapOptions.shape,
});

const compareSharpeOptions = intervalOptions.extend(bootstrapOptions.shape);

/** The first Sharpe ratio less the second, with an interval for that difference. */
export interface SharpeComparison extends Interval {
  readonly difference: number;
  readonly standardError: number;
  /** Two-sided, for the hypothesis that the two are equal. It is never under 1/(resamples + 1). */
  readonly pValue: number;
  readonly blockLength: number;
  readonly resamples: number;
}

const fewestBlocks = 4;

/** Two series whose Sharpe ratios differ by less than this, and with less error, are one strategy up to rounding. */
const sameStrategy = 1e-7;

/**
 * Do two strategies' Sharpe ratios really differ? The studentised circular block bootstrap of Ledoit and Wolf (2008),
 * on excess returns over the same dates. Resampling both in the same blocks keeps their correlation and their dynamics.
 */
export function compareSharpe(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  options?: z.input<typeof compareSharpeOptions>,
): SharpeComparison {
  const settings = parseOptions(compareSharpeOptions, options, "compareSharpe");
  const periods = first.length;
  const { level, resamples, blockLength = Math.round(Math.cbrt(periods)) } = settings;
  if (second.length !== periods) {
    throw new InputError(`The series have ${periods} and ${second.length} returns, but must cover the same dates.`);
  }
  const [a, b] = [sharpeInfluence(first), sharpeInfluence(second)];
  if (periods < fewestBlocks * blockLength) {
    throw new InputError(
      `A bootstrap needs ${fewestBlocks} blocks of ${blockLength}, but there are ${periods} periods.`,
      {
        options: ["blockLength"],
      },
    );
  }
  const difference = a.sharpe - b.sharpe;
  const influence = a.influence.map((value, period) => value - b.influence[period]);
  const standardError = Math.sqrt(varianceOfSum(influence, blockLength - 1)) / (periods - 1);

  let [pValue, margin] = [1, sameStrategy];
  if (Math.max(Math.abs(difference), standardError) > sameStrategy) {
    const draws = studentizedDraws(first, second, difference, { ...settings, blockLength }).sort();
    const observed = Math.abs(difference) / standardError;
    pValue = (1 + draws.filter((draw) => draw >= observed).length) / (resamples + 1);
    margin = standardError * draws[Math.min(resamples, Math.ceil(level * (resamples + 1))) - 1];
  }
  if (!Number.isFinite(margin)) throw new InputError("The returns are constant in too many blocks for a bootstrap.");
  const annualise = (value: number) => value * Math.sqrt(settings.periodsPerYear);
  return {
    difference: annualise(difference),
    standardError: annualise(standardError),
    lower: annualise(difference - margin),
    upper: annualise(difference + margin),
    level,
    pValue,
    blockLength,
    resamples,
  };
}

/** |Δ* − Δ| over its own standard error, for each bootstrap sample. */
function studentizedDraws(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  difference: number,
  { resamples, blockLength, seed }: Required<z.output<typeof bootstrapOptions>>,
): Float64Array {
  const generator = mersenne(seed);
  const starts = new Int32Array(Math.floor(first.length / blockLength));
  const [a, b] = [resampler(first, blockLength, starts), resampler(second, blockLength, starts)];
  return Float64Array.from({ length: resamples }, () => {
    for (let block = 0; block < starts.length; block++) starts[block] = uniformInt(generator, 0, first.length - 1);
    const resampled = a.sharpe() - b.sharpe();
    let squares = 0;
    for (let block = 0; block < starts.length; block++) squares += (a.influence[block] - b.influence[block]) ** 2;
    const draw = Math.abs(resampled - difference) / Math.sqrt(squares / (starts.length * (starts.length - 1)));
    return Number.isNaN(draw) ? Infinity : draw;
  });
}

/** `sharpe` gives the Sharpe ratio of the blocks that begin at `starts`, and leaves each one's mean influence on it. */
function resampler(series: ArrayLike<number>, blockLength: number, starts: Int32Array) {
  const blockMeans = (power: number) =>
    Float64Array.from(series, (_, start) => {
      let sum = 0;
      for (let step = 0; step < blockLength; step++) sum += series[(start + step) % series.length] ** power;
      return sum / blockLength;
    });
  const [means, squares] = [blockMeans(1), blockMeans(2)];
  const influence = new Float64Array(starts.length);
  const periods = starts.length * blockLength;
  const sharpe = () => {
    let mean = 0;
    let square = 0;
    for (const start of starts) {
      mean += means[start] / starts.length;
      square += squares[start] / starts.length;
    }
    const variance = square - mean ** 2;
    const cube = variance ** 1.5;
    for (let block = 0; block < starts.length; block++) {
      influence[block] =
        (square * (means[starts[block]] - mean) - (mean / 2) * (squares[starts[block]] - square)) / cube;
    }
    return mean / Math.sqrt((variance * periods) / (periods - 1));
  };
  return { sharpe, influence };
}
