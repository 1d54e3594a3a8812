import { addProduct, lanesWithin, pair, put, single, total, totals } from "./lanes";

export function dot(x: usize, y: usize, n: usize): f64 {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  const end = x + n * 8;
  for (; x + 64 <= end; x += 64, y += 64) {
    a = addProduct(a, v128.load(x), v128.load(y));
    b = addProduct(b, v128.load(x, 16), v128.load(y, 16));
    c = addProduct(c, v128.load(x, 32), v128.load(y, 32));
    d = addProduct(d, v128.load(x, 48), v128.load(y, 48));
  }
  for (; x + 16 <= end; x += 16, y += 16) a = addProduct(a, pair(x), pair(y));
  if (x < end) b = addProduct(b, single(x), single(y));
  return total(f64x2.add(f64x2.add(a, b), f64x2.add(c, d)));
}

export function fill(out: usize, n: usize, value: f64): void {
  const values = f64x2.splat(value);
  const end = out + n * 8;
  for (; out + 16 <= end; out += 16) v128.store(out, values);
  if (out < end) store<f64>(out, value);
}

/** out = factor · x */
export function scale(out: usize, x: usize, n: usize, factor: f64): void {
  const factors = f64x2.splat(factor);
  const end = x + n * 8;
  for (; x + 16 <= end; x += 16, out += 16) v128.store(out, f64x2.mul(factors, pair(x)));
  if (x < end) store<f64>(out, factor * load<f64>(x));
}

/** out += factor · x */
export function addScaled(out: usize, x: usize, n: usize, factor: f64): void {
  const factors = f64x2.splat(factor);
  const end = x + n * 8;
  for (; x + 16 <= end; x += 16, out += 16) v128.store(out, addProduct(pair(out), factors, pair(x)));
  if (x < end) store<f64>(out, load<f64>(out) + factor * load<f64>(x));
}

/** out = x + factor · (y + shift). It may spill one entry past the end. */
export function combine(out: usize, x: usize, y: usize, n: usize, factor: f64, shift: f64): void {
  for (let j: usize = 0; j < n * 8; j += 16) {
    v128.store(out + j, addProduct(pair(x + j), f64x2.splat(factor), f64x2.add(pair(y + j), f64x2.splat(shift))));
  }
}

/** out = x ∘ y */
export function multiplyEach(out: usize, x: usize, y: usize, n: usize): void {
  for (let j: usize = 0; j < n * 8; j += 16) put(out + j, f64x2.mul(pair(x + j), pair(y + j)), j + 8 < n * 8);
}

/** The largest absolute value, or NaN if there is one. */
export function largestMagnitude(x: usize, n: usize): f64 {
  let largest: f64 = 0;
  for (const end = x + n * 8; x < end; x += 8) {
    const size = abs(load<f64>(x));
    if (isNaN(size)) return size;
    if (size > largest) largest = size;
  }
  return largest;
}

/** The index of the first NaN or infinity, or −1. */
export function firstNonFinite(x: usize, n: usize): i32 {
  const end = x + n * 8;
  let at = x;
  // A sum is finite only if all its terms are. The scalar loop settles any block in doubt.
  for (; at + 128 <= end; at += 128) {
    const a = f64x2.add(f64x2.add(v128.load(at), v128.load(at, 16)), f64x2.add(v128.load(at, 32), v128.load(at, 48)));
    const b = f64x2.add(
      f64x2.add(v128.load(at, 64), v128.load(at, 80)),
      f64x2.add(v128.load(at, 96), v128.load(at, 112)),
    );
    const sum = f64x2.add(a, b);
    if (v128.any_true(f64x2.sub(sum, sum))) break;
  }
  for (; at < end; at += 8) if (!isFinite(load<f64>(at))) return i32((at - x) >> 3);
  return -1;
}

function scramble(bits: u32): u32 {
  bits = (bits ^ (bits >> 16)) * 0x7feb352d;
  bits = (bits ^ (bits >> 15)) * 0x846ca68b;
  return bits ^ (bits >> 16);
}

/** x = gain · x + noise, where the noise is uniform on ±amplitude and depends only on the seed and the index. */
export function addNoise(x: usize, n: usize, gain: f64, amplitude: f64, seed: u32): void {
  const gains = f64x2.splat(gain);
  const amplitudes = f64x2.splat(amplitude / 2147483648.0);
  const first = scramble(seed + 1);
  let counters = i32x4(first, first + 0x9e3779b9, 0, 0);
  for (let j: usize = 0; j < n * 8; j += 16) {
    let bits = i32x4.mul(v128.xor(counters, i32x4.shr_u(counters, 16)), i32x4.splat(0x7feb352d));
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x846ca68b));
    const noise = f64x2.mul(amplitudes, f64x2.convert_low_i32x4_s(bits));
    put(x + j, addProduct(noise, gains, pair(x + j)), j + 8 < n * 8);
    counters = i32x4.add(counters, i32x4.splat(0x3c6ef372));
  }
}

/** Over the pairs that have no NaN, writes their count and the sums of x, y, x², y² and x·y. */
export function sumPairs(out: usize, x: usize, y: usize, n: usize): void {
  const zero = f64x2.splat(0);
  // prettier-ignore
  let count = zero, xs = zero, ys = zero, xx = zero, yy = zero, xy = zero;
  for (let j: usize = 0; j < n * 8; j += 16) {
    const sum = f64x2.add(pair(x + j), pair(y + j));
    const isKnown = v128.and(f64x2.eq(sum, sum), lanesWithin(j, n));
    const a = v128.and(pair(x + j), isKnown);
    const b = v128.and(pair(y + j), isKnown);
    count = f64x2.add(count, v128.and(f64x2.splat(1), isKnown));
    xs = f64x2.add(xs, a);
    ys = f64x2.add(ys, b);
    xx = addProduct(xx, a, a);
    yy = addProduct(yy, b, b);
    xy = addProduct(xy, a, b);
  }
  v128.store(out, totals(count, xs));
  v128.store(out, totals(ys, xx), 16);
  v128.store(out, totals(yy, xy), 32);
}
