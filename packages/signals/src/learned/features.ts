import { defineScorer, pluginOption, z, type Matrix, type ScorerInput } from "@eigenfolio/core";
import { clippedSquares, clippedSums, columnMoments, rowOf, scale, type RowRange } from "@eigenfolio/linalg";
import { clip } from "./clip.js";
import { featurePrefix, reversalPrior, spanName, type Span } from "./feature-names.js";
import { standardRanks } from "./ranks.js";
import { volumeSurprises } from "./volume-surprises.js";

const options = z
  .object({
    joinScorers: z.array(pluginOption("scorer")).default([]).describe("Other scorers, whose scores become features"),
  })
  .describe("Sums each asset's residuals over spans of the past year, as features for the forecaster");

const spansOf = (...lags: number[]): Span[] => lags.slice(1).map((far, place) => [lags[place], far]);
const moveSpans = spansOf(0, 1, 2, 5, 10, 20, 40, 60, 126, 252);
const jumpSpans = spansOf(0, 1, 5, 20, 60);
const volumePeriods = 5;

/** In slow deviations: where an ordinary move ends, where a jump ends, and the most that one adds to a variance. */
const [largestMove, largestJump, largestForVariance] = [2.5, 8, 5];
/** An asset that the factors all but span is not believed to have less than this share of its variance left. */
const leastResidualShare = 0.1;
const varianceHalfLife = 21;

/**
 * Features of the residuals, each in the asset's own deviations. Jumps, which are mostly news, are kept apart from
 * ordinary moves. The score is the prior's mix of the features, so that it also serves a rule which learns nothing.
 */
export const features = defineScorer(
  "features",
  options,
  (input, { joinScorers }) => {
    const { residuals, data } = input;
    const { slow, deviation } = deviationsOf(input);
    const found = movesAndJumps(residuals, slow, deviation);
    if (data.volume) addVolumeFeatures(found, residuals, data.volume, slow, deviation);
    for (const scorer of joinScorers)
      found.set(unusedName(scorer.name, found), standardRanks(scorer.score(input).scores));

    const diagnostics: Record<string, Float64Array> = { deviation };
    for (const [name, values] of found) diagnostics[featurePrefix + name] = values;
    return {
      scores: priorScores(found, residuals.columns),
      diagnostics,
      rejections: residuals.assets.map(() => undefined),
    };
  },
  import.meta.url,
  { needs: { volume: "byAsset?" }, readOnly: true, version: 1 },
);

type Features = Map<string, Float64Array>;

/** The residuals' deviation over the window, and the root of an even mix of its square and the recent variance. */
function deviationsOf({ residuals, returnVariances }: Pick<ScorerInput, "residuals" | "returnVariances">) {
  const { rows, columns } = residuals;
  const slow = columnMoments(residuals).sumsOfSquares;
  for (let asset = 0; asset < columns; asset++) {
    slow[asset] = Math.sqrt(Math.max(slow[asset] / rows, leastResidualShare * (returnVariances?.[asset] ?? 0)));
  }
  const deviation = clippedSquares(residuals, scale(slow, largestForVariance), recency(rows));
  for (let asset = 0; asset < columns; asset++) deviation[asset] = Math.sqrt((slow[asset] ** 2 + deviation[asset]) / 2);
  return { slow, deviation };
}

/** Weights that sum to 1, and halve as they go back. */
function recency(rows: number): Float64Array {
  const decay = 0.5 ** (1 / varianceHalfLife);
  const weights = new Float64Array(rows);
  for (let row = rows - 1, weight = (1 - decay) / (1 - decay ** rows); row >= 0; row--, weight *= decay) {
    weights[row] = weight;
  }
  return weights;
}

/** A span is cut to the window, and has no feature if it lies beyond. */
function movesAndJumps(residuals: Matrix, slow: Float64Array, deviation: Float64Array): Features {
  const sumsOver = (spans: readonly Span[], largest: number) => {
    const ranges = spans.filter(([near]) => near < residuals.rows).map((span) => rangeOf(residuals, span));
    return { ranges, sums: clippedSums(residuals, scale(slow, largest), ranges) };
  };
  const found: Features = new Map();
  const ordinary = sumsOver(moveSpans, largestMove);
  ordinary.ranges.forEach(([start, end], place) => {
    const [moves, root] = [rowOf(ordinary.sums, place), Math.sqrt(end - start)];
    for (let asset = 0; asset < moves.length; asset++) moves[asset] /= root * deviation[asset];
    found.set(spanName("move", moveSpans[place]), moves);
  });
  const [whole, cut] = [sumsOver(jumpSpans, largestJump).sums, sumsOver(jumpSpans, largestMove).sums];
  for (let place = 0; place < whole.rows; place++) {
    const [jumps, moves] = [rowOf(whole, place), rowOf(cut, place)];
    for (let asset = 0; asset < jumps.length; asset++) jumps[asset] = (jumps[asset] - moves[asset]) / deviation[asset];
    found.set(spanName("jump", jumpSpans[place]), jumps);
  }
  return found;
}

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
    const sums = new Float64Array(columns);
    for (let at = 0; at < values.length; at++) sums[at % columns] += values[at] * weightOf(moves[at], at % columns);
    found.set(
      spanName(kind, span),
      sums.map((sum, asset) => sum / (Math.sqrt(rows) * deviation[asset])),
    );
  };
  for (const span of spansOf(0, 1, volumePeriods)) {
    add("moveOnVolume", span, (residual, asset) => clip(residual, largestMove * slow[asset]));
  }
  add("volume", [0, volumePeriods], (_, asset) => slow[asset]);
}

function rangeOf({ rows }: Matrix, [near, far]: Span): RowRange {
  return [Math.max(0, rows - far), rows - near];
}

function rowsOver(matrix: Matrix, span: Span): Matrix {
  const [{ columns, values }, [start, end]] = [matrix, rangeOf(matrix, span)];
  return { rows: end - start, columns, values: values.subarray(start * columns, end * columns) };
}

/** One scorer may be joined twice, with other options. */
function unusedName(name: string, found: Features): string {
  return found.has(name) ? unusedName(`${name}+`, found) : name;
}

/** High is dear, and the variance is near 1. */
function priorScores(found: Features, assets: number): Float64Array {
  const scores = new Float64Array(assets);
  const length = Math.hypot(...reversalPrior.values());
  for (const [name, coefficient] of reversalPrior) {
    const [values, weight] = [found.get(name), -coefficient / length];
    for (let asset = 0; values && asset < assets; asset++) scores[asset] += weight * values[asset];
  }
  return scores;
}
