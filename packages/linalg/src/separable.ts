import { addressOf, doubles, kernels, resultAt, resultRoom, scoped, temporary } from "./heap.js";
import { checkLength } from "./matrix.js";

/**
 * The terms of N concave functions, each of one variable x that lies from `lower` to `upper`:
 *
 *     slope·x − ½·curvature·curvatures·x² − linear·|x − origins| − power·|x − origins|^1.5
 *
 * All but the bounds are finite. `curvatures` are above zero, and `linear` and `power` at least zero.
 */
export interface SeparableTerms {
  readonly curvatures: Float64Array;
  readonly origins: Float64Array;
  readonly linear: Float64Array;
  readonly power: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

/** Where each function is greatest. */
export interface Maxima {
  /** One that the linear term holds at its origin is exactly that. */
  readonly values: Float64Array;
  /** How fast each value rises with its slope. It is zero at the origin and on a bound. */
  readonly responses: Float64Array;
  /** The sum of the functions there. */
  readonly total: number;
  /** The size of the terms that make up `total`. */
  readonly totalScale: number;
  /** Σ|x| */
  readonly absoluteSum: number;
  /** Σ curvatures·x² */
  readonly sumOfSquares: number;
  /** How far rounding could move a sum of the values. */
  readonly rounding: number;
}

/** Maximises each function in closed form. Its slope is `above` for x > 0 and `below`, which is no less, for x < 0. */
export function maximiseEach(
  terms: SeparableTerms,
  above: Float64Array,
  below: Float64Array,
  curvature: number,
): Maxima {
  const { length } = above;
  const at = (list: Float64Array) => (checkLength(list.length, length, "The length of each term"), addressOf(list));
  return scoped(() => {
    const [values, responses, sums] = [resultRoom(length), resultRoom(length), temporary(5)];
    const [slopesAbove, slopesBelow, curvatures] = [at(above), at(below), at(terms.curvatures)];
    const [origins, linear, power] = [at(terms.origins), at(terms.linear), at(terms.power)];
    const [lower, upper] = [at(terms.lower), at(terms.upper)];
    // prettier-ignore
    kernels.maximiseEach(values, responses, sums, length, slopesAbove, slopesBelow, curvature, curvatures, origins, linear, power, lower, upper);
    const first = sums / 8;
    return {
      values: resultAt(values, length),
      responses: resultAt(responses, length),
      total: doubles[first],
      totalScale: doubles[first + 1],
      absoluteSum: doubles[first + 2],
      sumOfSquares: doubles[first + 3],
      rounding: doubles[first + 4],
    };
  });
}
