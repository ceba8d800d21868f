/**
 * The texts' vectors in a pass. They are single floats, which halves the work and is still far finer than an encoder.
 * Weights and residuals are copied as singles for them, with their width rounded up to a multiple of 8.
 */
import { addPairAt } from './lanes';
import { BLOCK, Pass, shareStart } from './layout';

/** A product of smaller numbers than this could be subnormal, and those are a hundred times slower. */
const TINY: f64 = 1e-20;

function singlesStep(width: usize): usize {
  return ((width + 7) & ~7) << 2;
}

export function copyAsSingles(
  task: usize,
  tasks: usize,
  to: usize,
  from: usize,
  rows: usize,
  width: usize,
): void {
  const step = singlesStep(width);
  for (let row = shareStart(rows, task, tasks), end = shareStart(rows, task + 1, tasks); row < end; row++)
    for (let at: usize = 0; at < width; at++) {
      const value = load<f64>(from + ((row * width + at) << 3));
      store<f32>(to + row * step + (at << 2), <f32>select(value, 0, abs(value) > TINY));
    }
}

/** Adds the first `count` of eight singles to doubles. The count is 1 or even. */
function addEight(to: usize, left: v128, right: v128, count: usize): void {
  if (count === 1) return store<f64>(to, load<f64>(to) + <f64>f32x4.extract_lane(left, 0));
  addPairAt(to, f64x2.promote_low_f32x4(left));
  if (count > 2) addPairAt(to + 16, f64x2.promote_low_f32x4(f32x4.shuffle(left, left, 2, 3, 2, 3)));
  if (count > 4) addPairAt(to + 32, f64x2.promote_low_f32x4(right));
  if (count > 6) addPairAt(to + 48, f64x2.promote_low_f32x4(f32x4.shuffle(right, right, 2, 3, 2, 3)));
}

/** Four rows of C += A · B, eight columns at a time. C holds doubles, and A has any steps. */
function addFourRows(
  c: usize,
  width: usize,
  a: usize,
  aRowStep: usize,
  aStep: usize,
  b: usize,
  depth: usize,
): void {
  const bStep = singlesStep(width);
  const zero = f32x4.splat(0);
  for (let column: usize = 0; column < width; column += 8) {
    let left0 = zero, left1 = zero, left2 = zero, left3 = zero; // prettier-ignore
    let right0 = zero, right1 = zero, right2 = zero, right3 = zero; // prettier-ignore
    let from = b + (column << 2);
    for (let at = a, end = a + depth * aStep; at !== end; at += aStep, from += bStep) {
      const left = v128.load(from), right = v128.load(from, 16); // prettier-ignore
      let factor = v128.load32_splat(at);
      left0 = f32x4.add(left0, f32x4.mul(factor, left));
      right0 = f32x4.add(right0, f32x4.mul(factor, right));
      factor = v128.load32_splat(at + aRowStep);
      left1 = f32x4.add(left1, f32x4.mul(factor, left));
      right1 = f32x4.add(right1, f32x4.mul(factor, right));
      factor = v128.load32_splat(at + 2 * aRowStep);
      left2 = f32x4.add(left2, f32x4.mul(factor, left));
      right2 = f32x4.add(right2, f32x4.mul(factor, right));
      factor = v128.load32_splat(at + 3 * aRowStep);
      left3 = f32x4.add(left3, f32x4.mul(factor, left));
      right3 = f32x4.add(right3, f32x4.mul(factor, right));
    }
    const to = c + (column << 3);
    inline.always(addEight(to, left0, right0, width - column));
    inline.always(addEight(to + (width << 3), left1, right1, width - column));
    inline.always(addEight(to + (width << 4), left2, right2, width - column));
    inline.always(addEight(to + 3 * (width << 3), left3, right3, width - column));
  }
}

/** So many features' weights stay in the first-level cache, for some eighty scores. */
const PANEL: usize = 64;

/** scores += V · weights, for one block. */
export function addVectorScores(pass: Pass, block: usize, scores: usize): void {
  const width = pass.width;
  const count = pass.vectorCount;
  for (let feature: usize = 0; feature < count; feature += PANEL) {
    const weights = pass.singles + feature * singlesStep(width);
    for (let row: usize = 0; row < BLOCK; row += 4) {
      const values = pass.vectors + (((block * BLOCK + row) * count + feature) << 2);
      addFourRows(
        scores + ((row * width) << 3),
        width,
        values,
        count << 2,
        4,
        weights,
        min(PANEL, count - feature),
      );
    }
  }
}

/** to += Vᵀ · residuals. The tasks share out the features, so no sum depends on the threads. */
export function addVectorSums(task: usize, tasks: usize, pass: Pass, to: usize): void {
  const width = pass.width;
  const count = pass.vectorCount;
  const first = shareStart(count >> 2, task, tasks) << 2;
  const end = shareStart(count >> 2, task + 1, tasks) << 2;
  for (let row: usize = 0; row < pass.blocks * BLOCK; row += BLOCK) {
    const residuals = pass.singles + row * singlesStep(width);
    for (let feature = first; feature < end; feature += 4) {
      const values = pass.vectors + ((row * count + feature) << 2);
      addFourRows(to + ((feature * width) << 3), width, values, 4, count << 2, residuals, BLOCK);
    }
  }
}

export function describeVectors(pass: Pass, vectors: usize, vectorCount: usize, singles: usize): void {
  pass.vectors = vectors;
  pass.vectorCount = vectorCount;
  pass.singles = singles;
}
