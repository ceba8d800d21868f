/**
 * A block's two products with its numbers, from a copy in single floats: half the memory, and four rows to a vector.
 * The copy has one run of 64 singles for each feature, and runs of zeros up to a multiple of 4.
 * A task's `runs` hold one such run for each score.
 */
import { addAt, addPairAt } from './lanes';
import { BLOCK, PANEL, Pass, RUN_BYTES, shareStart } from './layout';
import { laneSums, multiplyAddFour } from './singles';

const RUN: usize = BLOCK << 2;

function blockOf(singles: usize, numberCount: usize, block: usize): usize {
  return singles + block * ((numberCount + 3) & ~3) * RUN;
}

/** `numbers` is 0 for a pass in doubles. `weights` are features × width singles. */
export function describeSingleNumbers(pass: Pass, numbers: usize, weights: usize): void {
  pass.singleNumbers = numbers;
  pass.singleWeights = weights;
}

export function copyNumbers(task: usize, tasks: usize, pass: Pass, singles: usize): void {
  const end = shareStart(pass.blocks, task + 1, tasks);
  for (let block = shareStart(pass.blocks, task, tasks); block < end; block++) {
    let from = pass.numbers + block * pass.numberCount * RUN_BYTES;
    let to = blockOf(singles, pass.numberCount, block);
    for (const last = to + pass.numberCount * RUN; to < last; to += 16, from += 32) {
      const low = f32x4.demote_f64x2_zero(v128.load(from));
      const high = f32x4.demote_f64x2_zero(v128.load(from, 16));
      v128.store(to, f32x4.shuffle(low, high, 0, 1, 4, 5));
    }
  }
}

/** Eight vectors of sums: 16 rows for each of two scores, or 32 rows for one. */
function addScoreTile(two: bool, to: usize, numbers: usize, depth: usize, weights: usize, step: usize): void {
  const next = to + (two ? RUN : 64);
  let a0 = v128.load(to), a1 = v128.load(to, 16), a2 = v128.load(to, 32), a3 = v128.load(to, 48); // prettier-ignore
  let b0 = v128.load(next), b1 = v128.load(next, 16), b2 = v128.load(next, 32), b3 = v128.load(next, 48); // prettier-ignore
  const end = numbers + depth * RUN;
  do {
    const first = v128.load32_splat(weights);
    const second = two ? v128.load32_splat(weights, 4) : first;
    let values = v128.load(numbers);
    a0 = multiplyAddFour(a0, first, values);
    b0 = multiplyAddFour(b0, second, two ? values : v128.load(numbers, 64));
    values = v128.load(numbers, 16);
    a1 = multiplyAddFour(a1, first, values);
    b1 = multiplyAddFour(b1, second, two ? values : v128.load(numbers, 80));
    values = v128.load(numbers, 32);
    a2 = multiplyAddFour(a2, first, values);
    b2 = multiplyAddFour(b2, second, two ? values : v128.load(numbers, 96));
    values = v128.load(numbers, 48);
    a3 = multiplyAddFour(a3, first, values);
    b3 = multiplyAddFour(b3, second, two ? values : v128.load(numbers, 112));
    numbers += RUN;
    weights += step;
  } while (numbers !== end);
  v128.store(to, a0);
  v128.store(to, a1, 16);
  v128.store(to, a2, 32);
  v128.store(to, a3, 48);
  v128.store(next, b0);
  v128.store(next, b1, 16);
  v128.store(next, b2, 32);
  v128.store(next, b3, 48);
}

/** scores = X · weights, over the numbers. */
export function writeSingleScores(pass: Pass, block: usize, scores: usize, runs: usize): void {
  const count = pass.scoreCount;
  const step = pass.width << 2;
  memory.fill(runs, 0, count * RUN);
  for (let feature: usize = 0; feature < pass.numberCount; feature += PANEL) {
    const numbers = blockOf(pass.singleNumbers, pass.numberCount, block) + feature * RUN;
    const depth = min(PANEL, pass.numberCount - feature);
    for (let score: usize = 0; score < count; score += 2) {
      const weights = pass.singleWeights + feature * step + (score << 2);
      const run = runs + score * RUN;
      if (score + 1 < count)
        for (let at: usize = 0; at < RUN; at += 64)
          inline.always(addScoreTile(true, run + at, numbers + at, depth, weights, step));
      else
        for (let at: usize = 0; at < RUN; at += 128)
          inline.always(addScoreTile(false, run + at, numbers + at, depth, weights, step));
    }
  }
  for (let row: usize = 0; row < BLOCK; row++, scores += step << 1, runs += 4)
    for (let score: usize = 0; score < count; score++)
      store<f64>(scores + (score << 3), load<f32>(runs + score * RUN));
}

/** Adds the first two lanes to one line of sums, and the last two to the next. */
function addToLines(line: usize, step: usize, four: v128): void {
  addPairAt(line, f64x2.promote_low_f32x4(four));
  addPairAt(line + step, f64x2.promote_low_f32x4(f32x4.shuffle(four, four, 2, 3, 2, 3)));
}

/** Four features against the residuals of two scores, or of one. */
function addSumTile(two: bool, to: usize, step: usize, numbers: usize, run: usize): void {
  const zero = f32x4.splat(0);
  let a0 = zero, a1 = zero, a2 = zero, a3 = zero, b0 = zero, b1 = zero, b2 = zero, b3 = zero; // prettier-ignore
  const end = run + RUN;
  do {
    const first = v128.load(run);
    const second = two ? v128.load(run, RUN) : zero;
    let values = v128.load(numbers);
    a0 = multiplyAddFour(a0, first, values);
    if (two) b0 = multiplyAddFour(b0, second, values);
    values = v128.load(numbers, RUN);
    a1 = multiplyAddFour(a1, first, values);
    if (two) b1 = multiplyAddFour(b1, second, values);
    values = v128.load(numbers, 2 * RUN);
    a2 = multiplyAddFour(a2, first, values);
    if (two) b2 = multiplyAddFour(b2, second, values);
    values = v128.load(numbers, 3 * RUN);
    a3 = multiplyAddFour(a3, first, values);
    if (two) b3 = multiplyAddFour(b3, second, values);
    numbers += 16;
    run += 16;
  } while (run !== end);
  if (two) {
    addToLines(to, step, inline.always(laneSums(a0, b0, a1, b1)));
    addToLines(to + 2 * step, step, inline.always(laneSums(a2, b2, a3, b3)));
    return;
  }
  const four = inline.always(laneSums(a0, a1, a2, a3));
  addAt(to, f32x4.extract_lane(four, 0));
  addAt(to + step, f32x4.extract_lane(four, 1));
  addAt(to + 2 * step, f32x4.extract_lane(four, 2));
  addAt(to + 3 * step, f32x4.extract_lane(four, 3));
}

/** Smaller residuals count as 0, which keeps their products clear of the slow subnormal numbers. */
const LEAST_RESIDUAL: f64 = 1e-20;

/** sums += Xᵀ · residuals, over the numbers. Up to three lines after theirs gain 0. */
export function addSingleSums(pass: Pass, block: usize, sums: usize, residuals: usize, runs: usize): void {
  const count = pass.scoreCount;
  const step = pass.width << 3;
  for (let row: usize = 0; row < BLOCK; row++, residuals += step)
    for (let score: usize = 0; score < count; score++) {
      const residual = load<f64>(residuals + (score << 3));
      store<f32>(runs + score * RUN + (row << 2), abs(residual) < LEAST_RESIDUAL ? 0 : <f32>residual);
    }
  let numbers = blockOf(pass.singleNumbers, pass.numberCount, block);
  for (const end = numbers + pass.numberCount * RUN; numbers < end; numbers += 4 * RUN, sums += 4 * step)
    for (let score: usize = 0; score < count; score += 2)
      if (score + 1 < count)
        inline.always(addSumTile(true, sums + (score << 3), step, numbers, runs + score * RUN));
      else inline.always(addSumTile(false, sums + (score << 3), step, numbers, runs + score * RUN));
}
