/** C += A · B for dense matrices. Steps are in bytes. B and C are contiguous along their even number of columns. */
import { addPairAt, laneSum, multiplyAdd } from './lanes';

/** Four rows of C by one or two pairs of columns, held in registers: 6 loads feed 16 operations. */
function fourRows(
  wide: bool,
  c: usize,
  cStep: usize,
  a: usize,
  aRowStep: usize,
  aStep: usize,
  b: usize,
  bStep: usize,
  depth: usize,
): void {
  const zero = f64x2.splat(0);
  let left0 = zero, left1 = zero, left2 = zero, left3 = zero; // prettier-ignore
  let right0 = zero, right1 = zero, right2 = zero, right3 = zero; // prettier-ignore
  const end = b + depth * bStep;
  do {
    const left = v128.load(b);
    const right = wide ? v128.load(b, 16) : zero;
    let factor = v128.load64_splat(a);
    left0 = multiplyAdd(left0, factor, left);
    if (wide) right0 = multiplyAdd(right0, factor, right);
    factor = v128.load64_splat(a + aRowStep);
    left1 = multiplyAdd(left1, factor, left);
    if (wide) right1 = multiplyAdd(right1, factor, right);
    factor = v128.load64_splat(a + 2 * aRowStep);
    left2 = multiplyAdd(left2, factor, left);
    if (wide) right2 = multiplyAdd(right2, factor, right);
    factor = v128.load64_splat(a + 3 * aRowStep);
    left3 = multiplyAdd(left3, factor, left);
    if (wide) right3 = multiplyAdd(right3, factor, right);
    a += aStep;
    b += bStep;
  } while (b !== end);
  addPairAt(c, left0);
  addPairAt(c + cStep, left1);
  addPairAt(c + 2 * cStep, left2);
  addPairAt(c + 3 * cStep, left3);
  if (!wide) return;
  addPairAt(c + 16, right0);
  addPairAt(c + 16 + cStep, right1);
  addPairAt(c + 16 + 2 * cStep, right2);
  addPairAt(c + 16 + 3 * cStep, right3);
}

/** One row of C by one or four pairs of columns. */
function oneRow(wide: bool, c: usize, a: usize, aStep: usize, b: usize, bStep: usize, depth: usize): void {
  const zero = f64x2.splat(0);
  let sum0 = zero, sum1 = zero, sum2 = zero, sum3 = zero; // prettier-ignore
  const end = b + depth * bStep;
  do {
    const factor = v128.load64_splat(a);
    sum0 = multiplyAdd(sum0, factor, v128.load(b));
    if (wide) {
      sum1 = multiplyAdd(sum1, factor, v128.load(b, 16));
      sum2 = multiplyAdd(sum2, factor, v128.load(b, 32));
      sum3 = multiplyAdd(sum3, factor, v128.load(b, 48));
    }
    a += aStep;
    b += bStep;
  } while (b !== end);
  addPairAt(c, sum0);
  if (!wide) return;
  addPairAt(c + 16, sum1);
  addPairAt(c + 32, sum2);
  addPairAt(c + 48, sum3);
}

/** A is rows × depth with any steps, so that one routine serves X · W, Xᵀ · R and Cholesky's updates. */
export function addProduct(
  c: usize,
  cStep: usize,
  a: usize,
  aRowStep: usize,
  aStep: usize,
  b: usize,
  bStep: usize,
  rows: usize,
  depth: usize,
  columns: usize,
): void {
  if (depth === 0) return;
  const bytes = columns << 3;
  for (; rows >= 4; rows -= 4, a += 4 * aRowStep, c += 4 * cStep) {
    let at: usize = 0;
    for (; at + 32 <= bytes; at += 32)
      inline.always(fourRows(true, c + at, cStep, a, aRowStep, aStep, b + at, bStep, depth));
    if (at < bytes) inline.always(fourRows(false, c + at, cStep, a, aRowStep, aStep, b + at, bStep, depth));
  }
  for (; rows > 0; rows--, a += aRowStep, c += cStep) {
    let at: usize = 0;
    for (; at + 64 <= bytes; at += 64) inline.always(oneRow(true, c + at, a, aStep, b + at, bStep, depth));
    for (; at < bytes; at += 16) inline.always(oneRow(false, c + at, a, aStep, b + at, bStep, depth));
  }
}

/** 24 operations a round on registers alone: the rate that no pass over rows can beat. */
export function peakArithmetic(rounds: i32, seed: f64): f64 {
  const step = f64x2.splat(seed);
  let a = f64x2.splat(1), b = f64x2.splat(2), c = f64x2.splat(3); // prettier-ignore
  let d = f64x2.splat(4), e = f64x2.splat(5), f = f64x2.splat(6); // prettier-ignore
  let g = a, h = b, i = c, j = d, k = e, l = f; // prettier-ignore
  for (; rounds > 0; rounds--) {
    a = f64x2.mul(a, step);
    b = f64x2.mul(b, step);
    c = f64x2.mul(c, step);
    d = f64x2.mul(d, step);
    e = f64x2.mul(e, step);
    f = f64x2.mul(f, step);
    g = f64x2.add(g, step);
    h = f64x2.add(h, step);
    i = f64x2.add(i, step);
    j = f64x2.add(j, step);
    k = f64x2.add(k, step);
    l = f64x2.add(l, step);
  }
  const first = multiplyAdd(multiplyAdd(f64x2.mul(a, g), b, h), c, i);
  return laneSum(multiplyAdd(multiplyAdd(multiplyAdd(first, d, j), e, k), f, l));
}
