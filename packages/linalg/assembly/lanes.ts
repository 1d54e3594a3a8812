// Short names for SIMD on pairs of doubles. Addresses and strides are in bytes throughout the kernels.
// A kernel may read one double past an odd-length row, but never uses it and never writes there.

export function pair(address: usize): v128 {
  return v128.load(address);
}

export function both(address: usize): v128 {
  return v128.load64_splat(address);
}

/** The double at `address` beside a zero. */
export function single(address: usize): v128 {
  return v128.load64_zero(address);
}

export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

export function lows(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

export function highs(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

export function total(a: v128): f64 {
  return f64x2.extract_lane(a, 0) + f64x2.extract_lane(a, 1);
}

/** The totals of `a` and of `b`, side by side. */
export function totals(a: v128, b: v128): v128 {
  return f64x2.add(v128.shuffle<f64>(a, b, 0, 2), v128.shuffle<f64>(a, b, 1, 3));
}

/** A mask for the pair at byte `offset` of `n` doubles, which leaves out a lane that is past their end. */
export function lanesWithin(offset: usize, n: usize): v128 {
  return offset + 8 < n * 8 ? i64x2(-1, -1) : i64x2(-1, 0);
}

/** Stores both lanes, or only the first. */
export function put(address: usize, value: v128, whole: bool): void {
  if (whole) v128.store(address, value);
  else v128.store64_lane(address, value, 0);
}
