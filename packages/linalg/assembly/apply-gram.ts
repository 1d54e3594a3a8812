import { addProduct, highs, lows, pair, single, total, totals } from "./lanes";
import { addScaled, dot, fill } from "./vector";

/**
 * out = Σ (xᵢ · v + offset) · xᵢ over the rows xᵢ of x, in one pass: while four rows are added to `out`, the next
 * four are read for their dot products. Returns the sum of the weights in brackets.
 */
export function applyGram(out: usize, x: usize, rows: usize, columns: usize, v: usize, offset: f64): f64 {
  const width = columns * 8;
  const zero = f64x2.splat(0);
  const offsets = f64x2.splat(offset);
  // prettier-ignore
  let w0 = zero, w1 = zero, w2 = zero, w3 = zero, sum = zero;
  const whole = rows & ~3;
  fill(out, columns, 0);
  for (let i: usize = 0; whole > 0 && i <= whole; i += 4) {
    let ahead = x + min(i, whole - 4) * width;
    let behind = x + (max<usize>(i, 4) - 4) * width;
    // prettier-ignore
    let s0 = zero, s1 = zero, s2 = zero, s3 = zero;
    let j: usize = 0;
    for (; j + 16 <= width; j += 16, ahead += 16, behind += 16) {
      // With the store first, this loop is a fifth faster in V8.
      let added = addProduct(addProduct(pair(out + j), w0, pair(behind)), w1, pair(behind + width));
      added = addProduct(addProduct(added, w2, pair(behind + 2 * width)), w3, pair(behind + 3 * width));
      v128.store(out + j, added);
      const u = pair(v + j);
      s0 = addProduct(s0, u, pair(ahead));
      s1 = addProduct(s1, u, pair(ahead + width));
      s2 = addProduct(s2, u, pair(ahead + 2 * width));
      s3 = addProduct(s3, u, pair(ahead + 3 * width));
    }
    if (j < width) {
      const u = single(v + j);
      s0 = addProduct(s0, u, single(ahead));
      s1 = addProduct(s1, u, single(ahead + width));
      s2 = addProduct(s2, u, single(ahead + 2 * width));
      s3 = addProduct(s3, u, single(ahead + 3 * width));
      let added = addProduct(addProduct(single(out + j), w0, single(behind)), w1, single(behind + width));
      added = addProduct(addProduct(added, w2, single(behind + 2 * width)), w3, single(behind + 3 * width));
      v128.store64_lane(out + j, added, 0);
    }
    const upper = f64x2.add(totals(s0, s1), offsets);
    const lower = f64x2.add(totals(s2, s3), offsets);
    w0 = lows(upper, upper);
    w1 = highs(upper, upper);
    w2 = lows(lower, lower);
    w3 = highs(lower, lower);
    if (i < whole) sum = f64x2.add(sum, f64x2.add(upper, lower));
  }
  let weights = total(sum);
  for (let i = whole; i < rows; i++) {
    const weight = dot(x + i * width, v, columns) + offset;
    addScaled(out, x + i * width, columns, weight);
    weights += weight;
  }
  return weights;
}
