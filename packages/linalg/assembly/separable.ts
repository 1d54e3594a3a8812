// The kernel of `maximiseEach`, which names its terms. It has no branch that the data could make hard to guess.
import { addProduct, lanesWithin, pair, total } from "./lanes";

/** The t that maximises pull·t − ½·stiffness·t² − linear·|t| − power·|t|^1.5. Its condition is a quadratic in √|t|. */
function bestMove(pull: v128, stiffness: v128, give: v128, linear: v128, power: v128, isCurved: v128): v128 {
  const excess = f64x2.sub(pull, f64x2.pmin(f64x2.pmax(pull, f64x2.neg(linear)), linear));
  const plain = f64x2.mul(excess, give);
  if (!v128.any_true(isCurved)) return plain;
  const half = f64x2.mul(power, f64x2.splat(0.75));
  const divisor = f64x2.add(half, f64x2.sqrt(addProduct(f64x2.mul(half, half), stiffness, f64x2.abs(excess))));
  const root = f64x2.div(excess, divisor);
  return v128.bitselect(f64x2.mul(root, f64x2.abs(root)), plain, isCurved);
}

/** Writes the maximisers, their responses and five sums. The first two have room for a whole number of pairs. */
export function maximiseEach(
  values: usize,
  responses: usize,
  sums: usize,
  n: usize,
  above: usize,
  below: usize,
  curvature: f64,
  curvatures: usize,
  origins: usize,
  linears: usize,
  powers: usize,
  lower: usize,
  upper: usize,
): void {
  const zero = f64x2.splat(0);
  // prettier-ignore
  let earned = zero, earnedSize = zero, paid = zero, sizes = zero, squares = zero, sensitivity = zero;
  for (let j: usize = 0; j < n * 8; j += 16) {
    const origin = pair(origins + j);
    const linear = pair(linears + j);
    const power = pair(powers + j);
    const slopeAbove = pair(above + j);
    const slopeBelow = pair(below + j);
    const stiffness = f64x2.mul(f64x2.splat(curvature), pair(curvatures + j));
    const give = f64x2.div(f64x2.splat(1), stiffness);
    const isCurved = f64x2.gt(power, zero);
    const drag = f64x2.mul(stiffness, origin);

    // Each side's slope gives a best value, which counts if it lies on that side. If neither does, the best is zero.
    const ifAbove = f64x2.add(
      origin,
      inline.always(bestMove(f64x2.sub(slopeAbove, drag), stiffness, give, linear, power, isCurved)),
    );
    const ifBelow = f64x2.add(
      origin,
      inline.always(bestMove(f64x2.sub(slopeBelow, drag), stiffness, give, linear, power, isCurved)),
    );
    const isAbove = f64x2.gt(ifAbove, zero);
    const wanted = v128.bitselect(ifAbove, ifBelow, isAbove);
    const free = v128.bitselect(ifAbove, f64x2.pmin(ifBelow, zero), isAbove);
    const value = f64x2.pmin(f64x2.pmax(free, pair(lower + j)), pair(upper + j));

    const move = f64x2.abs(f64x2.sub(value, origin));
    let rate = linear;
    let response = give;
    if (v128.any_true(isCurved)) {
      const root = f64x2.sqrt(move);
      const resistance = addProduct(f64x2.mul(stiffness, root), power, f64x2.splat(0.75));
      rate = addProduct(linear, power, root);
      response = v128.bitselect(f64x2.div(root, resistance), give, isCurved);
    }
    response = v128.and(response, v128.and(f64x2.eq(value, wanted), f64x2.gt(move, zero)));
    v128.store(values + j, value);
    v128.store(responses + j, response);

    // A bound can put a value on the side that it did not choose.
    const slope = v128.bitselect(slopeAbove, slopeBelow, f64x2.gt(value, zero));
    const counts = lanesWithin(j, n);
    const earning = v128.and(f64x2.mul(value, slope), counts);
    earned = f64x2.add(earned, earning);
    earnedSize = f64x2.add(earnedSize, f64x2.abs(earning));
    paid = f64x2.add(paid, v128.and(f64x2.mul(move, rate), counts));
    sizes = f64x2.add(sizes, v128.and(f64x2.abs(value), counts));
    squares = f64x2.add(squares, v128.and(f64x2.mul(f64x2.mul(pair(curvatures + j), value), value), counts));
    sensitivity = f64x2.add(sensitivity, v128.and(addProduct(f64x2.abs(origin), response, f64x2.abs(slope)), counts));
  }
  const lost = total(paid) + (curvature * total(squares)) / 2;
  store<f64>(sums, total(earned) - lost);
  store<f64>(sums, total(earnedSize) + lost, 8);
  store<f64>(sums, total(sizes), 16);
  store<f64>(sums, total(squares), 24);
  store<f64>(sums, f64.EPSILON * (total(sizes) + total(sensitivity)), 32);
}
