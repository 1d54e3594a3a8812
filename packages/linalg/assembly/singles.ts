// Kernels in single precision, which is twice as fast and takes half the memory. They add their results to doubles.
import { pair } from "./lanes";

/** Room for 512 singles, and a cache line. With a fixed width, one address reaches all the rows of a tile. */
const ROW: usize = 2112;

function singles(x: usize, shift: usize, scales: usize): v128 {
  return f32x4.demote_f64x2_zero(f64x2.mul(f64x2.add(pair(x), pair(shift)), pair(scales)));
}

/** Packs `depth` columns of (x + 1·shiftᵀ)·diag(scales), with zeros up to a multiple of four. */
export function packSingles(
  out: usize,
  outStride: usize,
  x: usize,
  rows: usize,
  depth: usize,
  stride: usize,
  shift: usize,
  scales: usize,
): void {
  for (; rows > 0; rows--, out += outStride, x += stride) {
    let j: usize = 0;
    for (; j + 32 <= depth * 8; j += 32) {
      const left = inline.always(singles(x + j, shift + j, scales + j));
      const right = inline.always(singles(x + j + 16, shift + j + 16, scales + j + 16));
      v128.store(out + j / 2, v128.shuffle<f64>(left, right, 0, 2));
    }
    if (j < depth * 8) v128.store(out + j / 2, f32x4.splat(0));
    for (; j < depth * 8; j += 8) v128.store32_lane(out + j / 2, singles(x + j, shift + j, scales + j), 0);
  }
}

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** Adds the totals of `a` and of `b` to a pair of doubles. */
function addTotals(out: usize, a: v128, b: v128): void {
  const halves = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const totals = f32x4.add(halves, v128.shuffle<f64>(halves, halves, 1, 1));
  v128.store(out, f64x2.add(pair(out), f64x2.promote_low_f32x4(totals)));
}

/**
 * For the four packed rows from `first` on, adds their products with every row up to them to `gram`, each column
 * weighted by its entry in the packed row `changes`. `work` needs room for four packed rows.
 */
export function addWeightedProducts(
  gram: usize,
  stride: usize,
  packed: usize,
  depth: usize,
  first: usize,
  changes: usize,
  work: usize,
): void {
  const width = ((depth + 3) & ~3) * 4;
  for (let i: usize = 0; i < 4 * ROW; i += ROW) {
    for (let j: usize = 0; j < width; j += 16) {
      v128.store(work + i + j, f32x4.mul(v128.load(packed + first * ROW + i + j), v128.load(changes + j)));
    }
  }
  const last = work + width;
  for (let other: usize = 0; other < first + 4; other += 2) {
    const zero = f32x4.splat(0);
    // prettier-ignore
    let l0 = zero, l1 = zero, l2 = zero, l3 = zero, r0 = zero, r1 = zero, r2 = zero, r3 = zero;
    let a = work;
    let b = packed + other * ROW;
    do {
      const left = v128.load(b);
      const right = v128.load(b, ROW);
      let entries = v128.load(a);
      l0 = addProduct(l0, entries, left);
      r0 = addProduct(r0, entries, right);
      entries = v128.load(a, ROW);
      l1 = addProduct(l1, entries, left);
      r1 = addProduct(r1, entries, right);
      entries = v128.load(a, 2 * ROW);
      l2 = addProduct(l2, entries, left);
      r2 = addProduct(r2, entries, right);
      entries = v128.load(a, 3 * ROW);
      l3 = addProduct(l3, entries, left);
      r3 = addProduct(r3, entries, right);
      a += 16;
      b += 16;
    } while (a != last);
    const out = gram + first * stride + other * 8;
    inline.always(addTotals(out, l0, r0));
    inline.always(addTotals(out + stride, l1, r1));
    inline.always(addTotals(out + 2 * stride, l2, r2));
    inline.always(addTotals(out + 3 * stride, l3, r3));
  }
}

/** The total of `a` in every lane. */
function spreadTotal(a: v128): v128 {
  const halves = f32x4.add(a, v128.shuffle<f32>(a, a, 2, 3, 0, 1));
  return f32x4.add(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2));
}

/**
 * out += Σ (zᵢ · v) · zᵢ over a multiple of four packed rows of `width` bytes, in one pass as in `applyGram`.
 * `v` is packed too, `sums` needs room for one such row, and `out` has a double for each of its singles.
 */
export function addGramOfSingles(out: usize, z: usize, rows: usize, width: usize, v: usize, sums: usize): void {
  const zero = f32x4.splat(0);
  // prettier-ignore
  let w0 = zero, w1 = zero, w2 = zero, w3 = zero;
  for (let j: usize = 0; j < width; j += 16) v128.store(sums + j, zero);
  for (let i: usize = 0; i <= rows; i += 4) {
    let ahead = z + min(i, rows - 4) * width;
    let behind = z + (max<usize>(i, 4) - 4) * width;
    // prettier-ignore
    let s0 = zero, s1 = zero, s2 = zero, s3 = zero;
    for (let j: usize = 0; j < width; j += 16, ahead += 16, behind += 16) {
      let added = addProduct(f32x4.mul(w0, v128.load(behind)), w1, v128.load(behind + width));
      added = addProduct(addProduct(added, w2, v128.load(behind + 2 * width)), w3, v128.load(behind + 3 * width));
      v128.store(sums + j, f32x4.add(added, v128.load(sums + j)));
      const u = v128.load(v + j);
      s0 = addProduct(s0, u, v128.load(ahead));
      s1 = addProduct(s1, u, v128.load(ahead + width));
      s2 = addProduct(s2, u, v128.load(ahead + 2 * width));
      s3 = addProduct(s3, u, v128.load(ahead + 3 * width));
    }
    w0 = inline.always(spreadTotal(s0));
    w1 = inline.always(spreadTotal(s1));
    w2 = inline.always(spreadTotal(s2));
    w3 = inline.always(spreadTotal(s3));
  }
  for (let j: usize = 0; j < width; j += 8) {
    v128.store(out + 2 * j, f64x2.add(pair(out + 2 * j), f64x2.promote_low_f32x4(v128.load64_zero(sums + j))));
  }
}
