// X·diag(changes)·Xᵀ in single precision, which is twice as fast, added to a Gram matrix in double precision.
// Slices of X are packed as rows of a fixed width, so that one address reaches all the rows of a tile.
import { pair } from "./lanes";

/** Room for 512 singles, and a cache line that keeps the rows out of each other's cache sets. */
const ROW: usize = 2112;

function singles(x: usize, scales: usize): v128 {
  const left = f32x4.demote_f64x2_zero(f64x2.mul(pair(x), pair(scales)));
  const right = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(x, 16), v128.load(scales, 16)));
  return v128.shuffle<f64>(left, right, 0, 2);
}

/** Packs up to 512 columns of x·diag(scales), with zeros up to a multiple of four. */
export function packSingles(out: usize, x: usize, rows: usize, depth: usize, stride: usize, scales: usize): void {
  for (; rows > 0; rows--, out += ROW, x += stride) {
    let j: usize = 0;
    for (; j + 4 <= depth; j += 4) v128.store(out + j * 4, inline.always(singles(x + j * 8, scales + j * 8)));
    v128.store(out + j * 4, f32x4.splat(0));
    for (; j < depth; j++) store<f32>(out + j * 4, f32(load<f64>(x + j * 8) * load<f64>(scales + j * 8)));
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
