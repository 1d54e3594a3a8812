import { addProduct, both, pair, put } from "./lanes";

/** Writes up to four columns of one row: out = factor · sums, plus `base` unless that is 0. */
function finishRow(out: usize, base: usize, left: v128, right: v128, factors: v128, columns: usize): void {
  left = f64x2.mul(left, factors);
  right = f64x2.mul(right, factors);
  if (base) {
    left = f64x2.add(left, pair(base));
    right = f64x2.add(right, v128.load(base, 16));
  }
  if (columns >= 4) {
    v128.store(out, left);
    v128.store(out, right, 16);
  } else {
    put(out, left, columns > 1);
    if (columns == 3) v128.store64_lane(out, right, 0, 16);
  }
}

// The arguments of the product in progress, kept out of the registers that the inner loop needs.
let outStride: usize = 0;
let aRowStride: usize = 0;
let aDepthStride: usize = 0;
let bStride: usize = 0;
let multiplier: f64 = 0;

/** Up to 4 × 4 entries of the product. `rows` and `wide` are constants wherever this is inlined. */
function tile(rows: i32, wide: bool, out: usize, base: usize, a: usize, b: usize, depth: usize, columns: usize): void {
  const zero = f64x2.splat(0);
  // prettier-ignore
  let l0 = zero, l1 = zero, l2 = zero, l3 = zero, r0 = zero, r1 = zero, r2 = zero, r3 = zero;
  const down = aRowStride;
  const along = aDepthStride;
  const next = bStride;
  const end = b + depth * next;
  do {
    const left = pair(b);
    const right = wide ? v128.load(b, 16) : zero;
    let entry = both(a);
    l0 = addProduct(l0, entry, left);
    if (wide) r0 = addProduct(r0, entry, right);
    if (rows > 1) {
      entry = both(a + down);
      l1 = addProduct(l1, entry, left);
      if (wide) r1 = addProduct(r1, entry, right);
    }
    if (rows > 2) {
      entry = both(a + 2 * down);
      l2 = addProduct(l2, entry, left);
      if (wide) r2 = addProduct(r2, entry, right);
    }
    if (rows > 3) {
      entry = both(a + 3 * down);
      l3 = addProduct(l3, entry, left);
      if (wide) r3 = addProduct(r3, entry, right);
    }
    a += along;
    b += next;
  } while (b != end);
  const factors = f64x2.splat(multiplier);
  const step = outStride;
  const baseStep = base ? step : 0;
  inline.always(finishRow(out, base, l0, r0, factors, columns));
  if (rows > 1) inline.always(finishRow(out + step, base + baseStep, l1, r1, factors, columns));
  if (rows > 2) inline.always(finishRow(out + 2 * step, base + 2 * baseStep, l2, r2, factors, columns));
  if (rows > 3) inline.always(finishRow(out + 3 * step, base + 3 * baseStep, l3, r3, factors, columns));
}

function stripOf(rows: i32, out: usize, base: usize, a: usize, b: usize, depth: usize, columns: usize): void {
  for (let j: usize = 0; j < columns; j += 4) {
    const from = base ? base + j * 8 : 0;
    if (columns - j > 2) inline.always(tile(rows, true, out + j * 8, from, a, b + j * 8, depth, columns - j));
    else inline.always(tile(rows, false, out + j * 8, from, a, b + j * 8, depth, columns - j));
  }
}

function strip(rows: usize, out: usize, base: usize, a: usize, b: usize, depth: usize, columns: usize): void {
  if (rows == 4) inline.always(stripOf(4, out, base, a, b, depth, columns));
  else if (rows == 3) inline.always(stripOf(3, out, base, a, b, depth, columns));
  else if (rows == 2) inline.always(stripOf(2, out, base, a, b, depth, columns));
  else inline.always(stripOf(1, out, base, a, b, depth, columns));
}

/**
 * out = base + factor · a · b, where a is rows × depth with the given strides (swap them for a transpose), and b,
 * out and base are row-major without gaps. `base` may be `out`, or 0 for none. `depth` is at least 1.
 */
export function multiply(
  out: usize,
  base: usize,
  factor: f64,
  a: usize,
  rowStride: usize,
  depthStride: usize,
  b: usize,
  rows: usize,
  depth: usize,
  columns: usize,
): void {
  outStride = bStride = columns * 8;
  aRowStride = rowStride;
  aDepthStride = depthStride;
  multiplier = factor;
  // One block of b stays in cache while the rows of a pass over it.
  const blockWidth = min<usize>(columns, 128);
  const blockDepth: usize = columns <= 32 ? 1024 : 32;
  for (let p: usize = 0; p < depth; p += blockDepth) {
    for (let j: usize = 0; j < columns; j += blockWidth) {
      for (let i: usize = 0; i < rows;) {
        const left = rows - i;
        const height = left <= 4 ? left : left <= 6 ? 3 : 4;
        const offset = (i * columns + j) * 8;
        const from = p > 0 ? out + offset : base ? base + offset : 0;
        const aBlock = a + i * rowStride + p * depthStride;
        const bBlock = b + (p * columns + j) * 8;
        strip(height, out + offset, from, aBlock, bBlock, min(blockDepth, depth - p), min(blockWidth, columns - j));
        i += height;
      }
    }
  }
}

/** out += aᵀ · a on and below the diagonal, for a rows × columns matrix without gaps. Entries above it are spoilt. */
export function addLowerProducts(out: usize, a: usize, rows: usize, columns: usize): void {
  outStride = bStride = aDepthStride = columns * 8;
  aRowStride = 8;
  multiplier = 1;
  // A short strip is the least efficient, so it goes where the triangle is narrowest.
  for (let i: usize = 0, height = ((columns - 1) & 3) + 1; i < columns; i += height, height = 4) {
    const row = out + i * columns * 8;
    strip(height, row, row, a + i * 8, a, rows, i + height);
  }
}
