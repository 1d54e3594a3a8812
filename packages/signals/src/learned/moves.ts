import { memoized, type Matrix } from "@eigenfolio/core/host";
import {
  clippedSums,
  fromRows,
  multiply,
  rowOf,
  scaleColumns,
  scaleRows,
  zeroVector,
  type RowRange,
} from "@eigenfolio/linalg";
import { featurePrefix, reversalPrior, spanName, spansOf, type Span } from "./feature-names.js";

const moveSpans = spansOf(0, 1, 2, 5, 10, 20, 40, 60, 126, 252);
/** Each is made of whole spans of moves. */
const jumpSpans = spansOf(0, 1, 5, 20, 60);

/** In slow deviations: where an ordinary move ends, and where a jump ends. */
export const largestMove = 2.5;
const largestJump = 8;

/** The rows of a span in a window of this length. */
export function rangeOf(rows: number, [near, far]: Span): [start: number, end: number] {
  return [Math.max(0, rows - far), rows - near];
}

/**
 * The clipped sums that a window needs, what each move is multiplied by, and how the sums mix into each jump and, in the
 * last row, the score. A span is cut to the window, and has no feature if it lies beyond.
 */
const planFor = memoized((rows: number) => {
  const [moves, jumps] = [moveSpans, jumpSpans].map((spans) => spans.filter(([near]) => near < rows));
  const ranges = [
    ...moves.map((span): RowRange => [...rangeOf(rows, span), largestMove]),
    ...jumps.map((span): RowRange => [...rangeOf(rows, span), largestJump]),
  ];
  const names = [...moves.map((span) => spanName("move", span)), ...jumps.map((span) => spanName("jump", span))];
  const scales = Float64Array.from(ranges.slice(0, moves.length), ([start, end]) => 1 / Math.sqrt(end - start));
  // A jump is what the wider bound lets through beyond the ordinary moves.
  const mixes = ranges.slice(moves.length).map(([start, end], jump) =>
    ranges.map(([first, last], sum) => {
      if (sum >= moves.length) return sum === moves.length + jump ? 1 : 0;
      return first >= start && last <= end ? -1 : 0;
    }),
  );
  const length = Math.hypot(...reversalPrior.values());
  const score = names.map((name, sum) => (-(reversalPrior.get(name) ?? 0) / length) * (scales.at(sum) ?? 0));
  const { values, ...shape } = fromRows([...mixes, score]);
  return {
    ranges,
    scales,
    names: names.map((name) => featurePrefix + name),
    mix: { ...shape, values: values.slice() },
  };
});

/** Each asset's moves and jumps by their diagnostics' names, and the prior's mix of them, in which high is dear. */
export function movesAndJumps(residuals: Matrix, slow: Float64Array, deviation: Float64Array) {
  const { ranges, scales, names, mix } = planFor(residuals.rows);
  const { columns } = residuals;
  const precisions = zeroVector(columns);
  for (let asset = 0; asset < columns; asset++) precisions[asset] = 1 / deviation[asset];
  const sums = clippedSums(residuals, slow, ranges);
  const ordinary = { rows: scales.length, columns, values: sums.values.subarray(0, scales.length * columns) };
  const [moves, mixed] = [scaleRows(ordinary, scales, precisions), scaleColumns(multiply(mix, sums), precisions)];
  const features: Record<string, Float64Array> = {};
  names.forEach(
    (name, row) => (features[name] = row < moves.rows ? rowOf(moves, row) : rowOf(mixed, row - moves.rows)),
  );
  return { features, scores: rowOf(mixed, mixed.rows - 1) };
}
