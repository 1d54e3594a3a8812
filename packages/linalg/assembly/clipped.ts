// Sums down all columns together, of entries cut to ±bounds[j]. Outputs have room for a whole number of pairs.
import { addProduct, both, pair } from "./lanes";

function clip(address: usize, low: v128, high: v128): v128 {
  return f64x2.pmin(f64x2.pmax(pair(address), low), high);
}

/** out[j] += Σ clip(x[i][j]) */
export function addClipped(out: usize, x: usize, rows: usize, columns: usize, bounds: usize): void {
  const width = columns * 8;
  for (; rows >= 4; rows -= 4, x += 4 * width) {
    for (let j: usize = 0; j < width; j += 16) {
      const high = pair(bounds + j);
      const low = f64x2.neg(high);
      const upper = f64x2.add(clip(x + j, low, high), clip(x + j + width, low, high));
      const lower = f64x2.add(clip(x + j + 2 * width, low, high), clip(x + j + 3 * width, low, high));
      v128.store(out + j, f64x2.add(pair(out + j), f64x2.add(upper, lower)));
    }
  }
  for (; rows > 0; rows--, x += width) {
    for (let j: usize = 0; j < width; j += 16) {
      const high = pair(bounds + j);
      v128.store(out + j, f64x2.add(pair(out + j), clip(x + j, f64x2.neg(high), high)));
    }
  }
}

function square(address: usize, most: v128): v128 {
  const entry = pair(address);
  return f64x2.pmin(f64x2.mul(entry, entry), most);
}

/** out[j] += Σ weights[i] · clip(x[i][j])² */
export function addClippedSquares(
  out: usize,
  x: usize,
  rows: usize,
  columns: usize,
  bounds: usize,
  weights: usize,
): void {
  const width = columns * 8;
  for (; rows >= 4; rows -= 4, x += 4 * width, weights += 32) {
    const w0 = both(weights);
    const w1 = both(weights + 8);
    const w2 = both(weights + 16);
    const w3 = both(weights + 24);
    for (let j: usize = 0; j < width; j += 16) {
      const most = f64x2.mul(pair(bounds + j), pair(bounds + j));
      const upper = addProduct(f64x2.mul(w0, square(x + j, most)), w1, square(x + j + width, most));
      const lower = addProduct(f64x2.mul(w2, square(x + j + 2 * width, most)), w3, square(x + j + 3 * width, most));
      v128.store(out + j, f64x2.add(pair(out + j), f64x2.add(upper, lower)));
    }
  }
  for (; rows > 0; rows--, x += width, weights += 8) {
    for (let j: usize = 0; j < width; j += 16) {
      const most = f64x2.mul(pair(bounds + j), pair(bounds + j));
      v128.store(out + j, addProduct(pair(out + j), both(weights), square(x + j, most)));
    }
  }
}
