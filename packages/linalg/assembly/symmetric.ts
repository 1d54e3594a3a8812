// Symmetric matrices, of which only the lower triangle is read or written.
import { addProduct, both, highs, lows, pair, put, totals } from "./lanes";
import { addScaled, dot } from "./vector";

/** out = a · x, reading each entry once for both of its places. */
export function applySymmetric(out: usize, a: usize, n: usize, stride: usize, x: usize): void {
  let i: usize = 0;
  for (; i + 32 <= n * 8; i += 32, a += 4 * stride) {
    const a1 = a + stride;
    const a2 = a1 + stride;
    const a3 = a2 + stride;
    const x0 = both(x + i);
    const x1 = both(x + i + 8);
    const x2 = both(x + i + 16);
    const x3 = both(x + i + 24);
    // The 4 × 4 block on the diagonal.
    const upper = pair(x + i);
    const lower = pair(x + i + 16);
    let s0 = f64x2.mul(lows(pair(a + i), pair(a1 + i)), upper);
    let s1 = f64x2.mul(pair(a1 + i), upper);
    let s2 = addProduct(f64x2.mul(pair(a2 + i), upper), lows(pair(a2 + i + 16), pair(a3 + i + 16)), lower);
    let s3 = addProduct(f64x2.mul(pair(a3 + i), upper), pair(a3 + i + 16), lower);
    s0 = addProduct(s0, lows(pair(a2 + i), pair(a3 + i)), lower);
    s1 = addProduct(s1, highs(pair(a2 + i), pair(a3 + i)), lower);
    for (let j: usize = 0; j < i; j += 16) {
      const e0 = pair(a + j);
      const e1 = pair(a1 + j);
      const e2 = pair(a2 + j);
      const e3 = pair(a3 + j);
      const added = addProduct(addProduct(pair(out + j), e0, x0), e1, x1);
      v128.store(out + j, addProduct(addProduct(added, e2, x2), e3, x3));
      const u = pair(x + j);
      s0 = addProduct(s0, e0, u);
      s1 = addProduct(s1, e1, u);
      s2 = addProduct(s2, e2, u);
      s3 = addProduct(s3, e3, u);
    }
    v128.store(out + i, totals(s0, s1));
    v128.store(out + i, totals(s2, s3), 16);
  }
  for (; i < n * 8; i += 8, a += stride) {
    store<f64>(out + i, dot(a, x, i / 8 + 1));
    addScaled(out, a, i / 8, load<f64>(x + i));
  }
}

/** out = diag(d) · (a + p·qᵀ + r·sᵀ) · diag(d), where d = 0 stands for ones. `out` may be `a`. */
export function updateSymmetric(
  out: usize,
  a: usize,
  n: usize,
  stride: usize,
  p: usize,
  q: usize,
  r: usize,
  s: usize,
  d: usize,
): void {
  for (let i: usize = 0; i < n * 8; i += 8, a += stride, out += stride) {
    const pi = both(p + i);
    const ri = both(r + i);
    const di = both(d + i);
    for (let j: usize = 0; j <= i; j += 16) {
      let entry = f64x2.add(pair(a + j), addProduct(f64x2.mul(pi, pair(q + j)), ri, pair(s + j)));
      if (d) entry = f64x2.mul(entry, f64x2.mul(di, pair(d + j)));
      put(out + j, entry, j < i);
    }
  }
}

/** Copies a lower triangle to an address that is no higher. It may spill one entry past the diagonal. */
export function copyTriangle(out: usize, a: usize, n: usize, stride: usize): void {
  for (let i: usize = 0; i < n * 8; i += 8, a += stride, out += stride) {
    for (let j: usize = 0; j <= i; j += 16) v128.store(out + j, pair(a + j));
  }
}
