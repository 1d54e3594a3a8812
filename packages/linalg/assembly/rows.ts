// A matrix times a vector, four rows at a time.
import { addProduct, both, highs, lows, pair, put, single, totals } from "./lanes";
import { addScaled } from "./vector";

/** out[i] = (row i of a) · x. A row gives the same bits wherever it stands in the matrix. */
export function dotRows(out: usize, a: usize, rows: usize, columns: usize, stride: usize, x: usize): void {
  const width = columns * 8;
  for (let i: usize = 0; i < rows; i += 4) {
    const a0 = a + i * stride;
    const a1 = a + min(i + 1, rows - 1) * stride;
    const a2 = a + min(i + 2, rows - 1) * stride;
    const a3 = a + min(i + 3, rows - 1) * stride;
    let s0 = f64x2.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let j: usize = 0;
    for (; j + 32 <= width; j += 32) {
      const u = pair(x + j);
      const v = v128.load(x + j, 16);
      s0 = f64x2.add(s0, addProduct(f64x2.mul(u, pair(a0 + j)), v, v128.load(a0 + j, 16)));
      s1 = f64x2.add(s1, addProduct(f64x2.mul(u, pair(a1 + j)), v, v128.load(a1 + j, 16)));
      s2 = f64x2.add(s2, addProduct(f64x2.mul(u, pair(a2 + j)), v, v128.load(a2 + j, 16)));
      s3 = f64x2.add(s3, addProduct(f64x2.mul(u, pair(a3 + j)), v, v128.load(a3 + j, 16)));
    }
    for (; j < width; j += 8) {
      const u = single(x + j);
      s0 = addProduct(s0, u, single(a0 + j));
      s1 = addProduct(s1, u, single(a1 + j));
      s2 = addProduct(s2, u, single(a2 + j));
      s3 = addProduct(s3, u, single(a3 + j));
    }
    put(out + i * 8, totals(s0, s1), i + 1 < rows);
    if (i + 2 < rows) put(out + i * 8 + 16, totals(s2, s3), i + 3 < rows);
  }
}

/** out += factor · Σ weights[i] · (row i of a) */
export function addRows(
  out: usize,
  a: usize,
  rows: usize,
  columns: usize,
  stride: usize,
  weights: usize,
  factor: f64,
): void {
  const width = columns * 8;
  const factors = f64x2.splat(factor);
  for (; rows >= 4; rows -= 4, a += 4 * stride, weights += 32) {
    const a1 = a + stride;
    const a2 = a1 + stride;
    const a3 = a2 + stride;
    const w0 = f64x2.mul(factors, both(weights));
    const w1 = f64x2.mul(factors, both(weights + 8));
    const w2 = f64x2.mul(factors, both(weights + 16));
    const w3 = f64x2.mul(factors, both(weights + 24));
    let j: usize = 0;
    for (; j + 32 <= width; j += 32) {
      let u = addProduct(f64x2.mul(w0, pair(a + j)), w1, pair(a1 + j));
      let v = addProduct(f64x2.mul(w0, v128.load(a + j, 16)), w1, v128.load(a1 + j, 16));
      u = addProduct(addProduct(u, w2, pair(a2 + j)), w3, pair(a3 + j));
      v = addProduct(addProduct(v, w2, v128.load(a2 + j, 16)), w3, v128.load(a3 + j, 16));
      v128.store(out + j, f64x2.add(u, pair(out + j)));
      v128.store(out + j, f64x2.add(v, v128.load(out + j, 16)), 16);
    }
    for (; j < width; j += 16) {
      let u = addProduct(f64x2.mul(w0, pair(a + j)), w1, pair(a1 + j));
      u = addProduct(addProduct(u, w2, pair(a2 + j)), w3, pair(a3 + j));
      put(out + j, f64x2.add(u, pair(out + j)), j + 8 < width);
    }
  }
  for (; rows > 0; rows--, a += stride, weights += 8) addScaled(out, a, columns, factor * load<f64>(weights));
}

/** Writes the transpose of the rows × columns matrix a. */
export function transpose(out: usize, outStride: usize, a: usize, rows: usize, columns: usize, stride: usize): void {
  for (let first: usize = 0; first < columns; first += 32) {
    const last = min(first + 32, columns);
    for (let i: usize = 0; i < rows; i += 2) {
      const whole = i + 1 < rows;
      const below = whole ? stride : 0;
      let from = a + i * stride + first * 8;
      let to = out + first * outStride + i * 8;
      for (let j = first; j < last; j += 2, from += 16, to += 2 * outStride) {
        const upper = pair(from);
        const lower = pair(from + below);
        put(to, lows(upper, lower), whole);
        if (j + 1 < last) put(to + outStride, highs(upper, lower), whole);
      }
    }
  }
}

/** Row i of out = (row i of a) + p[i]·u + q[i]·v, for rows without gaps. `out` may be `a`, or lie below it. */
export function addTwoOuterProducts(
  out: usize,
  a: usize,
  rows: usize,
  columns: usize,
  p: usize,
  u: usize,
  q: usize,
  v: usize,
): void {
  const width = columns * 8;
  for (let i: usize = 0; i < rows * 8; i += 8, out += width, a += width) {
    const pi = both(p + i);
    const qi = both(q + i);
    let j: usize = 0;
    for (; j + 16 <= width; j += 16) {
      v128.store(out + j, addProduct(addProduct(pair(a + j), pi, pair(u + j)), qi, pair(v + j)));
    }
    if (j < width) put(out + j, addProduct(addProduct(single(a + j), pi, single(u + j)), qi, single(v + j)), false);
  }
}

/** out = diag(left) · a · diag(right), for rows without gaps. It may spill one entry past the end. */
export function scaleBothWays(out: usize, a: usize, rows: usize, columns: usize, left: usize, right: usize): void {
  const width = columns * 8;
  for (let i: usize = 0; i < rows * 8; i += 8, out += width, a += width) {
    const factor = both(left + i);
    for (let j: usize = 0; j < width; j += 16)
      v128.store(out + j, f64x2.mul(f64x2.mul(pair(a + j), factor), pair(right + j)));
  }
}

/** Lists the places of the weights that are not zero, with no branch that is hard to guess, and counts them. */
export function listNonzero(places: usize, weights: usize, n: usize): usize {
  let count: usize = 0;
  for (let i: usize = 0; i < n; i++) {
    store<usize>(places + count * 4, i);
    count += usize(load<f64>(weights + i * 8) != 0);
  }
  return count;
}

/** Writes the listed rows of a, each times the root of its weight. */
export function weighRows(
  out: usize,
  outStride: usize,
  a: usize,
  columns: usize,
  weights: usize,
  places: usize,
  count: usize,
): void {
  const width = columns * 8;
  for (const end = places + count * 4; places < end; places += 4, out += outStride) {
    const i = load<usize>(places);
    const root = f64x2.sqrt(both(weights + i * 8));
    for (let j: usize = 0, row = a + i * width; j < width; j += 16) {
      put(out + j, f64x2.mul(root, pair(row + j)), j + 8 < width);
    }
  }
}
