import {
  defineScorer,
  memoized,
  pluginOption,
  traitsOf,
  z,
  type Matrix,
  type ScorerInput,
} from "@eigenfolio/core/host";
import { clippedSquares, columnMoments, scale, transient, zeroVector } from "@eigenfolio/linalg";
import { clip } from "./clip.js";
import { featurePrefix, spanName, spansOf, type Span } from "./feature-names.js";
import { largestMove, movesAndJumps, rangeOf } from "./moves.js";
import { standardRanks } from "./ranks.js";
import { volumeSurprises } from "./volume-surprises.js";

const options = z
  .object({
    joinScorers: z.array(pluginOption("scorer")).default([]).describe("Other scorers, whose scores become features"),
  })
  .describe("Sums each asset's residuals over spans of the past year, as features for the forecaster");

const volumePeriods = 5;

/** In slow deviations: the most that one residual adds to a variance. */
const largestForVariance = 5;
/** An asset that the factors all but span is not believed to have less than this share of its variance left. */
const leastResidualShare = 0.1;
const varianceHalfLife = 21;
/** Older periods would together have under 2% of the weight in the recent variance. */
const recentPeriods = 6 * varianceHalfLife;

/**
 * Features of the residuals, each in the asset's own deviations. Jumps, which are mostly news, are kept apart from
 * ordinary moves. The score is the prior's mix of the features, so that it also serves a rule which learns nothing.
 */
export const features = defineScorer(
  "features",
  options,
  (input, { joinScorers }) => {
    const { residuals, data } = input;
    const joined = joinScorers.map((scorer) => {
      const { scores } = scorer.score(traitsOf(scorer).readOnly ? input : copyOfInput(input));
      return [scorer.name, standardRanks(scores)] as const;
    });
    return transient(() => {
      const { slow, deviation } = deviationsOf(input);
      const { features: found, scores } = movesAndJumps(residuals, slow, deviation);
      if (data.volume) addVolumeFeatures(found, residuals, data.volume, slow, deviation);
      for (const [name, ranks] of joined) found[unusedName(featurePrefix + name, found)] = ranks;
      const rejections = new Array<undefined>(residuals.columns).fill(undefined);
      return { scores, diagnostics: { deviation, ...found }, rejections };
    });
  },
  import.meta.url,
  { needs: { volume: "byAsset?" }, readOnly: true, version: 2 },
);

type Features = Record<string, Float64Array>;

/** A joined scorer may write in what it gets, which the features and the other scorers must not see. */
function copyOfInput({ residuals, ...rest }: ScorerInput): ScorerInput {
  // A clone of the residuals would take along all the kernels' memory, in which they may lie.
  return {
    ...structuredClone({ ...rest, knownSquares: undefined }),
    residuals: { ...residuals, values: residuals.values.slice() },
  };
}

/** The residuals' deviation over the window, and the root of an even mix of its square and the recent variance. */
function deviationsOf({ residuals, returnVariances, knownSquares }: Omit<ScorerInput, "data">) {
  const { sumsOfSquares } = knownSquares?.of === residuals.values ? knownSquares : columnMoments(residuals);
  const slow = flooredDeviations(sumsOfSquares, residuals.rows, returnVariances);
  const recent = rowsOver(residuals, [0, recentPeriods]);
  const recentVariances = clippedSquares(recent, scale(slow, largestForVariance), recency(recent.rows));
  return { slow, deviation: evenMix(slow, recentVariances) };
}

function flooredDeviations(sumsOfSquares: Float64Array, rows: number, returnVariances?: Float64Array): Float64Array {
  const deviations = zeroVector(sumsOfSquares.length);
  for (let asset = 0; asset < deviations.length; asset++) {
    const least = leastResidualShare * (returnVariances?.[asset] ?? 0);
    deviations[asset] = Math.sqrt(Math.max(sumsOfSquares[asset] / rows, least));
  }
  return deviations;
}

function evenMix(deviations: Float64Array, variances: Float64Array): Float64Array {
  const mixed = zeroVector(deviations.length);
  for (let asset = 0; asset < mixed.length; asset++)
    mixed[asset] = Math.sqrt((deviations[asset] ** 2 + variances[asset]) / 2);
  return mixed;
}

/** Weights that sum to 1, and halve as they go back. */
const recency = memoized((rows: number) => {
  const decay = 0.5 ** (1 / varianceHalfLife);
  return Float64Array.from(
    { length: rows },
    (_, row) => (decay ** (rows - 1 - row) * (1 - decay)) / (1 - decay ** rows),
  );
});

/** A move on heavy volume is more likely news, and heavy volume draws buyers. */
function addVolumeFeatures(
  found: Features,
  residuals: Matrix,
  volume: Matrix,
  slow: Float64Array,
  deviation: Float64Array,
): void {
  const surprises = volumeSurprises(volume, Math.min(volumePeriods, volume.rows));
  const add = (kind: string, span: Span, weightOf: (residual: number, asset: number) => number) => {
    const [moves, { rows, columns, values }] = [rowsOver(residuals, span).values, rowsOver(surprises, span)];
    const sums = zeroVector(columns);
    for (let at = 0; at < values.length; at++) sums[at % columns] += values[at] * weightOf(moves[at], at % columns);
    found[featurePrefix + spanName(kind, span)] = sums.map((sum, asset) => sum / (Math.sqrt(rows) * deviation[asset]));
  };
  for (const span of spansOf(0, 1, volumePeriods)) {
    add("moveOnVolume", span, (residual, asset) => clip(residual, largestMove * slow[asset]));
  }
  add("volume", [0, volumePeriods], (_, asset) => slow[asset]);
}

function rowsOver(matrix: Matrix, span: Span): Matrix {
  const [{ columns, values }, [start, end]] = [matrix, rangeOf(matrix.rows, span)];
  return { rows: end - start, columns, values: values.subarray(start * columns, end * columns) };
}

/** One scorer may be joined twice, with other options. */
function unusedName(name: string, found: Features): string {
  return name in found ? unusedName(`${name}+`, found) : name;
}
